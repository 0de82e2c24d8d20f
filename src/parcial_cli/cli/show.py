"""`parcial ver`."""

from pathlib import Path
from typing import Annotated

import typer

from parcial_cli import paths
from parcial_cli.cli.context import library
from parcial_cli.cli.options import AsJson, QuestionId, Seed
from parcial_cli.cli.overwrite import Overwrite
from parcial_cli.cli.saving import save
from parcial_cli.errors import UserError
from parcial_cli.ui.blocks import plain_text
from parcial_cli.ui.exercise import everything_asked, show_solved
from parcial_cli.ui.terminal.console import print_json, say

app = typer.Typer(add_completion=False)

SaveAs = Annotated[
    Path | None,
    typer.Option("--guardar", metavar="ARCHIVO", help="Guarda el código (.py) o la figura (.svg), sin la solución."),
]


@app.command()
def show(
    ctx: typer.Context,
    question: QuestionId,
    seed: Seed = None,
    as_json: AsJson = False,
    path: SaveAs = None,
    overwrite: Overwrite = False,
) -> None:
    """Muestra una pregunta con su solución."""
    if path and as_json:
        raise UserError("Elegí --guardar o --json, no los dos.")
    bank = library(ctx)
    exercise = bank.exercise(bank.find(question), seed or 0)
    if path:
        save(exercise, path, overwrite=overwrite)
        say(f"Guardé {path}.")
        return
    if not as_json:
        from parcial_cli.flows.shown import note_solutions

        show_solved(exercise)
        note_solutions(paths.database(), [exercise])
        return
    print_json(
        {
            "id": exercise.id,
            "tema": exercise.topic,
            "tipo": exercise.kind,
            "semilla": exercise.seed,
            "etiquetas": exercise.tags,
            "enunciado": plain_text(everything_asked(exercise)),
            "partes": [{"nombre": p.name, "consigna": p.prompt, "respuesta": p.answer} for p in exercise.parts],
            "pistas": exercise.hints,
            "solucion": plain_text(exercise.solution),
        }
    )
