"""Choosing a split, and the impurity of a node."""

import math
from functools import cache

from parcial_cli.calculations.framework.steps import equals
from parcial_cli.calculations.trees.impurity import IMPURITIES, SYMBOLS, substituted
from parcial_cli.calculations.trees.split import parent_of, reduction
from parcial_cli.demos.declaration import Demo, Knob, Scene, Shot, steps, whole
from parcial_cli.exercise.figure import Axis, Bars, Figure, Layer, Line, Plot, Points, Rule
from parcial_cli.notation.writing import decimal

_CLASSES = "AAABAAABBABBBB"  # of the points at x = 1, 2, 3…
_THRESHOLDS = steps(1.5, len(_CLASSES) - 0.5, 1)


def _children(threshold: float) -> list[list[int]]:
    sides = _CLASSES[: int(threshold)], _CLASSES[int(threshold) :]
    return [[side.count(name) for name in "AB"] for side in sides]


def _split_plot(threshold: float, gains: dict[float, float]) -> Plot:
    """The points ride above the bars, so that one rule crosses both."""
    top = math.ceil(10 * max(gains.values())) / 10
    row = 1.2 * top
    places = {name: tuple((x, row) for x, own in enumerate(_CLASSES, 1) if own == name) for name in "AB"}
    layers: tuple[Layer, ...] = (
        *(Points(places[name], group, f"clase {name}", "strong") for group, name in enumerate("AB", 1)),
        Rule("x", threshold, "umbral", 3),
        Bars(tuple(gains.items()), 0, "Δ de cada umbral", 0.5),
    )
    ticks = (*((value, decimal(value)) for value in (0, top / 2, top)), (row, "datos"))
    return Plot(layers, Axis("x", (0.5, len(_CLASSES) + 0.5), format="whole"), Axis("Δ", (0, 1.3 * top), ticks=ticks))


def _split(threshold: float, measure: str) -> Scene:
    impurity, children = IMPURITIES[measure], _children(threshold)
    gains = {each: float(reduction(_children(each), impurity)) for each in _THRESHOLDS}
    best, parent = max(gains, key=gains.__getitem__), impurity(parent_of(children))
    terms = " − ".join(f"({sum(child)}/{len(_CLASSES)})·{decimal(impurity(child), 3)}" for child in children)
    left, right = (f"{a} A y {b} B" for a, b in children)
    if threshold == best:
        verdict = "Ningún umbral reduce más la impureza: este es el que elige el árbol."
    else:
        verdict = f"El árbol prefiere x ≤ {decimal(best)}, con Δ = {decimal(gains[best], 3)}."
        if any(0 in child for child in children):
            verdict += " Un hijo puro no alcanza: cada hijo pesa según su tamaño."
        elif max(map(impurity, children)) > parent:
            verdict += " Un hijo es más impuro que el padre, y aun así Δ no es negativa."
    caption = f"Δ = {decimal(parent, 3)} − {terms} ≈ {decimal(gains[threshold], 3)}"
    notice = f"A la izquierda quedan {left}; a la derecha, {right}. {verdict}"
    return Scene(Figure((_split_plot(threshold, gains),), caption), notice)


CORTE = Demo(
    "El mejor corte de un nodo",
    "arboles",
    (Knob("umbral", "umbral", _THRESHOLDS, 3.5), Knob("impureza", "impureza", ("gini", "entropia"), "gini")),
    _split,
    (
        Shot("Cortar en la punta deja un hijo puro, pero tan chico que Δ es poca.", {"umbral": 1.5}),
        Shot("El árbol prueba cada punto medio entre dos valores y anota su Δ.", {"umbral": 13.5}),
        Shot("Se queda con la barra más alta, aunque sus dos hijos sigan mezclados.", {"umbral": 7.5}),
        Shot("Con entropía, Δ se llama ganancia de información. Acá gana el mismo umbral.", {"impureza": "entropia"}),
    ),
)

_NAMES = {"gini": "Gini", "entropia": "entropía (bits)", "error": "tasa de error"}
_CURVE_STEPS = 60


@cache
def _curve(measure: str, group: int) -> Line:
    counts = ((first, _CURVE_STEPS - first) for first in range(_CURVE_STEPS + 1))
    points = tuple((node[0] / _CURVE_STEPS, float(IMPURITIES[measure](node))) for node in counts)
    return Line(points, group, _NAMES[measure], letter=SYMBOLS[measure][0])


def _impurity(first: int, second: int) -> Scene:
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


IMPUREZA = Demo(
    "Impureza de un nodo",
    "arboles",
    (Knob("a", "clase A", whole(0, 20), 9), Knob("b", "clase B", whole(0, 20), 5)),
    _impurity,
    (
        Shot("Con una sola clase el nodo es puro: Gini y entropía valen 0.", {"b": 0}),
        Shot("Al mezclar, la impureza sube hasta su máximo, en mitad y mitad.", {"b": 9}),
        Shot("Si la otra clase pasa a dominar, vuelve a bajar: las curvas son simétricas.", {"b": 20, "a": 2}),
        Shot("Solo importa la proporción: 1 y 10 da lo mismo que 2 y 20.", {"a": 1, "b": 10}),
    ),
)
