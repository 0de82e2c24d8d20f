"""The direction of most variance, and how many components to keep."""

import math
from fractions import Fraction
from functools import cache
from itertools import accumulate

import numpy as np

from parcial_cli.calculations.representations.pca import components_needed
from parcial_cli.demos.declaration import Demo, Knob, Scene, Shot, whole
from parcial_cli.exercise.figure import Axis, Bars, Figure, Line, Plot, Points, Rule
from parcial_cli.experiments.arrays import Array
from parcial_cli.experiments.datasets import rotated, tilted_cloud
from parcial_cli.experiments.plots import PLANE_AXIS, pairs, scatter
from parcial_cli.experiments.projection import principal_components, unit_vector, variance_along
from parcial_cli.notation.rounding import as_fraction
from parcial_cli.notation.writing import decimal, percent
from parcial_cli.text import counted

_ANGLES = tuple(range(0, 181, 5))
_FIRST, _SECOND = 30, 120  # degrees


@cache
def _cloud() -> tuple[Array, dict[int, float]]:
    """Turned so that its components fall on the knob's notches, with the variance at each."""
    cloud = tilted_cloud(np.random.default_rng(1), 28, 0, (1.25, 0.5))
    x, y = principal_components(cloud).directions[0]
    cloud = rotated(cloud, math.radians(_FIRST) - math.atan2(y, x))
    return cloud, {angle: variance_along(cloud, math.radians(angle)) for angle in _ANGLES}


def _direction(angle: int) -> Scene:
    (cloud, variances), direction = _cloud(), unit_vector(math.radians(angle))
    axis = Line(pairs(*np.outer(direction, (-5, 5))), None)
    projections = scatter(np.outer(cloud @ direction, direction), 1, "proyecciones (scores)", "strong")
    plane = Plot((axis, scatter(cloud, 0, "datos", "faint"), projections), PLANE_AXIS, PLANE_AXIS, equal_aspect=True)
    curve = Plot(
        (
            Line(tuple(variances.items()), 2),
            Rule("x", angle),
            Points(((angle, variances[angle]),), 2, "esta recta", "strong"),
        ),
        Axis("ángulo", (0, 180), ticks=tuple((each, f"{each}°") for each in range(0, 181, 45))),
        Axis("varianza", (0, 1.1 * variances[_FIRST])),
    )
    total = variances[_FIRST] + variances[_SECOND]
    if angle == _FIRST:
        remark = "Es PC1: en ninguna otra dirección las proyecciones quedan más desparramadas."
    elif angle == _SECOND:
        remark = "Es PC2: está a 90° de PC1 y se queda con lo que PC1 no captura. En el plano, es el mínimo."
    else:
        remark = f"Girá hacia el pico de la curva: PC1 captura el {percent(variances[_FIRST] / total)}."
    captured = f"{decimal(variances[angle], 2)}, el {percent(variances[angle] / total)} del total"
    return Scene(Figure((plane, curve)), f"A {angle}° la varianza de los scores es {captured}. {remark}")


PCA = Demo(
    "La dirección de máxima varianza",
    "pca",
    (Knob("angulo", "ángulo", _ANGLES, 80),),
    _direction,
    (
        Shot("Cada dato se proyecta sobre la recta. Su posición en ella es su score.", {"angulo": 80}),
        Shot("Al girar la recta cambia cuánto se desparraman los scores.", {"angulo": 0}),
        Shot("El pico de varianza es la primera componente: sigue el largo de la nube.", {"angulo": _FIRST}),
        Shot("A 90° de ella está la segunda, con la varianza que sobra.", {"angulo": _SECOND}),
    ),
)

_ATTRIBUTES = 8
_CORRELATED, _INDEPENDENT, _UNSCALED = "correlacionados", "independientes", "sin-escalar"
_WHY = {
    _CORRELATED: "Los atributos repiten información, y pocas componentes la resumen.",
    _INDEPENDENT: "Sin correlación entre atributos hay poco que comprimir.",
    _UNSCALED: "Ojo: PC1 es casi solo el atributo de números más grandes.",
}


@cache
def _shares(data: str) -> list[Fraction]:
    rng = np.random.default_rng(0)
    rows = rng.normal(0, 1, (300, _ATTRIBUTES))
    if data != _INDEPENDENT:
        rows = 0.6 * rows + rng.normal(0, 1, (len(rows), 3)) @ rng.normal(0, 1, (3, _ATTRIBUTES))
    rows /= rows.std(axis=0)
    if data == _UNSCALED:
        rows[:, 0] *= 10
    return [Fraction(share) for share in principal_components(rows).shares.tolist()]


def _components(kept: int, goal: int, data: str) -> Scene:
    shares, threshold = _shares(data), as_fraction(goal) / 100
    bars, reached = pairs(whole(1, _ATTRIBUTES), map(float, shares)), list(map(float, accumulate(shares)))
    plot = Plot(
        (
            Bars(bars[:kept], 0, "se conserva", 0.5),
            Bars(bars[kept:], None, "se descarta", 0.5),
            Line(pairs(whole(1, _ATTRIBUTES), reached), 1, "acumulada", marked=True),
            Rule("y", float(threshold), "umbral", 2),
        ),
        Axis("componente", (0.5, _ATTRIBUTES + 0.5), format="whole"),
        Axis("varianza explicada", (0, 1), format="percent"),
    )
    needed = components_needed(shares, threshold)
    if kept == needed:
        verdict = f"es la menor cantidad que llega al {goal} %"
    else:
        verdict = f"{'no llega al' if kept < needed else 'supera el'} {goal} %, que se alcanza con {needed}"
    notice = f"Con {counted(kept, 'componente')} se explica el {decimal(100 * reached[kept - 1], 1)} %: {verdict}."
    return Scene(Figure((plot,)), f"{notice} {_WHY[data]}")


COMPONENTES = Demo(
    "Cuántas componentes conservar",
    "pca",
    (
        Knob("m", "cantidad M", whole(1, _ATTRIBUTES), 2),
        Knob("umbral", "umbral (%)", (50, 60, 70, 75, 80, 85, 90, 95, 99), 85),
        Knob("datos", "atributos", tuple(_WHY), _CORRELATED),
    ),
    _components,
    (
        Shot("Cada barra es la parte de la varianza que explica una componente, de mayor a menor.", {"m": 1}),
        Shot("Se suman componentes hasta que la acumulada cruza el umbral.", {"m": 3}),
        Shot(
            "Pasado el codo, cada una aporta poco: exigir 99 % obliga a conservar casi todas.", {"umbral": 99, "m": 8}
        ),
        Shot("Con atributos independientes no hay codo ni mucho que comprimir.", {"datos": _INDEPENDENT}),
        Shot("Sin estandarizar, el atributo de números más grandes se adueña de PC1.", {"datos": _UNSCALED}),
    ),
)
