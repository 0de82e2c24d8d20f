"""Writes values for the student, in forms that the readers take back."""

import math
from collections.abc import Iterable, Sequence
from fractions import Fraction

from parcial_cli.notation.rounding import Real, as_fraction, scaled

MINUS = "−"
NO_POINTS = "ninguno"
NOISE_LABEL = "ruido"
_SMALL_DIGITS = 3  # significant digits kept of a value too small for the places asked
_LONGEST_TERM = 10**12  # a fraction with longer terms says less than its decimal


def fixed(value: Real, places: int) -> str:
    """Exactly `places` decimals, rounded half up."""
    if isinstance(value, float) and not math.isfinite(value):
        return "indefinido" if math.isnan(value) else "∞" if value > 0 else f"{MINUS}∞"
    units = scaled(as_fraction(value), places)
    digits = str(abs(units)).rjust(places + 1, "0")
    return (MINUS if units < 0 else "") + (f"{digits[:-places]},{digits[-places:]}" if places else digits)


def decimal(value: Real, places: int = 4) -> str:
    """Up to `places` decimals, and more for a value that would otherwise lose its digits."""
    if isinstance(value, float) and not math.isfinite(value):
        return fixed(value, places)
    number = as_fraction(value)
    if number == 0 or (number.denominator == 1 and not isinstance(value, float)):
        return fixed(number, 0)
    magnitude = math.floor(math.log10(abs(number.numerator)) - math.log10(number.denominator) + 1e-12)
    if magnitude >= 15 or (magnitude < -7 and places < -magnitude):
        magnitude += abs(scaled(number, 4 - magnitude)) == 10**5  # 9,99999 rounds up to the next power
        mantissa = number / Fraction(10) ** magnitude
        digits = fixed(mantissa, 4)  # rounded, it keeps its zeros: typed back, they say how precise it is
        return f"{_trimmed(digits) if (mantissa * 10**4).denominator == 1 else digits}e{magnitude}"
    if places and abs(scaled(number, places)) < (10 if places > 2 else 1):
        places = _SMALL_DIGITS - 1 - magnitude
    return _trimmed(fixed(number, places))


def _trimmed(digits: str) -> str:
    return digits.rstrip("0").rstrip(",") if "," in digits else digits


def exact(value: Real) -> str:
    """A fraction such as 45/98; the decimal where there is no short one."""
    if (
        isinstance(value, Fraction)
        and value.denominator > 1
        and max(map(abs, value.as_integer_ratio())) < _LONGEST_TERM
    ):
        return str(value).replace("-", MINUS)
    return decimal(value)


def number_list(values: Iterable[Real], places: int = 4) -> str:
    """(1,5; −2). A lone value goes bare, since (1,5) would read two ways."""
    items = [decimal(value, places) for value in values]
    return items[0] if len(items) == 1 else f"({'; '.join(items)})"


def matrix(rows: Iterable[Iterable[Real]], places: int = 4) -> str:
    return " | ".join(number_list(row, places) for row in rows)


def point_name(position: int) -> str:
    """A for 1, Z for 26, AA for 27."""
    before, letter = divmod(position - 1, 26)
    return (point_name(before) if before else "") + chr(ord("A") + letter)


def point_set(positions: Iterable[int]) -> str:
    return ", ".join(point_name(position) for position in sorted(positions)) or NO_POINTS


def grouping(labels: Sequence[int]) -> str:
    """`A, B | C, D | ruido: E` for the labels 1 1 2 2 0."""
    groups: dict[int, list[int]] = {}
    for position, label in enumerate(labels, start=1):
        groups.setdefault(label, []).append(position)
    noise = [f"{NOISE_LABEL}: {point_set(groups.pop(0))}"] if 0 in groups else []
    return " | ".join([*map(point_set, groups.values()), *noise])
