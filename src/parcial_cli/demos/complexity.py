"""Under- and overfitting, as the degree of a polynomial grows."""

from functools import cache

import numpy as np

from parcial_cli.demos.demo import TREND, Challenge, Demo, Knob, Scene, Stop, whole_numbers
from parcial_cli.demos.fitting import CURVE_X, best_step, errors_plot, fit_plot, quality_at
from parcial_cli.exercise.figure import Axis, Figure
from parcial_cli.experiments.curves import Curves
from parcial_cli.experiments.datasets import Split, noisy_wave
from parcial_cli.experiments.regression import polynomial, polynomial_errors

_DEGREES = whole_numbers(0, 13)
_WAVE_SEEDS = (3, 6, 2, 7, 1)


@cache
def _polynomials(sample: int) -> tuple[Split, Curves]:
    data = noisy_wave(np.random.default_rng(_WAVE_SEEDS[sample - 1]), len(_DEGREES), 0.25)
    return data, polynomial_errors(data, _DEGREES)


def _scene(degree: int, sample: int) -> Scene:
    data, curves = _polynomials(sample)
    best, least = best_step(curves)
    notice = {
        "under": "Subajuste: el polinomio es demasiado rígido para la curva y los dos errores quedan altos. Eso es "
        "sesgo, y cambiar de muestra no lo arregla.",
        "near": "Buen ajuste: sigue la curva sin perseguir el ruido, y el error de validación está en su mínimo o "
        "cerca.",
        "over": "Sobreajuste: bajó el error de entrenamiento pero subió el de validación. Eso es varianza: con otra "
        "muestra, el polinomio saldría muy distinto.",
    }[quality_at(curves, degree, 0.25)]
    if degree == _DEGREES[-1]:
        notice = (
            f"Sobreajuste total: con {degree + 1} coeficientes pasa por los {degree + 1} puntos. El error de "
            "entrenamiento es 0 y el de validación se sale del gráfico."
        )
    fit = fit_plot(data.train, polynomial(data.train, degree, CURVE_X), "polinomio")
    figure = Figure((fit, errors_plot(curves, degree, Axis("grado", format="whole"), top=0.6)))
    return Scene(figure, f"{notice} El mejor grado acá es {best} (val. {least}).")


DEMO = Demo(
    title="Complejidad y los dos errores",
    topic="bases",
    knobs=(Knob("grado", "grado", _DEGREES, 1), Knob("muestra", "muestra", whole_numbers(1, len(_WAVE_SEEDS)), 1)),
    draw=_scene,
    tour=(
        Stop("Una recta no puede seguir esta curva: erra mucho en entrenamiento y en validación.", {"grado": 1}),
        Stop("Con grado 3 ya tiene la forma justa, y bajan los dos errores.", {"grado": 3}),
        Stop("Con otras muestras el polinomio queda parecido: poca varianza.", {"muestra": 5}),
        Stop("Más grado: el error de entrenamiento sigue bajando y el de validación se dispara.", {"grado": 12}),
        Stop("Ahora cada muestra da un polinomio muy distinto: eso es varianza alta.", {"muestra": 1}),
    ),
    challenges=(
        Challenge(
            setting={"grado": 3},
            move=("grado", 12),
            question="Si el grado sube de 3 a 12, ¿qué pasa con los errores?",
            options=("Bajan los dos", "Baja el de entrenamiento y sube el de validación", "Suben los dos"),
            key="b",
            why="El de entrenamiento llega casi a 0 y el de validación salta de 0,068 a 8,271. Con tanta libertad el "
            "polinomio copia el ruido de estos puntos, que en datos nuevos es otro: sobreajuste.",
        ),
        Challenge(
            setting={"grado": 1},
            move=("grado", 3),
            question="Si el grado sube de 1 a 3, ¿qué pasa con el error de validación?",
            options=TREND,
            key="b",
            why="Baja de 0,269 a 0,068. La recta no podía seguir la curva: tenía sesgo. Mientras el modelo subajusta, "
            "darle flexibilidad mejora los dos errores.",
        ),
    ),
)
