"""Everything that can be checked of a bank, including what is too slow to check on every load."""

import os
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from parcial_cli.exercise.examples import Examples
from parcial_cli.exercise.rubric import Glossary
from parcial_cli.questions.bank import Bank
from parcial_cli.questions.concept_faults import concept_faults
from parcial_cli.questions.cross_validation import WrittenPart, calibration_of, report, trials
from parcial_cli.questions.examples import Sets, read_examples
from parcial_cli.questions.faults import LocatedFault, advice, quoted
from parcial_cli.questions.kinds.base import Fault, Question
from parcial_cli.questions.kinds.open_ended import OpenEnded
from parcial_cli.questions.kinds.written import written_faults
from parcial_cli.questions.lessons.checks import ExcessRows, lesson_faults
from parcial_cli.questions.lessons.files import lesson_files
from parcial_cli.questions.library import Library, open_library
from parcial_cli.questions.loading.assembly import Assembly
from parcial_cli.questions.loading.bank_file import faults_of
from parcial_cli.questions.loading.image_files import image_faults
from parcial_cli.questions.loading.sources import Source, absolute, built_in_root, find_sources
from parcial_cli.vocabulary import DESIGN, MULTI_STEP, OFFICIAL, TOPIC_TITLES, TRICKY


class Verdict(NamedTuple):
    name: str
    questions: int
    lessons: int
    faults: list[LocatedFault]
    grading: list[str]  # how well its written questions grade


def validate(path: Path, excess_rows: ExcessRows) -> Verdict:
    root = absolute(path)
    sources = [*find_sources(root), *(Source.of(str(file), file.stat()) for file in lesson_files(root).values())]
    bank = Assembly(root, sources, [source.read() for source in sources], base=Path.cwd())
    glossary = bank.glossary if root == built_in_root() else Bank(built_in_root()).glossary().extended(bank.glossary)
    faults = [*bank.faults, *_blueprint_faults(bank), *_lesson_faults(root, bank, excess_rows)]
    written: list[WrittenPart] = []
    faults += concept_faults(bank, Bank(built_in_root()).index.concepts if bank.concepts else ())
    for file, placed in bank.questions:
        assert placed.question
        sets, unread = read_examples(placed.question, Path(os.fsdecode(bank.folders[placed.id])))
        found = faults_of(_question_faults, placed.question, sets, glossary, written)
        faults += [*unread, *(LocatedFault(file, *placed.locate(fault)) for fault in found)]
    # The built-in bank's examples take minutes to cross-validate, and its thresholds come with the program.
    tried = [] if faults or root.is_relative_to(built_in_root()) else trials(written, glossary)
    grading = list(report(tried, calibration_of(tried)))
    return Verdict(bank.name, len(bank.questions), len(bank.lessons), sorted(set(faults)), grading)


def _question_faults(question: Question, sets: Sets, glossary: Glossary, written: list[WrittenPart]) -> Iterator[Fault]:
    """Its written parts are added to `written`."""
    yield from question.deep_faults()
    yield from image_faults(question)
    parts = question.written_parts()
    for part in parts:
        examples = sum(sets[part.name], Examples())
        written.append(WrittenPart(part, question.hints, examples))
        for fault in written_faults(part, examples, glossary):
            yield (
                Fault(f"Parte «{part.name}»: {fault.message}", _key_of(question, part.name))
                if len(parts) > 1
                else fault
            )


def _key_of(question: Question, part: str) -> str:
    return "partes" if isinstance(question, OpenEnded) else part


def _lesson_faults(root: Path, bank: Assembly, excess_rows: ExcessRows) -> Iterator[LocatedFault]:
    """A lesson may name the concepts and questions of any bank in use."""
    if not bank.lessons:
        return
    built_in = root.is_relative_to(built_in_root())
    library = Library([Bank(built_in_root())] if built_in else [*open_library().banks.values(), Bank(root)])
    for concept, lesson in bank.lessons.items():
        file, line = bank.places[f"La lección de {quoted(concept)}"]
        if built_in and Path(file).stem != concept:
            yield LocatedFault(file, line, f"La lección de «{concept}» va sola en «{concept}.yaml».")
        for message in lesson_faults(lesson, library, excess_rows):
            yield LocatedFault(file, line, f"[{concept[:100]}] {message}")


def _blueprint_faults(bank: Assembly) -> Iterator[LocatedFault]:
    """A misspelt topic, tag or id would silently leave its questions out of the exam."""
    entries = bank.entries()
    topics = {*TOPIC_TITLES, *(entry.topic for entry in entries)}
    tags = {OFFICIAL, TRICKY, DESIGN, MULTI_STEP, *(tag for entry in entries for tag in entry.tags)}
    for key, blueprint in bank.blueprints.items():
        asked_tags = {section.tag for section in blueprint.sections if section.tag}
        asked_topics = {*blueprint.topics, *blueprint.weights}.union(*(each.weights for each in blueprint.sections))
        asked_ids = {id for section in blueprint.sections for id in section.questions}
        for what, asked, known in (
            ("el tema", asked_topics, topics),
            ("la etiqueta", asked_tags, tags),
            ("el id", asked_ids, {entry.id for entry in entries}),
        ):
            for name in asked - known:
                message = f"Ninguna pregunta tiene {what} {quoted(name)}. {advice(name, sorted(known))}"
                yield LocatedFault(*bank.places[f"«{key}»"], message)
