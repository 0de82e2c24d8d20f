"""`parcial corregir`."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from pathlib import Path
from typing import Annotated

import msgspec
import typer

from parcial_cli import paths
from parcial_cli.cli.context import library
from parcial_cli.cli.grade_json import grade_json
from parcial_cli.cli.options import MAX_SEED, AsJson, Seed, complete_id
from parcial_cli.errors import UserError
from parcial_cli.exercise.examples import ReferenceSource
from parcial_cli.exercise.exercise import Exercise
from parcial_cli.exercise.grade import Grade
from parcial_cli.grading.grader import grade
from parcial_cli.text import counted, printable
from parcial_cli.ui.terminal.console import print_json

app = typer.Typer(add_completion=False)


class _Request(msgspec.Struct):
    id: str
    respuestas: list[str | int | float]
    semilla: Annotated[int, msgspec.Meta(ge=0, le=MAX_SEED)] | None = None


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
    bank = library(ctx)

    @lru_cache(maxsize=1024)
    def exercise_for(identifier: str, wanted_seed: int | None) -> Exercise:
        return bank.exercise(bank.find(identifier), (seed or 0) if wanted_seed is None else wanted_seed)

    if batch is not None:
        _grade_batch(batch, exercise_for, bank.reference)
        return
    exercise = exercise_for(question, None)
    graded = _grade(exercise, answers or [], bank.reference)
    if as_json:
        print_json(grade_json(graded))
        return
    from parcial_cli.flows.shown import note_solutions
    from parcial_cli.ui.feedback import part_grades
    from parcial_cli.ui.terminal.layout import display

    display(part_grades(exercise, graded.parts))
    if any(part.state not in ("correcta", "ilegible") for part in graded.parts):  # the feedback tells the answer
        note_solutions(paths.database(), [exercise])


def _grade(exercise: Exercise, answers: Sequence[str], reference: ReferenceSource) -> Grade:
    if len(answers) != len(exercise.parts):
        names = ", ".join(part.name for part in exercise.parts)
        raise UserError(
            f"«{exercise.id}» lleva {counted(len(exercise.parts), 'respuesta')} ({names}) y pasaste {len(answers)}. "
            "Poné cada una entre comillas."
        )
    return grade(exercise.parts, [printable(answer) for answer in answers], reference)


def _grade_batch(path: Path, exercise_for: Callable[[str, int | None], Exercise], reference: ReferenceSource) -> None:
    """A bad line gets its own line of output, so that the rest stay aligned."""
    try:
        lines = path.read_text(encoding="utf-8-sig").split("\n")
    except UnicodeDecodeError:
        raise UserError(f"{path} no está guardado como UTF-8.") from None
    outcomes: dict[int, dict[str, object]] = {}
    requests: dict[int, _Request] = {}
    problems: dict[int, str] = {}
    for number, line in enumerate(lines, 1):
        try:
            requests |= {number: _read_request(line)} if line.strip() else {}
        except UserError as error:
            problems[number] = str(error)
    # A question at a time, since preparing its examples costs more than grading an answer.
    for number, request in sorted(requests.items(), key=lambda pair: (pair[1].id, pair[1].semilla or 0)):
        try:
            graded = _grade(exercise_for(request.id, request.semilla), list(map(str, request.respuestas)), reference)
            outcomes[number] = {"id": request.id, **grade_json(graded)}
        except UserError as error:
            problems[number] = str(error)
    for number in sorted({*outcomes, *problems}):
        print_json(outcomes.get(number) or {"linea": number, "error": problems[number]})
    if problems:
        more = f" (Y {counted(len(problems) - 1, 'línea')} más.)" if len(problems) > 1 else ""
        raise UserError(f"{path}, línea {min(problems)}: {problems[min(problems)]}{more}")


def _read_request(line: str) -> _Request:
    try:
        return msgspec.json.decode(line, type=_Request)
    except (msgspec.DecodeError, RecursionError):
        raise UserError('Esperaba un JSON como {"id": "...", "semilla": 1, "respuestas": ["..."]}.') from None
