"""What an answer says, as far as its key can tell: ideas, false claims, and the words left unexplained."""

from collections.abc import Iterable, Iterator
from itertools import chain

from parcial_cli.exercise.rubric import Misconception
from parcial_cli.grading.written.clauses import Clause
from parcial_cli.grading.written.key import Key
from parcial_cli.grading.written.matching import Found, Match, find_phrase, find_swaps, find_terms
from parcial_cli.grading.written.passage import Passage
from parcial_cli.grading.written.phrases import Phrase
from parcial_cli.grading.written.terms import Term

_SHORTEST_LIST = 4


class Findings:
    def __init__(self, key: Key, answer: Passage) -> None:
        self.key, self.answer = key, answer
        ideas = [self._find(phrases) for phrases in key.ideas]
        # An idea spread over several clauses may be a coincidence, unless the model answer spreads it too.
        self._stretched = [not found.affirmed and not key.is_spread(number) for number, found in enumerate(ideas)]
        for found, phrases in zip(ideas, key.ideas, strict=True):
            found.affirmed.extend([] if found.affirmed else self._find(phrases, stretch=True).affirmed)
        # A direction alone is not the aside that happens to share its sense («mínimo»).
        directions = key.lexicon.directions
        asides = [m for m in self._find(key.asides).affirmed if not all(term.senses & directions for term in m)]
        errors = [(wrong, self._find(phrases)) for wrong, phrases in key.misconceptions]
        true = [*asides, *(match for found in ideas for match in found.affirmed)]
        # Where a true and a false phrase share words, the one that says more wins.
        self.misconceptions: list[tuple[Misconception, Match]] = [
            (wrong, match)
            for wrong, found in errors
            for match in found.affirmed
            if not any(match <= other for other in true) and not self._borrowed(match, true)
        ]
        false = [match for _, match in self.misconceptions]
        self.ideas = [[match for match in found.affirmed if not any(match < f for f in false)] for found in ideas]
        self.credited = _union(match for matches in self.ideas for match in matches)
        vouched = [*asides, *chain(*self.ideas), *(match for _, found in errors for match in found.denied)]
        self.explained = _union(vouched)
        self.contradictions = [
            (number, match) for number, found in enumerate(ideas) for match in self._contradicting(number, found)
        ]
        self.explained |= _union(false)
        self.unexplained = [term for clause in self.answer.clauses for term in self._unexplained(clause)]

    @property
    def is_complete(self) -> bool:
        return bool(self.ideas) and all(self.ideas)

    @property
    def is_stretched(self) -> bool:
        return any(matches and stretched for matches, stretched in zip(self.ideas, self._stretched, strict=True))

    @property
    def accounts_for_all(self) -> bool:
        """Whether it states every idea, and the key explains every other word of it."""
        doubts = (self.misconceptions, self.contradictions, self.unexplained, self.answer.gaps)
        return self.is_complete and not (any(doubts) or self.is_stretched or self.is_word_list)

    @property
    def says_only_the_ideas(self) -> bool:
        """Whether each clause is one idea's phrase and no more, or one that the model answer has too."""
        contents = {clause: content for clause in self.answer.clauses if (content := self._content(clause))}
        own = [content for clause, content in contents.items() if len(content) == 1 or not self._is_modelled(clause)]
        are_ideas = all(any(_union(matches).issuperset(content) for matches in self.ideas) for content in own)
        return self.accounts_for_all and are_ideas and len(own) <= len(self.ideas)

    def is_outright(self, match: Match) -> bool:
        """Whether a false claim is stated in one clause: not supposed, nor made of a right idea's words."""
        clauses = {term.clause for term in match if not self.answer.is_named_subject(term)}
        last = self.answer.clauses[max(term.clause for term in match)]
        return len(clauses) <= 1 and not last.supposes and (len(match) > 1 or not self.credited)

    def words_of(self, idea: int) -> str:
        """The writer's words that a phrase of the idea matched, if any did."""
        matches = sorted(self.ideas[idea], key=lambda match: (len({term.clause for term in match}), -len(match)))
        return self.answer.quote(matches[0]) if matches else ""

    @property
    def claimed(self) -> list[Term]:
        return [term for clause in self.answer.clauses for term in self._content(clause)]

    @property
    def is_word_list(self) -> bool:
        """Technical words in a row, with nothing said of them."""
        terms, lexicon = self.answer.terms, self.key.lexicon
        if len(terms) < _SHORTEST_LIST or self.answer.has_grammar:
            return False
        if any(t.implied & (lexicon.directions | lexicon.rivals(lexicon.up)) or not t.form[0].isalpha() for t in terms):
            return False
        return len(terms) > _SHORTEST_LIST + 1 or not self.credited.issuperset(terms)

    def _content(self, clause: Clause) -> list[Term]:
        """A clause's terms, less the filler."""
        content = [term for term in clause.terms if term in self.explained or not term.senses & self.key.lexicon.filler]
        if any(term.negation for term in content):
            return content
        return [term for term in clause.terms if term in content or term.negation]  # «no hace falta» says something

    def _is_modelled(self, clause: Clause) -> bool:
        """Whether the model answer says this, of the same subject."""
        content, model = self._content(clause), self.key.model
        if all(term.senses & self.key.lexicon.directions for term in content):  # «lo sube» could be about anything
            return any([t.senses for t in own.terms] == [t.senses for t in clause.terms] for own in model.clauses)
        return any(
            len({term.clause for term in match if not model.is_named_subject(term)}) <= 1
            for source in (self.key.truths if len(content) > 1 else [model])
            for match in find_terms([*self._subject(clause), *content], source).affirmed
        )

    def _find(self, phrases: Iterable[Phrase], *, stretch: bool = False) -> Found:
        found = [find_phrase(phrase, self.answer, stretch=stretch) for phrase in phrases]
        return Found([m for one in found for m in one.affirmed], [m for one in found for m in one.denied])

    def _borrowed(self, match: Match, true: list[Match]) -> bool:
        """Whether a match is pieced together from clauses that each say something true with those words."""
        return len({term.clause for term in match}) > 1 and match <= _union(true)

    def _contradicting(self, number: int, found: Found) -> Iterator[Match]:
        """An idea negated, reversed or said of the wrong thing."""
        suspects = [match for match in found.denied if not {t for t in match if t.negation} <= self.explained]
        for phrase in self.key.ideas[number]:
            for rival, match in find_swaps(phrase, self.answer):
                last = max(term.clause for term in match)
                own = {term for term in match if term.clause == last}
                if rival not in self.explained or (rival not in own and own.isdisjoint(self.explained)):
                    suspects.append(match)
        for match in suspects:
            clause = self.answer.clauses[max(term.clause for term in match)]
            if not clause.supposes and not find_terms(match, self.key.model).affirmed:
                yield match

    def _unexplained(self, clause: Clause) -> list[Term]:
        """The terms that neither a phrase nor the model answer accounts for."""
        left = [term for term in self._content(clause) if term not in self.explained]
        return [] if not left or clause.admits_gap or self._is_modelled(clause) else left

    def _subject(self, clause: Clause) -> list[Term]:
        """Which of the question's two subjects a clause that names neither is about."""
        earlier = [term for term in self.answer.terms if term.start <= clause.terms[-1].start]
        named = [term for term in earlier if any(term.senses & subject.senses for subject in self.key.subjects)]
        return [term for term in named[-1:] if term not in clause.terms and not term.negation]


def _union(matches: Iterable[Match]) -> Match:
    return frozenset(term for match in matches for term in match)
