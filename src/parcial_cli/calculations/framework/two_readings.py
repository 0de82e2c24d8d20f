"""Typed data that could mean two things, and so is never computed on a guess."""

import re
from collections.abc import Callable
from typing import TypeVar

from parcial_cli.errors import UserError
from parcial_cli.notation.separators import as_decimals, as_thousands, two_way_number, which_one
from parcial_cli.text import quoted

_T = TypeVar("_T")
_PAIR = r"(?<![^|\n=]) *([-+−]?[0-9]+),(0|[1-9][0-9]*)(?= *(?:[|\r\n]|$))"  # a whole row such as 3,4
_TIMES = r"[0-9] ?[xX×] ?(?!10 ?[\^⁻⁰¹²³⁴-⁹])[0-9]"


class TwoReadings(UserError):
    """Text that may mean either of two plainer ones. The message asks which."""

    def __init__(self, message: str, *spellings: str) -> None:
        super().__init__(message)
        self.spellings = spellings


class PointReadings(TwoReadings):
    """A point that marks decimals, the first spelling, or thousands."""


def has_decimal_point(text: str) -> bool:
    """One that cannot mark thousands, as in 0.25."""
    return bool(re.search(r"(?<![0-9.])[0-9]*\.[0-9]+(?![0-9]|[.,][0-9])", as_thousands(text, ".")))


def with_decimal_points(read: Callable[[str], _T], text: str) -> _T:
    """For a command that uses the point as its decimal mark in some other argument."""
    try:
        return read(text)
    except PointReadings as doubt:
        return read(doubt.spellings[0])


def refuse_sizes(text: str) -> None:
    if re.search(_TIMES, text):
        raise UserError(f"{quoted(text)} parece un tamaño, y acá van números. Para multiplicar usá *.")


def check_points(text: str) -> None:
    """A comma is the decimal mark, but the point of 1.250 is surely one only if another number uses it so."""
    if (number := two_way_number(text, ".")) and not has_decimal_point(text):
        raise PointReadings(which_one(number), as_decimals(text, "."), as_thousands(text, "."))


def check_list(text: str) -> None:
    """Of real numbers, or of rows of them."""
    refuse_sizes(text)
    check_points(text)
    refuse_spaced_thousands(text)
    is_spaced = re.search(r"[0-9)] +[-+−(]?[0-9]", text)
    if is_spaced and " / " in text:
        raise UserError("Las filas se separan con «|», y una fracción va sin espacios: 1/2.")
    if is_spaced and ";" not in text and (signed := re.search(r"[0-9] +[-+−] +[0-9]", text)):
        raise UserError(f"En {quoted(signed[0])} no sé si hay un signo o una cuenta: pegá el signo, o separá con «;».")
    if not is_spaced and ";" not in text and (pair := re.search(_PAIR, text)):
        first, second = pair.groups()
        raise TwoReadings(
            f'«{first},{second}» puede ser un número o dos. Si son dos, escribí "{first} {second}"; '
            f"si es uno, {as_decimals(f'{first}.{second}')}.",
            as_decimals(re.sub(_PAIR, r"\1.\2", text), "."),
            re.sub(_PAIR, r"\1; \2", text),
        )


def refuse_spaced_thousands(text: str) -> None:
    """In a list: `1 000 2 000`, or `100 200; 300 400`, which may be two rows."""
    found = re.search(r"(?<![0-9.,])[1-9][0-9]{0,2} 0[0-9]{2}(?![0-9])", text)
    if not found and re.search(";|, ", text):
        found = re.search(r"(?<![0-9.,])[1-9][0-9]{0,2} [0-9]{3}(?![0-9])", text)
    if found:
        raise UserError(f"En {quoted(found[0])} no sé si el espacio separa: los miles van juntos, y las filas con «|».")
