"""The results of a search."""

from collections.abc import Sequence
from textwrap import shorten

from rich.text import Text

from parcial_cli.search.hit import Hit
from parcial_cli.ui.terminal.console import text
from parcial_cli.ui.terminal.layout import Command, Lines, notice, paragraph

_KINDS = {"leccion": "Lección", "explicacion": "Pregunta", "ficha": "Ficha", "cuenta": "Cuenta", "maqueta": "Maqueta"}
_LONGEST_PASSAGE, _LONGEST_TITLE = 560, 220
_WIDEST_COMMAND = 38


def quoted_hits(hits: Sequence[Hit]) -> list[Hit]:
    """Those whose passage is shown: the best, and a worked question on the same concept."""
    same = [hit for hit in hits[1:] if hit.kind == "explicacion" and hit.concept == hits[0].concept]
    return [*hits[:1], *same[:1]]


def hit_lines(hits: Sequence[Hit], program: str) -> Lines:
    if not hits:
        return notice(f"No encontré nada sobre eso. Probá con otras palabras, o mirá «{program} repaso».")
    quoted = quoted_hits(hits)
    lines = [line for hit in quoted for line in (*passage_lines(hit, program), "")]
    if others := [hit for hit in hits if hit not in quoted]:
        lines.append(paragraph("También:", "bold"))
    column = min(_WIDEST_COMMAND, max((len(hit.command(program)) for hit in others), default=0))
    for hit in others:
        command = text(f"  {hit.command(program):<{column}}", "cyan")
        lines.append(Text.assemble(command, text(f"  {_cut(hit.title, max(20, 76 - len(command)))}", "dim")))
    return lines if others else lines[:-1]


def shortcut_lines(hits: Sequence[Hit]) -> Lines:
    """How to open the best of them from a drill or a lesson."""
    ways = {"leccion": "explicar", "maqueta": "maqueta"}
    here = [f":{ways[hit.kind]} {hit.id}" for hit in hits if hit.kind in ways][:2]
    return [paragraph(f"Sin salir de acá: {' · '.join(here)}", "cyan")] if here else []


def passage_lines(hit: Hit, program: str) -> Lines:
    passage = hit.passage if len(hit.passage) <= _LONGEST_PASSAGE else _cut(hit.passage, _LONGEST_PASSAGE)
    return [
        paragraph(f"{_KINDS[hit.kind]}: {_cut(hit.title, _LONGEST_TITLE)}", "bold"),
        paragraph(passage, lead="  "),
        Command(hit.command(program)),
    ]


def _cut(words: str, most: int) -> str:
    return shorten(words, most, placeholder="…")
