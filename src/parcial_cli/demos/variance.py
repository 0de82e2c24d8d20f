"""The variance of an average of correlated trees."""

from fractions import Fraction

from parcial_cli.calculations.ensembles.averaging import variance_of_average
from parcial_cli.calculations.framework.steps import equals
from parcial_cli.demos.demo import TREND, Challenge, Demo, Knob, Scene, Stop, evenly_spaced
from parcial_cli.exercise.figure import Axis, Figure, Line, Plot, Points, Rule
from parcial_cli.notation.rounding import as_fraction
from parcial_cli.notation.writing import decimal

_ONE_TREE = Fraction(4)  # σ²
_TREES = (1, 2, 3, 4, 5, 7, 10, 15, 20, 30, 50, 70, 100, 150, 200, 300, 500)


def _scene(trees: int, correlation: float) -> Scene:
    rho = as_fraction(correlation)
    value, floor = variance_of_average(_ONE_TREE, rho, trees), rho * _ONE_TREE
    curve = tuple((size, float(variance_of_average(_ONE_TREE, rho, size))) for size in _TREES)
    plot = Plot(
        (
            Line(curve, 0, "varianza del promedio"),
            Rule("y", float(floor), f"piso ρσ² = {decimal(floor)}", 2),
            Points(((trees, float(value)),), 1, f"B = {trees}", "strong"),
        ),
        Axis("árboles B", (1, _TREES[-1]), log=True),
        Axis("varianza", (0, float(_ONE_TREE))),
    )
    if rho == 1:
        notice = "Con ρ = 1 los árboles son copias: promediarlos no baja nada, sean cuantos sean."
    elif rho == 0:
        notice = "Con ρ = 0 no hay piso: queda σ²/B, que tiende a 0. Pero árboles de los mismos datos se parecen."
    elif value - floor <= floor / 10:
        notice = (
            f"Ya casi toca el piso: infinitos árboles solo quitarían {decimal(value - floor)} más. Para seguir "
            "bajando hay que achicar ρ, y eso hace el random forest al sortear atributos."
        )
    else:
        notice = (
            f"Sumar árboles todavía puede quitar {decimal(value - floor)}. El resto, ρσ² = {decimal(floor)}, es lo "
            "que comparten todos y no se va con ningún B."
        )
    working = f"{decimal(rho)}·{_ONE_TREE} + {decimal(1 - rho)}·{_ONE_TREE}/{trees}"
    return Scene(Figure((plot,), f"Var = ρσ² + (1 − ρ)σ²/B = {working} {equals(value)}"), notice)


DEMO = Demo(
    title="Varianza de un promedio de árboles",
    topic="bagging",
    knobs=(Knob("b", "árboles B", _TREES, 5), Knob("rho", "correlación ρ", evenly_spaced(0, 1, 0.05), 0.5)),
    draw=_scene,
    tour=(
        Stop("Un árbol solo tiene varianza σ² = 4.", {"b": 1}),
        Stop("Los primeros árboles que se promedian la bajan mucho.", {"b": 10}),
        Stop("Después casi no cambia: choca con el piso ρσ².", {"b": 500}),
        Stop("El piso baja si los árboles se parecen menos. Para eso el bosque sortea atributos.", {"rho": 0.1}),
    ),
    challenges=(
        Challenge(
            setting={"b": 10},
            move=("b", 500),
            question="Con 10 árboles la varianza del promedio es 2,2. ¿Cuánto da con 500?",
            options=("Casi 0", "Cerca de 1", "Cerca de 2"),
            key="c",
            why="Da 2,004. Promediar solo achica la parte en que los árboles difieren. Lo que comparten, ρσ² = 2, es "
            "un piso que no se va con más árboles.",
        ),
        Challenge(
            setting={"b": 100},
            move=("rho", 0.1),
            question="Con 100 árboles la varianza es 2,02. Si la correlación ρ baja de 0,5 a 0,1, ¿cuánto da?",
            options=("Cerca de 0,4", "Cerca de 2", "Cerca de 4"),
            key="a",
            why="Da 0,436: bajar ρ baja el piso. Por eso el random forest sortea atributos en cada corte, para que sus "
            "árboles se parezcan menos.",
        ),
        Challenge(
            setting={"b": 1, "rho": 1},
            move=("b", 100),
            question="Con ρ = 1, si pasás de 1 árbol a 100, ¿qué pasa con la varianza?",
            options=TREND,
            key="c",
            why="Sigue en 4. Con ρ = 1 todos los árboles se equivocan igual, y promediar copias no cancela nada.",
        ),
    ),
)
