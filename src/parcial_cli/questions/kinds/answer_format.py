"""How the result of a written calculation is asked for and shown: its margin, its decimals, its % sign."""

import re
from collections.abc import Iterator
from fractions import Fraction
from typing import NamedTuple

from parcial_cli.notation import writing
from parcial_cli.notation.errors import Unreadable, quoted
from parcial_cli.notation.numbers import read_number
from parcial_cli.notation.rounding import as_fraction, scaled
from parcial_cli.notation.separators import two_way_number, which_one
from parcial_cli.notation.text import unwrap
from parcial_cli.questions.faults import Fault

MAX_DECIMALS = 12
_SMALL = Fraction(1, 100)  # three decimals of less than this keep one digit or none
_ASKS_PERCENTAGE = r"(?i)\b(?:qu[eé]|cu[aá]l es el|calcul[aá] el|en|como) (?:porcentaje|%)"


def has_percent_sign(expression: str) -> bool:
    """Whether the sign applies to all of it, as in `36,8 %` or `(100*a/b) %` but not in `n*20 %`."""
    body, sign, rest = (piece.strip() for piece in expression.rpartition("%"))
    return bool(sign and body and not rest and (re.fullmatch(r"[-−]?[\w.,]+", body) or unwrap(body) != body))


def asks_percentage(statement: str) -> bool:
    return re.search(_ASKS_PERCENTAGE, statement) is not None


class AnswerFormat(NamedTuple):
    tolerance: str | None = None
    decimals: int | None = None

    def margin(self, key: Fraction) -> Fraction | None:
        if self.tolerance is None:
            return None
        reading = read_number(self.tolerance.removeprefix("±"))
        return as_fraction(reading.value) * (abs(key) if reading.percent else 1)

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
        start = "Escribí el porcentaje" if percent else "Escribí el resultado"
        if self.decimals is not None:
            start += {0: " redondeado a un entero", 1: " con 1 decimal"}.get(
                self.decimals, f" con {self.decimals} decimales"
            )
        if self.tolerance is not None:
            reading = read_number(self.tolerance.removeprefix("±"))
            if not reading.value:
                return f"{start}." if whole or self.decimals is not None else f"{start} exacto."
            size = (
                f"{writing.percent(reading.value, 10)} del valor"
                if reading.percent
                else writing.decimal(reading.value, 10)
            )
            return f"{start}; el margen es de ±{size}."
        if whole or self.decimals is not None:
            return f"{start}."
        digits = "tres cifras significativas" if 0 < abs(key) < _SMALL else "tres decimales"
        return f"{start}; si no da exacto, con {digits}."

    def faults(self) -> Iterator[Fault]:
        if self.tolerance is None:
            return
        try:
            if number := two_way_number(self.tolerance):
                raise Unreadable(which_one(number))
            if (self.margin(Fraction(1)) or 0) < 0:
                raise Unreadable("No puede ser negativa.")
        except Unreadable as error:
            yield Fault(f"No puedo usar {quoted(self.tolerance)} de tolerancia. {error}", "tolerancia")
