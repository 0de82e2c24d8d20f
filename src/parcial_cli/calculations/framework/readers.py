"""Readers for an `Input`: each turns one argument into a bounded value, or refuses it with the reason."""

import math
import re
from collections.abc import Callable, Sequence
from fractions import Fraction

from parcial_cli.calculations.framework import two_readings
from parcial_cli.calculations.framework.arguments import require, within_limit
from parcial_cli.calculations.framework.arithmetic import from_float
from parcial_cli.notation.lists import list_items, read_list, read_matrix
from parcial_cli.notation.numbers import read_number
from parcial_cli.notation.text import unwrap
from parcial_cli.text import quoted
from parcial_cli.vocabulary import resolve

_MAX_CELLS = 10_000
_MAX_COUNT = 10**12
_MAX_MAGNITUDE = 10**100


def _manageable(values: Sequence[Fraction]) -> list[Fraction]:
    """Exact sums of hundreds of unrelated fractions would take seconds, so those are rounded."""
    is_quick = math.lcm(*{value.denominator for value in values}) <= _MAX_MAGNITUDE
    return list(values if is_quick else map(from_float, values))


def _real(value: Fraction | float) -> Fraction:
    number = Fraction(value)
    require(
        max(abs(int(number)), number.denominator) <= _MAX_MAGNITUDE,
        "Los números tienen que estar entre 1e-100 y 1e100.",
    )
    return number


def _count(value: Fraction | float, least: int, most: int) -> int:
    require(value == int(value), "Tiene que ser un número entero.")
    require(value >= least, f"Tiene que ser al menos {least}." if least else "No puede ser negativo.")
    require(value <= most, f"El máximo es {most}.")
    return int(value)


def real(text: str) -> Fraction:
    two_readings.refuse_sizes(text)
    two_readings.check_points(text)
    return _real(read_number(text).value)


def non_negative(text: str) -> Fraction:
    value = real(text)
    require(value >= 0, "No puede ser negativo.")
    return value


def positive(text: str) -> Fraction:
    value = real(text)
    require(value > 0, "Tiene que ser mayor que 0.")
    return value


def proportion(text: str) -> Fraction:
    value = real(text)
    require(0 <= value <= 1, "Tiene que estar entre 0 y 1 (o ser un porcentaje con su signo, como 85%).")
    return value


def _whole(text: str) -> Fraction | float:
    two_readings.refuse_sizes(text)
    require(not re.fullmatch(r"[0-9]+(?:-[0-9]+)+", text), f"Separá los números de {quoted(text)} con espacios.")
    return read_number(text, count=True).value


def count(least: int = 0, most: int = _MAX_COUNT) -> Callable[[str], int]:
    return lambda text: _count(_whole(text), least, most)


def counts(least: int = 0) -> Callable[[str], list[int]]:
    return lambda text: [_count(_whole(item), least, _MAX_COUNT) for item in whole_items(text)]


def whole_items(text: str) -> Sequence[str]:
    """Among whole numbers a bare comma separates, unless something else does or it opens a group, as in 1,000."""
    is_mixed = re.search(r"[0-9],? +[-+−]?[0-9]|;", text.strip(" ;")) or re.search(r"[0-9],0[0-9]{2}", text)
    if is_mixed:
        two_readings.refuse_spaced_thousands(text)
    return within_limit(list_items(text, count=not is_mixed))


def square(least: int = 1) -> Callable[[str], int]:
    """The side of a kernel, a window, a stride or a padding: 3, or 3x3."""

    def read(text: str) -> int:
        sides = re.split(r"[xX×*]|,(?![0-9]{3})", unwrap(text.strip()))
        require(not re.search("[/^]", text), "Va el lado, como 3 o 3x3.")
        values = set(map(count(least), sides))
        require(len(sides) <= 2 and len(values) == 1, "Tiene que ser cuadrado, como 3x3: alcanza con dar el lado.")
        return values.pop()

    return read


def square_sides(text: str) -> list[int]:
    return [*map(square(), whole_items(re.sub(r" ?[xX×*] ?", "x", text)))]


def reals(text: str) -> list[Fraction]:
    two_readings.check_list(text)
    return _manageable([_real(item.value) for item in within_limit(read_list(text))])


def proportions(text: str) -> list[Fraction]:
    values = reals(text)
    require(all(0 <= value <= 1 for value in values), "Cada valor tiene que estar entre 0 y 1.")
    return values


def classes(negative: int) -> Callable[[str], list[int]]:
    """Binary labels: 1 and either 0 or −1."""

    def read(text: str) -> list[int]:
        values = [*map(_whole, whole_items(text))]
        require(set(values) <= {negative, 1}, f"Cada valor tiene que ser {negative} o 1.")
        return [int(value) for value in values]

    return read


def matrix(text: str) -> list[list[Fraction]]:
    two_readings.check_list(text)
    rows = [within_limit(row) for row in within_limit(read_matrix(text))]
    require(len({len(row) for row in rows}) == 1, "Todas las filas tienen que tener el mismo largo.")
    require(len(rows) * len(rows[0]) <= _MAX_CELLS, f"El máximo es de {_MAX_CELLS} números en total.")
    cells, width = _manageable([_real(item.value) for row in rows for item in row]), len(rows[0])
    return [cells[start : start + width] for start in range(0, len(cells), width)]


def points(text: str) -> list[list[Fraction]]:
    """One point per row; a single row is points on a line."""
    rows = matrix(text)
    return [[value] for value in rows[0]] if len(rows) == 1 else rows


def words(text: str) -> Sequence[str]:
    """Where spaces separate, 0,5 is one word."""
    decimal = r"(?<![^\s;(\[{])-?[0-9]+,[0-9]+(?!,?[^\s,;)\]}])|" if re.search(r"\w[,;]? +\S|;", text) else ""
    found = re.findall(decimal + r"[^\s,;()\[\]{}]+", text)
    return within_limit(found) if found else []


def labels(text: str) -> Sequence[object]:
    """Class names: whole numbers, or any words."""
    is_numeric = re.search(r"\d", text) and re.fullmatch(r"[\W\d]*", text)
    return [*map(_whole, whole_items(text))] if is_numeric else words(text.casefold())


def one_of(*names: str, **aliases: str) -> Callable[[str], str]:
    return lambda text: resolve(text, names, "el valor", aliases)


def kept_as_text(text: str) -> str:
    """For the solver to read, when another input says whether it holds numbers or classes."""
    two_readings.check_points(text)
    return text
