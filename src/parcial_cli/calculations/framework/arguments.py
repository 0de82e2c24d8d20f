"""A calculation's inputs: how each is declared, and how a command line gives their values."""

import math
from collections.abc import Callable, Sequence, Sized
from contextlib import suppress
from functools import partial
from itertools import product
from typing import Any, NamedTuple, TypeVar

from parcial_cli.calculations.framework import two_readings
from parcial_cli.errors import UserError
from parcial_cli.notation.errors import Unreadable
from parcial_cli.notation.lists import list_items
from parcial_cli.notation.numerals import is_grouped
from parcial_cli.notation.text import unwrap
from parcial_cli.text import quoted
from parcial_cli.vocabulary import resolve

MAX_ITEMS = 1000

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
    given = _texts_by_input(inputs, arguments)
    if any(map(two_readings.has_decimal_point, arguments)):
        inputs = [
            each._replace(read=each.read and partial(two_readings.with_decimal_points, each.read)) for each in inputs
        ]
    doubts: list[str] = []
    values = [_values(each, given[each.name], doubts) for each in inputs]
    return Arguments(_combinations(values, doubts), doubts[0] if doubts else "")


def _texts_by_input(inputs: Sequence[Input], arguments: Sequence[str]) -> dict[str, list[str]]:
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
    return given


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
    readings = partial(_readings, each.name, each.read, doubts)
    values = [read_as(each.name, readings, text) for text in within_limit(texts)]
    return [*map(list, _combinations(values, doubts))] if each.many else values[0]


def _joined(texts: Sequence[str]) -> str:
    """Several arguments, each a number or a list, as one list."""
    whole = " ".join(texts)
    if len(texts) == 1 or unwrap(whole) != whole:  # [3, 4] without quotes
        return whole
    return "; ".join(item for text in texts for item in read_as(quoted(text), _pieces, text.strip(" ,;")))


def _pieces(text: str) -> list[str]:
    if is_grouped(text):  # "1 024" is one number; "120 180" stays as it is, to be asked about
        return [text.replace(" ", "") if " 0" in text else text]
    if " " in text:
        return list_items(text)
    return [text] if text else []


def _readings(name: str, read: Callable[[str], _T], doubts: list[str], text: str) -> list[_T]:
    """The value of each spelling that can be read. If none can, the first one's refusal is raised."""
    try:
        return [read(text)]
    except two_readings.TwoReadings as doubt:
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


def within_limit(items: Sequence[_T]) -> Sequence[_T]:
    require(items, "No hay ningún valor.")
    require(len(items) <= MAX_ITEMS, f"Son {len(items)} valores y el máximo es {MAX_ITEMS}.")
    return items
