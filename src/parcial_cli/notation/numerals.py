"""One written number: which separators group and which one is the decimal mark."""

import re
from fractions import Fraction
from typing import NamedTuple

from parcial_cli.notation.arithmetic import TOO_LARGE, bounded
from parcial_cli.notation.errors import Unreadable
from parcial_cli.text import quoted

_DIGITS = r"[0-9]+(?:[.,'][0-9]+)*|[.,][0-9]+"
_SPACED = r"[1-9][0-9]{0,2}(?: [0-9]{3})+(?![0-9])(?:[.,][0-9]+)?"
MANTISSA = f"(?:{_SPACED}|{_DIGITS})"
_GROUPED = r"([1-9][0-9]{0,2}([.,' ])[0-9]{3}(?:\2[0-9]{3})*)(?:(?!\2)[.,]([0-9]+))?"
_MAX_EXPONENT = 1000


class Numeral(NamedTuple):
    value: Fraction
    places: int  # the decimal place of the last digit: 2 in 0,46 and in 4,6e-1
    significant: int


def is_grouped(digits: str) -> bool:
    """Whether the separators could be those of thousands, as in 34.944."""
    return re.fullmatch(_GROUPED, digits) is not None


def read_numeral(mantissa: str, exponent: str | None = None, *, count: bool = False) -> Numeral:
    whole, decimals = _split(mantissa, count and exponent is None)
    power = int(exponent or 0)
    if abs(power) > _MAX_EXPONENT:
        raise Unreadable(TOO_LARGE if power > 0 else "El número es demasiado chico.")
    digits, places = whole + decimals, len(decimals) - power
    value = Fraction(int(digits), 10**places) if places > 0 else Fraction(int(digits) * 10**-places)
    bounded(value)  # refuses one that is too large
    return Numeral(value, places, len(digits.lstrip("0")))


def _split(mantissa: str, count: bool) -> tuple[str, str]:
    """The digits before and after the decimal mark."""
    pieces = re.split("[.,' ]", mantissa)
    if len(pieces) == 1:
        return mantissa, ""
    if (count or len(pieces) > 2) and (grouped := re.fullmatch(_GROUPED, mantissa)):
        return grouped[1].replace(grouped[2], ""), grouped[3] or ""
    if " " in mantissa:
        raise Unreadable(f"En {quoted(mantissa)} veo dos números sueltos: escribí uno solo, sin espacios.")
    if len(pieces) > 2:
        raise Unreadable(f"No entiendo los separadores de {quoted(mantissa)}: usá una sola coma, para los decimales.")
    return pieces[0], pieces[1]
