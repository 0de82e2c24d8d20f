"""`parcial ver`."""

import typer

from parcial_cli.cli.context import library
from parcial_cli.cli.options import AsJson, QuestionId, Seed
from parcial_cli.ui.blocks import plain_text
from parcial_cli.ui.exercise import everything_asked, show_solved
from parcial_cli.ui.terminal.console import print_json

app = typer.Typer(add_completion=False)


@app.command()
def show(ctx: typer.Context, question: QuestionId, seed: Seed = None, as_json: AsJson = False) -> None:
    """Muestra una pregunta con su solución."""
    bank = library(ctx)
    exercise = bank.exercise(bank.find(question), seed or 0)
    if not as_json:
        show_solved(exercise)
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
