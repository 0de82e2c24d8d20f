"""From a solver's results to the parts a student answers, and to JSON."""

import math
import re
from collections.abc import Collection, Sequence
from fractions import Fraction
from string import ascii_lowercase
from typing import Any

from parcial_cli.calculations.framework.declaration import Result, Scalar, Value, Worked, Wrong
from parcial_cli.calculations.framework.follows import usable_rules
from parcial_cli.exercise import parts as types
from parcial_cli.notation import writing
from parcial_cli.notation.points import renumbered
from parcial_cli.notation.writing import num

_LARGEST = 10**300


def flat(value: Value | None) -> list[Scalar]:
    if isinstance(value, int | Fraction):
        return [value]
    return [number for item in value or () for number in flat(item)]


def plain(value: Value | None) -> Any:
    """The value as JSON holds it."""
    if value is None or isinstance(value, int):
        return value
    return float(value) if isinstance(value, Fraction) else [plain(item) for item in value]


def comparable(result: Result, value: Value | None) -> list[Scalar]:
    """The numbers of a value; a grouping's are renamed in order of appearance."""
    numbers = flat(value)
    return [*renumbered(numbers)] if result.kind == "grouping" else numbers


def _same(a: Sequence[Scalar], b: Sequence[Scalar]) -> bool:
    """Equal but for float noise."""
    return len(a) == len(b) and all(
        x == y if isinstance(x, int) else math.isclose(x, y, rel_tol=1e-12) for x, y in zip(a, b, strict=True)
    )


def telling_mistakes(result: Result) -> list[tuple[Wrong, list[Scalar]]]:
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


def parts(worked: Worked, names: Sequence[str]) -> tuple[types.Part, ...]:
    return tuple(_part(worked.result(name), names[:position]) for position, name in enumerate(names))


def _part(result: Result, earlier: Collection[str]) -> types.Part:
    numbers, rules = flat(result.value), usable_rules(result.follows, earlier)
    named: dict[str, Any] = {"name": result.name, "prompt": result.prompt}
    match result.kind:
        case "numbers":
            key, columns = _numbers(numbers), _columns(result.value)
            named |= {"answer": writing.rows([*map(num, numbers)], columns), "mistakes": _mistakes(result)}
            is_count = all(isinstance(number, int) for number in numbers)
            if isinstance(result.value, Sequence):
                return types.ListPart(key=key, count=is_count, columns=columns, follows=rules, **named)
            return types.NumberPart(key=key[0], count=is_count, follows=rules[0] if rules else None, **named)
        case "point_set":
            positions = tuple(map(int, numbers))
            named |= {"answer": writing.point_set(positions), "mistakes": _mistakes(result)}
            return types.PointSetPart(key=positions, size=len(result.points), coordinates=_on_a_line(result), **named)
        case "grouping":
            groups = tuple(map(int, numbers))
            named |= {"answer": writing.grouping(groups), "mistakes": _mistakes(result)}
            return types.GroupingPart(key=groups, coordinates=_on_a_line(result), **named)
        case "choice":
            chosen, options = int(numbers[0]) - 1, tuple(map(types.Option, result.options))
            return types.ChoicePart(key=chosen, answer=ascii_lowercase[chosen], options=options, follows=rules, **named)


def _on_a_line(result: Result) -> tuple[types.Number, ...] | None:
    """The coordinates of its points, if each has only one."""
    return _numbers(flat(result.points)) if len(result.points[0]) == 1 else None


def _columns(value: Value | None) -> int | None:
    return len(value[0]) if isinstance(value, Sequence) and value and isinstance(value[0], Sequence) else None


def _mistakes(result: Result) -> tuple[types.Mistake, ...]:
    """A mistake that prints like the key, or like a mistake declared before it, is left out."""
    printed = {tuple(map(_printed, comparable(result, result.value)))}
    mistakes = []
    for mistake, numbers in telling_mistakes(result):
        if (digits := tuple(map(_printed, numbers))) not in printed:
            printed.add(digits)
            mistakes.append(types.Mistake(mistake.name, mistake.message, _numbers(numbers), mistake.convention))
    return tuple(mistakes)


def _printed(number: Scalar) -> str:
    """Without trailing zeros: 0,4600 is typed like 0,46."""
    return re.sub(r"(?:(,\d*[1-9])0+|,0+)(?=e|$)", r"\1", num(number))


def _numbers(values: Sequence[Scalar]) -> tuple[types.Number, ...]:
    return tuple(map(plain, values))
