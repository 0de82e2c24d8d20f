"""From a solver's results to the parts a student answers, and to JSON."""

import math
import re
from collections.abc import Collection, Sequence
from fractions import Fraction
from typing import Any

from parcial_cli.calculations.framework.declaration import Mistake, Result, Scalar, Value, Worked
from parcial_cli.exercise import parts as part_types
from parcial_cli.exercise.parts import ChoicePart, GroupingPart, ListPart, Number, NumberPart, Part, PointSetPart
from parcial_cli.notation import writing
from parcial_cli.notation.points import renumbered
from parcial_cli.notation.writing import num

_LARGEST = 10**300
_FUNCTIONS = {"ln", "exp", "max", "min", "abs"}


def flat(value: Value | None) -> list[Scalar]:
    if isinstance(value, int | Fraction):
        return [value]
    return [number for item in value or () for number in flat(item)]


def plain(value: Value | None) -> Any:
    """The value as JSON holds it."""
    if value is None or isinstance(value, int):
        return value
    return float(value) if isinstance(value, Fraction) else [plain(item) for item in value]


def typed(result: Result) -> str:
    """The result as one would type it."""
    numbers = flat(result.value)
    if result.kind == "point_set":
        return writing.point_set([int(number) for number in numbers])
    if result.kind == "grouping":
        return writing.grouping([int(number) for number in numbers])
    if result.kind == "choice":
        return chr(ord("a") + int(numbers[0]) - 1)
    return writing.rows([*map(num, numbers)], _columns(result.value))


def comparable(result: Result, value: Value | None) -> list[Scalar]:
    """The numbers of a value; a grouping's are renamed in order of appearance."""
    numbers = flat(value)
    return [*renumbered(numbers)] if result.kind == "grouping" else numbers


def _same(a: Sequence[Scalar], b: Sequence[Scalar]) -> bool:
    """Equal but for float noise."""
    return len(a) == len(b) and all(
        x == y if isinstance(x, int) else math.isclose(x, y, rel_tol=1e-12) for x, y in zip(a, b, strict=True)
    )


def wrong_values(result: Result) -> list[tuple[Mistake, list[Scalar]]]:
    """With its numbers, each mistake that makes a difference here and fits the answer's shape."""
    key = comparable(result, result.value)
    found = [(mistake, comparable(result, mistake.value)) for mistake in result.mistakes if mistake.value is not None]
    return [
        (mistake, numbers)
        for mistake, numbers in found
        if all(-_LARGEST < number < _LARGEST for number in numbers)
        and (len(numbers) == len(key) or result.kind == "point_set")
        and not _same(key, numbers)
    ]


def parts(worked: Worked, names: Sequence[str]) -> tuple[Part, ...]:
    return tuple(_part(worked.result(name), names[:position]) for position, name in enumerate(names))


def _part(result: Result, earlier: Collection[str]) -> Part:
    key = _numbers(flat(result.value))
    shared: dict[str, Any] = {"name": result.name, "prompt": result.prompt, "answer": typed(result)}
    if result.kind == "choice":
        options, rules = tuple(map(part_types.Option, result.options)), usable_rules(result.follows, earlier)
        return ChoicePart(options=options, key=int(key[0]) - 1, follows=rules or None, **shared)
    shared["mistakes"] = _mistakes(result)
    if result.kind != "numbers":
        line = _numbers(flat(result.points)) if len(result.points[0]) == 1 else None
        if result.kind == "grouping":
            return GroupingPart(key=tuple(map(int, key)), coordinates=line, **shared)
        return PointSetPart(key=tuple(map(int, key)), size=len(result.points), coordinates=line, **shared)
    shared["count"] = all(isinstance(number, int) for number in key)
    rules = usable_rules(result.follows, earlier)
    if isinstance(result.value, int | Fraction):
        return NumberPart(key=key[0], follows=rules[0] if rules else None, **shared)
    return ListPart(key=key, columns=_columns(result.value), follows=rules or None, **shared)


def usable_rules(follows: str | Sequence[str] | None, earlier: Collection[str]) -> tuple[str, ...]:
    """The follow-through expressions, provided that every result they use has been asked."""
    rules = (follows,) if isinstance(follows, str) else tuple(follows or ())
    used = {re.sub(r"_\d+$", "", name) for rule in rules for name in re.findall(r"[a-z]\w*", rule)}
    return rules if used - _FUNCTIONS <= set(earlier) else ()


def _mistakes(result: Result) -> tuple[part_types.Mistake, ...]:
    """A mistake that prints like the key, or like a mistake declared before it, is left out."""
    printed = {tuple(map(_printed, comparable(result, result.value)))}
    mistakes = []
    for mistake, numbers in wrong_values(result):
        if (digits := tuple(map(_printed, numbers))) not in printed:
            printed.add(digits)
            mistakes.append(part_types.Mistake(mistake.name, mistake.message, _numbers(numbers), mistake.convention))
    return tuple(mistakes)


def _printed(number: Scalar) -> str:
    return re.sub(r"(?:(,\d*[1-9])0+|,0+)(?=e|$)", r"\1", num(number))


def _numbers(values: Sequence[Scalar]) -> tuple[Number, ...]:
    return tuple(map(plain, values))


def _columns(value: Value | None) -> int | None:
    return len(value[0]) if isinstance(value, Sequence) and value and isinstance(value[0], Sequence) else None
