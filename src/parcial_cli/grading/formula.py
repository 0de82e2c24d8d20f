"""Grades a typed formula.

Two formulas are the same when sympy, at 60 digits, gives them the same value at many points of the symbols' domains.
Unlike simplification, that takes a bounded time and sees through floors, maxima and logarithms.
"""

from collections.abc import Callable, Iterator
from contextlib import suppress
from fractions import Fraction
from random import Random

from msgspec.structs import replace

from parcial_cli.exercise.grade import PartGrade
from parcial_cli.exercise.parts import Domain, FormulaPart
from parcial_cli.grading.outcomes import diagnosed, right, unreadable, wrong
from parcial_cli.notation.errors import Unreadable
from parcial_cli.notation.expression import Expression, parse
from parcial_cli.notation.symbolic import precise_value
from parcial_cli.notation.text import clean, last_member

_POINTS, _DRAWS = 40, 400
_AGREEMENT = 1e-40
_SAMPLERS: dict[Domain, Callable[[Random], Fraction]] = {
    "positivo": lambda rng: Fraction(rng.randint(1, 4000), 997) * rng.choice((Fraction(1, 4), 1, 1, 3)),
    "proporcion": lambda rng: Fraction(rng.randint(1, 996), 997),
    "entero": lambda rng: Fraction(rng.randint(1, rng.choice((4, 12, 40)))),
    "real": lambda rng: Fraction(rng.randint(-3000, 3000), 997),
    "signo": lambda rng: Fraction(rng.choice((-1, 1))),
    "binario": lambda rng: Fraction(rng.randint(0, 1)),
}
Point = dict[str, Fraction]


def grade_formula(part: FormulaPart, typed: str) -> PartGrade:
    try:
        text = last_member(clean(typed))
        formula = parse(text, part.symbols)
        tight = parse(text, part.symbols, tight=True)
    except Unreadable as error:
        return unreadable(part, str(error))
    points = sample_points(part)
    if not any(_value(formula, point) is not None for point in points):
        return unreadable(part, "Esa fórmula no se puede calcular: revisá si divide por cero o crece sin medida.")
    grade = _judge(part, formula, points)
    if tight != formula and _judge(part, tight, points).state == "correcta" != grade.state:
        return unreadable(part, "Se puede leer de dos maneras: poné paréntesis en el denominador o el exponente.")
    return replace(grade, read=text)


def _judge(part: FormulaPart, formula: Expression, points: list[Point]) -> PartGrade:
    if _same(formula, parse(part.answer, part.symbols), points):
        return right(part)
    for mistake in part.mistakes:
        if _same(formula, parse(mistake.formula, part.symbols), points):
            return diagnosed(part, mistake)
    return wrong(part)


def sample_points(part: FormulaPart) -> list[Point]:
    """Points of the domains where the key has a value; always the same ones."""
    key, rng = parse(part.answer, part.symbols), Random(0)

    def draws() -> Iterator[Point]:
        for _ in range(_DRAWS):
            point = {names[0]: _SAMPLERS[domain](rng) for names, domain in zip(part.symbols, part.domains, strict=True)}
            with suppress(Unreadable):
                key.evaluate(point)
                yield point

    return [point for _, point in zip(range(_POINTS), draws(), strict=False)]


def _value(formula: Expression, point: Point) -> object:
    try:
        return precise_value(formula, point)
    except Unreadable:
        return None


def _same(formula: Expression, target: Expression, points: list[Point]) -> bool:
    """A form may lack a value at a few points, as x/x does, but must agree wherever both have one."""
    agreed = 0
    for point in points:
        with suppress(Unreadable):
            expected, given = precise_value(target, point), precise_value(formula, point)
            if not (given.is_real and abs(given - expected) <= _AGREEMENT * max(1, abs(expected))):
                return False
            agreed += 1
    return agreed > 0.7 * len(points)
