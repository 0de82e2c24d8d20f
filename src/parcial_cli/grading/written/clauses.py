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
        earlier = clauses[-1].terms if clauses else []
        carried = earlier[-1].negation if opener is Role.OR and earlier else Negation.NONE
        terms = _fold_degrees(_mark_negations(run, carried), lexicon)
        gap = any(isinstance(item, Marker) and item.role is Role.GAP for item in run)
        if gap and not terms and len(earlier) == 1 and opener is not Role.STOP:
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
    """The stretches between words that open a clause, each with the role of its opener."""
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


def _mark_negations(run: list[Term | Marker], negation: Negation) -> list[Term]:
    """The run's terms, with those in the scope of a negator marked."""
    terms: list[Term] = []
    reach = _WHOLE_CLAUSE  # how many more terms the negation takes
    relative = False  # whether a «que» has opened a relative clause
    pending: Marker | None = None  # a negator that has reached no term yet
    for position, item in enumerate(run):
        before = run[position - 1] if position else None
        after = run[position + 1].form if position + 1 < len(run) else ""
        if isinstance(item, Term):
            _note_neighbours(item, before, after)
            item.negation = negation if reach > 0 else Negation.NONE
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
            reach = 2 if relative else _WHOLE_CLAUSE
            if adjective or (item.form == "sin" and not position):  # "datos no vistos", "sin podar sobreajusta"
                reach = 1
        elif item.form == "que" and not negation:
            relative = bool(terms) or (before is not None and before.form in grammar.ARTICLES)
        elif (item.form == "que" and after in ("es", "son") and not pending) or (item.form == "para" and relative):
            negation = Negation.NONE  # "no cambia el orden que es lo que mira"
    if pending and pending.form in ("no", "tampoco", "nunca"):  # "el sesgo no"
        for term in terms:
            term.negation = Negation.NOT
    return terms


def _note_neighbours(term: Term, before: Term | Marker | None, after: str) -> None:
    has_agent = after == "por" or (after == "en" and term.form.startswith(("inclu", "conten")))
    term.passive = has_agent and bool(_PARTICIPLE.search(term.form))
    term.after_article = before is not None and before.form in grammar.ARTICLES
    term.is_object = term.after_article or (before is not None and before.form in ("al", "de"))
    term.follows_term = isinstance(before, Term)


def _fold_degrees(terms: list[Term], lexicon: Lexicon) -> list[Term]:
    """Fold degree words into what they qualify: «más chico» is «chico», and «menos flexible» is «simple»."""
    kept: list[Term] = []
    for position, term in enumerate(terms):
        last = kept[-1] if kept else None
        final = position == len(terms) - 1
        if last is None:
            kept.append(term)
        elif lexicon.other_end(term.senses) and _is_degree_of(last, term, lexicon):
            kept[-1] = _fold(last, term, lexicon)
        elif term.form in grammar.MORE and (lexicon.is_direction(last.senses) or (final and term.form == "mucho")):
            if final or term.form == "mucho" or terms[position + 1].after_article:
                last.end = term.end
            else:
                kept.append(term)
        elif final and not term.is_object and lexicon.is_direction(term.senses) and _is_gradable(last, lexicon):
            kept[-1] = _fold(term, last, lexicon)
        else:
            kept.append(term)
    return kept


def _is_gradable(term: Term, lexicon: Lexicon) -> bool:
    return bool(lexicon.other_end(term.senses)) and not lexicon.is_direction(term.senses)


def _is_degree_of(degree: Term, quality: Term, lexicon: Lexicon) -> bool:
    if lexicon.is_direction(quality.senses):
        return quality.follows_term and degree.form in grammar.MORE | grammar.LESS
    return lexicon.is_direction(degree.senses)


def _fold(degree: Term, quality: Term, lexicon: Lexicon) -> Term:
    if degree.senses & lexicon.down:
        quality.set_senses(lexicon.other_end(quality.senses), lexicon)
    quality.negation = quality.negation or degree.negation
    quality.after_article = degree.after_article
    quality.start, quality.end = min(degree.start, quality.start), max(degree.end, quality.end)
    return quality


def _between_rivals(terms: list[Term], lexicon: Lexicon) -> Iterator[list[Term]]:
    """A clause speaks of one of two rivals: «sube el sesgo baja la varianza» is two."""
    start = 0
    for position, term in enumerate(terms):
        rival = next((i for i in range(start, position) if are_rivals(terms[i], term)), None) if term.rivals else None
        if rival is None:
            continue
        cut = position
        if lexicon.is_direction(term.senses):  # "al subir C el margen se achica": the subject goes along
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
