"""Everything that can be checked of a bank, including what is too slow to check on every load."""

import os
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import NamedTuple

from parcial_cli.exercise.examples import Examples
from parcial_cli.exercise.lesson import Lesson
from parcial_cli.exercise.rubric import Glossary
from parcial_cli.questions.bank import Bank, cache_name
from parcial_cli.questions.concept_faults import concept_faults
from parcial_cli.questions.examples import Sets, examples_file, read_examples
from parcial_cli.questions.faults import LocatedFault, advice, quoted
from parcial_cli.questions.kinds.base import Fault, Question
from parcial_cli.questions.kinds.open_ended import OpenEnded
from parcial_cli.questions.lessons.checks import ExcessRows, naming_faults, screen_faults
from parcial_cli.questions.lessons.files import lesson_files
from parcial_cli.questions.library import Library, open_library
from parcial_cli.questions.loading.assembly import Assembly
from parcial_cli.questions.loading.bank_file import Placed, faults_of
from parcial_cli.questions.loading.image_files import image_faults
from parcial_cli.questions.loading.kept_files import remembering_parser
from parcial_cli.questions.loading.sources import EXAMPLES_FOLDER, Source, absolute, built_in_root, find_sources
from parcial_cli.questions.verdicts import Check, run_checks, stamp_of
from parcial_cli.vocabulary import DESIGN, MULTI_STEP, OFFICIAL, TOPIC_TITLES, TRICKY

_LIBRARIES = {"formula": "sympy", "figura": "sklearn"}


class Verdict(NamedTuple):
    name: str
    questions: int
    lessons: int
    faults: list[LocatedFault]
    grading: list[str]  # how well its written questions grade


def validate(path: Path, excess_rows: ExcessRows) -> Verdict:
    root = absolute(path)
    sources = [*find_sources(root), *(Source.of(str(file), file.stat()) for file in lesson_files(root).values())]
    contents = [source.read() for source in sources]
    parse = remembering_parser(contents, f"{cache_name(root)}.archivos")
    bank, built_in = Assembly(root, sources, contents, Path.cwd(), parse), Bank(built_in_root(), parse)
    glossary = bank.glossary if root == built_in_root() else built_in.glossary().extended(bank.glossary)
    faults = [*bank.faults, *_blueprint_faults(bank), *_lesson_faults(root, bank, built_in)]
    faults += _stray_examples(root, bank)
    faults += concept_faults(bank, built_in.index.concepts)
    checks = [*_screen_checks(bank, excess_rows), *_question_checks(bank, glossary)]
    faults += run_checks(checks, f"{cache_name(root)}.revisado")
    # The built-in bank's examples take minutes to cross-validate, and its thresholds come with the program.
    grading = [] if faults or root.is_relative_to(built_in_root()) else _grading(Bank(root, parse), glossary)
    return Verdict(bank.name, len(bank.questions), len(bank.lessons), sorted(set(faults)), grading)


def _grading(bank: Bank, glossary: Glossary) -> list[str]:
    from parcial_cli.questions.references import cross_validated

    return cross_validated(bank, glossary).report


def _stray_examples(root: Path, bank: Assembly) -> Iterator[LocatedFault]:
    """A file there that no question reads would be ignored in silence."""
    read = {examples_file(Path(os.fsdecode(folder)), id) for id, folder in bank.folders.items()}
    for path in {*root.rglob(f"{EXAMPLES_FOLDER}/*.y*ml")} - read:
        message = f"En «{EXAMPLES_FOLDER}» va un archivo por pregunta, llamado ID.yaml. Si trae preguntas, movelo."
        yield LocatedFault(str(path), 0, message)


def _question_checks(bank: Assembly, glossary: Glossary) -> Iterator[Check]:
    glossary_stamp = stamp_of(glossary)
    for file, placed in bank.questions:
        question = placed.question
        assert question
        folder = Path(os.fsdecode(bank.folders[placed.id]))
        examples = examples_file(folder, placed.id)
        written = find_sources(examples)[0].read() if question.examples() and examples.is_file() else b""
        # Images are looked at every time, and a faulty one changes the stamp.
        stamp = stamp_of(question, written, glossary_stamp, [*faults_of(image_faults, question)])
        yield Check(stamp, partial(_located_faults, file, placed, folder, glossary), _LIBRARIES.get(placed.kind, ""))


def _located_faults(file: str, placed: Placed, folder: Path, glossary: Glossary) -> list[LocatedFault]:
    assert placed.question
    sets, unread = read_examples(placed.question, folder)
    found = faults_of(_question_faults, placed.question, sets, glossary)
    return [*unread, *(LocatedFault(file, *placed.locate(fault)) for fault in found)]


def _question_faults(question: Question, sets: Sets, glossary: Glossary) -> Iterator[Fault]:
    yield from question.deep_faults()
    yield from image_faults(question)
    parts = question.written_parts()
    for part in parts:
        from parcial_cli.questions.kinds.written import written_faults

        for fault in written_faults(part, sum(sets[part.name], Examples()), glossary):
            yield (
                Fault(f"Parte «{part.name}»: {fault.message}", _key_of(question, part.name))
                if len(parts) > 1
                else fault
            )


def _key_of(question: Question, part: str) -> str:
    return "partes" if isinstance(question, OpenEnded) else part


def _lesson_faults(root: Path, bank: Assembly, built_in: Bank) -> Iterator[LocatedFault]:
    """A lesson may name the concepts and questions of any bank in use."""
    if not bank.lessons:
        return
    is_built_in = root.is_relative_to(built_in.root)
    library = Library([built_in] if is_built_in else [*open_library().banks.values(), Bank(root)])
    for concept, lesson in bank.lessons.items():
        file, line = place = bank.places[f"La lección de {quoted(concept)}"]
        if is_built_in and Path(file).stem != concept:
            yield LocatedFault(file, line, f"La lección de «{concept}» va sola en «{concept}.yaml».")
        yield from _in_lesson(lesson, place, naming_faults(lesson, library))


def _screen_checks(bank: Assembly, excess_rows: ExcessRows) -> Iterator[Check]:
    for concept, lesson in bank.lessons.items():
        run = partial(_screen_faults, lesson, bank.places[f"La lección de {quoted(concept)}"], excess_rows)
        yield Check(stamp_of(lesson), run, _LIBRARIES["figura"])


def _screen_faults(lesson: Lesson, place: tuple[str, int], excess_rows: ExcessRows) -> list[LocatedFault]:
    return _in_lesson(lesson, place, screen_faults(lesson, excess_rows))


def _in_lesson(lesson: Lesson, place: tuple[str, int], messages: Iterator[str]) -> list[LocatedFault]:
    return [LocatedFault(*place, f"[{lesson.concept[:100]}] {message}") for message in messages]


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
