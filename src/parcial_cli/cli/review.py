"""`parcial repaso`."""

from typing import Annotated

import typer

from parcial_cli import paths
from parcial_cli.cli.context import library, program
from parcial_cli.cli.options import complete_topic
from parcial_cli.errors import UserError
from parcial_cli.flows.found import note_quoted
from parcial_cli.flows.lessons import sheet_links
from parcial_cli.flows.mistakes import last_miss, unmended_misses
from parcial_cli.flows.progress import read_progress
from parcial_cli.flows.shown import note_solutions
from parcial_cli.questions.library import Library
from parcial_cli.search.hit import Hit
from parcial_cli.store.log import open_log
from parcial_cli.study.clock import now
from parcial_cli.ui.review import show_found, show_misses, show_overview, show_sheet
from parcial_cli.vocabulary import near_topic, resolve_topic

_PAGE = 20

app = typer.Typer(add_completion=False)


@app.command()
def review(
    ctx: typer.Context,
    words: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="TEMA", help="O un concepto. Sin tema: el mapa de modelos.", autocompletion=complete_topic
        ),
    ] = None,
    mistakes: Annotated[bool, typer.Option("--errores", help="Tus errores pendientes, con la respuesta.")] = False,
    everything: Annotated[
        bool, typer.Option("--todos", help=f"Con --errores, más de los {_PAGE} principales.")
    ] = False,
) -> None:
    """La ficha de un tema, o la página con tus propios errores."""
    bank = library(ctx)
    topic, found = _place(bank, " ".join(words)) if words else (None, None)
    note_quoted(bank, [found] if found and not mistakes else [])
    if mistakes:
        _review_mistakes(bank, topic, None if everything else _PAGE, program(ctx))
    elif topic is None:
        show_overview(bank.sheet("general"), [name for name in bank.topics if bank.sheet(name)], program(ctx))
    elif sheet := bank.sheet(topic):
        show_sheet(sheet, topic, program(ctx), sheet_links(bank, topic), found)
    elif found:
        show_found(found, program(ctx))
    else:
        raise UserError(f"El tema «{topic}» no tiene ficha. Practicalo con «{program(ctx)} drill --tema {topic}».")


def _place(bank: Library, name: str) -> tuple[str, Hit | None]:
    """The topic named, or else that of the best search result, with the result."""
    try:
        return resolve_topic(name, bank.topics), None
    except UserError:
        from parcial_cli.search.results import search

        hits = [] if near_topic(name, bank.topics) else search(bank, name)
        if found := next((hit for hit in hits if hit.topic in bank.topics), None):
            return found.topic, found
        raise


def _review_mistakes(bank: Library, topic: str | None, most: int | None, command: str) -> None:
    with open_log(paths.database()) as log:
        progress = read_progress(bank, log, now())
        entries, weakest_first = unmended_misses(progress, topic), list(progress.topics)
        shown = sorted(entries[:most], key=lambda entry: weakest_first.index(entry.topic))
        misses = [last_miss(bank, log, entry) for entry in shown]
    note_solutions(paths.database(), [miss.exercise for miss in misses])
    recurring = [] if topic else [pair for pair in progress.recurring_mistakes() if pair[1] > 1]
    drillable = any(memory.missed and topic in (None, entry.topic) for entry, memory in progress.seen)
    drill = f"{command} drill{' --errores' if drillable else ''}{f' --tema {topic}' if topic else ''}"
    show_misses(misses, len(entries) - len(shown), recurring, drill)
