"""A figure as data, for the terminal and the exports to draw. It says what to show, not how.

Numbers are finite plain Python numbers (no numpy, NaN or infinity) and all text is plain.

A `group` numbers a class, cluster or curve from 0. The same group looks the same throughout a figure, and a
renderer tells groups apart by shape as well as colour. `None` is no group: noise, or a neutral guide.

A `label` puts its layer in the figure's one legend. Layers with the same label share an entry.
"""

from typing import Literal

from msgspec import Struct

Point = tuple[float, float]
Span = tuple[float, float]  # low, high
Emphasis = Literal["plain", "faint", "strong", "error", "centre"]


class Points(Struct, frozen=True, tag="points"):
    """A scatter of one group.

    Pair `strong` with `faint` to single some points out (support vectors, core points). `error` is for
    misclassified points and `centre` for centroids.
    """

    points: tuple[Point, ...]
    group: int | None = 0
    label: str = ""
    emphasis: Emphasis = "plain"


class Line(Struct, frozen=True, tag="line"):
    """Points joined in order. What falls outside the axes is clipped."""

    points: tuple[Point, ...]
    group: int | None = 0
    label: str = ""
    dashed: bool = False
    marked: bool = False  # each vertex is a measurement, shown as a point
    arrow: bool = False  # a vector, with its head on the last point
    letter: str = ""  # one character that names the curve, written along it


class Regions(Struct, frozen=True, tag="regions"):
    """The group predicted over a rectangle: a raster with one digit per pixel, top row first."""

    rows: tuple[str, ...]
    x: Span
    y: Span
    labels: tuple[str, ...] = ()  # by group; an empty one stays out of the legend


class Bars(Struct, frozen=True, tag="bars"):
    """Upright bars from zero, each given as (centre, height)."""

    points: tuple[Point, ...]
    group: int | None = 0
    label: str = ""
    width: float = 0.7  # in units of x


class Rule(Struct, frozen=True, tag="rule"):
    """A reference line across the plot, where `axis` equals `at`: a threshold, a floor, the current value."""

    axis: Literal["x", "y"]
    at: float
    label: str = ""
    group: int | None = None


class Label(Struct, frozen=True, tag="label"):
    """Text at a point, moved as needed to stay inside the plot."""

    point: Point
    text: str
    group: int | None = None


Layer = Regions | Rule | Bars | Line | Points | Label  # drawn back to front in this order


class Axis(Struct, frozen=True):
    label: str = ""
    span: Span | None = None  # none: fit the data. Fix it to compare panels, or to hold a picture still
    log: bool = False  # values must be positive
    format: Literal["number", "whole", "percent"] = "number"  # a percent axis holds fractions: 0.5 reads "50 %"
    ticks: tuple[tuple[float, str], ...] | None = None  # (value, text); none: round numbers; empty: no ticks


class Plot(Struct, frozen=True, tag="plot"):
    """Layers over a pair of axes. Of two of the same type, the later is in front."""

    layers: tuple[Layer, ...]
    x: Axis = Axis()
    y: Axis = Axis()
    title: str = ""
    note: str = ""  # under the panel; a newline is a line break
    equal_aspect: bool = False  # a unit is as long on both axes; linear axes only


class Dendrogram(Struct, frozen=True, tag="dendrogram"):
    """Merges as SciPy lists them, (left, right, height): with n leaves, merge i creates node n + i."""

    merges: tuple[tuple[int, int, float], ...]
    title: str = ""
    note: str = ""

    def leaf_order(self) -> list[int]:
        """The leaves from left to right. No branches cross, and the smaller goes first, so a chain is a staircase."""
        under = [[leaf] for leaf in range(len(self.merges) + 1)]
        for left, right, _ in self.merges:
            smaller, larger = sorted((under[left], under[right]), key=len)
            under.append(smaller + larger)
        return under[-1]


class Cell(Struct, frozen=True):
    text: str = ""
    group: int | None = None
    marked: bool = False  # singled out, such as the window under a filter


class Grid(Struct, frozen=True, tag="grid"):
    """Equally long rows of cells: a confusion matrix, the folds of a cross-validation, an image."""

    rows: tuple[tuple[Cell, ...], ...]
    column_names: tuple[str, ...] = ()
    row_names: tuple[str, ...] = ()
    title: str = ""
    note: str = ""


Panel = Plot | Dendrogram | Grid


class Figure(Struct, frozen=True, tag="figure"):
    """Panels side by side. A terminal puts one under another when `stacked`, or when there is no room."""

    panels: tuple[Panel, ...]
    caption: str = ""
    stacked: bool = False
