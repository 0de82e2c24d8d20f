"""Grades a number or a list of numbers."""

from collections.abc import Sequence
from contextlib import suppress
from fractions import Fraction

from msgspec.structs import replace

from parcial_cli.exercise.grade import PartGrade
from parcial_cli.exercise.parts import ListPart, Mistake, Number, NumberPart, Part
from parcial_cli.grading import precision
from parcial_cli.grading.outcomes import carried_through, diagnosed, right, unreadable, wrong
from parcial_cli.notation import writing
from parcial_cli.notation.arithmetic import LARGEST
from parcial_cli.notation.errors import NEEDS_BRACKETS, Unreadable
from parcial_cli.notation.lists import read_matrix
from parcial_cli.notation.numbers import Reading, read_number
from parcial_cli.notation.rounding import NEAR, NOISE, as_fraction, as_written, scaled
from parcial_cli.notation.separators import respellings, two_way_number, which_one
from parcial_cli.notation.text import MAX_LENGTH, bare_value, clean

Numeric = NumberPart | ListPart
Values = list[Fraction]

_MORE_DECIMALS = "Con tan pocos decimales no puedo corregirlo: escribí más."


def grade_numeric(part: Numeric, typed: str, earlier: Sequence[tuple[Part, str]] = ()) -> PartGrade:
    grade = _grade(part, typed, earlier)
    if grade.state in ("correcta", "ilegible"):
        return grade
    # Another reading is never credited: where it may be the one, the student says which was meant.
    if number := two_way_number(typed):
        others = list(respellings(typed, count=part.count))
        if any(_has_size_of_key(part, other) or _grade(part, other, earlier).score > grade.score for other in others):
            return unreadable(part, which_one(number))
    if _grade(part, typed, earlier, tight=True).score > grade.score:
        return unreadable(part, NEEDS_BRACKETS)
    may_be_unit = "%" in typed and isinstance(part, NumberPart) and not part.percent
    if may_be_unit and abs(_key(part)[0]) > 1 and _grade(part, typed.replace("%", ""), earlier).score == 1:
        return unreadable(part, "No sé si el % es la unidad o divide por 100: escribí el número sin ese signo.")
    return grade


def lacks_decimals(grade: PartGrade) -> bool:
    """Whether it is asked again for being near the key, which a mock exam must not tell."""
    return grade.state == "ilegible" and grade.message.startswith(_MORE_DECIMALS)


def _has_size_of_key(part: Numeric, typed: str) -> bool:
    """Right or wrong, so that being asked again does not give the answer away."""
    with suppress(Unreadable):
        if isinstance(part, NumberPart):
            size, key = abs(as_fraction(_read(part, typed)[0].value)), abs(_key(part)[0])
            return key / 5 <= size <= 5 * key
    return False


def _grade(part: Numeric, typed: str, earlier: Sequence[tuple[Part, str]], *, tight: bool = False) -> PartGrade:
    try:
        readings = _read(part, typed, tight=tight)
    except Unreadable as error:
        return unreadable(part, str(error))
    if isinstance(part, NumberPart) and part.percent:
        return _grade_percentage(part, readings[0], signed="%" in bare_value(clean(typed, len(typed))))
    grade = _judge(part, readings, _key(part))
    carried = carried_values(part.follows, earlier, count=part.count) if grade.state != "correcta" else None
    if carried and _judge(replace(part, mistakes=()), readings, carried).state == "correcta":
        grade = carried_through(part)
    return replace(grade, read=_echo(part, readings))


def _grade_percentage(part: NumberPart, reading: Reading, *, signed: bool) -> PartGrade:
    """36,8 %, 36,8 and the share 0,368 say the same."""

    def judged(percentage: Reading) -> PartGrade:
        return replace(_judge(part, [percentage], _key(part)), read=f"{_echo(part, [percentage])} %")

    places = None if reading.places is None else reading.places - 2
    share = judged(reading._replace(value=100 * reading.value, places=places))
    if signed:
        return share
    bare = judged(reading)
    is_share = abs(as_fraction(reading.value)) < 1 and bare.state == "incorrecta" and not bare.mistake
    return share if is_share and (share.state != "incorrecta" or share.mistake) else bare


def _exact(values: Sequence[Number]) -> Values:
    """Whoever computes a key clears its float noise: here 1e-20 is not 0."""
    return [as_written(value) for value in values]


def _key(part: Numeric) -> Values:
    return _exact([part.key] if isinstance(part, NumberPart) else part.key)


def _read(part: Numeric, typed: str, *, tight: bool = False) -> list[Reading]:
    # The limits give way only to a key that is itself past them, such as 2^1000 or a very long list.
    longest = MAX_LENGTH if len(part.answer) <= MAX_LENGTH else 2 * len(part.answer)
    if isinstance(part, NumberPart):
        largest = max(LARGEST, int(abs(part.key)))
        return [read_number(typed, count=part.count, largest=largest, longest=longest, tight=tight)]
    rows = read_matrix(typed, count=part.count, longest=longest)
    is_regrouped = len(rows) > 1 and len(rows[0]) not in (1, part.columns)
    if part.columns and is_regrouped and len(rows) * len(rows[0]) == len(part.key):
        raise Unreadable(f"Cada fila lleva {part.columns} números, y las filas se separan con «|».")
    readings = [reading for row in rows for reading in row]
    if len(readings) != len(part.key) and all(len(readings) != len(mistake.values) for mistake in part.mistakes):
        raise Unreadable(f"Leí {len(readings)} y esperaba {len(part.key)} números, separados con «;».")
    return readings


def _echo(part: Numeric, readings: Sequence[Reading]) -> str:
    shown = [writing.decimal(reading.value, min(12, max(4, reading.places or 0))) for reading in readings]
    return writing.rows(shown, part.columns if isinstance(part, ListPart) else None)


def _judge(part: Numeric, readings: Sequence[Reading], key: Values) -> PartGrade:
    values = [as_fraction(reading.value) for reading in readings]
    if len(values) == len(key) and not all(values):  # beside a 1, as in a softmax, 1e-40 is float noise
        noise = Fraction(NOISE) * max(map(abs, key))
        key = [value if not value and abs(item) < noise else item for value, item in zip(values, key, strict=True)]
    if values == key:
        return right(part)
    mistakes = [(mistake, _exact(mistake.values)) for mistake in part.mistakes if len(mistake.values) == len(values)]
    mistakes = [(mistake, target) for mistake, target in mistakes if target != key]
    if isinstance(part, NumberPart) and (grade := _by_authors_rule(part, readings[0], key[0], mistakes)):
        return grade
    if part.count:
        return next((diagnosed(part, mistake) for mistake, target in mistakes if target == values), wrong(part))

    def rounded(target: Values) -> bool:
        pairs = zip(readings, values, target, strict=True)
        return all(value == item or precision.rounds_to(reading, item) for reading, value, item in pairs)

    def distance(target: Values) -> Fraction:
        return sum((abs(value - item) for value, item in zip(values, target, strict=True)), Fraction(0))

    comparable = len(values) == len(key)
    if comparable and rounded(key):
        if any(rounded(target) for _, target in mistakes):
            return unreadable(part, "Con tan pocos decimales no distingo tu resultado de otro: escribí más.")
        return right(part)
    matched = [(mistake, target) for mistake, target in mistakes if all(map(precision.matches, readings, target))]
    if matched:
        mistake, target = min(matched, key=lambda pair: distance(pair[1]))
        if not comparable or distance(target) < distance(key):
            return diagnosed(part, mistake)
    return _by_closeness(part, readings, key) if comparable else wrong(part)


def _by_authors_rule(
    part: NumberPart, reading: Reading, key: Fraction, mistakes: Sequence[tuple[Mistake, Values]]
) -> PartGrade | None:
    """What `decimales` and `tolerancia` decide."""
    value, decimals = as_fraction(reading.value), part.decimals
    margin = None if part.tolerance is None else as_written(part.tolerance)

    def stands_for(target: Fraction) -> bool:
        if decimals is not None and value * 10**decimals == scaled(target, decimals):
            return True
        return margin is not None and precision.within_margin(value, target, margin)

    if stands_for(key):
        return right(part)
    if decimals is not None and (reading.places or 0) < decimals and precision.is_coarse(reading, key):
        return unreadable(part, f"{_MORE_DECIMALS} Se piden {decimals}.")
    named = next((diagnosed(part, mistake) for mistake, (target,) in mistakes if stands_for(target)), None)
    if margin is None:
        return None if precision.matches(reading, key) else named
    if not named and margin and precision.is_coarse(reading, key):
        return unreadable(part, _MORE_DECIMALS)
    return named or wrong(part)


def _by_closeness(part: Numeric, readings: Sequence[Reading], key: Values) -> PartGrade:
    off = [
        n for n, (reading, item) in enumerate(zip(readings, key, strict=True)) if not precision.matches(reading, item)
    ]
    if not off:
        return right(part)
    pairs = zip(readings, key, strict=True)
    is_share = not (isinstance(part, NumberPart) and part.percent)
    if is_share and all(not r.percent and abs(item) <= 1 and precision.matches(r, 100 * item) for r, item in pairs):
        message = "Eso es el porcentaje: agregale el signo % o dividilo por 100."
        return PartGrade(
            name=part.name, state="incorrecta", mistake="diste un porcentaje sin su signo", message=message
        )
    if all(precision.is_coarse(readings[n], key[n]) for n in off):
        return unreadable(part, _MORE_DECIMALS)
    if all(precision.within(as_fraction(readings[n].value), key[n], NEAR) for n in off):
        return PartGrade(name=part.name, state="parcial", score=0.5, message="Casi: llevá más decimales.")
    positions = ", ".join(str(n + 1) for n in off[:10])
    return wrong(part, f"Falla la posición {positions}." if len(off) < len(key) else "")


def carried_values(
    follows: str | tuple[str, ...] | None, earlier: Sequence[tuple[Part, str]], *, count: bool
) -> Values | None:
    """What `follows` gives from the student's own earlier values, if one was wrong and none makes it trivial."""
    if not follows or not earlier:
        return None
    from parcial_cli.notation.expression import parse

    given: dict[str, Fraction] = {}
    true: dict[str, Fraction] = {}
    mistaken: set[str] = set()
    for source, typed in earlier:
        if not isinstance(source, Numeric):
            continue
        key = _key(source)
        names = [source.name] if isinstance(source, NumberPart) else [f"{source.name}_{n + 1}" for n in range(len(key))]
        true |= zip(names, key, strict=True)
        try:
            readings = _read(source, typed)
        except Unreadable:
            continue
        if len(readings) == len(key):
            given |= zip(names, (as_fraction(reading.value) for reading in readings), strict=True)
            mistaken |= set(names) if _judge(source, readings, key).state != "correcta" else set()
    try:
        rules = [parse(rule, tuple(true), longest=10_000) for rule in _rules(follows)]
        used = frozenset().union(*(rule.symbols for rule in rules))
        if not used & mistaken or not used <= given.keys():
            return None
        carried = [as_fraction(rule.evaluate(given)) for rule in rules]
    except Unreadable:
        return None
    changed = [given[name] for name in used & mistaken if given[name] != true[name]]
    trivial = not any(changed) or not any(carried) or (not count and set(changed) <= {0, 1})
    return None if trivial else carried


def _rules(follows: str | tuple[str, ...]) -> tuple[str, ...]:
    return (follows,) if isinstance(follows, str) else follows
