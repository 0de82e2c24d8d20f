"""Lays a figure's panels out in the room given, with the legend and the caption under them."""

import math
from collections.abc import Sequence
from itertools import pairwise

from rich.console import Console, ConsoleOptions, RenderResult

from parcial_cli.exercise.figure import Dendrogram, Figure, Grid, Panel, Plot
from parcial_cli.plotting.layout import extents, wrapped_lines
from parcial_cli.plotting.terminal.canvas import Canvas
from parcial_cli.plotting.terminal.dendrogram import draw_dendrogram
from parcial_cli.plotting.terminal.frame import Room
from parcial_cli.plotting.terminal.grid import draw_grid, least_width
from parcial_cli.plotting.terminal.legend import draw_legend
from parcial_cli.plotting.terminal.plot import draw_plot

_GAP = 1
_LEAST_PLOT_WIDTH = 24
_LEAST_HEIGHT = 6
_LEAST_WRAPPED_HEIGHT = 14  # a panel pushed under another still has to be read


class TerminalFigure:
    """A Rich renderable. Never wider than `width`; taller than `height` only when panels would be too small to read."""

    def __init__(self, figure: Figure, width: int, height: int) -> None:
        self.figure, self.width, self.height = figure, width, height

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        # Drawn when printed, since the console decides whether there are tints.
        tinted = console.color_system in ("256", "truecolor") and not console.no_color
        return _draw(self.figure, Room(min(self.width, options.max_width), self.height, tinted)).segments()


def _draw(figure: Figure, room: Room) -> Canvas:
    lines = wrapped_lines(figure.caption, room.width)
    caption = Canvas(room.width, len(lines))
    for row, line in enumerate(lines):
        caption.centre(room.width / 2, row, line)
    legend = draw_legend(figure.panels, room.width, room.tinted)

    needed = sum(map(_least_width, figure.panels)) + _GAP * (len(figure.panels) - 1)
    side_by_side = not figure.stacked and needed <= room.width
    rows = [figure.panels] if side_by_side and figure.panels else [(panel,) for panel in figure.panels]
    left = room.height - legend.height - caption.height
    least = _LEAST_HEIGHT if side_by_side or figure.stacked else min(_LEAST_WRAPPED_HEIGHT, room.height)
    drawn: dict[int, Canvas] = {}
    # Grids go first: they take only what they need, and leave the rest to plots.
    for place, panels in sorted(enumerate(rows), key=lambda row: not isinstance(row[1][0], Grid)):
        share = max(math.ceil(left / (len(rows) - len(drawn))), least)
        drawn[place] = _draw_row(panels, room._replace(height=share))
        left -= drawn[place].height

    pieces = [*(drawn[place] for place in range(len(rows))), legend, caption]
    canvas = Canvas(room.width, sum(piece.height for piece in pieces))
    top = 0
    for piece in pieces:
        canvas.paste(piece, max(room.width - piece.width, 0) // 2, top)
        top += piece.height
    return canvas


def _least_width(panel: Panel) -> int:
    match panel:
        case Plot():
            return _LEAST_PLOT_WIDTH
        case Dendrogram():
            return max(_LEAST_PLOT_WIDTH, len(panel.merges) + 8)
        case Grid():
            return max(least_width(panel) + 2, len(panel.title))


def _draw_row(panels: Sequence[Panel], room: Room) -> Canvas:
    width = room.width - _GAP * (len(panels) - 1)
    if len(panels) > 1 and all(_same_axes(*pair) for pair in pairwise(panels)):
        canvases = _draw_sharing_axis(panels, room._replace(width=width))
    else:
        spare = (width - sum(map(_least_width, panels))) // len(panels)
        canvases = [_draw_panel(panel, room._replace(width=_least_width(panel) + spare)) for panel in panels]
    gap = min((room.width - sum(canvas.width for canvas in canvases)) // max(len(panels) - 1, 1), 4)
    row = Canvas(sum(canvas.width + gap for canvas in canvases) - gap, max(canvas.height for canvas in canvases))
    column = 0
    for canvas in canvases:
        row.paste(canvas, column, 0)
        column += canvas.width + gap
    return row


def _same_axes(one: Panel, other: Panel) -> bool:
    if not (isinstance(one, Plot) and isinstance(other, Plot)):
        return False
    same_layout = (one.x, one.y, one.equal_aspect) == (other.x, other.y, other.equal_aspect)
    return same_layout and [span for span, _ in extents(one)] == [span for span, _ in extents(other)]


def _draw_sharing_axis(panels: Sequence[Panel], room: Room) -> list[Canvas]:
    """Equal boxes, with the upright axis's numbers written once; if the boxes come out uneven, on each."""
    share = room.width // len(panels)
    first = _draw_panel(panels[0], room._replace(width=share))
    gutter = next(column for column, mark in enumerate(first.rows[0]) if mark.glyph != " ")
    box = (room.width - gutter) // len(panels)
    canvases = [_draw_panel(panels[0], room._replace(width=box + gutter))]
    canvases += [_draw_panel(panel, room._replace(width=box, y_numbers=False)) for panel in panels[1:]]
    bottoms = {next(at for at, row in enumerate(each.rows) if row[-1].glyph == "╯") for each in canvases}
    return canvases if len(bottoms) == 1 else [_draw_panel(panel, room._replace(width=share)) for panel in panels]


def _draw_panel(panel: Panel, room: Room) -> Canvas:
    match panel:
        case Plot():
            return draw_plot(panel, room)
        case Dendrogram():
            return draw_dendrogram(panel, room)
        case Grid():
            return draw_grid(panel, room)
