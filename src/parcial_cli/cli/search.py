"""`parcial buscar`."""

from typing import Annotated

import typer

from parcial_cli.cli.options import AsJson, library_of, program_of
from parcial_cli.flows.quoted_explanations import note_quoted
from parcial_cli.search.hit import Hit
from parcial_cli.search.results import search
from parcial_cli.ui.terminal.console import print_json

app = typer.Typer(add_completion=False)


# A doubt may hold a negative number.
@app.command(context_settings={"ignore_unknown_options": True})
def find(
    ctx: typer.Context,
    words: Annotated[list[str], typer.Argument(metavar="TEXTO", help="Tu duda, con tus palabras.")],
    as_json: AsJson = False,
) -> None:
    """Buscá una duda en las lecciones, fichas, explicaciones, cuentas y maquetas.

    Ejemplo:
      parcial buscar por que hay que escalar antes de knn
    """
    library = library_of(ctx)
    hits = search(library, " ".join(words))
    if as_json:
        print_json([_hit_json(hit, program_of(ctx)) for hit in hits])
        return
    from parcial_cli.ui.search import hit_lines, quoted_hits
    from parcial_cli.ui.terminal.layout import display

    note_quoted(library, quoted_hits(hits))
    display(hit_lines(hits, program_of(ctx)))


def _hit_json(hit: Hit, program: str) -> dict[str, object]:
    named = {"tipo": hit.kind, "id": hit.id, "tema": hit.topic, "titulo": hit.title}
    return {**named, "concepto": hit.concept, "pasaje": hit.passage, "comando": hit.command(program)}
