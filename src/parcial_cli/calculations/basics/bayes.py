"""The Bayes error, and the two gaps above it."""

import math
from fractions import Fraction
from functools import partial
from random import Random

from parcial_cli.calculations.framework import readers
from parcial_cli.calculations.framework.arguments import require, same_length
from parcial_cli.calculations.framework.arithmetic import HALF, Vector, dot, mean, shares, total
from parcial_cli.calculations.framework.declaration import Result, Variant, Working, Wrong
from parcial_cli.calculations.framework.decorators import calculation, example, hints, takes, variant
from parcial_cli.calculations.framework.sampling import distinct, partition, redraw_if
from parcial_cli.calculations.framework.steps import boxed, brief, equals, note, products, sentence
from parcial_cli.calculations.framework.tables import numbered
from parcial_cli.notation.writing import num

_ERROR = "R* = Σ P(x)·mín(p; 1 − p), con p = P(y = 1 | x)"
_GAPS = "aproximación = R(oráculo) − R*;  estimación = R(modelo) − R(oráculo)"
_SWAPPED = Wrong(
    "intercambiaste las brechas", "Aproximación va de Bayes al oráculo; estimación, del oráculo al modelo."
)
_WHOLE = Wrong("diste todo el exceso", "Eso es R(modelo) − R*, la suma de las dos brechas.")


@calculation("bayes", "Error de Bayes", topic="aprendizaje")
@hints("Aun conociendo la distribución, se erra cada vez que sale la clase menos probable.", _ERROR)
@takes("--px", readers.proportions, "P(x) para cada valor de x")
@takes("--py", readers.proportions, "P(y = 1 | x) para cada uno")
@example('--px "0,5 0,5" --py "0,9 0,3"')
def _solve_error(weights: Vector, chances: Vector) -> Working:
    same_length("--px", weights, "--py", chances)
    require(
        math.isclose(total(weights), 1),
        f"Las probabilidades de --px tienen que sumar 1, y suman {num(total(weights))}.",
    )
    misses = [min(chance, 1 - chance) for chance in chances]
    error = dot(weights, misses)
    predictions = ("da igual" if chance == HALF else int(chance > HALF) for chance in chances)
    yield sentence("En cada x, el predictor de Bayes elige la clase más probable y erra cuando sale la otra.")
    yield _ERROR
    yield numbered({"P(x)": weights, "p": chances, "predice": predictions, "erra": misses}, "x")
    yield boxed(f"R* = {products(weights, misses)} {equals(error)}")
    yield note("Ningún modelo baja de ahí, con ninguna cantidad de datos.")
    yield Result("error", "Error de Bayes", error)
    yield Wrong("diste la tasa de acierto", "En cada x se erra con la clase menos probable.", 1 - error)
    yield Wrong("no ponderaste por P(x)", "Cada x pesa según su probabilidad.", mean(misses))
    yield Wrong("calculaste P(y = 1)", "Donde p > ½ se predice 1, y lo que se erra es 1 − p.", dot(weights, chances))
    yield Wrong("sumaste sin ponderar", "Cada error se multiplica por su P(x).", total(misses))


@variant("bayes", "tabla")
def _distribution(random: Random) -> Variant:
    size = random.randint(2, 3)
    weights, chances = shares(partition(random, 10, size)), [value / 10 for value in distinct(random, size, 1, 9)]
    redraw_if(HALF in chances or len(set(weights)) == 1 or not min(chances) < HALF < max(chances))
    return Variant(
        "Se conoce la distribución de un problema con dos clases y pérdida 0-1.",
        numbered({"P(x)": weights, "P(y = 1 | x)": chances}, "x"),
        work=partial(_solve_error, weights, chances),
        asks=["error"],
        first_step=f"Con x = 1 conviene predecir {int(chances[0] > HALF)}: fijate con qué probabilidad se erra ahí.",
    )


@calculation("brechas", "Errores de aproximación y de estimación", topic="aprendizaje")
@hints("Una brecha es culpa de la familia elegida; la otra, de tener datos finitos.", _GAPS)
@takes("--bayes", readers.non_negative, "el error de Bayes")
@takes("--oraculo", readers.non_negative, "el error del mejor predictor de la familia")
@takes("--modelo", readers.non_negative, "el error de generalización del modelo ajustado")
@example("--bayes 0,05 --oraculo 0,12 --modelo 0,2")
def _solve_gaps(bayes: Fraction, oracle: Fraction, model: Fraction) -> Working:
    require(bayes <= oracle, "El oráculo no puede errar menos que el predictor de Bayes.")
    require(oracle <= model, "El modelo no puede errar menos que el oráculo, que es el mejor de su familia.")
    approximation, estimation = oracle - bayes, model - oracle
    if approximation == estimation:
        meaning = "Pesan lo mismo. Más capacidad baja la de aproximación; más datos, la de estimación."
    elif approximation > estimation:
        meaning = "Domina la aproximación: hace falta una familia más flexible; más datos no la achican."
    else:
        meaning = "Domina la estimación: ayudan más datos o una familia más simple."
    estimation_mistakes = [_SWAPPED.giving(approximation), _WHOLE.giving(model - bayes)]
    yield _GAPS
    yield boxed(f"aproximación = {brief(oracle)} − {brief(bayes)} {equals(approximation)}")
    yield boxed(f"estimación = {brief(model)} − {brief(oracle)} {equals(estimation)}")
    yield note(meaning)
    yield Result("aproximacion", "Error de aproximación", approximation)
    yield _SWAPPED.giving(estimation)
    yield _WHOLE.giving(model - bayes)
    yield Wrong(
        "no restaste el error de Bayes", "Ese es el error del oráculo; la brecha es lo que supera a R*.", oracle
    )
    yield Result("estimacion", "Error de estimación", estimation, estimation_mistakes)


@variant("brechas", "descomponer")
def _errors(random: Random) -> Variant:
    bayes, oracle, model = (value / 100 for value in sorted(distinct(random, 3, 2, 35)))
    redraw_if(oracle - bayes == model - oracle)
    return Variant(
        f"El error de Bayes de un problema es {num(bayes)}. El mejor predictor de la familia elegida erra "
        f"{num(oracle)}, y el que ajustaste erra {num(model)} en datos nuevos.",
        work=partial(_solve_gaps, bayes, oracle, model),
        asks=["aproximacion", "estimacion"],
        first_step=f"El oráculo es el mejor de la familia: el que erra {num(oracle)}.",
    )
