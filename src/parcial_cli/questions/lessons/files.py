"""The built-in lessons: a file a concept, read only when it is wanted."""

import os
from pathlib import Path

from parcial_cli.errors import UserError
from parcial_cli.exercise.lesson import Lesson
from parcial_cli.questions.faults import LocatedFault
from parcial_cli.questions.loading.sources import LESSONS_FOLDER, Source, is_built_in


def lesson_folders(root: Path) -> dict[str, Path]:
    """By concept, of the lessons that loading `root` leaves out. Other banks' load with the rest of their files."""
    if not (is_built_in(root) and root.is_dir()):
        return {}
    folders = filter(Path.is_dir, (parent / LESSONS_FOLDER for parent in (root, *root.iterdir())))
    # Every start lists them, and a `Path` for each would take most of the time.
    names = ((name, folder) for folder in folders for name in sorted(os.listdir(folder)))  # noqa: PTH208
    return {name.removesuffix(".yaml"): folder for name, folder in names if name.endswith(".yaml")}


def lesson_sources(root: Path) -> list[Source]:
    return [Source.at(folder / f"{concept}.yaml") for concept, folder in lesson_folders(root).items()]


def read_lesson(folder: Path, concept: str) -> Lesson:
    from parcial_cli.questions.loading.bank_file import parse_file

    path = folder / f"{concept}.yaml"
    parsed = parse_file(path.read_bytes())
    if parsed.faults or not parsed.declared.lessons:
        line, message = parsed.faults[0] if parsed.faults else (0, "Falta la clave «lecciones».")
        raise UserError(str(LocatedFault(str(path), line, message)))
    return parsed.declared.lessons[0]
