"""A piece of writing, analysed: an answer, a model answer or a question."""

from collections.abc import Collection, Iterable, Sequence

from parcial_cli.grading.written import grammar
from parcial_cli.grading.written.clauses import Clause, are_rivals, read_clauses
from parcial_cli.grading.written.grammar import Role
from parcial_cli.grading.written.lexicon import NO_SENSES, Lexicon
from parcial_cli.grading.written.terms import Marker, Term, make_term, read_terms
from parcial_cli.grading.written.typos import respelled
from parcial_cli.grading.written.words import normalised, split_words


class Passage:
    def __init__(
        self, text: str, lexicon: Lexicon, expected: frozenset[str] = frozenset(), subjects: Sequence[Term] = ()
    ) -> None:
        """Typos are mended if there are `expected` words; `subjects` are what «el primero» and «el otro» stand for."""
        self.text = normalised(text)
        self.lexicon = lexicon
        words = split_words(self.text)
        if expected:
            words = [word._replace(form=respelled(word.form, expected, lexicon)) for word in words]
        items = list(read_terms(words, lexicon))
        self.subjects = subjects
        if subjects:
            _resolve_ordinals(items, subjects, lexicon)
            _resolve_respectively(items, subjects, lexicon)
        self.has_grammar = any(
            isinstance(item, Marker) and item.role is not Role.STOP and item.form not in (",", "y", "/", "-")
            for item in items
        )
        self.clauses = read_clauses(items, lexicon)
        self.admits_gap = any(clause.admits_gap for clause in self.clauses)
        self.terms = [term for clause in self.clauses if not clause.admits_gap for term in clause.terms]
        self.senses = NO_SENSES.union(*(term.implied | term.inner for term in self.terms))

    def quote(self, terms: Collection[Term]) -> str:
        """The writer's own words, from the first of these terms to the last."""
        return self.text[min(term.start for term in terms) : max(term.end for term in terms)]

    def is_named_subject(self, term: Term) -> bool:
        """Whether the term is one of the two things that the question compares."""
        return any(term.implied & subject.senses for subject in self.subjects)

    def last_clause(self, terms: Iterable[Term]) -> Clause:
        return self.clauses[max(term.clause for term in terms)]

    def is_one_clause(self, terms: Iterable[Term]) -> bool:
        """Whether the terms share a clause, save for a subject named in an earlier one."""
        return len({term.clause for term in terms if not self.is_named_subject(term)}) <= 1

    def contrasted_pair(self) -> tuple[Term, ...]:
        """The first two things that the text sets against each other."""
        named = [term for term in self.terms if self.lexicon.is_subject(term.senses)]
        return next(((one, other) for one in named for other in named if are_rivals(one, other)), ())


def _resolve_ordinals(items: list[Term | Marker], subjects: Sequence[Term], lexicon: Lexicon) -> None:
    first, second = subjects
    latest = first
    for before, item in zip([None, *items], items, strict=False):
        if not isinstance(item, Term):
            continue
        if before is not None and before.form in ("el", "la", "de", "al"):
            if item.form in grammar.FIRST:
                item.set_senses(first.senses, lexicon)
            elif item.form in grammar.SECOND:
                item.set_senses(second.senses, lexicon)
            elif item.form in grammar.OTHER and before.form != "de":
                item.set_senses((second if latest is first else first).senses, lexicon)
        latest = next((subject for subject in subjects if subject.senses & item.senses), latest)


def _resolve_respectively(items: list[Term | Marker], subjects: Sequence[Term], lexicon: Lexicon) -> None:
    """«Varianza y sesgo, respectivamente» gives each half its subject."""
    forms = [item.form for item in items]
    named = any(isinstance(item, Term) and item.senses & subject.senses for item in items for subject in subjects)
    if "respectivamente" in forms and forms.count("y") == 1 and not named:
        for position, subject in ((forms.index("y") + 1, subjects[1]), (0, subjects[0])):
            start = items[min(position, len(items) - 1)].start
            items.insert(position, make_term(subject.form, subject.senses, lexicon, start, start))
