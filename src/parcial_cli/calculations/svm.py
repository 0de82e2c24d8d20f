"""Support vector machines: the RBF kernel, the hinge loss and the margin."""

from collections.abc import Sequence
from fractions import Fraction
from functools import partial
from random import Random

from parcial_cli.calculations.framework import readers
from parcial_cli.calculations.framework.arguments import require, same_length
from parcial_cli.calculations.framework.arithmetic import ONE, ZERO, Vector, exp, mean, minus, sqrt, squared_norm, total
from parcial_cli.calculations.framework.declaration import Result, Variant, Working, Wrong, carried
from parcial_cli.calculations.framework.decorators import calculation, example, hints, takes, variant, variants
from parcial_cli.calculations.framework.follows import constant, sum_of_items
from parcial_cli.calculations.framework.interpretation import Interpretation
from parcial_cli.calculations.framework.sampling import integers, pick, redraw_if, steps_of
from parcial_cli.calculations.framework.steps import added, boxed, brief, equals, note, squares, term, vec
from parcial_cli.calculations.framework.tables import numbered
from parcial_cli.notation.writing import num

_RBF = "K(x, x′) = exp(−γ·‖x − x′‖²)"
_HINGE = "pérdida = máx(0; 1 − y·f(x))"
_MARGIN = "ancho = 2/‖w‖"
_UNSQUARED = Wrong("no elevaste la distancia al cuadrado", "En el kernel va ‖x − x′‖², sin raíz.")
_LARGEST_EXPONENT = 600


@calculation("rbf", "Kernel RBF entre dos puntos", topic="svm")
@hints("El kernel es un parecido que decae con la distancia; γ dice qué tan rápido.", _RBF)
@takes("A", readers.reals, "el primer punto")
@takes("B", readers.reals, "el segundo punto")
@takes("--gamma", readers.non_negative, "γ")
@example('"1 2" "0 4" --gamma 0,5')
def _solve_rbf(a: Vector, b: Vector, gamma: Fraction) -> Working:
    same_length("A", a, "B", b)
    gap = minus(a, b)
    squared = squared_norm(gap)
    power = gamma * squared
    kernel = exp(-power)
    yield _RBF
    yield f"x − x′ = {vec(gap)}"
    yield f"‖x − x′‖² = {squares(gap)} {equals(squared)}"
    yield boxed(f"K = exp(−{term(gamma)}·{term(squared)}) = exp({brief(-power)}) {equals(kernel)}")
    yield note("Vale 1 para dos puntos iguales y cae hacia 0 al alejarse; con γ más grande cae más rápido.")
    yield Result("kernel", "Valor del kernel", kernel, follows=f"exp(-{constant(gamma)} * cuadrado)")
    yield _UNSQUARED.giving(exp(-gamma * sqrt(squared)))
    yield Wrong("olvidaste γ", "La distancia al cuadrado se multiplica por γ.", exp(-squared))
    yield Wrong(
        "olvidaste el signo menos",
        "El exponente es negativo: K nunca pasa de 1.",
        exp(power) if power < _LARGEST_EXPONENT else None,
    )
    yield Wrong("no aplicaste la exponencial", "Eso es el exponente: falta calcular exp de ese valor.", -power)
    yield Result("cuadrado", "‖x − x′‖²", squared)
    yield _UNSQUARED.giving(sqrt(squared))
    yield Wrong("no elevaste las diferencias", "Cada diferencia va al cuadrado antes de sumar.", total(map(abs, gap)))


@variants("rbf", {"kernel": ["kernel"], "por-pasos": ["cuadrado", "kernel"]})
def _pair(asks: Sequence[str], random: Random) -> Variant:
    size, gamma = random.randint(2, 3), pick(random, "0.05 0.1 0.2 0.25 0.5")
    a, b = integers(random, size, -2, 4), integers(random, size, -2, 4)
    redraw_if(squared_norm(minus(a, b)) < 2)
    return Variant(
        f"Una SVM usa el kernel RBF con γ = {num(gamma)}. Compará x = {vec(a)} con x′ = {vec(b)}.",
        work=partial(_solve_rbf, a, b, gamma),
        asks=asks,
        first_step=f"Restá coordenada a coordenada: x − x′ = {vec(minus(a, b))}.",
    )


def _hinge(label: int, score: Fraction) -> Fraction:
    return max(ZERO, total((ONE, -label * score)))


def _position(margin: Fraction) -> str:
    if margin <= 0:
        return "mal clasificada" if margin else "sobre la frontera"
    if margin == 1:
        return "en el borde"
    return "dentro del margen" if margin < 1 else "fuera del margen"


@calculation("hinge", "Pérdida hinge", topic="svm")
@hints("No alcanza con acertar el lado: una observación paga hasta salir del margen.", _HINGE)
@takes("--y", readers.classes(-1), "las clases: 1 o -1")
@takes("--f", readers.reals, "el puntaje f(x) de cada observación")
@example('--y "1 -1" --f "0,4 -2"')
def _solve_hinge(labels: Sequence[int], scores: Vector) -> Working:
    same_length("--y", labels, "--f", scores)
    margins = [label * score for label, score in zip(labels, scores, strict=True)]
    losses = list(map(_hinge, labels, scores))
    mistakes = [
        Wrong("no cortaste en 0", "Si y·f ≥ 1 la pérdida es 0, no negativa.", [1 - margin for margin in margins]),
        Wrong(
            "olvidaste multiplicar por y", "Lo que cuenta es y·f, no f sola.", [_hinge(1, score) for score in scores]
        ),
        Wrong("olvidaste el margen", "También paga lo bien clasificado con y·f < 1.", [max(ZERO, -m) for m in margins]),
    ]
    summed, average = total(losses), mean(losses)
    rule = sum_of_items("perdidas", range(1, len(losses) + 1))
    yield _HINGE
    yield numbered({"y": labels, "f(x)": scores, "y·f": margins, "pérdida": losses, "queda": map(_position, margins)})
    yield boxed(f"suma = {added(losses)} {equals(summed)}")
    yield boxed(f"media = {brief(summed)}/{len(losses)} {equals(average)}")
    yield note("Solo pagan las que violan el margen. Esas y las del borde son los vectores de soporte.")
    yield Result("suma", "Suma de las pérdidas", summed, carried(mistakes, total), follows=rule)
    yield Wrong("promediaste en vez de sumar", "Esa es la media; se pide la suma.", average)
    yield Result("media", "Pérdida media", average, carried(mistakes, mean), follows=f"({rule}) / {len(losses)}")
    yield Wrong("sumaste en vez de promediar", "Esa es la suma: falta dividir por n.", summed)
    yield Result("perdidas", "Pérdida de cada observación, en orden", losses, mistakes)


def _without_one(margins: Vector, random: Random) -> Interpretation:
    at = random.randrange(len(margins))
    margin = margins[at]
    redraw_if(margin in (0, 1))
    loss = f"perdidas_{at + 1}"
    return Interpretation(
        f"Si sacás la observación {at + 1} y reajustás con el mismo C, ¿cambia la frontera?",
        {
            "Puede cambiar: es vector de soporte, porque está mal clasificada": margin < 0,
            "Puede cambiar: está bien clasificada, pero dentro del margen": 0 < margin < 1,
            "No cambia: está bien clasificada y queda más allá del margen": margin > 1,
        },
        reason=f"Tiene y·f = {num(margin)}, y la solución solo depende de las que tienen y·f ≤ 1.",
        follows=[f"{loss} - 1", f"min({loss}, 1 - {loss})", f"0.001 - abs({loss})"],
    )


@variant("hinge", "perdidas")
def _scores(random: Random) -> Variant:
    labels = random.sample([1, 1, -1, -1], 4)
    margins = [steps_of(random, "0.1", *span) for span in random.sample([(11, 25), (1, 9), (-12, -1), (-5, 20)], 4)]
    scores = [label * margin for label, margin in zip(labels, margins, strict=True)]
    return Variant(
        "Una SVM le da estos puntajes a cuatro observaciones. Calculá la pérdida hinge.",
        numbered({"y": labels, "f(x)": scores}),
        work=partial(_solve_hinge, labels, scores),
        asks=["perdidas", random.choice(["suma", "media"])],
        first_step=f"Para la primera, y·f = {term(labels[0])}·{term(scores[0])} = {num(margins[0])}.",
        interpret=[partial(_without_one, margins)],
    )


@calculation("margen", "Ancho del margen de una SVM lineal", topic="svm")
@hints("Los bordes están en f(x) = ±1: cuanto más largo es w, antes se llega a ellos.", _MARGIN)
@takes("W", readers.reals, "las coordenadas del vector w", spread=True)
@example("3 4")
def _solve_margin(weights: Vector) -> Working:
    require(any(weights), "Con w = 0 no hay frontera ni margen.")
    squared = squared_norm(weights)
    norm = sqrt(squared)
    width = 2 / norm
    yield _MARGIN
    yield f"‖w‖ = √({squares(weights)}) = √{term(squared)} {equals(norm)}"
    yield boxed(f"ancho = 2/{term(norm)} {equals(width)}")
    yield note("Es la distancia entre f(x) = −1 y f(x) = 1. Achicar ‖w‖ la agranda, y b no influye.")
    yield Result("ancho", "Ancho del margen, de borde a borde", width)
    yield Wrong("diste medio margen", "1/‖w‖ es la distancia a un solo borde; el ancho es el doble.", width / 2)
    yield Wrong("olvidaste la raíz", "‖w‖ es la raíz de la suma de cuadrados.", 2 / squared)
    yield Wrong("diste la norma de w", "Eso es ‖w‖; el ancho es 2/‖w‖.", norm)
    yield Wrong("sumaste las coordenadas", "‖w‖ es la norma euclídea: √(Σ wᵢ²).", 2 / total(map(abs, weights)))


@variant("margen", "ancho")
def _boundary(random: Random) -> Variant:
    scale = pick(random, "0.5 1 1")
    weights = [scale * value for value in integers(random, random.randint(2, 3), -6, 6)]
    redraw_if(not all(weights))
    return Variant(
        f"Una SVM lineal ajustó f(x) = w·x + b, con w = {vec(weights)} y b = {num(random.randint(-3, 3))}.",
        work=partial(_solve_margin, weights),
        asks=["ancho"],
        first_step=f"Empezá por ‖w‖² = {squares(weights)}.",
    )
