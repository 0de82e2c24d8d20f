"""Blocks as terminal output."""

import io
import re
from collections.abc import Iterable
from pathlib import Path

from rich.console import Console, Group, RenderableType

from parcial_cli.exercise.blocks import Block, Code, Diff, Image, Output, SideBySide, Table, Text
from parcial_cli.exercise.figure import Figure
from parcial_cli.ui.code import Listing
from parcial_cli.ui.terminal.console import console, text
from parcial_cli.ui.terminal.layout import Lines, height_of, paragraph

_ROLE_STYLES = {"body": "", "heading": "bold", "math": "cyan", "result": "bold green", "note": "dim"}
_BULLET = re.compile(r" *(?:[•·-]|\d+[.)]|[a-z]\)) +| +")
_ROWS_AROUND_FIGURE = 8
_LOWEST_FIGURE, _TALLEST_FIGURE = 15, 28


def render(block: Block, target: Console | None = None, figure_rows: int | None = None) -> RenderableType:
    target = target or console()
    match block:
        case Text():
            return Group(*(_line(line, block.role) for line in block.text.split("\n")))
        case Table():
            return _table(block)
        case Figure():
            from parcial_cli.plotting.terminal.render import TerminalFigure

            rows = target.height - _ROWS_AROUND_FIGURE if figure_rows is None else figure_rows
            return TerminalFigure(block, target.width, max(_LOWEST_FIGURE, min(_TALLEST_FIGURE, rows)))
        case Image():
            return paragraph(f"[Imagen «{Path(block.path).name}»: abrila con :figura]", "cyan")
        case Code() | Output() | Diff() | SideBySide():
            return Listing(block)


def _line(line: str, role: str) -> RenderableType:
    lead = bullet.group() if (bullet := _BULLET.match(line)) else ""
    return paragraph(line[len(lead) :], _ROLE_STYLES[role], ("  " if role == "math" else "") + lead)


def _table(block: Table) -> RenderableType:
    from rich import box, table

    drawn = table.Table(box=box.SIMPLE_HEAD, show_edge=False, show_header=any(block.header), collapse_padding=True)
    for title in block.header:
        drawn.add_column(text(title), overflow="fold")
    for row in block.rows:
        drawn.add_row(*map(text, row))
    return drawn


def render_all(blocks: Iterable[Block], target: Console | None = None, rows: int | None = None) -> Lines:
    """Each block, with a blank line before every heading but the first. A figure takes what is left of `rows`."""
    blocks = list(blocks)
    if rows is not None and any(isinstance(block, Figure) for block in blocks):
        rows -= height_of(render_all((block for block in blocks if not isinstance(block, Figure)), target), target)
    drawn: Lines = []
    for block in blocks:
        if drawn and isinstance(block, Text) and block.role == "heading":
            drawn.append("")
        drawn.append(render(block, target, rows))
    return drawn


def plain_text(blocks: Iterable[Block], width: int = 80) -> str:
    """What the blocks show, with no colour; paragraphs are left unwrapped."""
    page = io.StringIO()
    target = Console(file=page, width=width, height=24, color_system=None, markup=False, emoji=False)
    for block in blocks:
        if isinstance(block, Text):
            page.write(f"{block.text}\n")
        else:
            target.print(render(block, target))
    return "\n".join(line.rstrip() for line in page.getvalue().splitlines())
