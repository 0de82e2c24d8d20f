"""The grade that values already read get against a key. docs/numbers.md lists the rules in order."""

from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from parcial_cli.exercise.grade import PartGrade
from parcial_cli.exercise.parts import ListPart, Mistake, NumberPart
from parcial_cli.grading import precision
from parcial_cli.grading.outcomes import diagnosed, right, unreadable, wrong
from parcial_cli.notation.numbers import Reading
from parcial_cli.notation.rounding import NEAR, NOISE, as_written, scaled

NumericPart = NumberPart | ListPart
MORE_DECIMALS = "Con tan pocos decimales no puedo corregirlo: escribí más."


class _WrongResult(NamedTuple):
    mistake: Mistake
    values: list[Fraction]


def key_of(part: NumericPart) -> list[Fraction]:
    """Whoever computes a key clears its float noise: here 1e-20 is not 0."""
    match part:
        case NumberPart():
            return [as_written(part.key)]
        case ListPart():
            return [*map(as_written, part.key)]


def asks_percentage(part: NumericPart) -> bool:
    return isinstance(part, NumberPart) and part.percent


def compare(part: NumericPart, readings: Sequence[Reading], key: list[Fraction]) -> PartGrade:
    """There are as many readings as values in the key, or in a named mistake."""
    values = [reading.exact for reading in readings]
    if len(values) == len(key) and not all(values):  # beside a 1, as in a softmax, 1e-40 is float noise
        noise = Fraction(NOISE) * max(map(abs, key))
        key = [value if not value and abs(item) < noise else item for value, item in zip(values, key, strict=True)]
    if values == key:
        return right(part)
    named = (_WrongResult(mistake, [*map(as_written, mistake.values)]) for mistake in part.mistakes)
    results = [result for result in named if len(result.values) == len(values) and result.values != key]
    if isinstance(part, NumberPart) and (grade := _by_authors_rule(part, readings[0], key[0], results)):
        return grade
    if part.count:
        return next((diagnosed(part, result.mistake) for result in results if result.values == values), wrong(part))
    return _by_digits_typed(part, readings, key, results)


def _by_authors_rule(
    part: NumberPart, reading: Reading, key: Fraction, results: Sequence[_WrongResult]
) -> PartGrade | None:
    """What `decimales` and `tolerancia` decide."""
    value, decimals = reading.exact, part.decimals
    margin = None if part.tolerance is None else as_written(part.tolerance)

    def stands_for(target: Fraction) -> bool:
        if decimals is not None and value * 10**decimals == scaled(target, decimals):
            return True
        return margin is not None and precision.within_margin(value, target, margin)

    if stands_for(key):
        return right(part)
    if decimals is not None and (reading.places or 0) < decimals and precision.is_coarse(reading, key):
        return unreadable(part, f"{MORE_DECIMALS} Se piden {decimals}.")
    named = next((diagnosed(part, mistake) for mistake, (target,) in results if stands_for(target)), None)
    if margin is None:
        return None if precision.matches(reading, key) else named
    if not named and margin and precision.is_coarse(reading, key):
        return unreadable(part, MORE_DECIMALS)
    return named or wrong(part)


def _by_digits_typed(
    part: NumericPart, readings: Sequence[Reading], key: list[Fraction], results: Sequence[_WrongResult]
) -> PartGrade:
    """Tells the key from the named mistakes, as far as the digits allow."""

    def is_rounding_of(target: list[Fraction]) -> bool:
        pairs = zip(readings, target, strict=True)
        return all(reading.exact == item or precision.rounds_to(reading, item) for reading, item in pairs)

    def distance(target: list[Fraction]) -> Fraction:
        return sum((abs(reading.exact - item) for reading, item in zip(readings, target, strict=True)), Fraction(0))

    fits_key = len(readings) == len(key)
    if fits_key and is_rounding_of(key):
        if any(is_rounding_of(result.values) for result in results):
            return unreadable(part, "Con tan pocos decimales no distingo tu resultado de otro: escribí más.")
        return right(part)
    if matched := [result for result in results if all(map(precision.matches, readings, result.values))]:
        nearest = min(matched, key=lambda result: distance(result.values))
        if not fits_key or distance(nearest.values) < distance(key):
            return diagnosed(part, nearest.mistake)
    return _by_closeness(part, readings, key) if fits_key else wrong(part)


def _by_closeness(part: NumericPart, readings: Sequence[Reading], key: list[Fraction]) -> PartGrade:
    off = [n for n in range(len(key)) if not precision.matches(readings[n], key[n])]
    if not off:
        return right(part)
    if not asks_percentage(part) and all(map(_is_bare_percentage, readings, key)):
        message = "Eso es el porcentaje: agregale el signo % o dividilo por 100."
        return diagnosed(part, Mistake("diste un porcentaje sin su signo", message, values=()))
    if all(precision.is_coarse(readings[n], key[n]) for n in off):
        return unreadable(part, MORE_DECIMALS)
    if all(precision.within(readings[n].exact, key[n], NEAR) for n in off):
        return PartGrade(name=part.name, state="parcial", score=0.5, message="Casi: llevá más decimales.")
    positions = ", ".join(str(n + 1) for n in off[:10])
    return wrong(part, f"Falla la posición {positions}." if len(off) < len(key) else "")


def _is_bare_percentage(reading: Reading, share: Fraction) -> bool:
    return not reading.percent and abs(share) <= 1 and precision.matches(reading, 100 * share)
