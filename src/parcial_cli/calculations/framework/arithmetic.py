"""Exact arithmetic. Irrational values enter as the fraction equal to their float."""

import math
from collections.abc import Callable, Iterable, Sequence
from fractions import Fraction
from functools import partial

from parcial_cli.notation.arithmetic import exact_root

Vector = Sequence[Fraction]
Matrix = Sequence[Vector]

ZERO, HALF, ONE = Fraction(0), Fraction(1, 2), Fraction(1)

_NOISE = Fraction(1, 10**12)
_NEAR_ONE = 1e-3  # a float of such a value has lost digits of its logarithm
_FLOAT_BITS = 1000
_VANISHING = Fraction(-1000)  # its exponential is 0 as a float
_LONGEST_EXACT_DENOMINATOR = 10**9


def ratio(numerator: Fraction | int, denominator: Fraction | int) -> Fraction:
    return Fraction(numerator) / denominator


def ratio_or_none(numerator: Fraction | int, denominator: Fraction | int) -> Fraction | None:
    return ratio(numerator, denominator) if denominator else None


def sign(value: Fraction | float) -> int:
    return (value > 0) - (value < 0)


def total(values: Iterable[Fraction]) -> Fraction:
    """0 where rounded terms cancel up to float noise, so that any small result that remains is real."""
    terms = list(values)
    result = sum(terms, ZERO)
    if any(map(is_rounded, terms)) and abs(result) < _NOISE * max(map(abs, terms)):
        return ZERO
    return result


def is_rounded(value: Fraction) -> bool:
    """Whether it comes from a float, going by its long denominator."""
    return value.denominator > _LONGEST_EXACT_DENOMINATOR


def mean(values: Vector) -> Fraction:
    return total(values) / len(values)


def shares(values: Sequence[Fraction | int]) -> list[Fraction]:
    whole = sum(values)
    return [ratio(value, whole) for value in values]


def vector(values: Iterable[int]) -> list[Fraction]:
    return [Fraction(value) for value in values]


def dot(a: Vector, b: Vector) -> Fraction:
    return total(x * y for x, y in zip(a, b, strict=True))


def minus(a: Vector, b: Vector) -> list[Fraction]:
    return [total((x, -y)) for x, y in zip(a, b, strict=True)]


def centred(values: Vector) -> list[Fraction]:
    return minus(values, [mean(values)] * len(values))


def squared_norm(values: Vector) -> Fraction:
    return dot(values, values)


def squared_deviations(values: Vector) -> Fraction:
    centre = mean(values)
    return squared_norm([value - centre for value in values])


def from_float(value: float | Fraction) -> Fraction:
    """Fourteen significant digits: drops float noise, and keeps a long iteration's fractions short."""
    return Fraction(f"{float(value):.13e}")


def _split(value: Fraction) -> tuple[float, int]:
    """A float near 1 and an even power of 2, so that a value outside a float's range keeps its digits."""
    power = (value.numerator.bit_length() - value.denominator.bit_length()) // 2 * 2
    return (float(value), 0) if abs(power) < _FLOAT_BITS else (float(value / Fraction(2) ** power), power)


def sqrt(value: Fraction) -> Fraction:
    if (root := exact_root(value)) is not None:
        return root
    mantissa, power = _split(value)
    return Fraction(math.sqrt(mantissa)) * Fraction(2) ** (power // 2)


def exp(value: Fraction) -> Fraction:
    return Fraction(math.exp(max(value, _VANISHING)))


def _logarithm(function: Callable[[float], float], value: Fraction) -> Fraction:
    if abs(value - 1) < _NEAR_ONE:
        return Fraction(math.log1p(value - 1) * function(math.e))
    mantissa, power = _split(value)
    return Fraction(function(mantissa) + power * function(2))


ln = partial(_logarithm, math.log)
log2 = partial(_logarithm, math.log2)
log10 = partial(_logarithm, math.log10)


def by_label(labels: Iterable[object]) -> dict[object, list[int]]:
    """The indices that carry each label."""
    found: dict[object, list[int]] = {}
    for index, label in enumerate(labels):
        found.setdefault(label, []).append(index)
    return found
