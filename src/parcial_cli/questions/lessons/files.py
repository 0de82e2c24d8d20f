"""The built-in lessons: a file a concept, read only when it is wanted."""

import os
from pathlib import Path

from parcial_cli.errors import UserError
from parcial_cli.exercise.lesson import Lesson
from parcial_cli.questions.faults import LocatedFault
from parcial_cli.questions.loading.sources import LESSONS_FOLDER, built_in_root


def lesson_files(root: Path) -> dict[str, Path]:
    """By concept, those that loading `root` leaves out. Other banks' lessons load with the rest of their files."""
    if not root.is_relative_to(built_in_root()):
        return {}
    folders = [*root.glob(LESSONS_FOLDER), *root.glob(f"*/{LESSONS_FOLDER}")]
    names = ((folder, name) for folder in folders for name in sorted(os.listdir(folder)))  # noqa: PTH208 (faster)
    return {name.removesuffix(".yaml"): folder / name for folder, name in names if name.endswith(".yaml")}


def read_lesson(path: Path) -> Lesson:
    from parcial_cli.questions.loading.bank_file import parse_file

    parsed = parse_file(path.read_bytes())
    if parsed.faults or not parsed.declared.lessons:
        line, message = parsed.faults[0] if parsed.faults else (0, "Falta la clave «lecciones».")
        raise UserError(str(LocatedFault(str(path), line, message)))
    return parsed.declared.lessons[0]
