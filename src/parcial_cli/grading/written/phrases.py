"""Compiles a rubric's phrases. They go through the same analyser as an answer, plus `a/b` and `...`."""

import re
from collections.abc import Iterator
from copy import copy
from functools import lru_cache
from typing import NamedTuple

from parcial_cli.grading.written.clauses import read_clauses
from parcial_cli.grading.written.grammar import ROLES
from parcial_cli.grading.written.lexicon import NO_SENSES, Lexicon, Senses
from parcial_cli.grading.written.terms import Marker, Negation, Term, make_term, read_terms
from parcial_cli.grading.written.words import forms_of, normalised, split_words

_OPTION = r"(?:[^\s/,;()]|(?<=\d),(?=\d))+"
_ALTERNATIVES = re.compile(rf"((?<!\w){_OPTION}(?:/{_OPTION})+|\.\.\.)")


class Slot(NamedTuple):
    """One word of a phrase."""

    senses: Senses
    negation: Negation = Negation.NONE
    rank: int = 0  # a slot of lower rank must come earlier in the answer


Claim = tuple[Slot, ...]  # one clause of a phrase
Wordings = tuple[Claim, ...]  # a claim, then the same said through opposites


class Phrase(NamedTuple):
    claims: tuple[Wordings, ...]  # all must be made
    ignored: tuple[str, ...] = ()  # alternatives that are not one term

    @property
    def slots(self) -> list[Slot]:
        return [slot for wordings in self.claims for slot in wordings[0]]


def compile_phrase(text: str, lexicon: Lexicon) -> Phrase:
    items: list[Term | Marker] = []
    ranks: dict[Term, int] = {}
    ignored: list[str] = []
    rank = 0
    for position, piece in enumerate(_ALTERNATIVES.split(normalised(text))):
        if piece == "...":
            rank += 1
            continue
        read = _either(piece, lexicon, ignored) if position % 2 else map(copy, _read(piece, lexicon))
        for item in read:
            if isinstance(item, Term):
                ranks[item] = rank
            elif item.form == "que" and items and isinstance(items[-1], Term) and lexicon.other_end(items[-1].senses):
                rank += 1  # «A menor que B» is not «B menor que A»
            items.append(item)
    claims = (
        tuple(Slot(term.senses, term.negation, ranks[term]) for term in clause.terms)
        for clause in read_clauses(items, lexicon)
    )
    return Phrase(tuple(wordings_of(claim, lexicon) for claim in claims if claim), tuple(ignored))


def wordings_of(claim: Claim, lexicon: Lexicon) -> Wordings:
    return (claim, *_through_opposites(claim, lexicon))


def _through_opposites(claim: Claim, lexicon: Lexicon) -> Iterator[Claim]:
    """«Queda igual» is also «no cambia», and «no mira» is also «ignora»."""
    negated = any(slot.negation for slot in claim)
    for position, slot in enumerate(claim):
        if (opposite := lexicon.opposite(slot.senses)) and bool(slot.negation) == negated:
            plain = [other._replace(negation=Negation.NONE) for other in claim]
            plain[position] = Slot(opposite, Negation.NONE if negated else Negation.NOT, slot.rank)
            yield tuple(plain)


@lru_cache(maxsize=4096)
def _read(text: str, lexicon: Lexicon) -> list[Term | Marker]:
    """Phrases repeat their pieces, so the result is shared: copy a term before placing it in a clause."""
    if not text.strip():
        return []
    # A piece of a phrase ends no sentence: the padding keeps a last «y» or «no se» from being read as if it did.
    return list(read_terms(split_words(f"{text} su"), lexicon))[:-1]


@lru_cache(maxsize=4096)
def _one_term(text: str, lexicon: Lexicon) -> Senses:
    if text.isalpha():  # most alternatives; a lone word needs no reading
        (form,) = forms_of(text)
        return NO_SENSES if form in ROLES else lexicon.senses(form)
    terms = [item for item in _read(text, lexicon) if isinstance(item, Term)]
    return terms[0].senses if len(terms) == 1 else NO_SENSES


def _either(piece: str, lexicon: Lexicon, ignored: list[str]) -> list[Term | Marker]:
    """One term that stands for any of `a/b/c`."""
    options: list[Senses] = []
    for option in piece.split("/"):
        if senses := _one_term(option, lexicon):
            options.append(senses)
        else:
            ignored.append(option)
    if not options:
        return []
    return [make_term(piece, NO_SENSES.union(*options), lexicon)]
