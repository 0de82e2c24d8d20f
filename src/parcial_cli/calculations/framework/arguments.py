"""A calculation's inputs: how each is declared, read from the command line and bounded."""

import math
import re
from collections.abc import Callable, Sequence, Sized
from contextlib import suppress
from fractions import Fraction
from functools import partial
from itertools import product
from typing import Any, NamedTuple, TypeVar

from parcial_cli.calculations.framework.arithmetic import from_float
from parcial_cli.calculations.framework.two_readings import (
    TwoReadings,
    check_list,
    check_points,
    has_decimal_point,
    refuse_sizes,
    refuse_spaced_thousands,
    with_decimal_points,
)
from parcial_cli.errors import UserError
from parcial_cli.notation.errors import Unreadable, quoted
from parcial_cli.notation.numbers import read_number
from parcial_cli.notation.numerals import is_grouped
from parcial_cli.notation.text import unwrap
from parcial_cli.vocabulary import resolve

MAX_ITEMS = 1000
MAX_CELLS = 10_000
MAX_COUNT = 10**12
MAX_MAGNITUDE = 10**100

_MOST_READINGS = 16
_REQUIRED: Any = object()
_T = TypeVar("_T")


class Arguments(NamedTuple):
    readings: list[tuple[Any, ...]]  # each has one value per input
    doubt: str  # what to ask if more than one fits the calculation


class Input(NamedTuple):
    name: str  # `--opcion`, or `NOMBRE` for a positional argument
    read: Callable[[str], Any] | None  # None for a flag
    help: str
    default: Any = _REQUIRED
    many: bool = False  # a repeated option, or all the remaining positional arguments
    spread: bool = False  # one list, which all the remaining positional arguments make up

    @property
    def required(self) -> bool:
        return self.read is not None and self.default is _REQUIRED


def read_arguments(inputs: Sequence[Input], arguments: Sequence[str]) -> Arguments:
    """Only a double dash starts an option, so negative numbers need no care."""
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
            taken = len(loose) if each.many or each.spread else 1
            given[each.name], loose = loose[:taken], loose[taken:]
    if loose:
        raise UserError(f"Sobra «{loose[0][:40]}»: si es parte de una lista, ponela entera entre comillas.")
    doubts: list[str] = []
    if any(map(has_decimal_point, arguments)):
        inputs = [each._replace(read=each.read and partial(with_decimal_points, each.read)) for each in inputs]
    values = [_values(each, given[each.name], doubts) for each in inputs]
    return Arguments(_combinations(values, doubts), doubts[0] if doubts else "")


def _values(each: Input, texts: Sequence[str], doubts: list[str]) -> list[Any]:
    """Every value that the input may have been given: nearly always one."""
    if each.read is None:
        return [bool(texts)]
    if not texts:
        require(not each.required, f"Falta {each.name}: {each.help}.")
        return [each.default]
    if each.spread:
        texts = [_joined(within_limit(texts))]
    require(each.many or len(texts) == 1, f"{each.name} va una sola vez.")
    values = [
        read_as(each.name, partial(_readings, each.name, each.read, doubts), text) for text in within_limit(texts)
    ]
    return [*map(list, _combinations(values, doubts))] if each.many else values[0]


def _joined(texts: Sequence[str]) -> str:
    """Several arguments, each a number or a list, as one list."""
    whole = " ".join(texts)
    if len(texts) == 1 or unwrap(whole) != whole:  # [3, 4] without quotes
        return whole
    return "; ".join(item for text in texts for item in read_as(quoted(text), _pieces, text.strip(" ,;")))


def _pieces(text: str) -> list[str]:
    from parcial_cli.notation.lists import list_items

    if is_grouped(text):  # "1 024" is one number; "120 180" stays as it is, to be asked about
        return [text.replace(" ", "") if " 0" in text else text]
    return list_items(text) if " " in text else [text] if text else []


def _readings(name: str, read: Callable[[str], _T], doubts: list[str], text: str) -> list[_T]:
    try:
        return [read(text)]
    except TwoReadings as doubt:
        found: list[_T] = []
        for spelling in doubt.spellings:
            with suppress(Unreadable, UserError):
                found += _readings(name, read, doubts, spelling)
        if len(found) > 1:
            doubts.append(f"{name}: {doubt}")
        return found or _readings(name, read, doubts, doubt.spellings[0])


def _combinations(values: Sequence[Sequence[Any]], doubts: Sequence[str]) -> list[tuple[Any, ...]]:
    if math.prod(map(len, values)) > _MOST_READINGS:
        raise UserError(doubts[0])
    return list(product(*values))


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
    refuse_sizes(text)
    check_points(text)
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
    refuse_sizes(text)
    require(not re.fullmatch(r"[0-9]+(?:-[0-9]+)+", text), f"Separá los números de {quoted(text)} con espacios.")
    return read_number(text, count=True).value


def count(least: int = 0, most: int = MAX_COUNT) -> Callable[[str], int]:
    return lambda text: _count(_whole(text), least, most)


def counts(least: int = 0) -> Callable[[str], list[int]]:
    return lambda text: [_count(_whole(item), least, MAX_COUNT) for item in whole_items(text)]


def whole_items(text: str) -> Sequence[str]:
    """Among whole numbers a bare comma separates, unless something else does or it opens a group, as in 1,000."""
    from parcial_cli.notation.lists import list_items

    is_mixed = re.search(r"[0-9],? +[-+−]?[0-9]|;", text.strip(" ;")) or re.search(r"[0-9],0[0-9]{2}", text)
    if is_mixed:
        refuse_spaced_thousands(text)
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
    from parcial_cli.notation.lists import read_list

    check_list(text)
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
    from parcial_cli.notation.lists import read_matrix

    check_list(text)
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
    """Where spaces separate, 0,5 is one word."""
    decimal = r"(?<![^\s;(\[{])-?[0-9]+,[0-9]+(?!,?[^\s,;)\]}])|" if re.search(r"\w[,;]? +\S|;", text) else ""
    found = re.findall(decimal + r"[^\s,;()\[\]{}]+", text)
    return list(within_limit(found)) if found else []


def labels(text: str) -> Sequence[object]:
    """Class names: whole numbers, or any words."""
    is_numeric = re.search(r"\d", text) and re.fullmatch(r"[\W\d]*", text)
    return [*map(_whole, whole_items(text))] if is_numeric else words(text.casefold())


def one_of(*names: str, **aliases: str) -> Callable[[str], str]:
    return lambda text: resolve(text, names, "el valor", aliases)
