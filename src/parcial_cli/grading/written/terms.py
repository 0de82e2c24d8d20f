"""Turns words into terms: glossary senses with their place in the text."""

from collections.abc import Iterator, Sequence
from enum import IntEnum

from msgspec import Struct

from parcial_cli.grading.written import grammar
from parcial_cli.grading.written.grammar import ROLES, Role
from parcial_cli.grading.written.lexicon import NO_SENSES, Lexicon, Senses
from parcial_cli.grading.written.words import Word


class Negation(IntEnum):
    NONE = 0
    NOT = 1
    WITHOUT = 2


class Term(Struct, eq=False):
    form: str
    start: int
    end: int
    senses: Senses
    implied: Senses  # its senses and the more general ones
    rivals: Senses
    inner: Senses = NO_SENSES  # of the words inside a term of several
    negation: Negation = Negation.NONE
    after_article: bool = False
    is_object: bool = False  # after an article, «al» or «de»
    follows_term: bool = False
    passive: bool = False
    clause: int = 0

    def set_senses(self, senses: Senses, lexicon: Lexicon) -> None:
        self.senses = senses
        self.implied = lexicon.implied(senses)
        self.rivals = lexicon.rivals(senses)


def make_term(form: str, senses: Senses, lexicon: Lexicon, start: int = 0, end: int = 0) -> Term:
    return Term(form, start, end, senses, lexicon.implied(senses), lexicon.rivals(senses))


class Marker(Struct):
    """A function word."""

    form: str
    role: Role
    start: int


def read_terms(words: Sequence[Word], lexicon: Lexicon) -> Iterator[Term | Marker]:
    forms = [word.form for word in words]
    position = 0
    while position < len(forms):
        size, meaning = _by_neighbours(forms, position, lexicon) or lexicon.longest_at(forms, position)
        run = forms[position : position + size]
        if isinstance(meaning, Role):
            yield Marker(" ".join(run), meaning, words[position].start)
        else:
            term = make_term(" ".join(run), meaning, lexicon, words[position].start, words[position + size - 1].end)
            if size > 1 and not any(ROLES.get(form) in (Role.NOT, Role.WITHOUT) for form in run):
                parts = (lexicon.senses(form) for form in run if form not in ROLES)
                term.inner = NO_SENSES.union(*(senses for senses in parts if not lexicon.rivals(senses)))
            yield term
        position += size


def _by_neighbours(forms: Sequence[str], position: int, lexicon: Lexicon) -> tuple[int, Senses | Role] | None:
    """How many words to take and what they are, where the neighbours of a word decide it."""
    form = forms[position]
    before = forms[position - 1] if position else ""
    after, later = [*forms[position + 1 : position + 3], ".", "."][:2]
    if form == "y" and (before in grammar.BEFORE_LABEL or after == "y" or _is_closing_sign(after)):
        return 1, lexicon.senses("etiqueta")  # «sin mirar y»
    if form == "no" and after == "se" and (_is_break(later) or later in grammar.AFTER_NOT_KNOWING):
        return 2, Role.GAP
    if form == "no" and after == "porque" and before and before not in ROLES and "sino" not in forms[position:]:
        return 1, Role.NOT  # «el bosque no porque…» goes on to give the reason
    if form == "x" and after in ("eso", "que", "lo", "ej", "ejemplo"):
        return 2, Role.PAUSE
    if form == "x" and before == after == "uno":
        return 1, lexicon.senses("individualmente")
    if form in ("+", "-") and before in (",", "y", ":", "→") and after.isalpha():
        return 1, lexicon.up if form == "+" else lexicon.down
    if form in ("evita", "evitas") and (after in ("con", "si", "al") or after.endswith(("ando", "endo"))):
        return 1, Role.GLUE  # "se evita estandarizando" negates nothing
    if form == "prueba" and before in ("no", "se", "lo", "los", "las"):
        return 1, lexicon.senses("probar")
    if form in ("puro", "pura") and before in ROLES and after not in ROLES:
        return 1, Role.GLUE  # «es puro ruido» says nothing of a node's purity
    if form == "igual" and before in (".", "pero") and after != "que":
        return 1, Role.BESIDES
    return None


def _is_closing_sign(form: str) -> bool:
    return _is_break(form) and not form.isalpha() and form != "("


def _is_break(form: str) -> bool:
    return ROLES.get(form) in (Role.PAUSE, Role.STOP)
