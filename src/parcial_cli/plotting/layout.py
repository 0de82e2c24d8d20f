"""What every painter draws alike: the ranges of a plot, the order of its layers and the legend's entries."""

from collections.abc import Callable, Iterator, Sequence
from textwrap import wrap
from typing import NamedTuple, TypeVar, get_args

from msgspec.structs import replace

from parcial_cli.exercise import figure
from parcial_cli.plotting.scales import SLACK, TINIEST

_Drawn = TypeVar("_Drawn")


class Swatch(NamedTuple):
    """The fill of a group's region."""

    group: int
    label: str


Symbol = (
    figure.Points | figure.Line | figure.Bars | figure.Rule | Swatch
)  # what a legend shows: a layer without its data


class Extent(NamedTuple):
    span: figure.Span  # what an axis must cover, never empty
    edges: tuple[float, ...]  # where the drawing ends square, and wants no margin: a raster's side, the foot of a bar


def _extent(axis: figure.Axis, values: Sequence[float], edges: Sequence[float]) -> Extent:
    usable = [value for value in (*values, *edges) if value > TINIEST or not axis.log] or [1.0]
    low, high = axis.span or (min(usable), max(usable))
    margin = 0 if high - low > SLACK * max(abs(low), abs(high)) else abs(low) / 2 or 1.0
    return Extent((low - margin, high + margin), tuple(edges))


def extents(plot: figure.Plot) -> tuple[Extent, Extent]:
    xs: list[float] = []
    ys: list[float] = []
    x_edges: list[float] = []
    y_edges: list[float] = []
    for layer in plot.layers:
        match layer:
            case figure.Regions():
                x_edges += layer.x
                y_edges += layer.y
            case figure.Rule():
                (xs if layer.axis == "x" else ys).append(layer.at)
            case figure.Bars():
                xs += (x + side * layer.width * 0.7 for x, _ in layer.points for side in (-1, 1))
                ys += (y for _, y in layer.points)
                y_edges.append(0)
            case figure.Line() | figure.Points():
                xs += (x for x, _ in layer.points)
                ys += (y for _, y in layer.points)
            case figure.Label():
                xs.append(layer.point[0])
                ys.append(layer.point[1])
    return _extent(plot.x, xs, x_edges), _extent(plot.y, ys, y_edges)


def widened(span: figure.Span, length: float) -> figure.Span:
    """About its middle."""
    return (sum(span) - length) / 2, (sum(span) + length) / 2


def is_plane(plot: figure.Plot) -> bool:
    """It shows a piece of the plane, where shapes matter more than reading values off the axes."""
    return plot.equal_aspect or any(isinstance(layer, figure.Regions) for layer in plot.layers)


def has_equal_aspect(plot: figure.Plot) -> bool:
    return plot.equal_aspect and not (plot.x.log or plot.y.log)


def back_to_front(layers: Sequence[figure.Layer]) -> list[figure.Layer]:
    return sorted(layers, key=lambda layer: get_args(figure.Layer).index(type(layer)))


def height_extent(tree: figure.Dendrogram) -> Extent:
    return _extent(figure.Axis(), [height for _, _, height in tree.merges], [0])


def wrapped_lines(text: str, width: int) -> list[str]:
    return [piece for line in text.splitlines() for piece in wrap(line, max(width, 1))]


def legend_entries(
    panels: Sequence[figure.Panel], draw: Callable[[figure.Plot, Symbol], _Drawn]
) -> dict[str, list[_Drawn]]:
    """Each label of a figure once, with the different things that `draw` makes of its symbols."""
    entries: dict[str, list[_Drawn]] = {}
    for plot in (panel for panel in panels if isinstance(panel, figure.Plot)):
        for symbol in _symbols(plot):
            if symbol.label and (drawn := draw(plot, symbol)) and drawn not in entries.get(symbol.label, ()):
                entries.setdefault(symbol.label, []).append(drawn)
    return entries


def _symbols(plot: figure.Plot) -> Iterator[Symbol]:
    for layer in plot.layers:
        match layer:
            case figure.Regions():
                yield from (Swatch(group, label) for group, label in enumerate(layer.labels))
            case figure.Bars():
                yield figure.Bars((), layer.group, layer.label)
            case figure.Points() | figure.Line():
                yield replace(layer, points=())
            case figure.Rule():
                yield replace(layer, at=0)
            case figure.Label():
                pass
