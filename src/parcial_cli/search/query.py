"""What was typed, and how well each document matches it."""

from collections import defaultdict
from collections.abc import Iterator
from functools import cache

from parcial_cli.grading.written.words import stem
from parcial_cli.search.index import ROW_MARK, Posting, SearchIndex, decoded
from parcial_cli.search.spelling import likely_meant
from parcial_cli.search.terms import STOP_WORDS, StemmedWord, forms_in, pairs_of, words_of

_MOST_WORDS, _LONGEST_WORD, _MOST_RESPELLED = 60, 40, 6
_PAIR_WEIGHT, _NAME_WEIGHT = 0.35, 0.6
_ROW_WEIGHT = 0.6  # a table's row reads worse than a paragraph, out of its place
_NEARLY_AS_GOOD = 0.9
_GUESS_TRUST = 0.75  # in a word that was respelled


class Query:
    def __init__(self, index: SearchIndex, text: str) -> None:
        self._index, self._posting = index, cache(index.posting)
        forms = [form[:_LONGEST_WORD] for form in forms_in(text[: _MOST_WORDS * _LONGEST_WORD])][:_MOST_WORDS]
        known = index.forms.split()
        strange = [form for form in dict.fromkeys(forms) if form not in STOP_WORDS and form not in known]
        unindexed = (form for form in strange[:_MOST_RESPELLED] if stem(form) not in index.postings)
        guesses = {form: likely_meant(form, known) or form for form in unindexed}  # one may become two words
        words = words_of([each for form in forms for each in guesses.get(form, form).split()], index.senses)
        # A bare number is the student's own datum.
        self.words = [word for word in dict.fromkeys(words) if not word.form[0].isdigit() or word.sense != word.stem]
        self._doubted = {*strange, *" ".join(guesses.values()).split()}
        self._pairs = set(pairs_of(words)) if self.words else set()
        self._weights = {word: self._rarity(word.sense) for word in self.words}

    def scores(self) -> dict[int, float]:
        """By document. A word counts once, by its stem or by its sense, whichever says more."""
        scores: defaultdict[int, float] = defaultdict(float)
        for word in self.words:
            best: dict[int, float] = {}
            for posting in self._postings(word):
                for document, strength in posting.strengths.items():
                    best[document] = max(best.get(document, 0), posting.rarity * strength)
            for document, score in best.items():
                scores[document] += score
        for first, second in self._pairs:
            if (leading := self._posting(first)) and (pair := decoded(leading.pairs.get(second))):
                for document, strength in pair.strengths.items():
                    scores[document] += _PAIR_WEIGHT * pair.rarity * strength
        return scores

    def name_bonus(self, document: int) -> float:
        """For the most telling of its names that was typed whole."""
        senses = {word.sense for word in self.words}
        typed = (name for name in self._index.record(document).names if senses.issuperset(name))
        return _NAME_WEIGHT * max((sum(map(self._rarity, name)) for name in typed), default=0)

    def coverage(self, document: int) -> float:
        """The share of the query that the document speaks of. A rare word weighs more, and an unknown one most."""
        covered = sum(
            weight * (_GUESS_TRUST if word.form in self._doubted else 1)
            for word, weight in self._weights.items()
            if any(document in posting.strengths for posting in self._postings(word))
        )
        return covered / sum(self._weights.values())

    def passage(self, document: int) -> str:
        """The one with most of the query's words; the earliest, among those nearly as good."""
        passages = self._index.record(document).passages
        scores = [
            sum(weight for word, weight in self._weights.items() if not word.terms.isdisjoint(terms.split()))
            * (_ROW_WEIGHT if text.startswith(ROW_MARK) else 1)
            for text, terms in passages
        ]
        enough = _NEARLY_AS_GOOD * max(scores)
        return next(text for (text, _), score in zip(passages, scores, strict=True) if score >= enough)

    def _postings(self, word: StemmedWord) -> Iterator[Posting]:
        return filter(None, map(self._posting, word.terms))

    def _rarity(self, term: str) -> float:
        return posting.rarity if (posting := self._posting(term)) else 1.0
