"""Grades a number or a list of numbers: reads it, allows for an earlier wrong value, and asks if it reads two ways."""

from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from msgspec.structs import replace

from parcial_cli.exercise.grade import PartGrade
from parcial_cli.exercise.parts import ListPart, NumberPart, Part
from parcial_cli.grading.numeric_rules import MORE_DECIMALS, NumericPart, asks_percentage, compare, key_of
from parcial_cli.grading.outcomes import carried_through, unreadable
from parcial_cli.notation import writing
from parcial_cli.notation.arithmetic import LARGEST
from parcial_cli.notation.errors import NEEDS_BRACKETS, Unreadable
from parcial_cli.notation.expression import parse
from parcial_cli.notation.lists import read_matrix
from parcial_cli.notation.numbers import Reading, read_number
from parcial_cli.notation.rounding import as_fraction
from parcial_cli.notation.separators import respellings, two_way_number, which_one
from parcial_cli.notation.text import MAX_LENGTH, bare_value, clean

EarlierAnswers = Sequence[tuple[Part, str]]


def grade_numeric(part: NumericPart, typed: str, earlier: EarlierAnswers) -> PartGrade:
    grade = _grade(part, typed, earlier)
    if grade.state in ("correcta", "ilegible"):
        return grade
    # Another reading is never credited: where it may be the one, the student says which was meant.
    if number := two_way_number(typed):
        others = respellings(typed, count=part.count)
        if any(_has_size_of_key(part, other) or _grade(part, other, earlier).score > grade.score for other in others):
            return unreadable(part, which_one(number))
    if _grade(part, typed, earlier, tight=True).score > grade.score:
        return unreadable(part, NEEDS_BRACKETS)
    may_be_unit = "%" in typed and isinstance(part, NumberPart) and not part.percent and abs(key_of(part)[0]) > 1
    if may_be_unit and _grade(part, typed.replace("%", ""), earlier).score == 1:
        return unreadable(part, "No sé si el % es la unidad o divide por 100: escribí el número sin ese signo.")
    return grade


def lacks_decimals(grade: PartGrade) -> bool:
    """Whether it is asked again for being near the key, which a mock exam must not tell."""
    return grade.state == "ilegible" and grade.message.startswith(MORE_DECIMALS)


def _has_size_of_key(part: NumericPart, typed: str) -> bool:
    """Right or wrong, so that being asked again does not give the answer away."""
    if not isinstance(part, NumberPart):
        return False
    try:
        (reading,), (key,) = _read(part, typed), key_of(part)
    except Unreadable:
        return False
    return abs(key) / 5 <= abs(reading.exact) <= 5 * abs(key)


def _grade(part: NumericPart, typed: str, earlier: EarlierAnswers, *, tight: bool = False) -> PartGrade:
    try:
        readings = _read(part, typed, tight=tight)
    except Unreadable as error:
        return unreadable(part, str(error))
    if asks_percentage(part):
        return _grade_percentage(part, readings[0], has_sign="%" in bare_value(clean(typed, len(typed))))
    grade = compare(part, readings, key_of(part))
    carried = carried_values(part.follows, earlier, count=part.count) if grade.state != "correcta" else None
    if carried and compare(replace(part, mistakes=()), readings, carried).state == "correcta":
        grade = carried_through(part)
    columns = part.columns if isinstance(part, ListPart) else None
    return replace(grade, read=writing.rows([*map(_as_read, readings)], columns))


def _grade_percentage(part: NumericPart, reading: Reading, *, has_sign: bool) -> PartGrade:
    """36,8 %, 36,8 and the share 0,368 say the same."""

    def graded(percentage: Reading) -> PartGrade:
        return replace(compare(part, [percentage], key_of(part)), read=f"{_as_read(percentage)} %")

    places = None if reading.places is None else reading.places - 2
    as_share = graded(reading._replace(value=100 * reading.value, places=places))
    if has_sign:
        return as_share
    as_typed = graded(reading)
    is_share = abs(reading.exact) < 1 and _is_recognised(as_share) and not _is_recognised(as_typed)
    return as_share if is_share else as_typed


def _is_recognised(grade: PartGrade) -> bool:
    """Whether the value is near the key or a named mistake."""
    return grade.state != "incorrecta" or bool(grade.mistake)


def _as_read(reading: Reading) -> str:
    return writing.decimal(reading.value, min(12, max(4, reading.places or 0)))


def _read(part: NumericPart, typed: str, *, tight: bool = False) -> list[Reading]:
    # The limits give way only to a key that is itself past them, such as 2^1000 or a very long list.
    longest = MAX_LENGTH if len(part.answer) <= MAX_LENGTH else 2 * len(part.answer)
    match part:
        case NumberPart():
            largest = max(LARGEST, int(abs(part.key)))
            return [read_number(typed, count=part.count, largest=largest, longest=longest, tight=tight)]
        case ListPart():
            return _flattened(part, read_matrix(typed, count=part.count, longest=longest))


def _flattened(part: ListPart, rows: list[list[Reading]]) -> list[Reading]:
    """Refuses a shape that neither the key nor a named mistake has."""
    readings = [reading for row in rows for reading in row]
    is_regrouped = len(rows) > 1 and len(rows[0]) not in (1, part.columns)
    if part.columns and is_regrouped and len(readings) == len(part.key):
        raise Unreadable(f"Cada fila lleva {part.columns} números, y las filas se separan con «|».")
    if len(readings) != len(part.key) and all(len(readings) != len(mistake.values) for mistake in part.mistakes):
        raise Unreadable(f"Leí {len(readings)} y esperaba {len(part.key)} números, separados con «;».")
    return readings


def carried_values(
    follows: str | Sequence[str] | None, earlier: EarlierAnswers, *, count: bool
) -> list[Fraction] | None:
    """What `follows` gives from the student's own earlier values, if one was wrong and none makes it trivial."""
    if not follows or not earlier:
        return None
    true, given, mistaken = _earlier_values(earlier)
    try:
        texts = [follows] if isinstance(follows, str) else follows
        rules = [parse(text, tuple(true), longest=10_000) for text in texts]
        used = {symbol for rule in rules for symbol in rule.symbols}
        if not used & mistaken or not used <= given.keys():
            return None
        carried = [as_fraction(rule.evaluate(given)) for rule in rules]
    except Unreadable:
        return None
    changed = [given[name] for name in used & mistaken if given[name] != true[name]]
    trivial = not any(changed) or not any(carried) or (not count and set(changed) <= {0, 1})
    return None if trivial else carried


class _EarlierValues(NamedTuple):
    """By the names that `follows` gives them."""

    true: dict[str, Fraction]
    given: dict[str, Fraction]  # those that could be read
    mistaken: set[str]  # all those of a part that was not right


def _earlier_values(earlier: EarlierAnswers) -> _EarlierValues:
    values = _EarlierValues({}, {}, set())
    for part, typed in earlier:
        if not isinstance(part, NumericPart):
            continue
        key, names = key_of(part), _value_names(part)
        values.true.update(zip(names, key, strict=True))
        try:
            readings = _read(part, typed)
        except Unreadable:
            continue
        if len(readings) == len(key):
            values.given.update(zip(names, (reading.exact for reading in readings), strict=True))
            if compare(part, readings, key).state != "correcta":
                values.mistaken.update(names)
    return values


def _value_names(part: NumericPart) -> list[str]:
    match part:
        case NumberPart():
            return [part.name]
        case ListPart():
            return [f"{part.name}_{number}" for number in range(1, len(part.key) + 1)]
