"""Where values fall along an axis, and the round numbers written beside it."""

import math
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from parcial_cli.exercise.figure import Axis, Span
from parcial_cli.notation.writing import decimal, fixed, localised

TINIEST = 1e-300  # on a log axis
SLACK = 1e-9  # for the rounding of floats
_SUPERSCRIPTS = str.maketrans("-0123456789", "⁻⁰¹²³⁴⁵⁶⁷⁸⁹")
_MOST_TICKS = 16
_LEAST_USED = 0.8  # of an axis, after stretching it so that its ticks fall evenly on cells

Tick = tuple[float, str]


class Scale(NamedTuple):
    """`low` and `high` (logarithms on a log axis) fall on the middle of the first and the last cell, or pixel."""

    low: float
    high: float
    cells: int
    log: bool = False
    ticks: tuple[Tick, ...] = ()

    def position(self, value: float) -> float:
        """In cells from the axis's start."""
        along = math.log10(max(value, TINIEST)) if self.log else value
        return 0.5 + (along - self.low) / (self.high - self.low) * (self.cells - 1)

    def cell(self, value: float) -> int:
        return math.floor(self.position(value))

    def value(self, position: float) -> float:
        along = self.low + (position - 0.5) / max(self.cells - 1, 1) * (self.high - self.low)
        return 10**along if self.log else along


def fit_scale(axis: Axis, span: Span, cells: int, *, upright: bool, stretch: bool = True, letter: float = 1) -> Scale:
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
    low = math.floor(span[0] / step + SLACK) * step
    if axis.span is not None and span[0] - low > SLACK * step:
        return None
    cells_per_step = math.floor((cells - 1) * step / (span[1] - low) + SLACK)
    if cells_per_step < 1:
        return None
    high = low + (cells - 1) / cells_per_step * step
    if (span[1] - span[0]) / (high - low) < _LEAST_USED:
        return None
    last = span[1] if axis.span or axis.format == "whole" else high
    return Scale(low, high, cells, ticks=_ticks(axis, (low, last), step))


def _ticks(axis: Axis, span: Span, step: float) -> tuple[Tick, ...]:
    multiples = range(math.ceil(span[0] / step - SLACK), math.floor(span[1] / step + SLACK) + 1)
    factor, unit = (100, " %") if axis.format == "percent" else (1, "")
    places = max(0, -math.floor(math.log10(step * factor) + SLACK))

    def text(value: float) -> str:
        if value and (places > 5 or step >= 1e6):
            return localised(f"{value:.3g}").replace("+", "")
        return fixed(value, places) if value else "0"

    return tuple((multiple * step, text(multiple * step * factor) + unit) for multiple in multiples)


def _log_ticks(low: float, high: float) -> Iterator[tuple[Tick, ...]]:
    """Sets of ticks between two logarithms, from fine to coarse."""
    powers = range(math.floor(low), math.floor(high + SLACK) + 1)
    spelled_out = powers[0] >= -3 and powers[-1] <= 4

    def tick(digit: int, power: int) -> Tick:
        value = digit * 10.0**power
        return value, decimal(value) if spelled_out else "10" + str(power).translate(_SUPERSCRIPTS)

    def ticks(digits: tuple[int, ...], every: int) -> tuple[Tick, ...]:
        return tuple(
            tick(digit, power)
            for power in powers
            for digit in digits
            if power % every == 0 and low - SLACK <= power + math.log10(digit) <= high + SLACK
        )

    if spelled_out:
        yield ticks((1, 2, 5), 1)
        yield ticks((1, 3), 1)
    for every in range(1, len(powers) + 1):
        yield ticks((1,), every)
