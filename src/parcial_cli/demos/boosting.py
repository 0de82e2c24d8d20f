"""Gradient boosting with stumps."""

from functools import cache

import numpy as np

from parcial_cli.demos.demo import Challenge, Demo, Knob, Scene, Stop
from parcial_cli.demos.fitting import CURVE_X, best_step, errors_plot, fit_plot, quality_at
from parcial_cli.exercise.figure import Axis, Figure
from parcial_cli.experiments.arrays import Array
from parcial_cli.experiments.curves import Curves, both_inputs, error_curves
from parcial_cli.experiments.datasets import noisy_wave
from parcial_cli.experiments.regression import boosted_stumps
from parcial_cli.notation.writing import decimal
from parcial_cli.text import counted

_STAGES = (1, 2, 3, 4, 5, 7, 10, 15, 20, 30, 50, 70, 100, 150, 200, 300, 500)
_WAVE = noisy_wave(np.random.default_rng(3), 30, 0.45)


@cache
def _boosted(rate: float) -> tuple[Array, Curves]:
    """The predictions over CURVE_X and both errors, from the first stage on."""
    rows = boosted_stumps(_WAVE.train, _STAGES[-1], rate, np.concatenate([CURVE_X, both_inputs(_WAVE)]))[1:]
    return rows[:, : len(CURVE_X)], error_curves(_WAVE, rows[:, len(CURVE_X) :], range(1, _STAGES[-1] + 1))


def _scene(stages: int, rate: float) -> Scene:
    predictions, curves = _boosted(rate)
    best, least = best_step(curves)
    notice = {
        "under": f"Con {counted(stages, 'stump')} todavía hay sesgo: cada etapa corrige una parte de los residuos.",
        "near": "Buen momento para parar: el error de validación está en su mínimo o cerca.",
        "over": "Sobreajuste: las últimas etapas ajustan ruido. Bajan el error de entrenamiento y suben el otro.",
    }[quality_at(curves, stages - 1, 0.08)]
    errors = errors_plot(curves, stages - 1, Axis("etapas", (1, _STAGES[-1]), log=True), top=0.7)
    # Without colour, a staircase and the true curve under it would be one tangle.
    figure = Figure((fit_plot(_WAVE.train, predictions[stages - 1], "suma", truth=False), errors))
    minimum = f"Con η = {decimal(rate)}, el mínimo de validación ({least}) está en la etapa {best}."
    return Scene(figure, f"{notice} {minimum}")


DEMO = Demo(
    title="Gradient boosting con stumps",
    topic="boosting",
    knobs=(Knob("etapas", "etapas", _STAGES, 3), Knob("eta", "tasa η", (0.05, 0.1, 0.2, 0.3, 0.5, 0.7, 1), 0.3)),
    draw=_scene,
    tour=(
        Stop("Un stump es un solo escalón: mucho sesgo.", {"etapas": 1}),
        Stop("Cada etapa ajusta otro stump a los residuos y lo suma, achicado por η.", {"etapas": 20}),
        Stop("Con demasiadas etapas persigue el ruido, y el error de validación vuelve a subir.", {"etapas": 500}),
        Stop("Con η grande el mínimo llega antes y el sobreajuste es peor.", {"eta": 1}),
        Stop("Con η chica hacen falta más etapas, pero pasarse cuesta menos.", {"eta": 0.05}),
    ),
    challenges=(
        Challenge(
            setting={"etapas": 20},
            move=("etapas", 500),
            question="Si pasás de 20 a 500 etapas, ¿qué pasa con los errores?",
            options=("Bajan los dos", "Se estancan los dos", "Baja el de entrenamiento y sube el de validación"),
            key="c",
            why="El de entrenamiento cae a 0,037 y el de validación sube de 0,251 a 0,363: en los residuos ya casi "
            "solo quedaba ruido. A diferencia de bagging, acá sumar árboles sí puede sobreajustar.",
        ),
        Challenge(
            setting={"etapas": 20},
            move=("eta", 0.05),
            question="Con η = 0,3 conviene parar en la etapa 23. Con η = 0,05, ¿cuándo conviene?",
            options=("Antes", "En la misma etapa", "Después"),
            key="c",
            why="En la etapa 146. Cada stump corrige una parte más chica del residuo, y hacen falta más para llegar a "
            "lo mismo: η y la cantidad de etapas se eligen juntas.",
        ),
    ),
)
