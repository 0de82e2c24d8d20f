"""Finds the images that questions name: relative to their file, and never outside the bank's folder."""

from collections.abc import Iterator
from pathlib import Path

from msgspec.structs import replace

from parcial_cli.errors import UserError
from parcial_cli.exercise.images import inside, read_image
from parcial_cli.questions.faults import Fault
from parcial_cli.questions.kinds.base import Question
from parcial_cli.questions.loading.bank_file import ParsedFile, Placed
from parcial_cli.text import quoted


def with_images(parsed: ParsedFile, file: Path, root: Path) -> ParsedFile:
    folder, faults = root if root.is_dir() else root.parent, list(parsed.faults)

    def found(placed: Placed, key: str, names: tuple[str, ...]) -> tuple[str, ...]:
        paths = {name: inside(folder, file.parent / name) for name in names}
        for name in (name for name, path in paths.items() if not path):
            message = f"La imagen {quoted(name)} queda fuera de la carpeta del banco. Copiala adentro."
            faults.append(placed.locate(Fault(message, key)))
        return tuple(filter(None, paths.values()))

    def located(placed: Placed) -> Placed:
        if not (question := placed.question) or not (question.images or question.solution_images):
            return placed
        asked = found(placed, "imagen", question.images)
        solved = found(placed, "imagen_solucion", question.solution_images)
        return replace(placed, question=replace(question, images=asked, solution_images=solved))

    questions = tuple(map(located, parsed.questions))
    return replace(parsed, questions=questions, faults=tuple(faults))


def image_faults(question: Question) -> Iterator[Fault]:
    for key, paths in (("imagen", question.images), ("imagen_solucion", question.solution_images)):
        for path in paths:
            try:
                read_image(path)
            except UserError as error:
                yield Fault(str(error), key)
