"""A figure as vector pictures: one for each panel, so that they can wrap on a phone, and one for the legend."""

from collections.abc import Sequence
from typing import NamedTuple, assert_never

from parcial_cli.exercise.figure import Axis, Bars, Dendrogram, Figure, Grid, Line, Panel, Plot, Points, Rule
from parcial_cli.plotting.layout import Extent, Swatch, Symbol, groups_under_cut, height_extent, legend_entries
from parcial_cli.plotting.svg.axes import Axes
from parcial_cli.plotting.svg.canvas import INK, MUTED, SvgCanvas, box, colour, dash, polyline, text_width
from parcial_cli.plotting.svg.plot import draw_line, draw_plot, draw_rule

_SIZES = {1: (440, 270), 2: (310, 240), 3: (210, 200)}  # of a plot, by how many share a row
_PAGE_WIDTH, _LEGEND_WIDTH = 630, 520
_ROW = 20
_SYMBOL_WIDTH = 30


class Picture(NamedTuple):
    svg: str
    width: float
    height: float
    title: str = ""
    note: str = ""


class Pictures(NamedTuple):
    panels: list[Picture]
    columns: int
    legend: Picture | None


def draw_figure(figure: Figure) -> Pictures:
    count = len(figure.panels)
    columns = 1 if figure.stacked else 2 if count == 4 else min(count, 3)
    width, height = _SIZES[columns]
    if columns == 1 and count > 1:
        height = 190
    panels = []
    for panel in figure.panels:
        canvas = _panel(panel, width, height)
        panels.append(Picture(canvas.svg(), canvas.width, canvas.height, panel.title, panel.note))
    if not figure.stacked and max(panel.width for panel in panels) * count <= _PAGE_WIDTH:
        columns = count
    return Pictures(panels, columns, _legend(figure.panels))


def _panel(panel: Panel, width: int, height: int) -> SvgCanvas:
    canvas = SvgCanvas(width, height)
    match panel:
        case Plot():
            draw_plot(canvas, panel)
        case Dendrogram():
            _draw_dendrogram(canvas, panel)
        case Grid():
            return _grid(panel)
        case _:
            assert_never(panel)
    return canvas


def _draw_dendrogram(canvas: SvgCanvas, tree: Dendrogram) -> None:
    order = tree.leaf_order()
    names = tuple((place, tree.leaves[leaf]) for place, leaf in enumerate(order) if tree.leaves)
    across = Extent((-0.7, len(order) - 0.3), edges=(-0.7, len(order) - 0.3))
    axes = Axes(canvas, Axis(ticks=names), Axis("altura"), (across, height_extent(tree)))
    axes.draw_guides()
    nodes: dict[int, tuple[float, float]] = {leaf: (place, 0) for place, leaf in enumerate(order)}
    groups = {} if tree.cut is None else groups_under_cut(tree)
    for node, (left, right, height) in enumerate(tree.merges, len(order)):
        (x0, y0), (x1, y1) = nodes[left], nodes[right]
        nodes[node] = (x0 + x1) / 2, height
        bracket = polyline(map(axes.place, [(x0, y0), (x0, height), (x1, height), (x1, y1)]))
        canvas.path(bracket, colour(groups[node]) if node in groups else INK, 1.3)
    if tree.cut is not None:
        canvas.path(polyline([(axes.left, axes.up(tree.cut)), (axes.right, axes.up(tree.cut))]), INK, 1, dash(1))
    axes.draw_frame()


def _grid(grid: Grid) -> SvgCanvas:
    texts = [*grid.column_names, *(cell.text for row in grid.rows for cell in row)]
    cell_width, cell_height = max(_ROW, max(map(text_width, texts)) + 8), _ROW + 2
    left = max(map(text_width, grid.row_names), default=0) + 8
    top = _ROW if grid.column_names else 2
    canvas = SvgCanvas(left + cell_width * len(grid.rows[0]) + 2, top + cell_height * len(grid.rows) + 2)
    for column, name in enumerate(grid.column_names):
        canvas.text((left + (column + 0.5) * cell_width, top / 2), name)
    for row, name in enumerate(grid.row_names):
        canvas.text((left - 6, top + (row + 0.5) * cell_height), name, "end")
    marked = []
    for row, cells in enumerate(grid.rows):
        for column, cell in enumerate(cells):
            x, y = left + column * cell_width, top + row * cell_height
            outline = box(x, y, x + cell_width, y + cell_height)
            if cell.group is not None:
                # Hatching would hide a minus sign, so written cells get it only when a legend calls for it.
                canvas.area(outline, cell.group, hatched=not cell.text or bool(grid.labels))
            canvas.path(outline, MUTED, 0.6)
            canvas.text((x + cell_width / 2, y + cell_height / 2), cell.text)
            marked += [outline] if cell.marked else []
    canvas.path("".join(marked), INK, 2)
    return canvas


def _legend(panels: Sequence[Panel]) -> Picture | None:
    entries = legend_entries(panels, lambda _, symbol: symbol)
    if not entries:
        return None
    canvas, x, y = SvgCanvas(0, 0), 4.0, _ROW / 2
    for label, symbols in entries.items():
        if x > 4 and x + _SYMBOL_WIDTH * len(symbols) + text_width(label) > _LEGEND_WIDTH:
            x, y = 4.0, y + _ROW
        for symbol in symbols:
            x += _draw_symbol(canvas, symbol, x, y)
        canvas.text((x + 2, y), label, "start")
        x += text_width(label) + 10
        canvas.width, canvas.height = max(canvas.width, x), y + _ROW / 2
    return Picture(canvas.svg(), canvas.width, canvas.height)


def _draw_symbol(canvas: SvgCanvas, symbol: Symbol, x: float, y: float) -> float:
    """Returns the width it took."""
    ends = [(x + 3, y), (x + _SYMBOL_WIDTH - 4, y)]
    match symbol:
        case Points():
            canvas.markers([(x + 8, y)], symbol.group, symbol.emphasis)
            return 16
        case Bars() | Swatch():
            canvas.area(box(x, y - 7, x + 18, y + 7), symbol.group, colour(symbol.group))
            return 21
        case Rule(axis="x"):
            draw_rule(canvas, [(x + 5, y - 9), (x + 5, y + 9)], symbol.group)
            return 10
        case Rule():
            draw_rule(canvas, ends, symbol.group)
        case Line():
            draw_line(canvas, symbol, ends)
            if symbol.letter:
                canvas.tag((x + _SYMBOL_WIDTH / 2, y), symbol.letter, symbol.group)
        case _:
            assert_never(symbol)
    return _SYMBOL_WIDTH
