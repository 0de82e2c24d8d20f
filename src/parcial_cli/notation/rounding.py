"""Rounding as it is done on paper, unaffected by float noise."""

from decimal import Decimal
from fractions import Fraction

Real = int | float | Fraction

TOLERANCE, NEAR = Fraction(5, 1000), Fraction(3, 100)  # of the key: right, and nearly right
NOISE = 1e-12  # what float arithmetic may be off by


def _is_residue(value: Real) -> bool:
    """Whether a float is what rounding left of a zero, as 0.1 + 0.2 - 0.3 is.

    Cancellation leaves only a few bits, while a truly tiny value such as exp(-40) uses all of them.
    """
    return isinstance(value, float) and abs(value) < NOISE and (value * 2.0**64).is_integer()


def as_fraction(value: Real) -> Fraction:
    """The number that a computed value stands for, which is 0 for a residue."""
    return Fraction(0) if _is_residue(value) else as_written(value)


def as_written(value: Real) -> Fraction:
    """The number that a float holds, however small: 2.675 is stored as 2.67499…"""
    if not isinstance(value, float):
        return Fraction(value) if isinstance(value, int) else value
    return Fraction(*Decimal(f"{value:.13g}" if abs(value) < 1e6 else repr(float(value))).as_integer_ratio())


def scaled(value: Fraction, places: int, *, cut: bool = False) -> int:
    """`value` in units of its `places`-th decimal, rounded half away from zero, or cut off."""
    top, bottom = abs(value.numerator), value.denominator
    top, bottom = (top * 10**places, bottom) if places >= 0 else (top, bottom * 10**-places)
    units: int = top // bottom if cut else (2 * top + bottom) // (2 * bottom)
    return -units if value.numerator < 0 else units
