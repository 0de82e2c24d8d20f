"""Draws a plot's layers."""

import math
from collections.abc import Sequence
from itertools import groupby

from parcial_cli.exercise.figure import Bars, Label, Layer, Line, Plot, Point, Points, Regions, Rule
from parcial_cli.plotting.layout import back_to_front, extents, has_equal_aspect, is_plane
from parcial_cli.plotting.svg.axes import Axes
from parcial_cli.plotting.svg.canvas import INK, SvgCanvas, box, colour, dash, polyline, text_width

_SAMPLES = 60


def draw_plot(plot: Plot, width: int, height: int) -> SvgCanvas:
    canvas = SvgCanvas(width, height)
    axes = Axes(canvas, plot.x, plot.y, extents(plot), equal=has_equal_aspect(plot))
    if not is_plane(plot):
        axes.draw_guides()
    for layer in back_to_front(plot.layers):
        _draw_layer(axes, layer)
    _draw_letters(axes, [layer for layer in plot.layers if isinstance(layer, Line)])
    axes.draw_frame()
    return canvas


def _draw_layer(axes: Axes, layer: Layer) -> None:
    canvas = axes.canvas
    match layer:
        case Regions():
            _draw_regions(axes, layer)
        case Rule():
            x, y = axes.place((layer.at, layer.at))
            ends = [(x, axes.top), (x, axes.bottom)] if layer.axis == "x" else [(axes.left, y), (axes.right, y)]
            draw_rule(canvas, ends, layer.group)
        case Bars():
            half = layer.width / 2
            bars = (
                box(*axes.place((x - half, y)), axes.across(x + half), min(axes.up(0), axes.bottom))
                for x, y in layer.points
            )
            canvas.area("".join(bars), layer.group, colour(layer.group))
        case Line():
            draw_line(canvas, layer, [axes.place(point) for point in layer.points])
        case Points():
            canvas.markers(map(axes.place, layer.points), layer.group, layer.emphasis)
        case Label():
            (x, y), half = axes.place(layer.point), text_width(layer.text) / 2 + 2
            axes.tag((min(max(x, axes.left + half), axes.right - half), y), layer.text, layer.group)


def draw_rule(canvas: SvgCanvas, ends: Sequence[Point], group: int | None) -> None:
    canvas.path(polyline(ends), colour(group), 1, "4 3" if group is None else dash(group + 1))


def draw_line(canvas: SvgCanvas, line: Line, places: Sequence[Point]) -> None:
    if not places:
        return
    ink = INK if line.group is None and not line.dashed else colour(line.group)
    # A line that its markers, letter or arrow already name needs no dashes of its own.
    named = line.marked or line.letter or line.arrow
    dashes = "3 3" if line.dashed else "" if named else dash(line.group)
    canvas.path(polyline(places), ink, 1.1 if line.dashed else 1.7, dashes)
    if line.marked:
        canvas.markers(places, line.group or 0)
    if line.arrow and len(places) > 1:
        canvas.arrowhead(places[-2], places[-1], ink)


def _draw_letters(axes: Axes, lines: Sequence[Line]) -> None:
    """Each letter goes on its curve, where the others are farthest."""
    curves = [[at for at in _traced(axes, line) if axes.holds(at)] for line in lines]
    for line, curve in zip(lines, curves, strict=True):
        if line.letter and curve:
            others = [at for other in curves if other is not curve for at in other]
            middle = curve[len(curve) // 8 : len(curve) - len(curve) // 8]
            clearest = max(middle, key=lambda at: min((math.dist(at, other) for other in others), default=0))
            axes.tag(clearest, line.letter, line.group)


def _traced(axes: Axes, line: Line) -> list[Point]:
    """Places along a line, between its points too."""
    places = [axes.place(point) for point in line.points]
    if len(places) < 2:
        return places
    traced = []
    for sample in range(_SAMPLES):
        index, share = divmod(sample / _SAMPLES * (len(places) - 1), 1)
        (x0, y0), (x1, y1) = places[int(index) : int(index) + 2]
        traced.append((x0 + share * (x1 - x0), y0 + share * (y1 - y0)))
    return traced


def _draw_regions(axes: Axes, regions: Regions) -> None:
    rows = regions.rows
    (left, top), (right, bottom) = axes.place((regions.x[0], regions.y[1])), axes.place((regions.x[1], regions.y[0]))
    xs = [left + (right - left) * column / len(rows[0]) for column in range(len(rows[0]) + 1)]
    ys = [top + (bottom - top) * row / len(rows) for row in range(len(rows) + 1)]
    areas: dict[str, list[str]] = {}
    border = []
    for row, digits in enumerate(rows):
        start = 0
        for digit, run in groupby(digits):
            end = start + len(list(run))
            areas.setdefault(digit, []).append(box(xs[start], ys[row], xs[end], ys[row + 1]))
            if start:
                border.append(polyline([(xs[start], ys[row]), (xs[start], ys[row + 1])]))
            start = end
        changed = (column for column, digit in enumerate(digits) if row and digit != rows[row - 1][column])
        border += [polyline([(xs[column], ys[row]), (xs[column + 1], ys[row])]) for column in changed]
    for digit, boxes in areas.items():
        axes.canvas.area("".join(boxes), int(digit))
    axes.canvas.path("".join(border), "#444", 0.8)
