"""`parcial ver`."""

from pathlib import Path
from typing import Annotated

import typer

from parcial_cli.cli.options import AsJson, Overwrite, Seed, complete_id, library_of
from parcial_cli.errors import UserError
from parcial_cli.exercise.blocks import Code
from parcial_cli.exercise.exercise import Exercise
from parcial_cli.files import write_files
from parcial_cli.ui.blocks import plain_text
from parcial_cli.ui.exercise import everything_asked, show_solved
from parcial_cli.ui.terminal.console import print_json, say


def show(
    ctx: typer.Context,
    question: Annotated[
        str, typer.Argument(metavar="ID", help="La pregunta (mirá «parcial banco listar»).", autocompletion=complete_id)
    ],
    seed: Seed = None,
    as_json: AsJson = False,
    path: Annotated[
        Path | None,
        typer.Option(
            "--guardar", metavar="ARCHIVO", help="Guarda el código (.py) o la figura (.svg), sin la solución."
        ),
    ] = None,
    overwrite: Overwrite = False,
) -> None:
    """Muestra una pregunta con su solución."""
    if path and as_json:
        raise UserError("Elegí --guardar o --json, no los dos.")
    library = library_of(ctx)
    exercise = library.exercise(library.find(question), seed or 0)
    if path:
        write_files({path: _to_save(exercise, path).encode()}, overwrite=overwrite)
        say(f"Guardé {path}.")
    elif as_json:
        print_json(_exercise_json(exercise))
    else:
        from parcial_cli.flows.recording import note_solutions

        show_solved(exercise)
        note_solutions([exercise])


def _to_save(exercise: Exercise, path: Path) -> str:
    match path.suffix.lower():
        case ".py":
            if scripts := [block.source for block in exercise.statement if isinstance(block, Code)]:
                return scripts[0].rstrip("\n") + "\n"
            raise UserError(f"{exercise.id} no tiene código para guardar.")
        case ".svg":
            from parcial_cli.ui.figure import figure_svg

            if svg := figure_svg(exercise.statement):
                return svg
            raise UserError(f"{exercise.id} no tiene figura para guardar.")
        case _:
            raise UserError(f"No sé qué guardar en {path}: el nombre tiene que terminar en .py o .svg.")


def _exercise_json(exercise: Exercise) -> dict[str, object]:
    return {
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
