"""A pair of axes on a canvas: where values fall, and the round numbers written beside them."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from parcial_cli.exercise.figure import Axis, Point, Span
from parcial_cli.notation.writing import decimal
from parcial_cli.plotting.svg.canvas import MUTED, Canvas, box, polyline, text_width

Tick = tuple[float, str]

_PADDING = 0.04
_SLACK = 1e-9
_LINE = 16  # the height of a line of text
_RAISED = str.maketrans("-0123456789", "⁻⁰¹²³⁴⁵⁶⁷⁸⁹")


class Scale(NamedTuple):
    """On a log axis, `low` and `high` are logarithms."""

    axis: Axis
    low: float
    high: float

    def share(self, value: float) -> float:
        return (_along(self.axis, value) - self.low) / (self.high - self.low)

    def widened(self, factor: float) -> "Scale":
        extra = (self.high - self.low) * (factor - 1) / 2
        return Scale(self.axis, self.low - extra, self.high + extra)

    def ticks(self, most: int) -> list[Tick]:
        if self.axis.ticks is not None:
            ticks = sorted(self.axis.ticks)
        elif self.axis.log and self.high - self.low >= 1:
            ticks = self._powers(most)
        else:
            ticks = self._multiples(most)
        return [tick for tick in ticks if -_SLACK <= self.share(tick[0]) <= 1 + _SLACK]

    def _powers(self, most: int) -> list[Tick]:
        powers = range(math.floor(self.low), math.ceil(self.high) + 1)
        if self.low < -4 or self.high > 5:
            spaced = powers[:: math.ceil(len(powers) / most)]
            return [(10.0**power, "10" + str(power).translate(_RAISED)) for power in spaced]
        digits = (1, 2, 5) if 3 * (self.high - self.low) <= most else (1,)
        return [(digit * 10.0**power, decimal(digit * 10.0**power)) for power in powers for digit in digits]

    def _multiples(self, most: int) -> list[Tick]:
        low, high = (10**self.low, 10**self.high) if self.axis.log else (self.low, self.high)
        least = max((high - low) / most, 1 if self.axis.format == "whole" else 0)
        unit = 10.0 ** math.floor(math.log10(least))
        step = next(digit * unit for digit in (1, 2, 5, 10) if digit * unit >= least)
        values = (multiple * step for multiple in range(math.floor(low / step), math.ceil(high / step) + 1))
        percent = self.axis.format == "percent"
        return [(value, f"{decimal(100 * value, 8)} %" if percent else decimal(value, 8)) for value in values]


def _along(axis: Axis, value: float) -> float:
    return math.log10(max(value, 1e-300)) if axis.log else value


def scale_for(axis: Axis, values: Sequence[float], edges: Sequence[float] = ()) -> Scale:
    """It covers `values` with a margin, which it leaves out where one of the `edges` is the extreme."""
    usable = [value for value in (*values, *edges) if value > 0 or not axis.log] or [1.0]
    span: Span = axis.span or (min(usable), max(usable))
    low, high = (_along(axis, end) for end in span)
    if high - low <= _SLACK * max(abs(low), abs(high)):
        return Scale(axis, low - (abs(low) / 2 or 1), high + (abs(low) / 2 or 1))
    before, after = (0 if end in edges else _PADDING * (high - low) for end in span)
    return Scale(axis, low - before, high + after)


class Axes:
    def __init__(self, canvas: Canvas, x: Scale, y: Scale, *, equal: bool = False) -> None:
        self.canvas, self.x, self.y = canvas, x, y
        self.top, self.right = 8.0, canvas.width - 14
        self.bottom = canvas.height - 4 - _LINE * ((x.axis.ticks != ()) + bool(x.axis.label))
        self.left = self._left_margin()
        if equal:
            self._equalise()
            self.left = self._left_margin()  # the wider range may have longer ticks
            self._equalise()

    def _left_margin(self) -> float:
        widest = max((text_width(text) for _, text in self._y_ticks()), default=0)
        return widest + 8 + _LINE * bool(self.y.axis.label)

    def _equalise(self) -> None:
        x_unit = (self.right - self.left) / (self.x.high - self.x.low)
        y_unit = (self.bottom - self.top) / (self.y.high - self.y.low)
        self.x, self.y = self.x.widened(max(1, x_unit / y_unit)), self.y.widened(max(1, y_unit / x_unit))

    def _y_ticks(self) -> list[Tick]:
        return self.y.ticks(max(3, int((self.bottom - self.top) / 22)))

    def _x_ticks(self) -> list[Tick]:
        length = self.right - self.left
        ticks = self.x.ticks(max(3, int(length / 26)))
        if self.x.axis.ticks is None and (widest := max((text_width(text) for _, text in ticks), default=0)) > 18:
            return self.x.ticks(max(3, int(length / (widest + 8))))
        return ticks

    def place(self, point: Point) -> Point:
        return self.across(point[0]), self.up(point[1])

    def across(self, value: float) -> float:
        return self.left + self.x.share(value) * (self.right - self.left)

    def up(self, value: float) -> float:
        return self.bottom - self.y.share(value) * (self.bottom - self.top)

    def holds(self, at: Point) -> bool:
        return self.left <= at[0] <= self.right and self.top <= at[1] <= self.bottom

    def draw_guides(self) -> None:
        lines = (polyline([(self.left, self.up(value)), (self.right, self.up(value))]) for value, _ in self._y_ticks())
        self.canvas.path("".join(lines), "#ddd", 0.6)

    def draw_frame(self) -> None:
        """Last, since it clips what came before."""
        canvas, outline = self.canvas, box(self.left, self.top, self.right, self.bottom)
        canvas.clip(outline)
        canvas.path(outline, MUTED, 0.8)
        for value, text in self._y_ticks():
            canvas.path(polyline([(self.left - 3, self.up(value)), (self.left, self.up(value))]), MUTED)
            canvas.text((self.left - 5, self.up(value)), text, "end")
        written_until = -math.inf
        for value, text in self._x_ticks():
            x, half = self.across(value), text_width(text) / 2
            canvas.path(polyline([(x, self.bottom), (x, self.bottom + 3)]), MUTED)
            if x - half >= written_until:
                canvas.text((min(x, canvas.width - half), self.bottom + 11), text)
                written_until = x + half
        canvas.text(((self.left + self.right) / 2, canvas.height - 9), self.x.axis.label)
        canvas.text((8, (self.top + self.bottom) / 2), self.y.axis.label, turned=True)
