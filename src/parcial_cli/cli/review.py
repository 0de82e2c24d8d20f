"""`parcial repaso`."""

from typing import Annotated

import typer

from parcial_cli.cli.options import complete_topic, library_of, program_of
from parcial_cli.errors import UserError
from parcial_cli.flows.lessons import sheet_links
from parcial_cli.flows.progress import read_progress
from parcial_cli.flows.quoted_explanations import note_quoted
from parcial_cli.flows.recording import note_solutions
from parcial_cli.flows.unmended_misses import last_miss, unmended_misses
from parcial_cli.questions.library import Library
from parcial_cli.search.hit import Hit
from parcial_cli.store.log import open_log
from parcial_cli.ui.review import show_found, show_misses, show_overview, show_sheet
from parcial_cli.vocabulary import near_topic, resolve_topic

_MOST_MISSES = 20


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
        bool, typer.Option("--todos", help=f"Con --errores, más de los {_MOST_MISSES} principales.")
    ] = False,
) -> None:
    """La ficha de un tema, o la página con tus propios errores."""
    library, program = library_of(ctx), program_of(ctx)
    topic, found = _topic_meant(library, " ".join(words)) if words else (None, None)
    note_quoted(library, [found] if found and not mistakes else [])
    if mistakes:
        _review_mistakes(library, topic, None if everything else _MOST_MISSES, program)
    elif topic is None:
        show_overview(library.sheet("general"), [name for name in library.topics if library.sheet(name)], program)
    elif sheet := library.sheet(topic):
        show_sheet(sheet, topic, program, sheet_links(library, topic), found)
    elif found:
        show_found(found, program)
    else:
        raise UserError(f"El tema «{topic}» no tiene ficha. Practicalo con «{program} drill --tema {topic}».")


def _topic_meant(library: Library, name: str) -> tuple[str, Hit | None]:
    """The topic named, or else that of the best search result, with the result."""
    try:
        return resolve_topic(name, library.topics), None
    except UserError:
        from parcial_cli.search.results import search

        hits = [] if near_topic(name, library.topics) else search(library, name)
        if found := next((hit for hit in hits if hit.topic in library.topics), None):
            return found.topic, found
        raise


def _review_mistakes(library: Library, topic: str | None, most: int | None, program: str) -> None:
    with open_log() as log:
        progress = read_progress(library, log)
        entries, weakest_first = unmended_misses(progress, topic), list(progress.topics)
        shown = sorted(entries[:most], key=lambda entry: weakest_first.index(entry.topic))
        misses = [last_miss(library, log, entry) for entry in shown]
    note_solutions([miss.exercise for miss in misses])
    recurring = [] if topic else [pair for pair in progress.recurring_mistakes() if pair[1] > 1]
    drillable = any(memory.missed and topic in (None, entry.topic) for entry, memory in progress.seen)
    drill = f"{program} drill{' --errores' if drillable else ''}{f' --tema {topic}' if topic else ''}"
    show_misses(misses, len(entries) - len(shown), recurring, drill, program)
