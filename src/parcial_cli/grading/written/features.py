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
Pair = tuple[str, str]  # the names of two terms, in the order written
_REACH = 4  # terms apart
_NOT = "¬"


class ClauseFeatures(NamedTuple):
    terms: Bag
    pairs: Bag


class Features(NamedTuple):
    passage: Passage
    bags: dict[str, Bag]
    clauses: list[ClauseFeatures]
    terms: dict[str, Term]  # by name, less the filler
    pairs: set[Pair]  # within a clause, or with the subject that it carries on


def features_of(passage: Passage) -> Features:
    forms = [form for form in forms_of(passage.text) if form not in ",.;:"]
    stems = [stem(form) for form in forms]
    names = [_name(term) for term in passage.terms]
    clauses = list(_clause_pairs(passage))
    pairs = {pair for _, own in clauses for pair in own}
    return Features(
        passage,
        bags={
            "letters": _letter_runs(f" {' '.join(map(sound, forms))} "),
            "words": _bag([*stems, *pairwise(stems)]),
            "terms": _sense_bag(passage.terms),
            "pairs": _pair_bag(pairs),
            "order": _bag((one, other) for at, one in enumerate(names) for other in names[at + 1 : at + _REACH]),
        },
        clauses=[ClauseFeatures(_sense_bag(terms), _pair_bag(own)) for terms, own in clauses],
        terms={_name(term): term for term in passage.terms if not _is_filler(term, passage)},
        pairs=pairs,
    )


def rival_names(term: Term) -> list[str]:
    """The names that the term would have with a rival in its place."""
    return [_with_negation(rival, term) for rival in term.rivals]


def denied(name: str) -> str:
    return name.removeprefix(_NOT) if name.startswith(_NOT) else _NOT + name


def _name(term: Term) -> str:
    """The same for all the ways to say a term, and another for its negation."""
    return _with_negation(min(term.senses), term)


def _with_negation(sense: str, term: Term) -> str:
    return _NOT + sense if term.negation else sense


def _bag(features: Iterable[object]) -> Bag:
    return np.fromiter(set(map(hash, features)), np.int64)


def _sense_bag(terms: Iterable[Term]) -> Bag:
    return _bag(_with_negation(sense, term) for term in terms for sense in term.implied)


def _pair_bag(pairs: Iterable[Pair]) -> Bag:
    return _bag(map(frozenset, pairs))


def _letter_runs(text: str) -> Bag:
    """Every run of three to five letters."""
    letters = np.frombuffer(text.encode("utf-32-le", "replace"), np.int32).astype(np.int64)
    runs = [letters]
    for size in range(1, 5):
        runs.append(runs[-1][:-1] * 1_000_003 + letters[size:])
    return np.unique(np.concatenate(runs[2:]))


def _is_filler(term: Term, passage: Passage) -> bool:
    return passage.lexicon.is_filler(term.senses) and not term.negation and term.form not in ABSOLUTES


def _clause_pairs(passage: Passage) -> Iterator[tuple[list[Term], set[Pair]]]:
    """The terms of each clause that claims something, and the pairs that they make."""
    subject: Term | None = None
    for clause in passage.clauses:
        terms = [term for term in clause.terms if not _is_filler(term, passage)]
        if clause.admits_gap or not terms:
            continue
        placed = combinations(enumerate(map(_name, terms)), 2)
        pairs = {(one, other) for (at, one), (later, other) in placed if later - at <= _REACH and one != other}
        named = [term for term in terms if passage.lexicon.is_subject(term.senses)]
        if subject and not any(term.rivals & subject.senses for term in named):
            pairs |= {(_name(subject), _name(term)) for term in terms}
        subject = next((term for term in named if passage.is_named_subject(term)), subject)
        yield terms, pairs
