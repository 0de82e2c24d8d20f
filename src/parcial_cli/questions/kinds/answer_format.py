"""How the result of a written calculation is asked for and shown: its margin, its decimals, its % sign."""

import re
from collections.abc import Iterator
from fractions import Fraction
from typing import NamedTuple

from parcial_cli.notation import writing
from parcial_cli.notation.errors import Unreadable
from parcial_cli.notation.numbers import read_number
from parcial_cli.notation.rounding import as_fraction, scaled
from parcial_cli.notation.separators import two_way_number, which_one
from parcial_cli.notation.text import unwrap
from parcial_cli.questions.faults import Fault
from parcial_cli.text import counted, quoted

MAX_DECIMALS = 12
_SMALL = Fraction(1, 100)  # three decimals of less than this keep one digit or none
_ASKS_PERCENTAGE = r"(?i)\b(?:qu[eé]|cu[aá]l es el|calcul[aá] el|en|como) (?:porcentaje|%)"


def has_percent_sign(expression: str) -> bool:
    """Whether the sign applies to all of it, as in `36,8 %` or `(100*a/b) %` but not in `n*20 %`."""
    body, sign, rest = (piece.strip() for piece in expression.rpartition("%"))
    return bool(sign and body and not rest and (re.fullmatch(r"[-−]?[\w.,]+", body) or unwrap(body) != body))


def mentions_percentage(statement: str) -> bool:
    return re.search(_ASKS_PERCENTAGE, statement) is not None


def refuse_two_readings(text: str) -> None:
    if number := two_way_number(text):
        raise Unreadable(which_one(number))


class AnswerFormat(NamedTuple):
    tolerance: str | None = None
    decimals: int | None = None

    def margin(self, key: Fraction) -> Fraction | None:
        if self.tolerance is None:
            return None
        size, is_relative = _read_tolerance(self.tolerance)
        return size * abs(key) if is_relative else size

    def confuses(self, key: Fraction, other: Fraction) -> bool:
        """Whether `other` would be marked right."""
        if self.decimals is not None and scaled(key, self.decimals) == scaled(other, self.decimals):
            return True
        return (margin := self.margin(key)) is not None and abs(key - other) <= margin

    def shown(self, key: Fraction) -> str:
        if self.decimals is not None:
            return writing.fixed(key, self.decimals)
        text = writing.decimal(key, 6) if (key * 10**6).denominator == 1 else writing.num(key)
        margin, places = self.margin(key), 4
        if margin == 0 and (key * 10**MAX_DECIMALS).denominator > 1 and key.denominator < 10**6:
            return writing.exact(key)
        while margin is not None and abs(as_fraction(read_number(text).value) - key) > max(margin, abs(key) / 10**13):
            places += 1
            text = writing.fixed(key, places)
        return text

    def prompt(self, key: Fraction, *, whole: bool, percent: bool) -> str:
        start = ("Escribí el porcentaje" if percent else "Escribí el resultado") + self._rounding()
        needs_no_digits = whole or self.decimals is not None
        if self.tolerance is None:
            digits = "tres cifras significativas" if 0 < abs(key) < _SMALL else "tres decimales"
            return f"{start}." if needs_no_digits else f"{start}; si no da exacto, con {digits}."
        size, is_relative = _read_tolerance(self.tolerance)
        if not size:
            return f"{start}." if needs_no_digits else f"{start} exacto."
        margin = f"{writing.percent(size, 10)} del valor" if is_relative else writing.decimal(size, 10)
        return f"{start}; el margen es de ±{margin}."

    def faults(self) -> Iterator[Fault]:
        if self.tolerance is None:
            return
        try:
            refuse_two_readings(self.tolerance)
            if (self.margin(Fraction(1)) or 0) < 0:
                raise Unreadable("No puede ser negativa.")
        except Unreadable as error:
            yield Fault(f"No puedo usar {quoted(self.tolerance)} de tolerancia. {error}", "tolerancia")

    def _rounding(self) -> str:
        if self.decimals is None:
            return ""
        return f" con {counted(self.decimals, 'decimal', 'decimales')}" if self.decimals else " redondeado a un entero"


def _read_tolerance(tolerance: str) -> tuple[Fraction, bool]:
    """Its size, and whether that is a share of the key."""
    reading = read_number(tolerance.removeprefix("±"))
    return as_fraction(reading.value), reading.percent
