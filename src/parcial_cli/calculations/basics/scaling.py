"""Standardising an attribute."""

from functools import partial
from random import Random
from statistics import median

from parcial_cli.calculations.framework import readers
from parcial_cli.calculations.framework.arguments import require
from parcial_cli.calculations.framework.arithmetic import Vector, centred, mean, sqrt, squared_deviations, total
from parcial_cli.calculations.framework.declaration import Result, Variant, Working, Wrong
from parcial_cli.calculations.framework.decorators import calculation, example, hints, takes, variant
from parcial_cli.calculations.framework.follows import constant
from parcial_cli.calculations.framework.sampling import distinct, redraw_if
from parcial_cli.calculations.framework.steps import added, boxed, equals, note, term, vec
from parcial_cli.calculations.framework.tables import numbered

_FORMULA = "z = (x − media)/desvío, con desvío = √(Σ (x − media)²/n)"
_SAMPLE = Wrong(
    "dividiste por n − 1", "Ese es el desvío muestral; para estandarizar, el curso divide por n.", convention=True
)
_VARIANCE = Wrong("usaste la varianza en vez del desvío", "Falta la raíz: el desvío es la raíz de la varianza.")


@calculation("estandarizar", "Estandarizar un atributo", topic="bases")
@hints("Cada valor pasa a decir a cuántos desvíos está de la media.", _FORMULA)
@takes("VALORES", readers.reals, "los valores del atributo", spread=True)
@example("2 4 6")
def _solve(values: Vector) -> Working:
    require(len(set(values)) > 1, "El desvío es 0: hacen falta al menos dos valores distintos.")
    size, centre, gaps, summed = len(values), mean(values), centred(values), squared_deviations(values)
    variance = summed / size
    spread, sample = sqrt(variance), sqrt(summed / (size - 1))
    scores = [gap / spread for gap in gaps]
    spread_mistakes = [_SAMPLE.giving(sample), _VARIANCE.giving(variance)]
    rules = [f"({constant(x)} - media) / desvio" for x in values]
    yield _FORMULA
    yield f"media = ({added(values)})/{size} {equals(centre)}"
    yield f"desvío = √(({added(gap**2 for gap in gaps)})/{size}) = √{term(variance)} {equals(spread)}"
    yield numbered({"x": values, "x − media": gaps, "z": scores})
    yield boxed(f"z = {vec(scores)}")
    yield note("Quedan con media 0 y desvío 1. Los dos se calculan solo con el entrenamiento.")
    yield Result("z", "Valores estandarizados, en orden", scores, follows=rules)
    yield _SAMPLE.giving([gap / sample for gap in gaps])
    yield _VARIANCE.giving([gap / variance for gap in gaps])
    yield Wrong("no restaste la media", "Primero se centra y después se divide.", [value / spread for value in values])
    yield Wrong("no dividiste por el desvío", "Eso solo centra: falta dividir.", gaps)
    yield Result("media", "Media", centre)
    yield Wrong("diste la mediana", "La media es la suma dividida por n.", median(values))
    yield Wrong("sumaste en vez de promediar", "Falta dividir por n.", total(values))
    yield Result("desvio", "Desvío", spread, spread_mistakes)


@variant("estandarizar", "atributo")
def _attribute(random: Random) -> Variant:
    values = sorted(distinct(random, random.randint(3, 4), 1, 20))
    redraw_if(mean(values).denominator > 1)
    return Variant(
        f"En el entrenamiento, un atributo vale {vec(values)}. Estandarizalo; para el desvío, dividí por n.",
        work=partial(_solve, values),
        asks=["media", "desvio", "z"],
        first_step=f"La media es ({added(values)})/{len(values)}; restásela a cada valor.",
    )
