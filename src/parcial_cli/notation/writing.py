"""Writes values for the student, in forms that the readers take back."""

import math
from collections.abc import Iterable, Sequence
from fractions import Fraction
from typing import TypeVar

from parcial_cli.notation.rounding import Real, as_fraction, scaled

_T = TypeVar("_T")
MINUS = "−"
NO_POINTS = "ninguno"
NOISE_LABEL = "ruido"
_INFINITIES: dict[float, str] = {math.inf: "∞", -math.inf: f"{MINUS}∞"}
_SMALL_DIGITS = 3  # significant digits kept of a value too small for the places asked
_LONGEST_TERM = 10**12  # a fraction with longer terms says less than its decimal


def fixed(value: Real, places: int) -> str:
    """Exactly `places` decimals, rounded half up."""
    if isinstance(value, float) and not math.isfinite(value):
        return _INFINITIES.get(value, "indefinido")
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
        return _scientific(number, magnitude)
    if places and abs(scaled(number, places)) < (10 if places > 2 else 1):
        places = _SMALL_DIGITS - 1 - magnitude
    return _trimmed(fixed(number, places))


def _scientific(number: Fraction, exponent: int) -> str:
    if abs(scaled(number, 4 - exponent)) == 10**5:  # 9,99999 rounds up to the next power
        exponent += 1
    mantissa = number / Fraction(10) ** exponent
    digits = fixed(mantissa, 4)  # rounded, it keeps its zeros: typed back, they say how precise it is
    return f"{_trimmed(digits) if is_short(mantissa) else digits}e{exponent}"


def num(value: Fraction | int) -> str:
    """Four decimals, or three significant digits if that is more. Raises OverflowError past a float's range."""
    size = abs(float(value))
    if isinstance(value, Fraction) and size >= 1e15:
        return decimal(float(value))
    if is_short(value) or size < 1e-7:
        return decimal(value)
    # A rounded value keeps its trailing zeros: 0,4600 typed back claims more precision than 0,46.
    return fixed(value, max(4, 2 - math.floor(math.log10(size))))


def is_short(value: Fraction | int) -> bool:
    """Whether four decimals write it exactly."""
    return 10_000 % value.denominator == 0


def percent(share: Real, places: int = 0) -> str:
    return f"{decimal(100 * as_fraction(share), places)} %"


def localised(number: str) -> str:
    """A number as Python prints it, with the decimal comma and a true minus."""
    return number.replace(".", ",").replace("-", MINUS)


def _trimmed(digits: str) -> str:
    return digits.rstrip("0").rstrip(",") if "," in digits else digits


def exact(value: Real) -> str:
    """A fraction such as 45/98; the decimal where there is no short one."""
    if (
        isinstance(value, Fraction)
        and value.denominator > 1
        and max(map(abs, value.as_integer_ratio())) < _LONGEST_TERM
    ):
        return localised(str(value))
    return decimal(value)


def in_rows(items: Sequence[_T], columns: int | None) -> list[Sequence[_T]]:
    width = columns or len(items) or 1
    return [items[start : start + width] for start in range(0, len(items), width)]


def rows(numbers: Sequence[str], columns: int | None = None) -> str:
    """(1,5; −2) | (0; 3). A lone value goes bare, since (1,5) would read two ways."""
    return numbers[0] if len(numbers) == 1 else " | ".join(f"({'; '.join(row)})" for row in in_rows(numbers, columns))


def number_list(values: Iterable[Real], places: int = 4) -> str:
    return rows([decimal(value, places) for value in values])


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
