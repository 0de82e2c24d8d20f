"""How close a typed real number is to a target."""

from fractions import Fraction

from parcial_cli.notation.numbers import Reading
from parcial_cli.notation.rounding import NOISE, TOLERANCE, scaled


def within(value: Fraction, target: Fraction, share: Fraction) -> bool:
    # Cross-multiplied: integers are many times faster than fractions.
    scale = target.numerator * value.denominator
    return abs(value.numerator * target.denominator - scale) * share.denominator <= share.numerator * abs(scale)


def rounds_to(reading: Reading, target: Fraction) -> bool:
    """Whether it is `target` rounded half up, with two significant digits or two decimals not both zero."""
    places, value = reading.places, reading.exact
    if places is None or not value or (reading.significant < 2 and places < 2):
        return False
    return scaled(target, places) == scaled(value, places)


def matches(reading: Reading, target: Fraction) -> bool:
    """Whether it is `target` rounded, within the tolerance, or cut off after three decimals or more."""
    places, value = reading.places or 0, reading.exact
    is_cut = places >= 3 and reading.significant >= 2 and scaled(target, places, cut=True) == scaled(value, places)
    return is_cut or rounds_to(reading, target) or within(value, target, TOLERANCE)


def is_coarse(reading: Reading, target: Fraction) -> bool:
    """Whether it is `target` well rounded, to however few decimals, as 0,2 is of 1/6."""
    places, value = reading.places or 0, reading.exact
    return places > 0 and value != 0 and scaled(target, places) == scaled(value, places)


def within_margin(value: Fraction, target: Fraction, margin: Fraction) -> bool:
    """Limits included, also where the target went through a float."""
    slack = Fraction(NOISE) * abs(target) if target.denominator > 1 else 0
    return abs(value - target) <= margin + slack
