"""Groups terms into clauses, marks what is negated, and ties each direction word to its quantity."""

import re
from collections.abc import Iterable, Iterator
from itertools import pairwise

from msgspec import Struct

from parcial_cli.grading.written import grammar
from parcial_cli.grading.written.grammar import Role
from parcial_cli.grading.written.lexicon import Lexicon
from parcial_cli.grading.written.terms import Marker, Negation, Term

_PARTICIPLE = re.compile(r"(?:ad|id|vist)[oa]s?$")
_INFINITIVE = re.compile(r"[aei]r(?:l[oae]s?|se)?(?:/|$)")
_NEGATORS = {Role.NOT: Negation.NOT, Role.NOR: Negation.NOT, Role.WITHOUT: Negation.WITHOUT}
_WHOLE_CLAUSE = 1000


class Clause(Struct, eq=False):
    terms: list[Term]
    opener: Role = Role.STOP
    admits_gap: bool = False

    @property
    def negated(self) -> bool:
        return any(term.negation for term in self.terms)

    @property
    def supposes(self) -> bool:
        return self.opener is Role.IF or (bool(self.terms) and self.terms[0].negation is Negation.WITHOUT)


def read_clauses(items: Iterable[Term | Marker], lexicon: Lexicon) -> list[Clause]:
    clauses: list[Clause] = []
    for opener, run in _runs(items):
        carried = opener is Role.OR and bool(clauses) and bool(clauses[-1].terms) and clauses[-1].terms[-1].negation
        terms = _graded(_negated(run, carried or Negation.NONE), lexicon)
        gap = any(isinstance(item, Marker) and item.role is Role.GAP for item in run)
        if gap and not terms and clauses and len(clauses[-1].terms) == 1 and opener is not Role.STOP:
            clauses[-1].admits_gap = True  # "la pérdida, ni idea"
        if opener is Role.PAUSE and run[0].form == "que":
            opener = Role.THAT
        for piece in _between_rivals(terms, lexicon):
            if piece or gap:
                clauses.append(Clause(piece, opener, gap))
            opener = Role.PAUSE
    for number, clause in enumerate(clauses):
        for term in clause.terms:
            term.clause = number
    return clauses


def _runs(items: Iterable[Term | Marker]) -> Iterator[tuple[Role, list[Term | Marker]]]:
    opener = Role.STOP
    run: list[Term | Marker] = []
    for item, following in pairwise([*items, Marker(".", Role.STOP, 0)]):
        if isinstance(item, Term) or item.role in (Role.GLUE, Role.NOT, Role.WITHOUT, Role.GAP):
            run.append(item)
        elif item.form == "al" and not _is_infinitive(following.form):  # just "a el"
            run.append(Marker("al", Role.GLUE, item.start))
        else:
            if run:
                yield opener, run
            if run or item.role is not Role.PAUSE:
                opener = item.role
            run = [item] if item.role is Role.NOR else []
    if run:
        yield opener, run


def _is_infinitive(form: str) -> bool:
    return bool(_INFINITIVE.search(form)) and form.split("/")[0] not in grammar.NOT_INFINITIVES


def _negated(run: list[Term | Marker], negation: Negation) -> list[Term]:
    """The run's terms, with those in the scope of a negator marked."""
    terms: list[Term] = []
    reach = _WHOLE_CLAUSE
    relative = False
    pending: Marker | None = None  # a negator that has reached no term yet
    for position, item in enumerate(run):
        before = run[position - 1] if position else None
        after = run[position + 1].form if position + 1 < len(run) else ""
        if isinstance(item, Term):
            item.passive = bool(_PARTICIPLE.search(item.form)) and (
                after == "por" or (after == "en" and item.form.startswith(("inclu", "conten")))
            )
            item.negation = negation if reach > 0 else Negation.NONE
            item.after_article = before is not None and before.form in grammar.ARTICLES
            item.is_object = item.after_article or (before is not None and before.form in ("al", "de"))
            item.follows_term = isinstance(before, Term)
            terms.append(item)
            item.start = pending.start if pending else item.start  # so that a quote keeps its «no»
            reach -= 1
            pending = None
        elif item.role in _NEGATORS:
            active = bool(negation) and reach > 0
            if active and item.form not in ("no", "sin"):
                continue  # "no cambia nada" negates once
            negation = Negation.NONE if active else _NEGATORS[item.role]
            pending = item
            adjective = isinstance(before, Term) and item.form == "no" and _PARTICIPLE.search(after)
            reach = 1 if adjective or (item.form == "sin" and not position) else 2 if relative else _WHOLE_CLAUSE
        elif item.form == "que" and not negation:
            relative = bool(terms) or (before is not None and before.form in grammar.ARTICLES)
        elif (item.form == "que" and after in ("es", "son") and not pending) or (item.form == "para" and relative):
            negation = Negation.NONE  # "no cambia el orden que es lo que mira"
    if pending and pending.form in ("no", "tampoco", "nunca"):  # "el sesgo no"
        for term in terms:
            term.negation = Negation.NOT
    return terms


def _graded(terms: list[Term], lexicon: Lexicon) -> list[Term]:
    """Fold degree words into what they grade: «más chico» is «chico», and «menos flexible» is «simple»."""
    directions = lexicon.directions
    kept: list[Term] = []
    for position, term in enumerate(terms):
        last = kept[-1] if kept else None
        final = position == len(terms) - 1
        if last is None:
            kept.append(term)
        elif lexicon.other_end(term.senses) and _grades(last, term, directions):
            kept[-1] = _fold(last, term, lexicon)
        elif term.form in grammar.MORE and (last.senses & directions or (final and term.form == "mucho")):
            if final or term.form == "mucho" or terms[position + 1].after_article:
                last.end = term.end
            else:
                kept.append(term)
        elif final and not term.is_object and term.senses & directions and _is_gradable(last, lexicon):
            kept[-1] = _fold(term, last, lexicon)
        else:
            kept.append(term)
    return kept


def _is_gradable(term: Term, lexicon: Lexicon) -> bool:
    return bool(lexicon.other_end(term.senses)) and not term.senses & lexicon.directions


def _grades(degree: Term, graded: Term, directions: frozenset[str]) -> bool:
    if graded.senses & directions:
        return graded.follows_term and degree.form in grammar.MORE | grammar.LESS
    return bool(degree.senses & directions)


def _fold(degree: Term, graded: Term, lexicon: Lexicon) -> Term:
    if degree.senses & lexicon.down:
        graded.mean(lexicon.other_end(graded.senses), lexicon)
    graded.negation = graded.negation or degree.negation
    graded.after_article = degree.after_article
    graded.start, graded.end = min(degree.start, graded.start), max(degree.end, graded.end)
    return graded


def _between_rivals(terms: list[Term], lexicon: Lexicon) -> Iterator[list[Term]]:
    """A clause speaks of one of two rivals: «sube el sesgo baja la varianza» is two."""
    start = 0
    for position, term in enumerate(terms):
        rival = next((i for i in range(start, position) if are_rivals(terms[i], term)), None) if term.rivals else None
        if rival is None:
            continue
        cut = position
        if term.senses & lexicon.directions:  # "al subir C el margen se achica": the subject goes along
            subjects = [i for i in range(rival + 2, position) if terms[i].after_article]
            if subjects:
                cut = subjects[-1]
            elif position == len(terms) - 1 and position - rival > 2:
                cut = position - 1
        yield terms[start:cut]
        start = cut
    yield terms[start:]


def are_rivals(one: Term, other: Term) -> bool:
    return not one.rivals.isdisjoint(other.senses) and one.senses.isdisjoint(other.senses)
