"""Standardising an attribute."""

from fractions import Fraction
from functools import partial
from random import Random
from statistics import median

from parcial_cli.calculations.framework.arguments import Input, reals, require
from parcial_cli.calculations.framework.arithmetic import Vector, mean, minus, sqrt, squared_deviations, total
from parcial_cli.calculations.framework.declaration import Calculation, Mistake, Result, Variant, Worked
from parcial_cli.calculations.framework.sampling import distinct
from parcial_cli.calculations.framework.steps import added, equals, literal, note, numbered, result, term, vec

_FORMULA = "z = (x − media)/desvío, con desvío = √(Σ (x − media)²/n)"
_SAMPLE = "dividiste por n − 1", "Ese es el desvío muestral; para estandarizar, el curso divide por n."
_VARIANCE = "usaste la varianza en vez del desvío", "Falta la raíz: el desvío es la raíz de la varianza."


def deviation(values: Vector) -> Fraction:
    return sqrt(squared_deviations(values) / len(values))


def _solve(values: Vector) -> Worked:
    require(len(set(values)) > 1, "El desvío es 0: hacen falta al menos dos valores distintos.")
    size, centre, spread, summed = len(values), mean(values), deviation(values), squared_deviations(values)
    gaps = minus(values, [centre] * size)
    scores, variance, sample = [gap / spread for gap in gaps], summed / size, sqrt(summed / (size - 1))
    score_mistakes = [
        Mistake(*_SAMPLE, [gap / sample for gap in gaps], convention=True),
        Mistake(*_VARIANCE, [gap / variance for gap in gaps]),
        Mistake("no restaste la media", "Primero se centra y después se divide.", [value / spread for value in values]),
        Mistake("no dividiste por el desvío", "Eso solo centra: falta dividir.", gaps),
    ]
    centre_mistakes = [
        Mistake("diste la mediana", "La media es la suma dividida por n.", median(values)),
        Mistake("sumaste en vez de promediar", "Falta dividir por n.", total(values)),
    ]
    spread_mistakes = [Mistake(*_SAMPLE, sample, convention=True), Mistake(*_VARIANCE, variance)]
    return Worked(
        [
            _FORMULA,
            f"media = ({added(values)})/{size} {equals(centre)}",
            f"desvío = √(({added(gap**2 for gap in gaps)})/{size}) = √{term(variance)} {equals(spread)}",
            numbered({"x": values, "x − media": gaps, "z": scores}),
            result(f"z = {vec(scores)}"),
            note("Quedan con media 0 y desvío 1. Los dos se calculan solo con el entrenamiento."),
        ],
        [
            Result(
                "z",
                "Valores estandarizados, en orden",
                scores,
                score_mistakes,
                [f"({literal(x)} - media) / desvio" for x in values],
            ),
            Result("media", "Media", centre, centre_mistakes),
            Result("desvio", "Desvío", spread, spread_mistakes),
        ],
    )


def _attribute(random: Random) -> Variant | None:
    values = sorted(distinct(random, random.randint(3, 4), 1, 20))
    if mean(values).denominator > 1:
        return None
    return Variant(
        [f"En el entrenamiento, un atributo vale {vec(values)}. Estandarizalo; para el desvío, dividí por n."],
        partial(_solve, values),
        "media desvio z",
        f"La media es ({added(values)})/{len(values)}; restásela a cada valor.",
    )


ESTANDARIZAR: Calculation = Calculation(
    topic="bases",
    title="Estandarizar un atributo",
    example="2 4 6",
    idea="Cada valor pasa a decir a cuántos desvíos está de la media.",
    formula=_FORMULA,
    inputs=[Input("VALORES", reals, "los valores del atributo", spread=True)],
    solve=_solve,
    generators={"atributo": _attribute},
)
