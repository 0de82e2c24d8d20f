"""How many principal components to keep."""

from fractions import Fraction
from functools import cache
from itertools import accumulate

import numpy as np

from parcial_cli.calculations.representations.pca import components_needed
from parcial_cli.demos.demo import TREND, Challenge, Demo, Knob, Scene, Stop, whole_numbers
from parcial_cli.exercise.figure import Axis, Bars, Figure, Line, Plot, Rule
from parcial_cli.experiments.plots import pairs
from parcial_cli.experiments.projection import principal_components
from parcial_cli.notation.rounding import as_fraction
from parcial_cli.notation.writing import percent
from parcial_cli.text import counted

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


def _scene(kept: int, goal: int, data: str) -> Scene:
    shares, threshold = _shares(data), as_fraction(goal) / 100
    bars, reached = pairs(whole_numbers(1, _ATTRIBUTES), map(float, shares)), list(map(float, accumulate(shares)))
    plot = Plot(
        (
            Bars(bars[:kept], 0, "se conserva", 0.5),
            Bars(bars[kept:], None, "se descarta", 0.5),
            Line(pairs(whole_numbers(1, _ATTRIBUTES), reached), 1, "acumulada", marked=True),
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
    notice = f"Con {counted(kept, 'componente')} se explica el {percent(reached[kept - 1], 1)}: {verdict}."
    return Scene(Figure((plot,)), f"{notice} {_WHY[data]}")


DEMO = Demo(
    title="Cuántas componentes conservar",
    topic="pca",
    knobs=(
        Knob("m", "cantidad M", whole_numbers(1, _ATTRIBUTES), 2),
        Knob("umbral", "umbral (%)", (50, 60, 70, 75, 80, 85, 90, 95, 99), 85),
        Knob("datos", "atributos", tuple(_WHY), _CORRELATED),
    ),
    draw=_scene,
    tour=(
        Stop("Cada barra es la parte de la varianza que explica una componente, de mayor a menor.", {"m": 1}),
        Stop("Se suman componentes hasta que la acumulada cruza el umbral.", {"m": 3}),
        Stop(
            "Pasado el codo, cada una aporta poco: exigir 99 % obliga a conservar casi todas.", {"umbral": 99, "m": 8}
        ),
        Stop("Con atributos independientes no hay codo ni mucho que comprimir.", {"datos": _INDEPENDENT}),
        Stop("Sin estandarizar, el atributo de números más grandes se adueña de PC1.", {"datos": _UNSCALED}),
    ),
    challenges=(
        Challenge(
            setting={"m": 3},
            move=("datos", "independientes"),
            question="Con atributos correlacionados, 3 componentes llegan al 85 %. Si son independientes, ¿cuántas "
            "hacen falta?",
            options=("Menos", "Las mismas", "Más"),
            key="c",
            why="Hacen falta 7. PCA comprime aprovechando lo que los atributos repiten; si no repiten nada, todas las "
            "componentes explican más o menos lo mismo.",
        ),
        Challenge(
            setting={"m": 1},
            move=("datos", "sin-escalar"),
            question="Si no estandarizás y un atributo queda en una escala diez veces mayor, ¿qué pasa con la parte "
            "que explica PC1?",
            options=TREND,
            key="a",
            why="Sube de 46,1 % a 95 %, y es un espejismo: PC1 copia al atributo de números más grandes. La varianza "
            "depende de las unidades, y por eso antes se estandariza.",
        ),
    ),
)
