"""What an answer says, as far as its key can tell: ideas, false claims, and the words left unexplained."""

from collections.abc import Iterable, Iterator
from itertools import chain

from parcial_cli.exercise.rubric import Misconception
from parcial_cli.grading.written.answer_key import AnswerKey
from parcial_cli.grading.written.clauses import Clause
from parcial_cli.grading.written.matching import Found, Match, find_phrase, find_swaps, find_terms
from parcial_cli.grading.written.passage import Passage
from parcial_cli.grading.written.phrases import Phrase
from parcial_cli.grading.written.terms import Term

_SHORTEST_LIST = 4


class Findings:
    def __init__(self, key: AnswerKey, answer: Passage) -> None:
        self.key, self.answer = key, answer
        tight = [self._find(phrases) for phrases in key.ideas]
        stated = [
            found.affirmed or self._find(phrases, stretch=True).affirmed
            for found, phrases in zip(tight, key.ideas, strict=True)
        ]
        # A direction alone is not the aside that happens to share its sense («mínimo»).
        asides = [match for match in self._find(key.asides).affirmed if not self._is_only_directions(match)]
        errors = [(wrong, self._find(phrases)) for wrong, phrases in key.misconceptions]

        # Where a true and a false phrase share words, the one that says more wins.
        true = [*asides, *chain(*stated)]
        self.misconceptions: list[tuple[Misconception, Match]] = [
            (wrong, match) for wrong, found in errors for match in found.affirmed if not _is_within(match, true)
        ]
        false = [match for _, match in self.misconceptions]
        self.ideas = [[match for match in matches if not any(match < each for each in false)] for matches in stated]

        # An idea spread over several clauses may be a coincidence, unless the model answer spreads it too.
        self.is_stretched = any(
            matches and not tight[idea].affirmed and not key.is_spread(idea) for idea, matches in enumerate(self.ideas)
        )
        self.credited = _union(chain(*self.ideas))
        truthful = self.credited | _union([*asides, *(match for _, found in errors for match in found.denied)])
        self.contradictions = [
            (idea, match) for idea, found in enumerate(tight) for match in self._contradicting(idea, found, truthful)
        ]
        self._matched = truthful | _union(false)
        self.unexplained = [term for clause in answer.clauses for term in self._unexplained(clause)]

    @property
    def is_complete(self) -> bool:
        return bool(self.ideas) and all(self.ideas)

    @property
    def explains_every_word(self) -> bool:
        """Whether the key knows all that the answer says to be true."""
        return not (self.misconceptions or self.contradictions or self.unexplained)

    @property
    def is_unfinished(self) -> bool:
        """A heap of terms, or an answer that admits a gap, resembles a right one and is never passed unasked."""
        return self.is_word_list or self.answer.admits_gap

    @property
    def accounts_for_all(self) -> bool:
        """Whether it states every idea, and the key explains every other word of it."""
        return self.is_complete and self.explains_every_word and not (self.is_stretched or self.is_unfinished)

    @property
    def reverses_an_idea(self) -> bool:
        """Whether it contradicts an idea that it states nowhere."""
        return any(not self.ideas[idea] for idea, _ in self.contradictions)

    @property
    def stated_misconceptions(self) -> list[tuple[Misconception, Match]]:
        return [(wrong, match) for wrong, match in self.misconceptions if self._is_outright(match)]

    @property
    def says_only_the_ideas(self) -> bool:
        """Whether each clause is one idea's phrase and no more, or one that the model answer has too."""
        contents = {clause: content for clause in self.answer.clauses if (content := self._content(clause))}
        own = [content for clause, content in contents.items() if len(content) == 1 or not self._is_modelled(clause)]
        are_ideas = all(any(_union(matches).issuperset(content) for matches in self.ideas) for content in own)
        return self.accounts_for_all and are_ideas and len(own) <= len(self.ideas)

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
        comparisons = lexicon.directions | lexicon.rivals(lexicon.up)
        if any(term.implied & comparisons or not term.form[0].isalpha() for term in terms):
            return False
        return len(terms) > _SHORTEST_LIST + 1 or not self.credited.issuperset(terms)

    def _is_outright(self, match: Match) -> bool:
        """Whether a false claim is stated in one clause: not supposed, nor made of a right idea's words."""
        is_supposed = self.answer.last_clause(match).supposes
        return self.answer.is_one_clause(match) and not is_supposed and (len(match) > 1 or not self.credited)

    def _is_only_directions(self, terms: Iterable[Term]) -> bool:
        return all(self.key.lexicon.is_direction(term.senses) for term in terms)

    def _content(self, clause: Clause) -> list[Term]:
        """A clause's terms, less the filler."""
        is_filler = self.key.lexicon.is_filler
        content = [term for term in clause.terms if term in self._matched or not is_filler(term.senses)]
        if any(term.negation for term in content):
            return content
        return [term for term in clause.terms if term in content or term.negation]  # «no hace falta» says something

    def _is_modelled(self, clause: Clause) -> bool:
        """Whether the model answer says this, of the same subject."""
        content, model = self._content(clause), self.key.model
        if self._is_only_directions(content):  # «lo sube» could be about anything
            return any([t.senses for t in own.terms] == [t.senses for t in clause.terms] for own in model.clauses)
        return any(
            model.is_one_clause(match)
            for source in (self.key.truths if len(content) > 1 else [model])
            for match in find_terms([*self._subject(clause), *content], source).affirmed
        )

    def _find(self, phrases: Iterable[Phrase], *, stretch: bool = False) -> Found:
        found = [find_phrase(phrase, self.answer, stretch=stretch) for phrase in phrases]
        return Found([m for one in found for m in one.affirmed], [m for one in found for m in one.denied])

    def _contradicting(self, idea: int, found: Found, truthful: Match) -> Iterator[Match]:
        """An idea negated, reversed or said of the wrong thing, unless that is part of something `truthful`."""
        suspects = [match for match in found.denied if not {term for term in match if term.negation} <= truthful]
        for phrase in self.key.ideas[idea]:
            for rival, match in find_swaps(phrase, self.answer):
                in_last_clause = match.intersection(self.answer.last_clause(match).terms)
                if rival not in truthful or (rival not in in_last_clause and in_last_clause.isdisjoint(truthful)):
                    suspects.append(match)
        for match in suspects:
            if not self.answer.last_clause(match).supposes and not find_terms(match, self.key.model).affirmed:
                yield match

    def _unexplained(self, clause: Clause) -> list[Term]:
        """The terms that neither a phrase nor the model answer accounts for."""
        left = [term for term in self._content(clause) if term not in self._matched]
        return [] if not left or clause.admits_gap or self._is_modelled(clause) else left

    def _subject(self, clause: Clause) -> list[Term]:
        """Which of the question's two subjects a clause that names neither is about."""
        earlier = [term for term in self.answer.terms if term.start <= clause.terms[-1].start]
        named = [term for term in earlier if any(term.senses & subject.senses for subject in self.key.subjects)]
        return [term for term in named[-1:] if term not in clause.terms and not term.negation]


def _is_within(match: Match, others: list[Match]) -> bool:
    """Whether it lies inside another match, or is pieced together from the words of several in different clauses."""
    if len({term.clause for term in match}) > 1:
        return match <= _union(others)
    return any(match <= other for other in others)


def _union(matches: Iterable[Match]) -> Match:
    return frozenset(term for match in matches for term in match)
