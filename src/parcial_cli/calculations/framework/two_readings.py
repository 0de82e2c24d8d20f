"""Typed data that could mean two things, and so is never computed on a guess."""

import re

from parcial_cli.errors import UserError
from parcial_cli.notation.errors import quoted
from parcial_cli.notation.separators import as_decimals, as_thousands, two_way_number, which_one

_PAIR = r"(?<![^|\n=]) *([-+−]?[0-9]+),(0|[1-9][0-9]*)(?= *(?:[|\r\n]|$))"  # a whole row such as 3,4
_TIMES = r"[0-9] ?[xX×] ?(?!10 ?[\^⁻⁰¹²³⁴-⁹])[0-9]"


class TwoReadings(UserError):
    """Text that may mean either of two plainer ones. The message asks which."""

    def __init__(self, message: str, *spellings: str) -> None:
        super().__init__(message)
        self.spellings = spellings


def refuse_sizes(text: str) -> None:
    if re.search(_TIMES, text):
        raise UserError(f"{quoted(text)} parece un tamaño, y acá van números. Para multiplicar usá *.")


def check_points(text: str) -> None:
    """A comma is the decimal mark, but the point of 1.250 is surely one only if another number uses it so."""
    if (number := two_way_number(text, ".")) and not re.search(
        r"(?<![0-9.])[0-9]*\.[0-9]+(?![0-9]|[.,][0-9])", as_thousands(text, ".")
    ):
        raise TwoReadings(which_one(number), as_decimals(text, "."), as_thousands(text, "."))


def check_list(text: str) -> None:
    """Of real numbers, or of rows of them."""
    refuse_sizes(text)
    check_points(text)
    refuse_spaced_thousands(text)
    is_spaced = re.search(r"[0-9)] +[-+−(]?[0-9]", text)
    if is_spaced and " / " in text:
        raise UserError("Las filas se separan con «|», y una fracción va sin espacios: 1/2.")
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
