"""What an answer says, as far as its key can tell: ideas, false claims, and the words left unexplained."""

from collections.abc import Iterable, Iterator
from itertools import chain, pairwise

from parcial_cli.exercise.rubric import Misconception
from parcial_cli.grading.written.clauses import Clause
from parcial_cli.grading.written.grammar import ABSOLUTES, EXTREMES
from parcial_cli.grading.written.key import Key
from parcial_cli.grading.written.matching import Found, Match, find_phrase, find_swaps, find_terms
from parcial_cli.grading.written.passage import Passage
from parcial_cli.grading.written.phrases import Phrase
from parcial_cli.grading.written.terms import Negation, Term

_SHORTEST_LIST = 4


class Findings:
    def __init__(self, key: Key, answer: Passage) -> None:
        self.key, self.answer = key, answer
        self._modelled: dict[Clause, bool] = {}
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
        return [term for clause in self.answer.clauses for term in self.content(clause)]

    @property
    def is_word_list(self) -> bool:
        """Technical words in a row, with nothing said of them."""
        terms, lexicon = self.answer.terms, self.key.lexicon
        if len(terms) < _SHORTEST_LIST or self.answer.has_grammar:
            return False
        if any(t.implied & (lexicon.directions | lexicon.rivals(lexicon.up)) or not t.form[0].isalpha() for t in terms):
            return False
        return len(terms) > _SHORTEST_LIST + 1 or not self.credited.issuperset(terms)

    def content(self, clause: Clause) -> list[Term]:
        """A clause's terms, less the filler."""
        content = [term for term in clause.terms if term in self.explained or not term.senses & self.key.lexicon.filler]
        if any(term.negation for term in content):
            return content
        return [term for term in clause.terms if term in content or term.negation]  # «no hace falta» says something

    def is_modelled(self, clause: Clause) -> bool:
        """Whether the model answer says this, of the same subject."""
        if clause not in self._modelled:
            self._modelled[clause] = self._is_in_model(clause)
        return self._modelled[clause]

    def _is_in_model(self, clause: Clause) -> bool:
        content, model = self.content(clause), self.key.model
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
        content = self.content(clause)
        left = [term for term in content if term not in self.explained]
        if clause.admits_gap or not left or self._is_known(clause, content):
            return []
        if not self.credited.isdisjoint(content) or (len(content) == 1 and _has_pronoun(left[0])):
            return [term for term in left if not self._is_harmless(term, clause)]
        only_names_topic = len(left) == 1 < len(content) and left[0].senses & self.key.question.senses
        return [] if only_names_topic and self._is_harmless(left[0], clause) else left

    def _is_known(self, clause: Clause, content: list[Term]) -> bool:
        """Whether the model answer or the question already says this."""
        if self.is_modelled(clause):
            return True
        if all(term.senses & self.key.lexicon.directions for term in content):
            return False
        if not self.key.question_is_false:
            return bool(find_terms(content, self.key.question).affirmed)
        only_names_it = (clause.supposes and self._moves_as_asked(content)) or (
            len(content) == 1 and not content[0].rivals
        )
        return (clause.negated or only_names_it) and all(term.senses & self.key.question.senses for term in content)

    def _moves_as_asked(self, terms: list[Term]) -> bool:
        """Whether each direction is applied to the same thing as in the question."""
        asked = list(pairwise(self.key.question.terms))
        return all(
            any(direction.senses & one.senses and thing.senses & other.senses for one, other in asked)
            for direction, thing in pairwise(terms)
            if direction.senses & self.key.lexicon.directions
        )

    def _subject(self, clause: Clause) -> list[Term]:
        """Which of the question's two subjects a clause that names neither is about."""
        earlier = [term for term in self.answer.terms if term.start <= clause.terms[-1].start]
        named = [term for term in earlier if any(term.senses & subject.senses for subject in self.key.subjects)]
        return [term for term in named[-1:] if term not in clause.terms and not term.negation]

    def _is_harmless(self, term: Term, clause: Clause) -> bool:
        """Beside a recognised claim, a word changes nothing if the key puts it in that company and not its rival."""
        key = self.key
        if self._restates_neighbour(term, clause):
            return True
        if term.negation is not Negation.NONE and not any(t.negation and t in self.explained for t in clause.terms):
            return False
        if term.senses & key.lexicon.directions and _has_pronoun(term):
            return bool(term.senses & key.question.senses)  # «achicarlo» repeats what the question does
        if key.lexicon.other_end(term.senses):
            return False
        others = [other for other in self.content(clause) if other is not term]
        if not others:
            return bool(term.implied & key.vocabulary) and not term.rivals & key.vocabulary
        if self._redirects(term, others):
            return False
        # The question's «siempre» or «todos» is often the very thing that is false in it.
        company = key.company(others, in_question=term.form not in ABSOLUTES | EXTREMES, negated=bool(term.negation))
        return bool(term.implied & company) and not term.rivals & company

    def _restates_neighbour(self, term: Term, clause: Clause) -> bool:
        """Whether it only names again the word before it: «distancia euclídea»."""
        return term.follows_term and any(
            following is term and before in self.explained and before.senses == term.senses
            for before, following in pairwise(clause.terms)
        )

    def _redirects(self, term: Term, others: list[Term]) -> bool:
        """Whether it follows a recognised claim and may turn it: «regla de la cadena desde la entrada a la salida»."""
        earlier = [other for other in others if other.start < term.start]
        alone = self.explained.issuperset(others) and not term.rivals
        return not alone and not self.credited.isdisjoint(earlier) and not self.key.has_pair(earlier[-1], term)


def _has_pronoun(term: Term) -> bool:
    return term.form.endswith(("rlo", "rla", "ndolo", "ndola"))


def _union(matches: Iterable[Match]) -> Match:
    return frozenset(term for match in matches for term in match)
