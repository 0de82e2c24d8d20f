"""What every painter draws alike: the ranges of a plot, its scales and ticks, and the legend's entries."""

import math
from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple, TypeVar, assert_never, get_args

from msgspec.structs import replace

from parcial_cli.exercise.figure import (
    Axis,
    Bars,
    Dendrogram,
    Grid,
    Label,
    Layer,
    Line,
    Panel,
    Plot,
    Points,
    Regions,
    Rule,
    Span,
)
from parcial_cli.notation.writing import decimal, fixed, localised

_SUPERSCRIPTS = str.maketrans("-0123456789", "⁻⁰¹²³⁴⁵⁶⁷⁸⁹")
_TINIEST = 1e-300  # on a log axis
_SLACK = 1e-9
_MOST_TICKS = 16
_LEAST_USED = 0.8  # of an axis, after stretching it so that its ticks fall evenly on cells

Tick = tuple[float, str]
_Drawn = TypeVar("_Drawn")


class Swatch(NamedTuple):
    """The fill of a group's region or cells."""

    group: int
    label: str


Symbol = Points | Line | Bars | Rule | Swatch  # what a legend shows: a layer without its data


class Scale(NamedTuple):
    """`low` and `high` (logarithms on a log axis) fall on the middle of the first and the last cell, or pixel."""

    low: float
    high: float
    cells: int
    log: bool = False
    ticks: tuple[Tick, ...] = ()

    def position(self, value: float) -> float:
        """In cells from the axis's start."""
        along = math.log10(max(value, _TINIEST)) if self.log else value
        return 0.5 + (along - self.low) / (self.high - self.low) * (self.cells - 1)

    def cell(self, value: float) -> int:
        return math.floor(self.position(value))

    def value(self, position: float) -> float:
        along = self.low + (position - 0.5) / max(self.cells - 1, 1) * (self.high - self.low)
        return 10**along if self.log else along


class Extent(NamedTuple):
    span: Span  # what an axis must cover, never empty
    edges: tuple[float, ...]  # where the drawing ends square, and wants no margin: a raster's side, the foot of a bar


def extent(axis: Axis, values: Sequence[float], edges: Sequence[float] = ()) -> Extent:
    usable = [value for value in (*values, *edges) if value > _TINIEST or not axis.log] or [1.0]
    low, high = axis.span or (min(usable), max(usable))
    margin = 0 if high - low > _SLACK * max(abs(low), abs(high)) else abs(low) / 2 or 1.0
    return Extent((low - margin, high + margin), tuple(edges))


def extents(plot: Plot) -> tuple[Extent, Extent]:
    xs: list[float] = []
    ys: list[float] = []
    x_edges: list[float] = []
    y_edges: list[float] = []
    for layer in plot.layers:
        match layer:
            case Regions():
                x_edges += layer.x
                y_edges += layer.y
            case Rule():
                (xs if layer.axis == "x" else ys).append(layer.at)
            case Bars():
                xs += (x + side * layer.width * 0.7 for x, _ in layer.points for side in (-1, 1))
                ys += (y for _, y in layer.points)
                y_edges.append(0)
            case Line() | Points():
                xs += (x for x, _ in layer.points)
                ys += (y for _, y in layer.points)
            case Label():
                xs.append(layer.point[0])
                ys.append(layer.point[1])
            case _:
                assert_never(layer)
    return extent(plot.x, xs, x_edges), extent(plot.y, ys, y_edges)


def is_plane(plot: Plot) -> bool:
    """It shows a piece of the plane, where shapes matter more than reading values off the axes."""
    return plot.equal_aspect or any(isinstance(layer, Regions) for layer in plot.layers)


def back_to_front(layers: Sequence[Layer]) -> list[Layer]:
    return sorted(layers, key=lambda layer: get_args(Layer).index(type(layer)))


def height_extent(tree: Dendrogram) -> Extent:
    return extent(Axis(), [tree.cut or 0, *(height for _, _, height in tree.merges)], [0])


def groups_under_cut(tree: Dendrogram) -> dict[int, int]:
    """The group of each node that is not above the cut. With no cut, all are in one."""
    leaves = len(tree.merges) + 1
    groups: dict[int, int] = {}
    pending = [2 * leaves - 2]
    while pending:
        node = pending.pop()
        if node < leaves or tree.cut is None or tree.merges[node - leaves][2] <= tree.cut:
            groups.setdefault(node, len(set(groups.values())))
        if node >= leaves:
            left, right, _ = tree.merges[node - leaves]
            pending += [right, left]
            groups |= dict.fromkeys((left, right), groups[node]) if node in groups else {}
    return groups


def legend_entries(panels: Sequence[Panel], draw: Callable[[Panel, Symbol], _Drawn]) -> dict[str, list[_Drawn]]:
    """Each label of a figure once, with the different things that `draw` makes of its symbols."""
    entries: dict[str, list[_Drawn]] = {}
    for panel in panels:
        for symbol in _symbols(panel):
            if symbol.label and (drawn := draw(panel, symbol)) and drawn not in entries.get(symbol.label, ()):
                entries.setdefault(symbol.label, []).append(drawn)
    return entries


def _symbols(shown: Panel | Layer) -> Iterator[Symbol]:
    match shown:
        case Plot():
            yield from (symbol for layer in shown.layers for symbol in _symbols(layer))
        case Grid() | Regions():
            yield from (Swatch(group, label) for group, label in enumerate(shown.labels))
        case Bars():
            yield Bars((), shown.group, shown.label)
        case Points() | Line():
            yield replace(shown, points=())
        case Rule():
            yield replace(shown, at=0)
        case Dendrogram() | Label():
            pass
        case _:
            assert_never(shown)


def fit(axis: Axis, span: Span, cells: int, *, upright: bool, stretch: bool = True, letter: float = 1) -> Scale:
    """The scale with the most ticks that leave room for their text. A character takes `letter` cells of the axis."""
    low, high = (math.log10(span[0]), math.log10(span[1])) if axis.log else span
    bare = Scale(low, high, cells, axis.log)
    if axis.ticks is not None:
        inside = [tick for tick in sorted(axis.ticks) if 0 <= bare.cell(tick[0]) < cells]
        candidates = [bare._replace(ticks=tuple(inside[::every])) for every in range(1, len(inside) + 1)]
        return next((scale for scale in candidates if _has_room(scale, upright, letter, snug=True)), bare)
    if axis.log and high - low >= 1:
        candidates = [bare._replace(ticks=ticks) for ticks in _log_ticks(low, high)]
    else:
        steps = list(_steps(axis, span))
        candidates = [bare._replace(ticks=_ticks(axis, span, step)) for step in steps]
        if stretch and not axis.log:
            even = (_stretched(axis, span, cells, step) for step in steps)
            candidates = [*(scale for scale in even if scale and len(scale.ticks) > 2), *candidates]
    snug = axis.format == "whole" and high - low <= _MOST_TICKS
    return next((scale for scale in candidates if _has_room(scale, upright, letter, snug=snug)), bare)


def _has_room(scale: Scale, upright: bool, letter: float, *, snug: bool) -> bool:
    def needed(text: str, following: str) -> float:
        if upright:
            return letter if snug else max(2 * letter, scale.cells // 8)
        return letter * ((len(text) + len(following)) / 2 + (1 if snug else 3))

    pairs = pairwise(scale.ticks)
    return all(scale.cell(b) - scale.cell(a) >= needed(text, following) for (a, text), (b, following) in pairs)


def _steps(axis: Axis, span: Span) -> Iterator[float]:
    """Round steps, from fine to coarse."""
    length = span[1] - span[0]
    first = math.floor(math.log10(length / _MOST_TICKS))
    for power in range(first, first + 3):
        for digit in (1, 2, 5):
            step = digit * 10.0**power
            if length / step <= _MOST_TICKS and (step >= 1 or axis.format != "whole"):
                yield step


def _stretched(axis: Axis, span: Span, cells: int, step: float) -> Scale | None:
    """Widen the range a little, so that it starts on a tick and a step is a whole number of cells."""
    low = math.floor(span[0] / step + _SLACK) * step
    if axis.span is not None and span[0] - low > _SLACK * step:
        return None
    cells_per_step = math.floor((cells - 1) * step / (span[1] - low) + _SLACK)
    if cells_per_step < 1:
        return None
    high = low + (cells - 1) / cells_per_step * step
    if (span[1] - span[0]) / (high - low) < _LEAST_USED:
        return None
    return Scale(
        low, high, cells, ticks=_ticks(axis, (low, span[1] if axis.span or axis.format == "whole" else high), step)
    )


def _ticks(axis: Axis, span: Span, step: float) -> tuple[Tick, ...]:
    multiples = range(math.ceil(span[0] / step - _SLACK), math.floor(span[1] / step + _SLACK) + 1)
    factor, unit = (100, " %") if axis.format == "percent" else (1, "")
    places = max(0, -math.floor(math.log10(step * factor) + _SLACK))

    def text(value: float) -> str:
        if value and (places > 5 or step >= 1e6):
            return localised(f"{value:.3g}").replace("+", "")
        return fixed(value, places) if value else "0"

    return tuple((multiple * step, text(multiple * step * factor) + unit) for multiple in multiples)


def _log_ticks(low: float, high: float) -> Iterator[tuple[Tick, ...]]:
    powers = range(math.floor(low), math.floor(high + _SLACK) + 1)
    spelled_out = powers[0] >= -3 and powers[-1] <= 4

    def ticks(digits: tuple[int, ...], every: int) -> tuple[Tick, ...]:
        return tuple(
            (
                digit * 10.0**power,
                decimal(digit * 10.0**power) if spelled_out else "10" + str(power).translate(_SUPERSCRIPTS),
            )
            for power in powers
            for digit in digits
            if power % every == 0 and low - _SLACK <= power + math.log10(digit) <= high + _SLACK
        )

    if spelled_out:
        yield ticks((1, 2, 5), 1)
        yield ticks((1, 3), 1)
    for every in range(1, len(powers) + 1):
        yield ticks((1,), every)
