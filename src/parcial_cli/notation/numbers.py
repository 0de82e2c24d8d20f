"""Reads one typed value."""

import re
from fractions import Fraction
from typing import NamedTuple

from parcial_cli.notation.arithmetic import LARGEST, TOO_LARGE, Value
from parcial_cli.notation.errors import Unreadable
from parcial_cli.notation.numerals import MANTISSA, read_numeral
from parcial_cli.notation.rounding import as_fraction
from parcial_cli.notation.text import MAX_LENGTH, bare_value, clean, unwrap

_LITERAL = (
    rf"([+-]?) ?({MANTISSA})"
    r"(?:[eE]([+-]?[0-9]+)| ?[*xX] ?10 ?\^ ?(?:([+-]?[0-9]+)|[({]([+-]?[0-9]+)[)}]))?( ?%)?"
)
_MIXED = r"(-?)([0-9]+) ?[dt]?frac ?\{([0-9]+)\} ?\{([0-9]+)\}"  # two and a half, as with 2½
_RESTATED = r"-?[0-9]*[.,][0-9]+ \(-?[0-9]+/[0-9]+\)"  # 0,459 (45/98) is no product
_PLAIN = re.compile(r"-?[0-9]{1,20}(?:[.,][0-9]{1,20})?")  # most answers, which need no cleaning


class Reading(NamedTuple):
    value: Value
    places: int | None = None  # the decimal place of the last digit typed (3 in 45,9 %); None for an expression
    significant: int = 0
    percent: bool = False

    @property
    def exact(self) -> Fraction:
        """The value without its float noise."""
        return as_fraction(self.value)


def read_number(
    text: str, *, count: bool = False, largest: int = LARGEST, longest: int = MAX_LENGTH, tight: bool = False
) -> Reading:
    """`count` only settles separators: the value may still be fractional or negative. `tight` is as in `parse`."""
    if _PLAIN.fullmatch(text):
        return _literal(text[0] == "-", text.lstrip("-"), None, count=count)
    text = bare_value(clean(text, longest))
    if literal := re.fullmatch(_LITERAL, unwrap(text)):
        sign, mantissa, *exponents, percent = literal.groups()
        reading = _literal(sign == "-", mantissa, next(filter(None, exponents), None), count=count and not percent)
        if percent:
            reading = Reading(reading.value / 100, (reading.places or 0) + 2, reading.significant, percent=True)
    elif (mixed := re.fullmatch(_MIXED, text)) and int(mixed[3]) < int(mixed[4]):
        value = int(mixed[2]) + Fraction(int(mixed[3]), int(mixed[4]))
        reading = Reading(-value if mixed[1] else value)
    elif re.fullmatch(_RESTATED, text):
        raise Unreadable("Veo dos números sueltos: escribí uno solo, o unilos con «=» o con «*».")
    else:
        from parcial_cli.notation.expression import parse

        reading = Reading(parse(text, count=count, longest=max(longest, len(text)), tight=tight).evaluate({}))
    # A float is compared as one, since 1e300 as a float is a little over 10^300.
    limit = float(largest) if isinstance(reading.value, float) else largest
    if not -limit <= reading.value <= limit:
        raise Unreadable(TOO_LARGE)
    return reading


def _literal(negative: bool, mantissa: str, exponent: str | None, *, count: bool) -> Reading:
    value, places, significant = read_numeral(mantissa, exponent, count=count)
    return Reading(-value if negative else value, places, significant)
