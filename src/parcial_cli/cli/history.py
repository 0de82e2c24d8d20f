"""`parcial datos`."""

from pathlib import Path
from typing import Annotated

import typer

from parcial_cli import paths
from parcial_cli.cli.overwrite import Overwrite
from parcial_cli.exercise.exercise import Exercise
from parcial_cli.files import write_files
from parcial_cli.flows.history.file import history_text, read_history
from parcial_cli.flows.history.merge import merge_history
from parcial_cli.store.log import open_log
from parcial_cli.study.events import Answered, MockExamHandedIn
from parcial_cli.text import counted
from parcial_cli.ui.terminal.console import say

app = typer.Typer(add_completion=False, help="Llevá tu historial a otra computadora, o guardá una copia.")

File = Annotated[Path, typer.Argument(metavar="ARCHIVO", help="El historial, por ejemplo historial.jsonl.")]


@app.command("exportar")
def export_history(file: File, overwrite: Overwrite = False) -> None:
    """Guarda todo tu historial en un archivo."""
    with open_log(paths.database()) as log:
        events = log.lines()
    write_files({file: history_text(events).encode()}, overwrite=overwrite)
    say(f"Guardé {counted(len(events), 'registro')} en {file}.")


@app.command("importar")
def import_history(file: File) -> None:
    """Suma un historial exportado al tuyo, sin borrar ni duplicar nada."""
    lines = read_history(file)
    with open_log(paths.database(), writable=True) as log:
        added = merge_history(log, file, lines, _rehearse)
    if not added:
        say("No hay nada nuevo en ese archivo: tu historial queda igual.")
        return
    answers, exams = (sum(isinstance(event, kind) for event in added) for kind in (Answered, MockExamHandedIn))
    say(f"Sumé {counted(len(added), 'registro')}: {counted(answers, 'respuesta')} y {counted(exams, 'simulacro')}.")


def _rehearse(exercise: Exercise) -> None:
    from parcial_cli.ui import exercise as view
    from parcial_cli.ui.blocks import plain_text

    view.keys(exercise)
    plain_text([*view.everything_asked(exercise), *exercise.solution])
