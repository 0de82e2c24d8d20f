"""`parcial datos`."""

from collections import Counter
from contextlib import suppress
from pathlib import Path
from typing import Annotated

import typer

from parcial_cli import paths
from parcial_cli.cli.options import Overwrite
from parcial_cli.errors import UserError
from parcial_cli.exercise.exercise import Exercise
from parcial_cli.files import write_files
from parcial_cli.flows.history.backup import Backup, back_up
from parcial_cli.flows.history.file import history_text, read_history
from parcial_cli.flows.history.merge import merge_history
from parcial_cli.flows.history.settings import Setting, SettingChoice
from parcial_cli.notation.writing import decimal
from parcial_cli.store.database import DamagedFile
from parcial_cli.store.log import open_log
from parcial_cli.study.events import Answered, DailyMinutesSet, ExamDateSet, MockExamHandedIn, Suspended
from parcial_cli.text import counted, first_few
from parcial_cli.ui.terminal.console import say

app = typer.Typer(add_completion=False, help="Llevá tu historial a otra computadora, o guardá una copia.")


File = Annotated[Path, typer.Argument(metavar="ARCHIVO", help="El historial, por ejemplo historial.jsonl.")]


@app.command("exportar")
def export_history(file: File, overwrite: Overwrite = False) -> None:
    """Guarda todo tu historial en un archivo."""
    backup = back_up(paths.database(), _try_drawing)
    damage = _damage(backup)
    if damage and file.is_file():
        raise UserError(f"Tu historial está dañado, y {file} puede tener lo que le falta: exportá con otro nombre.")
    write_files({file: history_text(backup.lines).encode()}, overwrite=overwrite)
    saved = f"{counted(len(backup.lines), 'registro')} en {file}"
    if damage:
        raise UserError(
            f"Tu historial está dañado. Guardé lo sano, {saved}. {damage} Para seguir con lo sano, mové "
            f"{paths.database()} a otra carpeta y usá «parcial datos importar {file}»."
        )
    say(f"Guardé {saved}.")


def damage_notice() -> str | None:
    """For when a command fails unexpectedly: an event can have the right types and still be unusable."""
    with suppress(UserError, OSError):
        if _damage(back_up(paths.database(), _try_drawing)):
            return str(DamagedFile(paths.database()))
    return None


def _damage(backup: Backup) -> str:
    names = first_few(backup.left_out, 5)
    left_out = [f"Dejé afuera {counted(len(backup.left_out), 'registro')}: {names}."] if names else []
    return " ".join(left_out + ([] if backup.whole else ["Faltan los de una parte del archivo que no se puede leer."]))


@app.command("importar")
def import_history(file: File) -> None:
    """Suma un historial exportado al tuyo, sin borrar ni duplicar nada."""
    lines = read_history(file)
    with open_log(writable=True) as log:
        added, repaired, settings = merge_history(log, file, lines, _try_drawing)
    if repaired:
        say(f"Reparé con esa copia {counted(repaired, 'registro')} de tu historial.")
    if added:
        kinds = Counter(map(type, added))
        answers, exams = counted(kinds[Answered], "respuesta"), counted(kinds[MockExamHandedIn], "simulacro")
        say(f"Sumé {counted(len(added), 'registro')}: {answers} y {exams}.")
    elif not repaired:
        say("No hay nada nuevo en ese archivo: tu historial queda igual.")
    for choice in settings:
        _announce(choice)


def _announce(choice: SettingChoice) -> None:
    kept, mine, theirs = (_value(event) for event in (choice.kept, choice.mine, choice.theirs))
    if mine != theirs:
        name = "Fecha del parcial" if isinstance(choice.kept, ExamDateSet) else "Minutos por día"
        other = f" (el archivo traía {theirs})" if kept == mine else f" (acá tenías {mine})" if mine else ""
        say(f"{name}: queda {kept}{other}.", "bold")


def _value(setting: Setting | None) -> str:
    match setting:
        case ExamDateSet(day=day):
            return f"{day:%d/%m/%Y}" if day else "ninguna"
        case DailyMinutesSet(minutes=minutes):
            return decimal(minutes)
        case Suspended() | None:  # not announced
            return ""


def _try_drawing(exercise: Exercise) -> None:
    """A stored exercise that is damaged raises here, rather than on screen."""
    from parcial_cli.ui import exercise as view
    from parcial_cli.ui.blocks import plain_text

    view.keys(exercise)
    plain_text([*view.everything_asked(exercise), *exercise.solution])
