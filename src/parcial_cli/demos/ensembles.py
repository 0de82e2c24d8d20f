"""Averaging trees, bootstrap samples, and boosting stumps."""

from fractions import Fraction
from functools import cache

import numpy as np

from parcial_cli.calculations.ensembles.averaging import out_of_bag, variance_of_average
from parcial_cli.calculations.framework.steps import equals
from parcial_cli.demos.declaration import Demo, Knob, Scene, Shot, steps, whole
from parcial_cli.demos.fitting import GRID, best_step, errors_plot, fit_plot, progress
from parcial_cli.exercise.figure import Axis, Cell, Figure, Grid, Line, Plot, Points, Rule
from parcial_cli.experiments.arrays import Array
from parcial_cli.experiments.curves import Curves, both_inputs, error_curves
from parcial_cli.experiments.datasets import noisy_wave
from parcial_cli.experiments.regression import boosted_stumps
from parcial_cli.notation.rounding import as_fraction
from parcial_cli.notation.writing import decimal, percent
from parcial_cli.text import counted

_ONE_TREE = Fraction(4)  # σ²
_SIZES = (1, 2, 3, 4, 5, 7, 10, 15, 20, 30, 50, 70, 100, 150, 200, 300, 500)


def _variance(trees: int, correlation: float) -> Scene:
    rho = as_fraction(correlation)
    value, floor = variance_of_average(_ONE_TREE, rho, trees), rho * _ONE_TREE
    curve = tuple((size, float(variance_of_average(_ONE_TREE, rho, size))) for size in _SIZES)
    plot = Plot(
        (
            Line(curve, 0, "varianza del promedio"),
            Rule("y", float(floor), f"piso ρσ² = {decimal(floor)}", 2),
            Points(((trees, float(value)),), 1, f"B = {trees}", "strong"),
        ),
        Axis("árboles B", (1, _SIZES[-1]), log=True),
        Axis("varianza", (0, float(_ONE_TREE))),
    )
    if rho == 1:
        notice = "Con ρ = 1 los árboles son copias: promediarlos no baja nada, sean cuantos sean."
    elif rho == 0:
        notice = "Con ρ = 0 no hay piso: queda σ²/B, que tiende a 0. Pero árboles de los mismos datos se parecen."
    elif value - floor <= floor / 10:
        notice = (
            f"Ya casi toca el piso: infinitos árboles solo quitarían {decimal(value - floor)} más. Para seguir "
            "bajando hay que achicar ρ, y eso hace el random forest al sortear atributos."
        )
    else:
        notice = (
            f"Sumar árboles todavía puede quitar {decimal(value - floor)}. El resto, ρσ² = {decimal(floor)}, es lo "
            "que comparten todos y no se va con ningún B."
        )
    working = f"{decimal(rho)}·{_ONE_TREE} + {decimal(1 - rho)}·{_ONE_TREE}/{trees}"
    return Scene(Figure((plot,), f"Var = ρσ² + (1 − ρ)σ²/B = {working} {equals(value)}"), notice)


VARIANZA = Demo(
    "Varianza de un promedio de árboles",
    "bagging",
    (Knob("b", "árboles B", _SIZES, 5), Knob("rho", "correlación ρ", steps(0, 1, 0.05), 0.5)),
    _variance,
    (
        Shot("Un árbol solo tiene varianza σ² = 4.", {"b": 1}),
        Shot("Los primeros árboles que se promedian la bajan mucho.", {"b": 10}),
        Shot("Después casi no cambia: choca con el piso ρσ².", {"b": 500}),
        Shot("El piso baja si los árboles se parecen menos. Para eso el bosque sortea atributos.", {"rho": 0.1}),
    ),
)

_SAMPLE_SIZES = (5, 10, 20, 30, 40, 50, 60)
_PER_ROW = 10


def _bootstrap(sample: int, size: int) -> Scene:
    drawn = np.bincount(np.random.default_rng((size, sample)).integers(size, size=size), minlength=size).tolist()
    cells = [Cell(str(times), 0 if times else None, marked=not times) for times in drawn]
    grid = Grid(
        tuple(tuple(cells[start : start + _PER_ROW]) for start in range(0, size, _PER_ROW)),
        title="Veces que salió cada una",
        note="[0]: quedó afuera (OOB)",
    )
    outside, expected = drawn.count(0), out_of_bag(size)
    curve = tuple((n, float(out_of_bag(n))) for n in range(2, _SAMPLE_SIZES[-1] + 1))
    plot = Plot(
        (Line(curve, 0, "esperado: (1 − 1/n)ⁿ"), Points(((size, outside / size),), 1, "esta muestra", "strong")),
        Axis("n", (0, _SAMPLE_SIZES[-1]), format="whole"),
        Axis("afuera", (0, 0.8), format="percent"),
    )
    notice = (
        f"En {size} extracciones con reposición {'quedó' if outside == 1 else 'quedaron'} afuera {outside} "
        f"({percent(outside / size)}); en promedio es el {decimal(100 * expected, 1)} %, que tiende a 36,8 %. "
        "Las que un árbol no vio sirven para validarlo."
    )
    return Scene(Figure((grid, plot)), notice)


BOOTSTRAP = Demo(
    "Muestra bootstrap y out-of-bag",
    "bagging",
    (Knob("muestra", "muestra", whole(1, 20), 1), Knob("n", "tamaño n", _SAMPLE_SIZES, 30)),
    _bootstrap,
    (
        Shot("Se sortea n veces con reposición: unas observaciones se repiten y otras no salen.", {"muestra": 1}),
        Shot("Cada árbol recibe otra muestra, y deja afuera otras observaciones.", {"muestra": 6}),
        Shot("Agrandar n no lo evita: en promedio sigue quedando afuera cerca del 37 %.", {"n": 60}),
        Shot("Cada observación se valida con los árboles que no la vieron: es el error OOB.", {"muestra": 12}),
    ),
)

_WAVE = noisy_wave(np.random.default_rng(3), 30, 0.45)


@cache
def _boosted(rate: float) -> tuple[Array, Curves]:
    """The predictions over GRID and both errors, from the first stage on."""
    rows = boosted_stumps(_WAVE.train, _SIZES[-1], rate, np.concatenate([GRID, both_inputs(_WAVE)]))[1:]
    return rows[:, : len(GRID)], error_curves(_WAVE, rows[:, len(GRID) :], range(1, _SIZES[-1] + 1))


def _boosting(stages: int, rate: float) -> Scene:
    predictions, curves = _boosted(rate)
    best, least = best_step(curves)
    notice = {
        "under": f"Con {counted(stages, 'stump')} todavía hay sesgo: cada etapa corrige una parte de los residuos.",
        "near": "Buen momento para parar: el error de validación está en su mínimo o cerca.",
        "over": "Sobreajuste: las últimas etapas ajustan ruido. Bajan el error de entrenamiento y suben el otro.",
    }[progress(curves, stages - 1, 0.08)]
    errors = errors_plot(curves, stages - 1, Axis("etapas", (1, _SIZES[-1]), log=True), top=0.7)
    # Without colour, a staircase and the true curve under it would be one tangle.
    figure = Figure((fit_plot(_WAVE.train, predictions[stages - 1], "suma", truth=False), errors))
    return Scene(
        figure, f"{notice} Con η = {decimal(rate)}, el mínimo de validación ({least}) está en la etapa {best}."
    )


BOOSTING = Demo(
    "Gradient boosting con stumps",
    "boosting",
    (Knob("etapas", "etapas", _SIZES, 3), Knob("eta", "tasa η", (0.05, 0.1, 0.2, 0.3, 0.5, 0.7, 1), 0.3)),
    _boosting,
    (
        Shot("Un stump es un solo escalón: mucho sesgo.", {"etapas": 1}),
        Shot("Cada etapa ajusta otro stump a los residuos y lo suma, achicado por η.", {"etapas": 20}),
        Shot("Con demasiadas etapas persigue el ruido, y el error de validación vuelve a subir.", {"etapas": 500}),
        Shot("Con η grande el mínimo llega antes y el sobreajuste es peor.", {"eta": 1}),
        Shot("Con η chica hacen falta más etapas, pero pasarse cuesta menos.", {"eta": 0.05}),
    ),
)
