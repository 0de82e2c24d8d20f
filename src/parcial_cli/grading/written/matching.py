"""Finds where a passage makes a claim, denies it, or makes it of a rival term."""

from collections.abc import Iterable, Iterator
from itertools import islice, pairwise, product
from typing import NamedTuple

from parcial_cli.grading.written.clauses import are_rivals
from parcial_cli.grading.written.grammar import QUANTIFIERS, Role
from parcial_cli.grading.written.lexicon import NO_SENSES, Senses
from parcial_cli.grading.written.passage import Passage
from parcial_cli.grading.written.phrases import Claim, Phrase, Slot, Wordings, wordings_of
from parcial_cli.grading.written.terms import Negation, Term

Match = frozenset[Term]
_CLAUSES_BACK = 2  # how far back a clause may leave a word unsaid
_MOST_PLACEMENTS = 24


class Found(NamedTuple):
    affirmed: list[Match]
    denied: list[Match]


def find_phrase(phrase: Phrase, passage: Passage, *, stretch: bool = False) -> Found:
    """A phrase is affirmed when all its claims are. With `stretch`, a claim may be spread over nearby clauses."""
    found: list[Found] = []
    for wordings in phrase.claims:
        found.append(_find_claim(wordings, passage, stretch=stretch))
        if not found[-1].affirmed:
            break
    if len(phrase.slots) == 1:  # a lone word is not found inside a longer term: «media» in «k-medias»
        senses = NO_SENSES.union(*(claim[0].senses for claim in phrase.claims[0]))
        return Found(_having(senses, found[0].affirmed), _having(senses, found[0].denied))
    if len(phrase.claims) == 1:
        return found[0]
    terms = frozenset(term for claim in found for match in claim.affirmed for term in match)
    return Found([terms] if terms and found[-1].affirmed else [], [])


def _having(senses: Senses, matches: list[Match]) -> list[Match]:
    return [match for match in matches if any(term.implied & senses for term in match)]


def _find_claim(wordings: Wordings, passage: Passage, *, stretch: bool = False) -> Found:
    found = Found([], [])
    for claim in wordings:
        if any(slot.senses.isdisjoint(passage.senses) for slot in claim):
            continue
        for terms in _placements(claim, passage):
            agrees = _agrees(claim, terms, passage)
            if agrees is not None and (stretch or _is_tight(terms, passage)):
                (found.affirmed if agrees else found.denied).append(frozenset(terms))
    return found


def find_terms(terms: Iterable[Term], passage: Passage) -> Found:
    """Where a passage says what these terms of another say."""
    claim = tuple(Slot(term.senses, term.negation) for term in sorted(terms, key=lambda term: term.start))
    return _find_claim(wordings_of(claim, passage.lexicon), passage)


def find_swaps(phrase: Phrase, passage: Passage) -> Iterator[tuple[Term, Match]]:
    """Where a one-clause phrase is said with a rival in place of one word, and that rival."""
    if len(phrase.claims) != 1 or len(claim := phrase.claims[0][0]) < 2:
        return
    for position, slot in enumerate(claim):
        if rivals := passage.lexicon.rivals(slot.senses) & passage.senses:
            swapped = (*claim[:position], slot._replace(senses=rivals), *claim[position + 1 :])
            for terms in _placements(swapped, passage):
                if _agrees(swapped, terms, passage) and _is_tight(terms, passage) and not _fills(terms[position], slot):
                    yield terms[position], frozenset(terms)


def _fills(term: Term, slot: Slot) -> bool:
    return not (slot.senses.isdisjoint(term.implied) and slot.senses.isdisjoint(term.inner))


def _placements(claim: Claim, passage: Passage) -> Iterator[tuple[Term, ...]]:
    """A term for each slot: from one clause, or left unsaid there and taken from an earlier one."""
    candidates = [[term for term in passage.terms if _fills(term, slot)] for slot in claim]
    for clause in sorted({term.clause for terms in candidates for term in terms}):
        options = [
            [term for term in terms if term.clause == clause] or _carried(terms, clause, passage)
            for terms in candidates
        ]
        for terms in islice(product(*options), _MOST_PLACEMENTS):
            if _are_distinct(terms) and _keeps_ranks(claim, terms) and _keeps_directions(terms, clause, passage):
                yield terms


def _carried(terms: list[Term], clause: int, passage: Passage) -> list[Term]:
    """The latest earlier term that still holds in `clause`. A subject holds until its rival is named."""
    term = next((term for term in reversed(terms) if term.clause < clause), None)
    if term is None:
        return []
    since = [other for other in passage.terms if term.clause < other.clause <= clause]
    if any(are_rivals(term, other) and (other.clause == clause or not other.negation) for other in since):
        return []
    return [term] if passage.lexicon.is_subject(term.senses) or clause - term.clause <= _CLAUSES_BACK else []


def _is_tight(terms: tuple[Term, ...], passage: Passage) -> bool:
    """Whether the terms belong together: one clause, its unsaid subject, or the clause that it merely echoes."""
    lexicon = passage.lexicon
    last = max(term.clause for term in terms)
    clause = passage.clauses[last]
    for term, following in pairwise(clause.terms):  # in «más árboles», «más» is about the trees
        counts = term.form in QUANTIFIERS and following.follows_term and not lexicon.is_filler(following.senses)
        if counts and term in terms and following not in terms:
            return False
    carried = [term for term in terms if term.clause < last and not passage.is_named_subject(term)]
    if any(term.clause < last - 1 for term in carried) or (carried and clause.opener is Role.STOP):
        return False
    if any(term.form.endswith("mente") for term in carried):  # an adverb stays with its own verb
        return False
    if clause.opener is Role.THAT and all(passage.clauses[term.clause].terms[-1] is term for term in carried):
        return True
    if all(lexicon.is_subject(term.senses) and passage.clauses[term.clause].terms[0] is term for term in carried):
        return True
    said = [term for term in clause.terms if not lexicon.is_filler(term.senses)]
    lone = len(said) == 1 and not (said[0].after_article or clause.negated)
    if lone and clause.opener is Role.PAUSE and any(lexicon.is_direction(term.senses) for term in carried):
        return False  # «baja la varianza, sobreajusta» does not lower the overfitting
    return all(term in terms or lexicon.is_filler(term.senses) for term in clause.terms)


def _are_distinct(terms: tuple[Term, ...]) -> bool:
    """A term fills one slot, unless it has several words."""
    single = [term for term in terms if not term.inner]
    return len(set(single)) == len(single)


def _keeps_ranks(claim: Claim, terms: tuple[Term, ...]) -> bool:
    direction = -1 if any(term.passive for term in terms) else 1  # «A dominado por B» is «B domina a A»
    placed = [(slot.rank, direction * term.start) for slot, term in zip(claim, terms, strict=True)]
    return not claim[-1].rank or all(
        start <= later_start for rank, start in placed for later, later_start in placed if rank < later
    )


def _keeps_directions(terms: tuple[Term, ...], clause: int, passage: Passage) -> bool:
    """A direction reaches across clauses only where it has no quantity of its own, or its clause is a bare echo."""
    lexicon = passage.lexicon
    if all(term.clause == clause for term in terms):
        return True
    for term in terms:
        if not lexicon.is_direction(term.senses):
            continue
        if term.clause == clause and any(other.clause == clause for other in terms if other is not term):
            continue
        others = [other for other in passage.clauses[clause].terms if other not in terms]
        if any(not lexicon.is_filler(other.senses) and (term.clause == clause or not other.rivals) for other in others):
            return False
    return True


def _agrees(claim: Claim, terms: tuple[Term, ...], passage: Passage) -> bool | None:
    """Whether the terms have the claim's polarity; None when they negate some other part of it."""
    last = passage.last_clause(terms)
    own = [term in last.terms for term in terms]
    negations = [term.negation for term in terms]
    if last.opener is Role.INSTEAD:  # "no baja el sesgo sino la varianza"
        negations = [negation if here else Negation.NONE for negation, here in zip(negations, own, strict=True)]
    elif all(term.negation for term in last.terms):  # "baja la varianza, no el sesgo"
        negations = [negation or Negation.NOT for negation in negations]
    head = next((position for position, slot in enumerate(claim) if slot.negation), None)
    if head is None:
        if not any(negations):
            return True
        return False if any(negation and here for negation, here in zip(negations, own, strict=True)) else None
    if not any(negations):
        return False
    misplaced = any(
        negation is Negation.WITHOUT and not slot.negation and slot.rank == claim[head].rank and position < head
        for position, (slot, negation) in enumerate(zip(claim, negations, strict=True))
    )
    return True if negations[head] and not misplaced else None
