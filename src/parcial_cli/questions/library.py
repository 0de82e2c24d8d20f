"""The active banks seen as one: what there is to ask, and each question built on demand."""

from collections.abc import Callable, Sequence
from functools import cached_property, reduce
from pathlib import Path
from typing import TypeVar

from parcial_cli.errors import UserError
from parcial_cli.exercise.blocks import Image
from parcial_cli.exercise.blueprint import Blueprint
from parcial_cli.exercise.concept import Concept
from parcial_cli.exercise.entry import Entry
from parcial_cli.exercise.examples import Reference
from parcial_cli.exercise.exercise import Exercise
from parcial_cli.exercise.lesson import Lesson
from parcial_cli.exercise.parts import TextPart
from parcial_cli.exercise.rubric import Glossary
from parcial_cli.exercise.sheet import Sheet
from parcial_cli.questions.added import added_banks
from parcial_cli.questions.bank import Bank
from parcial_cli.questions.kinds.base import Question
from parcial_cli.questions.loading.sources import absolute, built_in_root
from parcial_cli.questions.texts import without_latex
from parcial_cli.text import counted, first_few, one_line, shell_word
from parcial_cli.vocabulary import TOPIC_TITLES, resolve

_T = TypeVar("_T")


class Library:
    def __init__(self, banks: Sequence[Bank], warnings: Sequence[str] = ()) -> None:
        self.banks = {bank.index.name: bank for bank in banks}
        self.warnings: Sequence[str] = [one_line(warning) for warning in warnings]
        self.entries: Sequence[Entry] = [entry for bank in banks for entry in bank.index.entries]
        self._references: dict[TextPart, Reference] = {}
        asked = {topic for bank in banks for topic in bank.index.topics}
        self.topics: Sequence[str] = [*filter(asked.__contains__, TOPIC_TITLES), *sorted(asked - TOPIC_TITLES.keys())]

    @cached_property
    def concepts(self) -> dict[str, Concept]:
        """The declared ones by id, each topic's in teaching order."""
        return {concept.id: concept for bank in self.banks.values() for concept in bank.index.concepts}

    def find(self, id: str) -> Entry:
        return self._by_id[resolve(one_line(id), self._by_id, "la pregunta")]

    def question(self, entry: Entry) -> Question:
        return self.banks[entry.bank].question(entry)

    def exercise(self, entry: Entry, seed: int) -> Exercise:
        return without_latex(self.exercise_as_written(entry, seed))

    def exercise_as_written(self, entry: Entry, seed: int) -> Exercise:
        """With its LaTeX, for the exports that typeset it."""
        question = self.question(entry)
        content = question.build(seed)
        return Exercise(
            statement=(*content.statement, *map(Image, question.images)),
            parts=content.parts,
            solution=(*content.solution, *map(Image, question.solution_images)),
            hints=content.hints,
            bank=entry.bank,
            id=entry.id,
            topic=entry.topic,
            kind=entry.kind,
            seed=seed,
            tags=entry.tags,
            source=question.source,
            demo=question.demo,
        )

    def reference(self, part: TextPart) -> Reference:
        """All that a written part is graded against."""
        if part.question not in self._by_id:  # of a stored exam, whose question has left the bank
            return Reference(self.glossary)
        from parcial_cli.questions.references import reference_for

        if part not in self._references:
            entry = self._by_id[part.question]
            self._references[part] = reference_for(part, entry, self.banks[entry.bank], self.glossary)
        return self._references[part]

    def has_lesson(self, concept: str) -> bool:
        """It opens no lesson's file."""
        return any(bank.has_lesson(concept) for bank in self.banks.values())

    def lesson(self, concept: str) -> Lesson | None:
        return without_latex(self._latest(Bank.lesson, concept))

    def sheet(self, topic: str) -> Sheet | None:
        return without_latex(self._latest(Bank.sheet, topic))

    def blueprint(self, short: bool) -> Blueprint | None:
        return self._latest(Bank.blueprint, "simulacro_corto" if short else "simulacro")

    def official_blueprint(self) -> Blueprint:
        if blueprint := self._latest(Bank.blueprint, "simulacro_oficial"):
            return blueprint
        raise UserError("Este banco no trae un «simulacro_oficial». Probá sin --oficial.")

    def _latest(self, look_up: Callable[[Bank, str], _T | None], name: str) -> _T | None:
        """The last bank added that has it wins."""
        return next(filter(None, (look_up(bank, name) for bank in reversed(self.banks.values()))), None)

    @cached_property
    def _by_id(self) -> dict[str, Entry]:
        return {entry.id: entry for entry in self.entries}

    @cached_property
    def glossary(self) -> Glossary:
        """The built-in glossary, extended by each active bank's."""
        banks = list(self.banks.values())
        if banks[0].root != built_in_root():
            banks.insert(0, Bank(built_in_root()))
        return reduce(Glossary.extended, (bank.glossary() for bank in banks))


def open_library(only: Path | None = None) -> Library:
    """The built-in bank and the added ones, or just `only`. An added bank that cannot be used becomes a warning."""
    if only is not None:
        return Library([_sound_bank(absolute(only))])
    banks = [Bank(built_in_root())]
    warnings = [_summary(banks[0])] if banks[0].index.faults else []
    try:
        added = added_banks()
    except UserError as error:
        return Library(banks, [*warnings, str(error)])
    for name, root in added.items():
        try:
            bank = _sound_bank(root)
            refuse_clashes(bank, banks)
            banks.append(bank)
        except UserError as error:
            removal = f"parcial banco quitar {shell_word(name)}"
            warnings.append(f"El banco «{name}» queda afuera. {error} Para sacarlo: {removal}")
    return Library(banks, warnings)


def refuse_clashes(bank: Bank, others: Sequence[Bank]) -> None:
    """Names key the history and ids are typed without their bank, so neither may be shared."""
    ids = {entry.id for entry in bank.index.entries}
    for other in others:
        name = other.index.name
        if bank.index.name == name:
            raise UserError(f"Ya hay un banco llamado «{name}». Dale otro nombre a este con «banco: …» en su archivo.")
        if shared := [entry.id for entry in other.index.entries if entry.id in ids]:
            listed = first_few(shared, 5)
            raise UserError(f"Comparte {counted(len(shared), 'id')} con el banco «{name}» ({listed}). Usá otros.")


def _sound_bank(root: Path) -> Bank:
    bank = Bank(root)
    if bank.index.faults:
        raise UserError(_summary(bank))
    return bank


def _summary(bank: Bank) -> str:
    first, others = min(bank.index.faults), len(bank.index.faults) - 1
    return f"{first} (Y {counted(others, 'problema')} más: usá «parcial banco validar».)" if others else str(first)
