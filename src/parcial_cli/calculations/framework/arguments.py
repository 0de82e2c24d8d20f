"""A calculation's inputs: how each is declared, read from the command line and bounded."""

import math
import re
from collections.abc import Callable, Sequence, Sized
from fractions import Fraction
from typing import Any, NamedTuple, TypeVar

from parcial_cli.calculations.framework.arithmetic import from_float
from parcial_cli.errors import UserError
from parcial_cli.notation.errors import Unreadable
from parcial_cli.notation.numbers import read_number
from parcial_cli.vocabulary import resolve

MAX_ITEMS = 1000
MAX_CELLS = 10_000
MAX_COUNT = 10**12
MAX_MAGNITUDE = 10**100

_REQUIRED: Any = object()
_T = TypeVar("_T")


class Input(NamedTuple):
    name: str  # `--opcion`, or `NOMBRE` for a positional argument
    read: Callable[[str], Any] | None  # None for a flag
    help: str
    default: Any = _REQUIRED
    many: bool = False  # a repeated option, or all the remaining positional arguments

    @property
    def required(self) -> bool:
        return self.read is not None and self.default is _REQUIRED


def read_arguments(inputs: Sequence[Input], arguments: Sequence[str]) -> list[Any]:
    """One value per input. Only a double dash starts an option, so negative numbers need no care."""
    options = {each.name: each for each in inputs if each.name.startswith("--")}
    given: dict[str, list[str]] = {name: [] for name in options}
    loose: list[str] = []
    tokens = iter(arguments)
    for token in tokens:
        if not token.startswith("--"):
            loose.append(token)
            continue
        typed, equals, text = token.partition("=")
        option = options[resolve(typed, options, "la opción")]
        if option.read is None:
            require(not equals, f"{option.name} no lleva valor.")
        elif not equals:
            text = next(tokens, "--")
            require(not text.startswith("--"), f"Falta el valor de {option.name}.")
        given[option.name].append(text)
    for each in inputs:
        if each.name not in options:
            taken = len(loose) if each.many else 1
            given[each.name], loose = loose[:taken], loose[taken:]
    if loose:
        raise UserError(f"Sobra «{loose[0][:40]}»: si es parte de una lista, ponela entera entre comillas.")
    return [_value(each, given[each.name]) for each in inputs]


def _value(each: Input, texts: Sequence[str]) -> Any:
    if each.read is None:
        return bool(texts)
    if not texts:
        require(not each.required, f"Falta {each.name}: {each.help}.")
        return each.default
    require(each.many or len(texts) == 1, f"{each.name} va una sola vez.")
    values = [read_as(each.name, each.read, text) for text in within_limit(texts)]
    return values if each.many else values[0]


def read_as(name: str, read: Callable[[str], _T], text: str) -> _T:
    """A refusal names the input at fault."""
    try:
        return read(text)
    except (Unreadable, UserError) as error:
        raise UserError(f"{name}: {error}") from None


def require(condition: object, reason: str) -> None:
    if not condition:
        raise UserError(reason)


def same_length(first: str, a: Sized, second: str, b: Sized) -> None:
    require(len(a) == len(b), f"{first} y {second} tienen que tener el mismo largo, y tienen {len(a)} y {len(b)}.")


def within_limit(items: Sequence[Any]) -> Sequence[Any]:
    require(items, "No hay ningún valor.")
    require(len(items) <= MAX_ITEMS, f"Son {len(items)} valores y el máximo es {MAX_ITEMS}.")
    return items


def flattened(lists: Sequence[Sequence[Fraction]]) -> Sequence[Fraction]:
    """The numbers of several positional arguments, each of which may be a list."""
    return _manageable(within_limit([value for values in lists for value in values]))


def _manageable(values: Sequence[Fraction]) -> list[Fraction]:
    """Exact sums of hundreds of unrelated fractions would take seconds, so those are rounded."""
    is_quick = math.lcm(*{value.denominator for value in values}) <= MAX_MAGNITUDE
    return list(values if is_quick else map(from_float, values))


def _real(value: Fraction | float) -> Fraction:
    number = Fraction(value)
    require(
        max(abs(int(number)), number.denominator) <= MAX_MAGNITUDE, "Los números tienen que estar entre 1e-100 y 1e100."
    )
    return number


def _count(value: Fraction | float, least: int, most: int) -> int:
    require(value == int(value), "Tiene que ser un número entero.")
    require(value >= least, f"Tiene que ser al menos {least}." if least else "No puede ser negativo.")
    require(value <= most, f"El máximo es {most}.")
    return int(value)


def real(text: str) -> Fraction:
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


def count(least: int = 0, most: int = MAX_COUNT) -> Callable[[str], int]:
    return lambda text: _count(read_number(text, count=True).value, least, most)


def counts(least: int = 0) -> Callable[[str], list[int]]:
    return lambda text: [_count(value, least, MAX_COUNT) for value in _items(text, whole=True)]


def reals(text: str) -> list[Fraction]:
    return _manageable([_real(value) for value in _items(text, whole=False)])


def _items(text: str, whole: bool) -> list[Fraction | float]:
    from parcial_cli.notation.lists import read_list

    return [item.value for item in within_limit(read_list(text, count=whole))]


def proportions(text: str) -> list[Fraction]:
    values = reals(text)
    require(all(0 <= value <= 1 for value in values), "Cada valor tiene que estar entre 0 y 1.")
    return values


def classes(negative: int) -> Callable[[str], list[int]]:
    """Binary labels: 1 and either 0 or −1."""

    def read(text: str) -> list[int]:
        values = _items(text, whole=True)
        require(set(values) <= {negative, 1}, f"Cada valor tiene que ser {negative} o 1.")
        return [int(value) for value in values]

    return read


def matrix(text: str) -> list[list[Fraction]]:
    from parcial_cli.notation.lists import read_matrix

    rows = [within_limit(row) for row in within_limit(read_matrix(text))]
    require(len({len(row) for row in rows}) == 1, "Todas las filas tienen que tener el mismo largo.")
    require(len(rows) * len(rows[0]) <= MAX_CELLS, f"El máximo es de {MAX_CELLS} números en total.")
    cells, width = _manageable([_real(item.value) for row in rows for item in row]), len(rows[0])
    return [cells[start : start + width] for start in range(0, len(cells), width)]


def points(text: str) -> list[list[Fraction]]:
    """One point per row; a single row is points on a line."""
    rows = matrix(text)
    return [[value] for value in rows[0]] if len(rows) == 1 else rows


def words(text: str) -> list[str]:
    found = re.findall(r"[^\s,;()\[\]{}]+", text)
    return list(within_limit(found)) if found else []


def labels(text: str) -> Sequence[object]:
    """Class names: whole numbers, or any words."""
    return _items(text, whole=True) if re.fullmatch(r"[\W\d]*\d[\W\d]*", text) else words(text.casefold())


def one_of(*names: str, **aliases: str) -> Callable[[str], str]:
    return lambda text: resolve(text, names, "el valor", aliases)
