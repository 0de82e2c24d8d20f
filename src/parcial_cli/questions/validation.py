"""Everything that can be checked of a bank, including what is too slow to check on every load."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import NamedTuple

from parcial_cli.exercise.examples import Examples
from parcial_cli.exercise.lesson import Lesson
from parcial_cli.exercise.rubric import Glossary
from parcial_cli.questions.bank import Bank
from parcial_cli.questions.examples import Sets, examples_file, read_examples
from parcial_cli.questions.faults import Fault, LocatedFault
from parcial_cli.questions.kinds.base import Question
from parcial_cli.questions.kinds.open_ended import OpenEnded
from parcial_cli.questions.lessons.checks import ExcessRows, naming_faults, screen_faults
from parcial_cli.questions.lessons.files import lesson_sources
from parcial_cli.questions.library import Library, open_library
from parcial_cli.questions.loading import sources
from parcial_cli.questions.loading.assembly import Assembly, FiledQuestion, Place
from parcial_cli.questions.loading.bank_file import faults_of
from parcial_cli.questions.loading.cache import cache_name, digest_of
from parcial_cli.questions.loading.image_files import image_faults
from parcial_cli.questions.loading.parse_cache import cached_parser
from parcial_cli.questions.name_faults import blueprint_faults, concept_faults
from parcial_cli.questions.slow_checks import Check, run_checks

_LIBRARIES = {"formula": "sympy", "figura": "sklearn"}


class Validation(NamedTuple):
    name: str
    questions: int
    lessons: int
    faults: list[LocatedFault]
    grading: list[str]  # how well its written questions grade


def validate(path: Path, excess_rows: ExcessRows) -> Validation:
    root = sources.absolute(path)
    contents = {source: source.read() for source in (*sources.find_sources(root), *lesson_sources(root))}
    parse = cached_parser(contents.values(), f"{cache_name(root)}.archivos")
    bank, built_in = Assembly(root, contents, parse, base=Path.cwd()), Bank(sources.built_in_root(), parse)
    glossary = bank.glossary if root == built_in.root else built_in.glossary().extended(bank.glossary)
    checks = [*_screen_checks(bank, excess_rows), *_question_checks(bank, glossary)]
    faults = {
        *bank.faults,
        *blueprint_faults(bank),
        *concept_faults(bank, built_in.index.concepts),
        *_lesson_faults(root, bank, built_in),
        *_stray_examples(root, bank),
        *run_checks(checks, f"{cache_name(root)}.revisado"),
    }
    # The built-in bank's examples take minutes to cross-validate, and its thresholds come with the program.
    grading = [] if faults or sources.is_built_in(root) else _grading(Bank(root, parse), glossary)
    return Validation(bank.name, len(bank.questions), len(bank.lessons), sorted(faults), grading)


def _grading(bank: Bank, glossary: Glossary) -> list[str]:
    from parcial_cli.questions.references import cross_validated

    return cross_validated(bank, glossary).report


def _stray_examples(root: Path, bank: Assembly) -> Iterator[LocatedFault]:
    """A file there that no question reads would be ignored in silence."""
    read = {examples_file(folder, id) for id, folder in bank.folders.items()}
    for path in {*root.rglob(f"{sources.EXAMPLES_FOLDER}/*.y*ml")} - read:
        message = (
            f"En «{sources.EXAMPLES_FOLDER}» va un archivo por pregunta, llamado ID.yaml. Si trae preguntas, movelo."
        )
        yield LocatedFault(str(path), 0, message)


def _question_checks(bank: Assembly, glossary: Glossary) -> Iterator[Check]:
    glossary_digest = digest_of(glossary)
    for filed in bank.questions:
        question, folder = filed.question, bank.folders[filed.question.id]
        path = examples_file(folder, question.id)
        examples = sources.find_sources(path)[0].read() if question.examples() and path.is_file() else b""
        # Images are looked at every time, and a faulty one changes the digest.
        digest = digest_of(question, examples, glossary_digest, [*faults_of(image_faults(question))])
        yield Check(digest, partial(_located_faults, filed, folder, glossary), _LIBRARIES.get(filed.placed.kind, ""))


def _located_faults(filed: FiledQuestion, folder: Path, glossary: Glossary) -> list[LocatedFault]:
    sets, unread = read_examples(filed.question, folder)
    return [*unread, *map(filed.locate, faults_of(_question_faults(filed.question, sets, glossary)))]


def _question_faults(question: Question, sets: Sets, glossary: Glossary) -> Iterator[Fault]:
    yield from question.deep_faults()
    yield from image_faults(question)
    parts = question.written_parts()
    for part in parts:
        from parcial_cli.questions.kinds.written_faults import written_faults

        key = "partes" if isinstance(question, OpenEnded) else part.name
        for fault in written_faults(part, sum(sets[part.name], Examples()), glossary):
            yield fault if len(parts) == 1 else Fault(f"Parte «{part.name}»: {fault.message}", key)


def _lesson_faults(root: Path, bank: Assembly, built_in: Bank) -> Iterator[LocatedFault]:
    """A lesson may name the concepts and questions of any bank in use."""
    if not bank.lessons:
        return
    in_own_files = sources.is_built_in(root)
    library = Library([built_in] if in_own_files else [*open_library().banks.values(), Bank(root)])
    for concept, lesson in bank.lessons.items():
        place = bank.places["lecciones", concept]
        if in_own_files and Path(place.file).stem != concept:
            yield place.fault(f"La lección de «{concept}» va sola en «{concept}.yaml».")
        yield from _in_lesson(lesson, place, naming_faults(lesson, library))


def _screen_checks(bank: Assembly, excess_rows: ExcessRows) -> Iterator[Check]:
    for concept, lesson in bank.lessons.items():
        run = partial(_screen_faults, lesson, bank.places["lecciones", concept], excess_rows)
        yield Check(digest_of(lesson), run, _LIBRARIES["figura"])


def _screen_faults(lesson: Lesson, place: Place, excess_rows: ExcessRows) -> list[LocatedFault]:
    return _in_lesson(lesson, place, screen_faults(lesson, excess_rows))


def _in_lesson(lesson: Lesson, place: Place, messages: Iterator[str]) -> list[LocatedFault]:
    return [place.fault(f"[{lesson.concept[:100]}] {message}") for message in messages]
