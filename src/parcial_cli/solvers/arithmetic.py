"""Exact arithmetic. Irrational values enter as the fraction equal to their float."""

import math
from collections.abc import Iterable, Sequence
from fractions import Fraction

Vector = Sequence[Fraction]
Matrix = Sequence[Vector]

ZERO, HALF, ONE = Fraction(0), Fraction(1, 2), Fraction(1)


def ratio(numerator: Fraction | int, denominator: Fraction | int) -> Fraction:
    return Fraction(numerator) / denominator


def ratio_or_none(numerator: Fraction | int, denominator: Fraction | int) -> Fraction | None:
    return ratio(numerator, denominator) if denominator else None


def total(values: Iterable[Fraction]) -> Fraction:
    return sum(values, ZERO)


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
    return [x - y for x, y in zip(a, b, strict=True)]


def squared_norm(values: Vector) -> Fraction:
    return dot(values, values)


def squared_deviations(values: Vector) -> Fraction:
    centre = mean(values)
    return squared_norm([value - centre for value in values])


def from_float(value: float | Fraction) -> Fraction:
    """Fourteen significant digits: drops float noise, and keeps a long iteration's fractions short."""
    return Fraction(f"{float(value):.13e}")


def sqrt(value: Fraction) -> Fraction:
    root = Fraction(math.isqrt(value.numerator), math.isqrt(value.denominator))
    is_exact = (root.numerator**2, root.denominator**2) == value.as_integer_ratio()
    return root if is_exact else Fraction(math.sqrt(value))


def exp(value: Fraction) -> Fraction:
    return Fraction(math.exp(value))


def ln(value: Fraction) -> Fraction:
    return Fraction(math.log(value))


def log2(value: Fraction) -> Fraction:
    return Fraction(math.log2(value))


def log10(value: Fraction) -> Fraction:
    return Fraction(math.log10(value))


def members(labels: Iterable[object]) -> dict[object, list[int]]:
    """The indices that carry each label."""
    found: dict[object, list[int]] = {}
    for index, label in enumerate(labels):
        found.setdefault(label, []).append(index)
    return found
