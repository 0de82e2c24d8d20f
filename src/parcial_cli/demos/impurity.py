"""The impurity of a node."""

from functools import cache

from parcial_cli.calculations.framework.steps import equals
from parcial_cli.calculations.trees.impurity import IMPURITIES, SYMBOLS, substituted
from parcial_cli.demos.demo import Challenge, Demo, Knob, Scene, Stop, whole_numbers
from parcial_cli.exercise.figure import Axis, Figure, Layer, Line, Plot, Points, Rule

_NAMES = {"gini": "Gini", "entropia": "entropía (bits)", "error": "tasa de error"}
_CURVE_STEPS = 60


@cache
def _curve(measure: str, group: int) -> Line:
    counts = ((first, _CURVE_STEPS - first) for first in range(_CURVE_STEPS + 1))
    points = tuple((node[0] / _CURVE_STEPS, float(IMPURITIES[measure](node))) for node in counts)
    return Line(points, group, _NAMES[measure], letter=SYMBOLS[measure][0])


def _scene(first: int, second: int) -> Scene:
    layers: list[Layer] = [_curve(measure, group) for group, measure in enumerate(_NAMES)]
    counts, lines = (first, second), ["", "sin observaciones no hay proporciones"]
    notice = "El nodo está vacío: agregale alguna observación."
    if size := first + second:
        values = {measure: IMPURITIES[measure](counts) for measure in _NAMES}
        marks = tuple((first / size, float(value)) for value in values.values())
        layers += [Rule("x", first / size), Points(marks, None, "este nodo", "strong")]
        lines = [f"{SYMBOLS[m]} = {substituted(m, counts)} {equals(values[m])}" for m in ("gini", "entropia")]
        if not first or not second:
            notice = "Nodo puro: hay una sola clase y las tres medidas valen 0."
        elif first == second:
            notice = "Mitad y mitad es la mezcla máxima con dos clases: Gini 0,5 y entropía 1 bit."
        else:
            notice = (
                f"Como hoja predeciría {'A' if first > second else 'B'} y erraría {min(counts)} de {size}. Cuentan las "
                "proporciones, no el tamaño: las tres medidas suben hacia el 50 % y se anulan en los extremos."
            )
    plot = Plot(tuple(layers), Axis("proporción de A", (0, 1), format="percent"), Axis("impureza", (0, 1)))
    return Scene(Figure((plot,), "\n".join(lines)), notice)


DEMO = Demo(
    title="Impureza de un nodo",
    topic="arboles",
    knobs=(Knob("a", "clase A", whole_numbers(0, 20), 9), Knob("b", "clase B", whole_numbers(0, 20), 5)),
    draw=_scene,
    tour=(
        Stop("Con una sola clase el nodo es puro: Gini y entropía valen 0.", {"b": 0}),
        Stop("Al mezclar, la impureza sube hasta su máximo, en mitad y mitad.", {"b": 9}),
        Stop("Si la otra clase pasa a dominar, vuelve a bajar: las curvas son simétricas.", {"b": 20, "a": 2}),
        Stop("Solo importa la proporción: 1 y 10 da lo mismo que 2 y 20.", {"a": 1, "b": 10}),
    ),
    challenges=(
        Challenge(
            setting={"a": 6, "b": 2},
            move=("b", 18),
            question="El nodo tiene 6 A y 2 B. Si pasa a tener 6 A y 18 B, ¿cómo queda el Gini?",
            options=("Más alto", "Más bajo", "Igual"),
            key="c",
            why="Vuelve a 0,375. Antes la minoría era un cuarto del nodo, y ahora también. La impureza solo mira las "
            "proporciones: no importa el tamaño ni qué clase domina.",
        ),
        Challenge(
            setting={"a": 6, "b": 2},
            move=("b", 6),
            question="Si el nodo queda con 6 A y 6 B, ¿cuánto vale el Gini?",
            options=("0", "0,5", "1"),
            key="b",
            why="Mitad y mitad es la peor mezcla de dos clases, y ahí el Gini vale 0,5. La que llega a 1 es la "
            "entropía, medida en bits.",
        ),
    ),
)
