"""Gradient descent on a function of one variable."""

import math
import re
from collections.abc import Callable
from contextlib import suppress
from fractions import Fraction
from functools import partial, reduce
from random import Random
from typing import Any, NamedTuple

from parcial_cli.calculations.framework import readers
from parcial_cli.calculations.framework.arguments import MAX_ITEMS, require
from parcial_cli.calculations.framework.arithmetic import ONE, Vector, from_float, sign
from parcial_cli.calculations.framework.declaration import Result, Variant, Working, Wrong, carried
from parcial_cli.calculations.framework.decorators import calculation, example, hints, takes, variants
from parcial_cli.calculations.framework.sampling import pick, redraw_if
from parcial_cli.calculations.framework.steps import boxed, brief, equals, note, sub, term
from parcial_cli.calculations.framework.tables import columns
from parcial_cli.calculations.framework.two_readings import check_points
from parcial_cli.errors import UserError
from parcial_cli.notation.arithmetic import LARGEST, TOO_LARGE, Value, apply
from parcial_cli.notation.errors import NEEDS_BRACKETS, Unreadable
from parcial_cli.notation.expression import Expression, parse
from parcial_cli.notation.text import clean, last_member
from parcial_cli.notation.writing import num

Slope = Callable[[Fraction], Fraction]

_FORMULA = "x ← x − η·f′(x)"
_MAX_NODES = 60
_WORKED_STEPS = 5  # more go in a table
_NEAR_ZERO = 1e-3  # below this, exp(x) − 1 in floats is mostly noise, and a descent to 0 would stall
_NOT_SMOOTH = {"floor", "ceil", "max", "min"}
_FROM_SYMPY = {"Add": "+", "Pow": "^", "exp": "exp", "log": "ln", "tanh": "tanh", "Abs": "abs"}


class Objective(NamedTuple):
    slope: Slope
    written: str  # the derivative


def descend(slope: Slope, start: Fraction, rate: Fraction, steps: int) -> list[Fraction]:
    """The path, from `start` on."""
    path = [start]
    for _ in range(steps):
        x = path[-1] - rate * slope(path[-1])
        if not -LARGEST <= x <= LARGEST:
            raise Unreadable(TOO_LARGE)
        path.append(x if x.denominator < 10**14 else from_float(x))
    return path


def _evaluate(node: Any, known: dict[Any, Value]) -> Value:
    """A sympy expression's value through the bounded operations, since `lambdify` would run generated code."""
    if node not in known:
        known[node] = _applied(node, [_evaluate(argument, known) for argument in node.args])
    return known[node]


def _applied(node: Any, operands: list[Value]) -> Value:
    if node.is_Rational:
        return Fraction(node.p, node.q)
    if node.is_NumberSymbol:
        return float(node)
    name = type(node).__name__
    if name == "Mul":
        return reduce(lambda a, b: apply("*", [a, b]), operands)
    if name == "sign":
        return Fraction(sign(operands[0]))
    if name == "exp" and -_NEAR_ZERO < operands[0] < _NEAR_ZERO:
        return 1 + Fraction(math.expm1(operands[0]))
    if name not in _FROM_SYMPY:
        raise Unreadable("La derivada no es un número real.")
    return apply(_FROM_SYMPY[name], operands)


def _same_value(first: Expression, second: Expression) -> bool:
    """At the first of a few arbitrary points where both have one."""
    for x in (Fraction(3, 7), Fraction(-3, 7), Fraction(71, 7)):
        with suppress(Unreadable):
            return math.isclose(first.evaluate({"x": x}), second.evaluate({"x": x}))
    return True


def _read_function(text: str) -> Expression:
    body = last_member(clean(text))
    letter = next((name for name in "wθ" if name in body and not re.search("(?<!e)x", body)), "x")
    check_points(body)
    function = parse(body, [("x", letter)])
    require(function.symbols or body == clean(text), "Escribí solo la función, sin igualarla a un número.")
    require(_same_value(function, parse(body, [("x", letter)], tight=True)), NEEDS_BRACKETS)
    operations = [node.operation for node in function.nodes()]
    require(
        len(operations) <= _MAX_NODES,
        f"La función es demasiado larga: el máximo es de {_MAX_NODES} términos y operaciones.",
    )
    require(_NOT_SMOOTH.isdisjoint(operations), "La función tiene que ser derivable: sin max, min ni redondeos.")
    return function


def _differentiated(function: Expression) -> Objective:
    import sympy

    from parcial_cli.notation.symbolic import to_sympy

    x = sympy.Symbol("x", real=True)
    derivative = to_sympy(function).xreplace({sympy.Symbol("x"): x}).diff(x)

    def slope(at: Fraction) -> Fraction:
        try:
            function.evaluate({"x": at})  # ln(x) has a derivative formula even where it has no value
        except Unreadable as error:
            if str(error) != TOO_LARGE:
                raise
        return Fraction(_evaluate(derivative, {x: at}))

    written = str(derivative).replace("**", "^").replace("*", "·").replace("-", "−").replace("log", "ln")
    return Objective(slope, written)


@calculation("descenso", "Descenso por gradiente en una variable", topic="bases")
@hints("En cada paso se mira la pendiente donde uno está y se avanza en contra.", _FORMULA)
@takes("FUNCIÓN", _read_function, "f(x), entre comillas")
@takes("--x0", readers.real, "el punto de partida")
@takes("--eta", readers.non_negative, "la tasa de aprendizaje η")
@takes("--pasos", readers.count(0, MAX_ITEMS), "cuántos pasos dar")
@example('"x^2" --x0 4 --eta 0,1 --pasos 3')
def _solve_typed(function: Expression, start: Fraction, rate: Fraction, steps: int) -> Working:
    try:
        yield from _solve(_differentiated(function), start, rate, steps)
    except Unreadable as error:
        advice = " Si el descenso diverge, probá con menos pasos o un η más chico." * (str(error) == TOO_LARGE)
        raise UserError(f"No se puede hacer el descenso. {error}{advice}") from None


def _wrong_path(objective: Objective, start: Fraction, rate: Fraction, steps: int) -> Vector | None:
    try:
        return descend(objective.slope, start, rate, steps)
    except Unreadable:
        return None


def _solve(objective: Objective, start: Fraction, rate: Fraction, steps: int) -> Working:
    path = descend(objective.slope, start, rate, steps)
    yield _FORMULA
    yield f"f′(x) = {objective.written}"
    if steps <= _WORKED_STEPS:
        for at, x in enumerate(path[:-1]):
            yield f"x{sub(at + 1)} = {brief(x)} − {term(rate)}·{term(objective.slope(x))} {equals(path[at + 1])}"
    else:
        slopes = map(objective.slope, path)
        yield columns({"paso": range(1, steps + 1), "desde x": path, "f′(x)": slopes, "nuevo x": path[1:]})
    yield boxed(f"x{sub(steps)} {equals(path[-1])}")
    yield note(_meaning(path) if rate else "Con η = 0 no se mueve, sea cual sea la pendiente.")
    first_slope = objective.slope(start)
    uphill, unscaled = _wrong_path(objective, start, -rate, steps), _wrong_path(objective, start, ONE, steps)
    straight = descend(lambda _: first_slope, start, rate, steps)
    path_mistakes = [
        Wrong("sumaste el gradiente", "Para bajar se resta: x − η·f′(x).", uphill),
        Wrong("no recalculaste el gradiente", "La derivada se evalúa de nuevo en cada x.", straight),
        Wrong("olvidaste η", "La derivada se multiplica por η.", unscaled),
    ]
    yield Result("x", "¿En qué x termina?", path[-1], carried(path_mistakes, lambda wrong_path: wrong_path[-1]))
    if steps > 1:
        yield Wrong("hiciste un paso menos", "El punto de partida no cuenta como paso.", path[-2])
    yield Result("trayectoria", "Todos los x, empezando por x₀", path, path_mistakes)


def _meaning(path: Vector) -> str:
    if len(path) < 3:
        return "Cada paso va en contra de la pendiente, con un largo proporcional a η."
    before, last = path[-2] - path[-3], path[-1] - path[-2]
    if not last:
        return "Ya no se mueve: ahí la derivada es 0."
    if before * last < 0:
        outcome = "pero cada vez más cerca" if abs(last) < abs(before) else "sin acercarse: η es demasiado grande"
        return f"Salta de un lado al otro del mínimo, {outcome}."
    if abs(last) < abs(before):
        return "Los pasos se acortan porque la pendiente se aplana."
    return "Los pasos no se acortan: todavía no se acerca a un mínimo."


@variants("descenso", {"paso-corto": "0.1 0.2 0.3 0.4", "paso-largo": "0.6 0.8 1.2"})
def _parabola(rates: str, random: Random) -> Variant:
    scale, centre, steps = random.randint(1, 3), random.randint(-4, 4), random.randint(2, 3)
    start, rate = Fraction(random.randint(-5, 6)), pick(random, rates) / (1 if scale == 1 else 2)
    redraw_if(start == centre or 2 * scale * rate == 1)
    gap = f"(x {'−' if centre > 0 else '+'} {abs(centre)})" if centre else "x"
    objective = Objective(lambda x: 2 * scale * (x - centre), f"{2 * scale}{gap}")
    return Variant(
        f"Hacé {steps} pasos de descenso por gradiente sobre f(x) = {scale if scale > 1 else ''}{gap}², desde "
        f"x₀ = {num(start)} y con η = {num(rate)}.",
        work=partial(_solve, objective, start, rate, steps),
        asks=["x"],
        first_step=f"La derivada es f′(x) = {objective.written}, que en x₀ vale {num(objective.slope(start))}.",
    )
