"""An answer as bags of features, from its letters up to which terms it puts together."""

from collections.abc import Iterable, Iterator
from itertools import combinations, pairwise
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from parcial_cli.grading.written.grammar import ABSOLUTES
from parcial_cli.grading.written.passage import Passage
from parcial_cli.grading.written.terms import Term
from parcial_cli.grading.written.words import forms_of, sound, stem

Bag = NDArray[np.int64]  # the hashes of distinct features
Pair = tuple[str, str]
_REACH = 4  # terms apart


class Grams(NamedTuple):
    passage: Passage
    letters: Bag
    words: Bag
    terms: Bag
    pairs: Bag  # within a clause, or with the subject that it carries on
    order: Bag  # nearby terms in order, across clauses
    clauses: list[tuple[Bag, Bag]]  # the terms and pairs of each
    tokens: dict[str, Term]
    links: set[Pair]  # the pairs, in the order written


def grams_of(passage: Passage) -> Grams:
    forms = [form for form in forms_of(passage.text) if form not in ",.;:"]
    heard = f" {' '.join(map(sound, forms))} "
    stems = [stem(form) for form in forms]
    clauses = [(list(_senses(terms)), links) for terms, links in _clauses(passage)]
    links = {link for _, own in clauses for link in own}
    sequence = [token(term) for term in passage.terms]
    return Grams(
        passage,
        letters=_letter_runs(heard),
        words=bag([*stems, *pairwise(stems)]),
        terms=bag(_senses(passage.terms)),
        pairs=bag(map(frozenset, links)),
        order=bag((one, other) for at, one in enumerate(sequence) for other in sequence[at + 1 : at + _REACH]),
        clauses=[(bag(senses), bag(map(frozenset, own))) for senses, own in clauses],
        tokens={token(term): term for term in passage.terms if not _is_filler(term, passage)},
        links=links,
    )


def bag(features: Iterable[object]) -> Bag:
    return np.fromiter(set(map(hash, features)), np.int64)


def _letter_runs(text: str) -> Bag:
    """Every run of three to five letters."""
    letters = np.frombuffer(text.encode("utf-32-le", "replace"), np.int32).astype(np.int64)
    runs = [letters]
    for size in range(1, 5):
        runs.append(runs[-1][:-1] * 1_000_003 + letters[size:])
    return np.unique(np.concatenate(runs[2:]))


def token(term: Term) -> str:
    return signed(min(term.senses), term)


def signed(sense: str, term: Term) -> str:
    return f"¬{sense}" if term.negation else sense


def _is_filler(term: Term, passage: Passage) -> bool:
    return bool(term.senses & passage.lexicon.filler) and not term.negation and term.form not in ABSOLUTES


def _senses(terms: Iterable[Term]) -> Iterator[str]:
    return (signed(sense, term) for term in terms for sense in term.implied)


def _clauses(passage: Passage) -> Iterator[tuple[list[Term], set[Pair]]]:
    subject: Term | None = None
    for clause in passage.clauses:
        terms = [term for term in clause.terms if not _is_filler(term, passage)]
        if clause.admits_gap or not terms:
            continue
        near = combinations(enumerate(map(token, terms)), 2)
        links = {(one, other) for (at, one), (later, other) in near if later - at <= _REACH and one != other}
        named = [term for term in terms if passage.lexicon.is_subject(term.senses)]
        if subject and not any(term.rivals & subject.senses for term in named):
            links |= {(token(subject), token(term)) for term in terms}
        subject = next(
            (term for term in named if passage.is_named_subject(term)), subject if passage.subjects else None
        )
        yield terms, links
