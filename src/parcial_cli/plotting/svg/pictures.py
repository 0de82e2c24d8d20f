"""A figure as vector pictures: one for each panel, so that they can wrap on a phone, and one for the legend."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from parcial_cli.exercise.figure import Axis, Bars, Dendrogram, Figure, Grid, Line, Panel, Plot, Points, Regions, Rule
from parcial_cli.plotting.svg.axes import Axes, Scale, scale_for
from parcial_cli.plotting.svg.canvas import INK, MUTED, Canvas, box, colour, dash, polyline, text_width
from parcial_cli.plotting.svg.plot import draw_line, draw_plot, draw_rule

_SIZES = {1: (440, 270), 2: (310, 240), 3: (210, 200)}  # of a plot, by how many share a row
_PAGE_WIDTH, _LEGEND_WIDTH = 630, 520
_ROW = 20
_SAMPLE = 30

Sample = Points | Line | Bars | Rule


class Picture(NamedTuple):
    svg: str
    width: float
    title: str = ""
    note: str = ""


class Drawing(NamedTuple):
    panels: list[Picture]
    columns: int
    legend: Picture | None


def draw_figure(figure: Figure) -> Drawing:
    count = len(figure.panels)
    columns = 1 if figure.stacked else 2 if count == 4 else min(count, 3)
    width, height = _SIZES[columns]
    if columns == 1 and count > 1:
        height = 190
    panels = []
    for panel in figure.panels:
        canvas = _panel(panel, width, height)
        panels.append(Picture(canvas.svg(), canvas.width, panel.title, panel.note))
    if not figure.stacked and max(panel.width for panel in panels) * count <= _PAGE_WIDTH:
        columns = count
    return Drawing(panels, columns, _legend(figure.panels))


def _panel(panel: Panel, width: int, height: int) -> Canvas:
    if isinstance(panel, Grid):
        return _grid(panel)
    canvas = Canvas(width, height)
    if isinstance(panel, Plot):
        draw_plot(canvas, panel)
    else:
        _draw_dendrogram(canvas, panel)
    return canvas


def _draw_dendrogram(canvas: Canvas, tree: Dendrogram) -> None:
    order, heights = tree.leaf_order(), [height for _, _, height in tree.merges]
    names = tuple((place, tree.leaves[leaf]) for place, leaf in enumerate(order) if tree.leaves)
    across = Scale(Axis(ticks=names), -0.7, len(order) - 0.3)
    axes = Axes(canvas, across, scale_for(Axis("altura"), [*heights, tree.cut or 0], [0]))
    axes.draw_guides()
    nodes: dict[int, tuple[float, float]] = {leaf: (place, 0) for place, leaf in enumerate(order)}
    groups = _groups_under_cut(tree)
    for node, (left, right, height) in enumerate(tree.merges, len(order)):
        (x0, y0), (x1, y1) = nodes[left], nodes[right]
        nodes[node] = (x0 + x1) / 2, height
        bracket = polyline(map(axes.place, [(x0, y0), (x0, height), (x1, height), (x1, y1)]))
        canvas.path(bracket, colour(groups[node]) if node in groups else INK, 1.3)
    if tree.cut is not None:
        canvas.path(polyline([(axes.left, axes.up(tree.cut)), (axes.right, axes.up(tree.cut))]), INK, 1, dash(1))
    axes.draw_frame()


def _groups_under_cut(tree: Dendrogram) -> dict[int, int]:
    groups: dict[int, int] = {}
    for node, (left, right, height) in reversed(list(enumerate(tree.merges, len(tree.merges) + 1))):
        if tree.cut is not None and height <= tree.cut:
            groups[left] = groups[right] = groups.setdefault(node, len(set(groups.values())))
    return groups


def _grid(grid: Grid) -> Canvas:
    texts = [*grid.column_names, *(cell.text for row in grid.rows for cell in row)]
    cell_width, cell_height = max(_ROW, max(map(text_width, texts)) + 8), _ROW + 2
    left = max(map(text_width, grid.row_names), default=0) + 8
    top = _ROW if grid.column_names else 2
    canvas = Canvas(left + cell_width * len(grid.rows[0]) + 2, top + cell_height * len(grid.rows) + 2)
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


def _samples(panel: Panel) -> Iterator[Sample]:
    """Each labelled layer without its data, so that those that look alike are equal."""
    if isinstance(panel, Grid):
        yield from (Bars((), group, label) for group, label in enumerate(panel.labels))
    for layer in panel.layers if isinstance(panel, Plot) else ():
        if isinstance(layer, Regions):
            yield from (Bars((), group, label) for group, label in enumerate(layer.labels))
        elif isinstance(layer, Points):
            yield Points((), layer.group, layer.label, layer.emphasis)
        elif isinstance(layer, Bars):
            yield Bars((), layer.group, layer.label)
        elif isinstance(layer, Line):
            yield Line((), layer.group, layer.label, layer.dashed, layer.marked, layer.arrow, layer.letter)
        elif isinstance(layer, Rule):
            yield Rule(layer.axis, 0, layer.label, layer.group)


def _legend(panels: Sequence[Panel]) -> Picture | None:
    entries: dict[str, dict[Sample, None]] = {}
    for sample in (sample for panel in panels for sample in _samples(panel) if sample.label):
        entries.setdefault(sample.label, {})[sample] = None
    if not entries:
        return None
    canvas, x, y = Canvas(0, 0), 4.0, _ROW / 2
    for label, samples in entries.items():
        if x > 4 and x + _SAMPLE * len(samples) + text_width(label) > _LEGEND_WIDTH:
            x, y = 4.0, y + _ROW
        for sample in samples:
            x += _draw_sample(canvas, sample, x, y)
        canvas.text((x + 2, y), label, "start")
        x += text_width(label) + 10
        canvas.width, canvas.height = max(canvas.width, x), y + _ROW / 2
    return Picture(canvas.svg(), canvas.width)


def _draw_sample(canvas: Canvas, sample: Sample, x: float, y: float) -> float:
    """Returns the width it took."""
    if isinstance(sample, Points):
        canvas.markers([(x + 8, y)], sample.group, sample.emphasis)
        return 16
    if isinstance(sample, Bars):
        canvas.area(box(x, y - 7, x + 18, y + 7), sample.group, colour(sample.group))
        return 21
    if isinstance(sample, Rule) and sample.axis == "x":
        draw_rule(canvas, [(x + 5, y - 9), (x + 5, y + 9)], sample.group)
        return 10
    ends = [(x + 3, y), (x + _SAMPLE - 4, y)]
    if isinstance(sample, Rule):
        draw_rule(canvas, ends, sample.group)
    else:
        draw_line(canvas, sample, ends)
        if sample.letter:
            canvas.tag((x + _SAMPLE / 2, y), sample.letter, sample.group)
    return _SAMPLE
