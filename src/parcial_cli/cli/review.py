"""`parcial repaso`."""

from typing import Annotated

import typer

from parcial_cli import paths
from parcial_cli.cli.context import library, program
from parcial_cli.cli.options import complete_topic
from parcial_cli.errors import UserError
from parcial_cli.flows.mistakes import standing_misses
from parcial_cli.flows.standing import read_standing
from parcial_cli.store.log import open_log
from parcial_cli.study.clock import now
from parcial_cli.ui.review import show_misses, show_overview, show_sheet
from parcial_cli.vocabulary import resolve_topic

app = typer.Typer(add_completion=False)


@app.command()
def review(
    ctx: typer.Context,
    words: Annotated[
        list[str] | None,
        typer.Argument(metavar="TEMA", help="Sin tema: el mapa de modelos.", autocompletion=complete_topic),
    ] = None,
    mistakes: Annotated[bool, typer.Option("--errores", help="Tus errores pendientes, con la respuesta.")] = False,
) -> None:
    """La ficha de un tema, o la página con tus propios errores."""
    bank = library(ctx)
    topic = resolve_topic(" ".join(words), bank.topics) if words else None
    if mistakes:
        with open_log(paths.database()) as log:
            standing = read_standing(bank, log, now())
            recurring = [] if topic else [pair for pair in standing.recurring_mistakes() if pair[1] > 1]
            missed = any(memory.missed and topic in (None, entry.topic) for entry, memory in standing.seen)
            drill = f"{program(ctx)} drill{' --errores' if missed else ''}{f' --tema {topic}' if topic else ''}"
            show_misses(standing_misses(bank, log, standing, topic), recurring, drill)
    elif topic is None:
        show_overview(bank.sheet("general"), [name for name in bank.topics if bank.sheet(name)], program(ctx))
    elif sheet := bank.sheet(topic):
        show_sheet(sheet, topic, program(ctx))
    else:
        raise UserError(f"El tema «{topic}» no tiene ficha. Practicalo con «{program(ctx)} drill --tema {topic}».")
