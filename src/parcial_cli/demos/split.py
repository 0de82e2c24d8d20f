"""Choosing the split of a node."""

import math

from parcial_cli.calculations.trees.impurity import IMPURITIES
from parcial_cli.calculations.trees.split import parent_of, reduction
from parcial_cli.demos.demo import TREND, Challenge, Demo, Knob, Scene, Stop, evenly_spaced
from parcial_cli.exercise.figure import Axis, Bars, Figure, Layer, Plot, Points, Rule
from parcial_cli.notation.writing import decimal

_CLASSES = "AAABAAABBABBBB"  # of the points at x = 1, 2, 3…
_THRESHOLDS = evenly_spaced(1.5, len(_CLASSES) - 0.5, 1)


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


def _scene(threshold: float, measure: str) -> Scene:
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


DEMO = Demo(
    title="El mejor corte de un nodo",
    topic="arboles",
    knobs=(Knob("umbral", "umbral", _THRESHOLDS, 3.5), Knob("impureza", "impureza", ("gini", "entropia"), "gini")),
    draw=_scene,
    tour=(
        Stop("Cortar en la punta deja un hijo puro, pero tan chico que Δ es poca.", {"umbral": 1.5}),
        Stop("El árbol prueba cada punto medio entre dos valores y anota su Δ.", {"umbral": 13.5}),
        Stop("Se queda con la barra más alta, aunque sus dos hijos sigan mezclados.", {"umbral": 7.5}),
        Stop("Con entropía, Δ se llama ganancia de información. Acá gana el mismo umbral.", {"impureza": "entropia"}),
    ),
    challenges=(
        Challenge(
            setting={"umbral": 7.5},
            move=("umbral", 1.5),
            question="Con el umbral en 1,5, el hijo izquierdo queda puro. ¿Qué pasa con la reducción de impureza Δ?",
            options=TREND,
            key="b",
            why="Baja de 0,255 a 0,038. Cada hijo pesa según su tamaño: el puro tiene 1 de los 14 puntos, y el otro "
            "queda casi tan mezclado como el padre.",
        ),
        Challenge(
            setting={"umbral": 7.5},
            move=("impureza", "entropia"),
            question="Con Gini gana el umbral 7,5. Si medís con entropía, ¿cuál gana?",
            options=("Uno menor", "El mismo", "Uno mayor"),
            key="b",
            why="Δ cambia de escala, de 0,255 a 0,408, pero gana el mismo umbral. Las dos medidas premian hijos puros "
            "y suelen coincidir, aunque no siempre.",
        ),
    ),
)
