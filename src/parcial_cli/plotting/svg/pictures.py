"""A figure as vector pictures: one for each panel, so that they can wrap on a phone, and one for the legend."""

from typing import NamedTuple

from parcial_cli.exercise.figure import Axis, Dendrogram, Figure, Grid, Panel, Plot, Point
from parcial_cli.plotting.layout import Extent, height_extent
from parcial_cli.plotting.svg.axes import Axes
from parcial_cli.plotting.svg.canvas import INK, MUTED, SvgCanvas, box, polyline, text_width
from parcial_cli.plotting.svg.legend import draw_legend
from parcial_cli.plotting.svg.plot import draw_plot

_SIZES = {1: (440, 270), 2: (310, 240), 3: (210, 200)}  # of a plot, by how many share a row
_PAGE_WIDTH = 630
_ROW = 20


class Picture(NamedTuple):
    svg: str
    width: float
    height: float
    title: str
    note: str


class Drawing(NamedTuple):
    panels: list[Picture]
    columns: int
    legend: Picture | None


def draw_figure(figure: Figure) -> Drawing:
    count = len(figure.panels)
    columns = 2 if count == 4 else min(count, 3)
    panels = [_picture(_panel(panel, *_SIZES[columns]), panel.title, panel.note) for panel in figure.panels]
    if max(panel.width for panel in panels) * count <= _PAGE_WIDTH:
        columns = count
    legend = draw_legend(figure.panels)
    return Drawing(panels, columns, _picture(legend) if legend else None)


def _picture(canvas: SvgCanvas, title: str = "", note: str = "") -> Picture:
    return Picture(canvas.svg(), canvas.width, canvas.height, title, note)


def _panel(panel: Panel, width: int, height: int) -> SvgCanvas:
    """A grid takes the size that its cells need."""
    match panel:
        case Plot():
            return draw_plot(panel, width, height)
        case Dendrogram():
            return _dendrogram(panel, width, height)
        case Grid():
            return _grid(panel)


def _dendrogram(tree: Dendrogram, width: int, height: int) -> SvgCanvas:
    canvas, order = SvgCanvas(width, height), tree.leaf_order()
    across = (-0.7, len(order) - 0.3)
    axes = Axes(canvas, Axis(ticks=()), Axis("altura"), (Extent(across, edges=across), height_extent(tree)))
    axes.draw_guides()
    nodes: dict[int, Point] = {leaf: (place, 0) for place, leaf in enumerate(order)}
    for node, (left, right, level) in enumerate(tree.merges, len(order)):
        (x0, y0), (x1, y1) = nodes[left], nodes[right]
        nodes[node] = (x0 + x1) / 2, level
        canvas.path(polyline(map(axes.place, [(x0, y0), (x0, level), (x1, level), (x1, y1)])), INK, 1.3)
    axes.draw_frame()
    return canvas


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
                canvas.area(outline, cell.group, hatched=False)  # hatching would hide a minus sign
            canvas.path(outline, MUTED, 0.6)
            canvas.text((x + cell_width / 2, y + cell_height / 2), cell.text)
            if cell.marked:
                marked.append(outline)
    canvas.path("".join(marked), INK, 2)
    return canvas
