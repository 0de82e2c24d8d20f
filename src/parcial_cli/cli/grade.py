"""`parcial corregir`."""

from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path
from typing import Annotated

import msgspec
import typer

from parcial_cli.cli.grade_json import grade_json
from parcial_cli.cli.options import MAX_SEED, AsJson, Seed, complete_id, library_of
from parcial_cli.errors import UserError
from parcial_cli.exercise.examples import ReferenceSource
from parcial_cli.exercise.exercise import Exercise
from parcial_cli.exercise.grade import Grade
from parcial_cli.grading.grader import grade
from parcial_cli.questions.library import Library
from parcial_cli.text import counted, printable
from parcial_cli.ui.terminal.console import print_json

app = typer.Typer(add_completion=False)


class _BatchLine(msgspec.Struct, rename={"answers": "respuestas", "seed": "semilla"}):
    id: str
    answers: list[str | int | float]
    seed: Annotated[int, msgspec.Meta(ge=0, le=MAX_SEED)] | None = None


# Unknown options are answers: a negative number needs no `--`.
@app.command(context_settings={"ignore_unknown_options": True})
def grade_answers(
    ctx: typer.Context,
    question: Annotated[
        str | None, typer.Argument(metavar="ID", help="La pregunta.", autocompletion=complete_id)
    ] = None,
    answers: Annotated[
        list[str] | None, typer.Argument(metavar="RESPUESTA...", help="Una por parte, entre comillas.")
    ] = None,
    batch: Annotated[
        Path | None,
        typer.Option("--lote", metavar="ARCHIVO", help='JSON Lines con {"id", "semilla", "respuestas": [...]}.'),
    ] = None,
    seed: Seed = None,
    as_json: AsJson = False,
) -> None:
    """Corrige una respuesta sin guardarla en tu progreso.

    Ejemplo:
      parcial corregir bagging-voto-sesgo "Falso: lo que baja es la varianza"
    """
    if (question is None) == (batch is None):
        raise UserError("Pasá un ID con sus respuestas, o bien --lote ARCHIVO.")
    library = library_of(ctx)
    if batch is not None:
        _grade_batch(batch, library, seed or 0)
        return
    assert question is not None
    exercise = library.exercise(library.find(question), seed or 0)
    graded = _grade(exercise, answers or [], library.reference)
    if as_json:
        print_json(grade_json(graded))
        return
    from parcial_cli.flows.recording import note_solutions
    from parcial_cli.ui.feedback import part_grades
    from parcial_cli.ui.terminal.layout import display

    display(part_grades(exercise, graded.parts))
    if any(part.state not in ("correcta", "ilegible") for part in graded.parts):  # the feedback tells the answer
        note_solutions([exercise])


def _grade(exercise: Exercise, answers: Sequence[str], reference: ReferenceSource) -> Grade:
    if len(answers) != len(exercise.parts):
        names = ", ".join(part.name for part in exercise.parts)
        raise UserError(
            f"«{exercise.id}» lleva {counted(len(exercise.parts), 'respuesta')} ({names}) y pasaste {len(answers)}. "
            "Poné cada una entre comillas."
        )
    return grade(exercise.parts, [printable(answer) for answer in answers], reference)


def _grade_batch(path: Path, library: Library, default_seed: int) -> None:
    """A bad line gets its own line of output, so that the rest stay aligned."""
    lines, errors = _read_batch(path)
    outputs: dict[int, dict[str, object]] = {}

    @lru_cache(maxsize=1)
    def exercise_for(question: str, seed: int) -> Exercise:
        return library.exercise(library.find(question), seed)

    def asked(number: int) -> tuple[str, int]:
        line = lines[number]
        return line.id, default_seed if line.seed is None else line.seed

    # A question at a time, since preparing its examples costs more than grading an answer.
    for number in sorted(lines, key=asked):
        line = lines[number]
        try:
            graded = _grade(exercise_for(*asked(number)), list(map(str, line.answers)), library.reference)
            outputs[number] = {"id": line.id, **grade_json(graded)}
        except UserError as error:
            errors[number] = str(error)
    for number in sorted({*outputs, *errors}):
        print_json(outputs.get(number) or {"linea": number, "error": errors[number]})
    if errors:
        more = f" (Y {counted(len(errors) - 1, 'línea')} más.)" if len(errors) > 1 else ""
        raise UserError(f"{path}, línea {min(errors)}: {errors[min(errors)]}{more}")


def _read_batch(path: Path) -> tuple[dict[int, _BatchLine], dict[int, str]]:
    """Its good lines, and what is wrong with the others, by line number."""
    try:
        contents = path.read_text(encoding="utf-8-sig")
    except UnicodeDecodeError:
        raise UserError(f"{path} no está guardado como UTF-8.") from None
    lines, errors = {}, {}
    for number, line in enumerate(contents.split("\n"), 1):
        try:
            if line.strip():
                lines[number] = msgspec.json.decode(line, type=_BatchLine)
        except (msgspec.DecodeError, RecursionError):
            errors[number] = 'Esperaba un JSON como {"id": "...", "semilla": 1, "respuestas": ["..."]}.'
    return lines, errors
