"""`parcial plan`."""

from typing import Annotated

import typer

from parcial_cli.cli.options import AsJson, Seed, library_of, program_of, read_minutes
from parcial_cli.cli.progress import forecast_json
from parcial_cli.flows.drill_request import DrillRequest, planned
from parcial_cli.flows.outlook import read_outlook
from parcial_cli.flows.progress import read_progress
from parcial_cli.store.log import open_log
from parcial_cli.ui.terminal.console import print_json


def plan(
    ctx: typer.Context,
    minutes: Annotated[
        str | None, typer.Option("--minutos", metavar="M", help="Cuánto dura; tus minutos por día si no lo decís.")
    ] = None,
    seed: Seed = None,
    as_json: AsJson = False,
) -> None:
    """Qué te preguntaría ahora una tanda, y por qué. No guarda nada."""
    library, length = library_of(ctx), read_minutes(minutes)
    with open_log() as log:
        progress = read_progress(library, log)
        outlook = read_outlook(progress, log)
    length = length or outlook.daily_minutes
    asks = planned(DrillRequest(minutes=length, seed=seed), progress)
    if as_json:
        rows = [
            {"id": entry.id, "minutos": round(progress.minutes_for(entry), 2), "motivo": reason.value}
            for entry, reason in asks
        ]
        print_json({"minutos": length, "preguntas": rows, "nota": forecast_json(outlook)})
        return
    from parcial_cli.ui.plan import show_plan

    show_plan(progress, outlook, asks, length, program_of(ctx))
