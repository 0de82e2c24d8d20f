"""Finds where a passage makes a claim, denies it, or makes it of a rival term."""

from collections.abc import Iterator
from itertools import islice, product
from typing import NamedTuple

from parcial_cli.grading.written.clauses import are_rivals
from parcial_cli.grading.written.grammar import Role
from parcial_cli.grading.written.passage import Passage
from parcial_cli.grading.written.phrases import Claim, Phrase, Slot, Wordings
from parcial_cli.grading.written.terms import Negation, Term

Match = frozenset[Term]
_CLAUSES_BACK = 2  # how far back a clause may leave a word unsaid
_MOST_READINGS = 24


class Found(NamedTuple):
    affirmed: list[Match]
    denied: list[Match]


def find_phrase(phrase: Phrase, passage: Passage) -> Found:
    """A phrase is affirmed when all its claims are, and denied when just one of them is not."""
    found: list[Found] = []
    for wordings in phrase.claims:
        found.append(find_claim(wordings, passage))
        if not any(found[-1]):
            return Found([], [])
    if len(found) == 1:
        return found[0]
    terms = frozenset(term for claim in found for match in claim.affirmed or claim.denied for term in match)
    denials = sum(not claim.affirmed for claim in found)
    return Found([terms] if terms and not denials else [], [terms] if denials == 1 else [])


def find_claim(wordings: Wordings, passage: Passage) -> Found:
    found = Found([], [])
    for claim in wordings:
        if any(slot.senses.isdisjoint(passage.senses) for slot in claim):
            continue
        for terms in _placements(claim, passage):
            agrees = _agrees(claim, terms, passage)
            if agrees is not None:
                (found.affirmed if agrees else found.denied).append(frozenset(terms))
    return found


def find_swaps(phrase: Phrase, passage: Passage) -> Iterator[tuple[Term, Match]]:
    """Where a one-clause phrase is said with a rival in place of one word, and that rival."""
    if len(phrase.claims) != 1 or len(claim := phrase.claims[0][0]) < 2:
        return
    for position, slot in enumerate(claim):
        if rivals := passage.lexicon.rivals(slot.senses) & passage.senses:
            swapped = (*claim[:position], slot._replace(senses=rivals), *claim[position + 1 :])
            for terms in _placements(swapped, passage):
                if _agrees(swapped, terms, passage) and not fills(terms[position], slot):
                    yield terms[position], frozenset(terms)


def fills(term: Term, slot: Slot) -> bool:
    return not (slot.senses.isdisjoint(term.implied) and slot.senses.isdisjoint(term.inner))


def _placements(claim: Claim, passage: Passage) -> Iterator[tuple[Term, ...]]:
    """A term for each slot: from one clause, or left unsaid there and taken from an earlier one."""
    candidates = [[term for term in passage.terms if fills(term, slot)] for slot in claim]
    for clause in sorted({term.clause for terms in candidates for term in terms}):
        options = [
            [term for term in terms if term.clause == clause] or _carried(terms, clause, passage)
            for terms in candidates
        ]
        for terms in islice(product(*options), _MOST_READINGS):
            if _distinct(terms) and _in_order(claim, terms) and _bound(terms, clause, passage):
                yield terms


def _carried(terms: list[Term], clause: int, passage: Passage) -> list[Term]:
    """The latest earlier term that still holds in `clause`. A subject holds until its rival is named."""
    term = next((term for term in reversed(terms) if term.clause < clause), None)
    if term is None:
        return []
    since = [other for other in passage.terms if term.clause < other.clause <= clause]
    if any(are_rivals(term, other) and (other.clause == clause or not other.negation) for other in since):
        return []
    is_subject = term.rivals and not passage.lexicon.other_end(term.senses)
    return [term] if is_subject or clause - term.clause <= _CLAUSES_BACK else []


def _distinct(terms: tuple[Term, ...]) -> bool:
    single = [term for term in terms if not term.inner]
    return len(set(single)) == len(single)


def _in_order(claim: Claim, terms: tuple[Term, ...]) -> bool:
    placed = [(slot.rank, term.start) for slot, term in zip(claim, terms, strict=True)]
    return not claim[-1].rank or all(
        start <= later_start for rank, start in placed for later, later_start in placed if rank < later
    )


def _bound(terms: tuple[Term, ...], clause: int, passage: Passage) -> bool:
    """A direction reaches across clauses only where it has no quantity of its own, or its clause is a bare echo."""
    lexicon = passage.lexicon
    if all(term.clause == clause for term in terms):
        return True
    for term in terms:
        if not term.senses & (lexicon.up | lexicon.down):
            continue
        if term.clause == clause and any(other.clause == clause for other in terms if other is not term):
            continue
        others = [other for other in passage.clauses[clause].terms if other not in terms]
        if any(not other.senses & lexicon.filler and (term.clause == clause or not other.rivals) for other in others):
            return False
    return True


def _agrees(claim: Claim, terms: tuple[Term, ...], passage: Passage) -> bool | None:
    """Whether the terms have the claim's polarity; None when they negate some other part of it."""
    last = passage.clauses[max(term.clause for term in terms)]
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
