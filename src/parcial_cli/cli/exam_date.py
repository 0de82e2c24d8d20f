"""`parcial examen`."""

from typing import Annotated

import typer

from parcial_cli.cli.options import read_minutes
from parcial_cli.errors import UserError
from parcial_cli.store.log import open_log
from parcial_cli.study.clock import now
from parcial_cli.study.dates import read_date
from parcial_cli.study.events import DailyMinutesSet, ExamDateSet
from parcial_cli.study.progress import Progress
from parcial_cli.ui.home import countdown
from parcial_cli.ui.terminal.console import say


def exam_date(
    words: Annotated[
        list[str] | None,
        typer.Argument(metavar="FECHA", help="El día primero: 10/11, 10 de noviembre, 2027-11-10, martes, mañana."),
    ] = None,
    erase: Annotated[bool, typer.Option("--borrar", help="Olvida la fecha.")] = False,
    daily: Annotated[
        str | None, typer.Option("--minutos-por-dia", metavar="M", help="Cuánto vas a estudiar; 60 si no lo decís.")
    ] = None,
) -> None:
    """Muestra o fija la fecha del parcial.

    Con una fecha, todo lo que ya viste vuelve a aparecer antes de ese día.
    """
    if words and erase:
        raise UserError("Pasá una fecha o --borrar, no las dos cosas.")
    moment = now()
    day = read_date(" ".join(words), moment.date) if words else None
    minutes = read_minutes(daily, "--minutos-por-dia")
    with open_log(writable=bool(day or erase or minutes)) as log:
        if day or erase:
            log.append([ExamDateSet(stamp=log.stamp(), day=day)])
        if minutes:
            log.append([DailyMinutesSet(stamp=log.stamp(), minutes=minutes)])
        say(countdown(Progress((), {}, moment, log.exam_date())))
        if planned := log.daily_minutes():
            say(f"El plan cuenta con {planned:.0f} min por día.")
