"""Choosing attributes before or inside a cross-validation, on pure noise."""

from statistics import fmean

import numpy as np

from parcial_cli.demos.declaration import Demo, Knob, Scene, Shot, whole
from parcial_cli.exercise.figure import Axis, Bars, Figure, Plot, Rule
from parcial_cli.experiments.datasets import pure_noise
from parcial_cli.experiments.plots import pairs
from parcial_cli.experiments.validation import selection_accuracies
from parcial_cli.notation.writing import percent

_ROWS, _FOLDS = 60, 5
_CLEAR_GAP = 0.1


def _panel(title: str, scores: list[float], group: int) -> Plot:
    return Plot(
        (Bars(pairs(whole(1, _FOLDS), scores), group, width=0.5), Rule("y", 0.5, "accuracy real: 50 %")),
        Axis("fold", (0.5, _FOLDS + 0.5), format="whole"),
        Axis(span=(0, 1), format="percent"),
        title,
        f"accuracy promedio: {percent(fmean(scores))}",
    )


def _leak(attributes: int, kept: int, sample: int) -> Scene:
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


FUGA = Demo(
    "Fuga al elegir atributos",
    "seleccion",
    (
        Knob("atributos", "atributos", (30, 50, 100, 200, 500, 1000, 1500, 3000), 1500),
        Knob("elegidos", "elegidos", (1, 2, 3, 5, 10, 15, 20, 30), 15),
        Knob("muestra", "muestra", whole(1, 20), 4),
    ),
    _leak,
    (
        Shot("Los atributos son ruido: en datos nuevos, cualquier modelo acierta el 50 %.", {"atributos": 1500}),
        Shot("Elegir con todas las filas da notas altísimas, muestra tras muestra. Es fuga.", {"muestra": 9}),
        Shot("Con pocos candidatos hay menos casualidades para aprovechar.", {"atributos": 30}),
        Shot("Con muchos, el engaño crece. Elegir dentro de cada fold sigue rondando el 50 %.", {"atributos": 3000}),
    ),
)
