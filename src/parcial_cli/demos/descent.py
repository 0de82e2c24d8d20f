"""Gradient descent on a parabola."""

from fractions import Fraction

from parcial_cli.calculations.basics.descent import descend
from parcial_cli.demos.demo import Challenge, Demo, Knob, Scene, Stop, evenly_spaced, whole_numbers
from parcial_cli.exercise.figure import Axis, Figure, Line, Plot, Points, Rule
from parcial_cli.notation.rounding import as_fraction
from parcial_cli.notation.writing import decimal
from parcial_cli.text import counted

_START, _REACH, _MOST_STEPS = Fraction(3), 6, 15
_PARABOLA = Line(tuple((x, x * x) for x in evenly_spaced(-_REACH, _REACH, 0.25)), None)


def _behaviour(factor: Fraction) -> str:
    if factor > 0:
        return "se acerca al mínimo sin pasarse" + (", pero despacio" if factor >= 0.7 else "")
    if factor == 0:
        return "cae en el mínimo de un solo paso"
    if factor > -1:
        return "se pasa de largo y rebota, pero cada rebote es más corto: converge"
    if factor == -1:
        return "rebota para siempre entre los mismos dos puntos"
    return "cada rebote lo deja más lejos que el anterior: diverge"


def _scene(rate: float, count: int) -> Scene:
    path = [float(x) for x in descend(lambda x: 2 * x, _START, as_fraction(rate), count)]
    visited = tuple((x, x * x) for x in path)
    valley = Plot(
        (_PARABOLA, Line(visited, 0, "pasos", marked=True), Points(visited[-1:], 1, "último", "strong")),
        Axis("x", (-_REACH, _REACH)),
        Axis("f(x) = x²", (0, _REACH**2)),
    )
    history = Plot(
        (
            Rule("y", 0, "mínimo"),
            Line(tuple(enumerate(path)), 0, "pasos", marked=True),
            Points(((count, path[-1]),), 1, "último", "strong"),
        ),
        Axis("paso", (0, _MOST_STEPS), format="whole"),
        Axis("x", (-_REACH, _REACH)),
    )
    factor = 1 - 2 * as_fraction(rate)
    notice = (
        f"Con η = {decimal(rate)}, {_behaviour(factor)}. Sale de x = {_START} y tras {counted(count, 'paso')} está en "
        f"x = {decimal(path[-1], 3)}{', fuera del gráfico' if abs(path[-1]) > _REACH else ''}."
    )
    return Scene(Figure((valley, history), f"x ← x − η·2x = {decimal(factor)}·x"), notice)


DEMO = Demo(
    title="Descenso por gradiente: el largo del paso",
    topic="bases",
    knobs=(
        Knob("eta", "tasa η", evenly_spaced(0.05, 1.1, 0.05), 0.1),
        Knob("pasos", "pasos", whole_numbers(1, _MOST_STEPS), 6),
    ),
    draw=_scene,
    tour=(
        Stop("Con η = 0,1 los pasos son cortos: baja seguro, pero tarda.", {"pasos": _MOST_STEPS}),
        Stop("Pasos más largos llegan antes. En esta parábola, η = 0,5 acierta de una.", {"eta": 0.5}),
        Stop("Con η = 0,95 se pasa del mínimo y rebota de lado a lado, aunque todavía se acerca.", {"eta": 0.95}),
        Stop("Con η = 1,05 cada rebote termina más arriba que el anterior: diverge.", {"eta": 1.05}),
    ),
    challenges=(
        Challenge(
            move=("eta", 0.5),
            question="Cada paso hace x ← x − η·2x. Si η sube de 0,1 a 0,5, ¿qué pasa?",
            options=("Llega al mínimo de un solo paso", "Rebota de lado a lado", "Se aleja"),
            key="a",
            why="Con η = 0,5 el paso resta justo x, y cae en 0. Es una suerte de esta parábola: en general no se "
            "conoce la tasa ideal y hay que probar varias.",
        ),
        Challenge(
            setting={"eta": 0.9},
            move=("eta", 1.1),
            question="Con η = 0,9 rebota, pero se acerca al mínimo. ¿Y con η = 1,1?",
            options=("Se acerca más rápido", "Rebota siempre a la misma altura", "Se aleja cada vez más"),
            key="c",
            why="Cada paso multiplica x por −1,2: cruza el mínimo y termina más lejos que antes. El gradiente dice "
            "hacia dónde bajar, no cuánto: una tasa demasiado grande diverge.",
        ),
    ),
)
