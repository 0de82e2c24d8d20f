"""Grades a typed formula.

Two formulas are the same when sympy, at 60 digits, gives them the same value at many points of the symbols' domains.
Unlike simplification, that takes a bounded time and sees through floors, maxima and logarithms.
"""

from contextlib import suppress
from itertools import chain

from msgspec.structs import replace

from parcial_cli.exercise.grade import PartGrade
from parcial_cli.exercise.parts import FormulaPart
from parcial_cli.grading.outcomes import diagnosed, right, unreadable, wrong
from parcial_cli.grading.sample_points import Point, far_points, kink_points, usual_points
from parcial_cli.notation.errors import NEEDS_BRACKETS, Unreadable
from parcial_cli.notation.expression import Expression, parse
from parcial_cli.notation.symbolic import DIGITS, precise_value
from parcial_cli.notation.text import clean, members

_AGREEMENT = 1e-40
_LEAST_DEFINED = 0.7  # of the usual points
_MORE_DIGITS = 700  # enough when values near 1e300 cancel


def grade_formula(part: FormulaPart, typed: str) -> PartGrade:
    try:
        *earlier, text = _without_values(members(clean(typed)), part)
        formula = parse(text, part.symbols)
        tight = parse(text, part.symbols, tight=True)
    except Unreadable as error:
        return unreadable(part, str(error))
    comparer = _Comparer(part)
    if not any(_has_value(formula, point) for point in comparer.points):
        return unreadable(part, "Esa fórmula no se puede calcular: revisá si divide por cero o crece sin medida.")
    if comparer.same(formula, comparer.key):
        return replace(right(part), read=text)
    if tight != formula and comparer.same(tight, comparer.key):
        return unreadable(part, NEEDS_BRACKETS)
    if any(comparer.same(other, comparer.key) for member in earlier if (other := _parsed(member, part))):
        return unreadable(part, "Escribiste fórmulas que no son iguales entre sí: dejá una sola.")
    named = (mistake for mistake in part.mistakes if comparer.same(formula, parse(mistake.formula, part.symbols)))
    return replace(next((diagnosed(part, mistake) for mistake in named), wrong(part)), read=text)


def _parsed(text: str, part: FormulaPart) -> Expression | None:
    try:
        return parse(text, part.symbols)
    except Unreadable:
        return None


def _without_values(sides: list[str], part: FormulaPart) -> list[str]:
    """Up to the last side that has symbols: in `(1-1/n)^n ≈ 0,368` the number is a remark."""
    for position in reversed(range(len(sides))):
        side = _parsed(sides[position], part)
        if side is None or (position == 0 and side.operation == "symbol"):  # the name of what is asked for
            break
        if side.symbols:
            return sides[: position + 1]
    return sides


class _Comparer:
    """Compares formulas at the points where a part's key has a value."""

    def __init__(self, part: FormulaPart) -> None:
        self.key = parse(part.answer, part.symbols)
        self.domains = {names[0]: domain for names, domain in zip(part.symbols, part.domains, strict=True)}
        self.points = usual_points(self.key, self.domains)

    def same(self, formula: Expression, target: Expression) -> bool:
        """A form may lack a value at a few points, as x/x does, but must agree wherever both have one."""
        agreed = 0
        for point in self.points:
            if (agrees := _agree(formula, target, point)) is False:
                return False
            agreed += bool(agrees)
        if agreed <= _LEAST_DEFINED * len(self.points):
            return False
        others = chain(far_points(self.points, self.domains), kink_points((formula, target), self.points, self.domains))
        return formula == target or all(_agree(formula, target, point) is not False for point in others)


def _has_value(formula: Expression, point: Point) -> bool:
    try:
        precise_value(formula, point)
    except Unreadable:
        return False
    return True


def _agree(formula: Expression, target: Expression, point: Point) -> bool | None:
    """None where one of them has no value."""
    with suppress(Unreadable):
        for digits in (DIGITS, _MORE_DIGITS):
            expected = precise_value(target, point, digits)
            given = expected if formula == target else precise_value(formula, point, digits)
            if abs(given - expected) <= _AGREEMENT * max(1, abs(expected)):
                return True
        return False
    return None
