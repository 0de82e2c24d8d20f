"""The direction of most variance."""

import math
from functools import cache

import numpy as np

from parcial_cli.demos.demo import TREND, Challenge, Demo, Knob, Scene, Stop
from parcial_cli.exercise.figure import Axis, Figure, Line, Plot, Points, Rule
from parcial_cli.experiments.arrays import Array
from parcial_cli.experiments.datasets import rotated, tilted_cloud
from parcial_cli.experiments.plots import PLANE_AXIS, pairs, scatter
from parcial_cli.experiments.projection import principal_components, unit_vector, variance_along
from parcial_cli.notation.writing import decimal, percent

_ANGLES = tuple(range(0, 181, 5))
_FIRST, _SECOND = 30, 120  # degrees


@cache
def _cloud() -> tuple[Array, dict[int, float]]:
    """Turned so that its components fall on the knob's notches, with the variance at each."""
    cloud = tilted_cloud(np.random.default_rng(1), 28, 0, (1.25, 0.5))
    x, y = principal_components(cloud).directions[0]
    cloud = rotated(cloud, math.radians(_FIRST) - math.atan2(y, x))
    return cloud, {angle: variance_along(cloud, math.radians(angle)) for angle in _ANGLES}


def _scene(angle: int) -> Scene:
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


DEMO = Demo(
    title="La dirección de máxima varianza",
    topic="pca",
    knobs=(Knob("angulo", "ángulo", _ANGLES, 80),),
    draw=_scene,
    tour=(
        Stop("Cada dato se proyecta sobre la recta. Su posición en ella es su score.", {"angulo": 80}),
        Stop("Al girar la recta cambia cuánto se desparraman los scores.", {"angulo": 0}),
        Stop("El pico de varianza es la primera componente: sigue el largo de la nube.", {"angulo": _FIRST}),
        Stop("A 90° de ella está la segunda, con la varianza que sobra.", {"angulo": _SECOND}),
    ),
    challenges=(
        Challenge(
            setting={"angulo": 30},
            move=("angulo", 120),
            question="A 30° está PC1, con el 84 % de la varianza. Si girás la recta 90°, ¿qué parte captura?",
            options=("0 %", "16 %", "84 %"),
            key="b",
            why="Captura el 16 %, justo lo que faltaba: es PC2. Las varianzas de dos direcciones perpendiculares del "
            "plano siempre suman el total.",
        ),
        Challenge(
            setting={"angulo": 0},
            move=("angulo", 180),
            question="Si girás la dirección media vuelta, de 0° a 180°, ¿qué pasa con la varianza de los scores?",
            options=TREND,
            key="c",
            why="Sigue en 0,77: es la misma recta, y los scores solo cambian de signo. Por eso el signo de una "
            "componente es arbitrario.",
        ),
    ),
)
