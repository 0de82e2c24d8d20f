"""Choosing attributes before or inside a cross-validation, on pure noise."""

from statistics import fmean

import numpy as np

from parcial_cli.demos.demo import TREND, Challenge, Demo, Knob, Scene, Stop, whole_numbers
from parcial_cli.exercise.figure import Axis, Bars, Figure, Plot, Rule
from parcial_cli.experiments.datasets import pure_noise
from parcial_cli.experiments.plots import pairs
from parcial_cli.experiments.validation import selection_accuracies
from parcial_cli.notation.writing import percent

_ROWS, _FOLDS = 60, 5
_CLEAR_GAP = 0.1


def _panel(title: str, scores: list[float], group: int) -> Plot:
    return Plot(
        (Bars(pairs(whole_numbers(1, _FOLDS), scores), group, width=0.5), Rule("y", 0.5, "accuracy real: 50 %")),
        Axis("fold", (0.5, _FOLDS + 0.5), format="whole"),
        Axis(span=(0, 1), format="percent"),
        title,
        f"accuracy promedio: {percent(fmean(scores))}",
    )


def _scene(attributes: int, kept: int, sample: int) -> Scene:
    noise = pure_noise(np.random.default_rng(sample), _ROWS, attributes)
    leaked, honest = (selection_accuracies(noise, kept, _FOLDS, leak=leak) for leak in (True, False))
    if kept == attributes:
        remark = "Si se conservan todos no hay selección, y las dos cuentas coinciden."
    elif fmean(leaked) - fmean(honest) >= _CLEAR_GAP:
        remark = "La diferencia es fuga: la selección ya había visto las etiquetas de validación."
    else:
        remark = "En esta muestra la fuga no se nota, pero sigue estando mal. Probá con más atributos."
    notice = (
        f"Son {_ROWS} filas de ruido puro. Elegir antes de partir da {percent(fmean(leaked))}; elegir dentro de cada "
        f"fold, {percent(fmean(honest))}. {remark}"
    )
    return Scene(Figure((_panel("Elige antes de partir", leaked, 1), _panel("Elige en cada fold", honest, 0))), notice)


DEMO = Demo(
    title="Fuga al elegir atributos",
    topic="seleccion",
    knobs=(
        Knob("atributos", "atributos", (30, 50, 100, 200, 500, 1000, 1500, 3000), 1500),
        Knob("elegidos", "elegidos", (1, 2, 3, 5, 10, 15, 20, 30), 15),
        Knob("muestra", "muestra", whole_numbers(1, 20), 4),
    ),
    draw=_scene,
    tour=(
        Stop("Los atributos son ruido: en datos nuevos, cualquier modelo acierta el 50 %.", {"atributos": 1500}),
        Stop("Elegir con todas las filas da notas altísimas, muestra tras muestra. Es fuga.", {"muestra": 9}),
        Stop("Con pocos candidatos hay menos casualidades para aprovechar.", {"atributos": 30}),
        Stop("Con muchos, el engaño crece. Elegir dentro de cada fold sigue rondando el 50 %.", {"atributos": 3000}),
    ),
    challenges=(
        Challenge(
            setting={"atributos": 30},
            move=("atributos", 3000),
            question="Todo es ruido. Si hay 3000 atributos candidatos en vez de 30, ¿qué pasa con el accuracy de "
            "elegirlos antes de partir?",
            options=TREND,
            key="a",
            why="Sube de 67 % a 100 %. Entre más candidatos, más coinciden con la etiqueta por casualidad, y también "
            "en las filas de validación, porque la selección las vio. En datos nuevos daría 50 %.",
        ),
        Challenge(
            setting={"atributos": 30, "elegidos": 5},
            move=("elegidos", 30),
            question="Si te quedás con los 30 atributos, ¿cuál de las dos cuentas da más accuracy?",
            options=("Elegir antes de partir", "Elegir en cada fold", "Dan lo mismo"),
            key="c",
            why="Las dos dan 50 %. Si se conservan todos, nada se decide mirando las etiquetas de validación. La fuga "
            "venía de esa decisión, no del modelo.",
        ),
    ),
)
