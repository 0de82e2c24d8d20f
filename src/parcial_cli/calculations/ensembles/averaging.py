"""Bagging: the variance of an average, and what a bootstrap sample leaves out."""

import math
from collections.abc import Sequence
from fractions import Fraction
from functools import partial
from random import Random

from parcial_cli.calculations.framework import readers
from parcial_cli.calculations.framework.arguments import MAX_ITEMS
from parcial_cli.calculations.framework.arithmetic import ONE, ZERO, exp, ln, ratio
from parcial_cli.calculations.framework.declaration import Result, Variant, Working, Wrong, carried
from parcial_cli.calculations.framework.decorators import calculation, example, hints, takes, variant, variants
from parcial_cli.calculations.framework.follows import constant
from parcial_cli.calculations.framework.interpretation import Interpretation
from parcial_cli.calculations.framework.sampling import pick, redraw_if, steps_of
from parcial_cli.calculations.framework.steps import boxed, brief, equals, note, term
from parcial_cli.notation.writing import num, percent

_VARIANCE = "Var = ρσ² + (1 − ρ)σ²/B"
_OUT_OF_BAG = "P(fuera) = (1 − 1/n)ⁿ"
_LARGEST_SAMPLE = 10**6
_INDEPENDENT = Wrong(
    "supusiste árboles independientes", "σ²/B solo vale con ρ = 0: la parte ρσ² no se va al promediar."
)
_NO_COMPLEMENT = Wrong("olvidaste el factor 1 − ρ", "Lo que se divide por B es (1 − ρ)σ², no todo σ².")
_SWAPPED = Wrong("confundiste dentro con fuera", "Calculaste el complemento: (1 − 1/n)ⁿ es la chance de quedar afuera.")
_LIMIT = Wrong(
    "usaste el límite 1/e", "0,368 y 0,632 son los límites para n grande; con este n va (1 − 1/n)ⁿ.", convention=True
)
_ONE_DRAW = Wrong("contaste una sola extracción", "Son n extracciones independientes: falta elevar 1 − 1/n a la n.")


def variance_of_average(variance: Fraction, correlation: Fraction, trees: int) -> Fraction:
    return correlation * variance + (1 - correlation) * variance / trees


def out_of_bag(size: int) -> Fraction:
    stays_out = 1 - ratio(1, size)
    return stays_out**size if size <= MAX_ITEMS else exp(size * ln(stays_out))


@calculation("varianza", "Varianza de un promedio de árboles", topic="bagging")
@hints("Promediar cancela la parte propia de cada árbol, pero no la que todos comparten.", _VARIANCE)
@takes("--sigma2", readers.non_negative, "la varianza σ² de un árbol")
@takes("--rho", readers.proportion, "la correlación ρ entre dos árboles, de 0 a 1")
@takes("--b", readers.count(1), "la cantidad B de árboles")
@example("--sigma2 4 --rho 0,2 --b 100")
def _solve_variance(variance: Fraction, rho: Fraction, trees: int) -> Working:
    value, floor = variance_of_average(variance, rho, trees), rho * variance
    rest = constant(value - floor)
    yield _VARIANCE
    yield f"    = {term(rho)}·{term(variance)} + {term(1 - rho)}·{term(variance)}/{trees}"
    yield f"    = {brief(floor)} + {brief(value - floor)}"
    yield boxed(f"Var {equals(value)}")
    yield boxed(f"Piso (B → ∞): ρσ² {equals(floor)}")
    yield note("Más árboles solo achican el segundo término. Para bajar el piso hay que bajar ρ, con mtry.")
    yield Result("varianza", f"Varianza del promedio con B = {trees}", value, follows=f"piso + {rest}")
    yield _INDEPENDENT.giving(variance / trees)
    yield Wrong("diste solo el piso", "Eso es ρσ², el límite con infinitos árboles: falta (1 − ρ)σ²/B.", floor)
    yield _NO_COMPLEMENT.giving(floor + variance / trees)
    yield Wrong("olvidaste el piso", "Esa es solo la parte que baja con B: falta sumar ρσ².", value - floor)
    yield Result("piso", "¿A cuánto tiende la varianza cuando B → ∞?", floor)
    yield Wrong(_INDEPENDENT.name, "La varianza solo tiende a 0 si ρ = 0.", ZERO)
    yield Wrong(
        "cambiaste ρ por 1 − ρ", "(1 − ρ)σ² es lo que se va al promediar; lo que queda es ρσ².", variance - floor
    )
    yield Wrong("no tomaste el límite", "Esa es la varianza con este B; con B → ∞ queda solo ρσ².", value)


def _forest(random: Random) -> tuple[Fraction, Fraction, str]:
    variance, rho = pick(random, "1 2 3 4 5 6 8 9 10 12 16 20 25"), steps_of(random, "0.05", 1, 14)
    setting = f"Cada árbol tiene varianza σ² = {num(variance)} y la correlación entre dos es ρ = {num(rho)}."
    return variance, rho, setting


def _reachable(variance: Fraction, rho: Fraction, trees: int, random: Random) -> Interpretation:
    value, floor = variance_of_average(variance, rho, trees), rho * variance
    target = round(floor + (value - floor) * steps_of(random, "0.1", -10, 20), 2)
    redraw_if(min(target, abs(target - floor), abs(target - value)) < 0.01)
    goal = constant(target)
    return Interpretation(
        f"Necesitás una varianza de {num(target)} o menos. ¿Qué hace falta y por qué?",
        {
            "Árboles menos parecidos: la parte que comparten ya supera esa meta": target < floor,
            "Alcanza con más árboles: lo que sobra es la parte que baja con B": floor < target < value,
            "Nada: con estos árboles, las dos partes juntas no superan esa meta": target > value,
        },
        reason=f"Hoy vale {num(value)}, y sumando árboles se acerca a {num(floor)} sin bajar de ahí.",
        follows=[f"piso - {goal}", f"min({goal} - piso, varianza - {goal})", f"{goal} - max(piso, varianza)"],
    )


@variants("varianza", {"promedio": ["varianza"], "limite": ["piso", "varianza"]})
def _average(asks: Sequence[str], random: Random) -> Variant:
    variance, rho, setting = _forest(random)
    trees = random.choice([2, 4, 5, 8, 10, 20, 25, 50, 100])
    return Variant(
        f"Un bosque promedia B = {trees} árboles. {setting}",
        work=partial(_solve_variance, variance, rho, trees),
        asks=asks,
        first_step=f"La parte que no depende de B es ρσ² = {num(rho)}·{num(variance)}.",
        interpret=[partial(_reachable, variance, rho, trees)],
    )


def _solve_trees(variance: Fraction, rho: Fraction, target: Fraction) -> Working:
    floor, rest = rho * variance, (1 - rho) * variance
    needed = rest / (target - floor)
    yield _VARIANCE
    yield f"{num(floor)} + {num(rest)}/B ≤ {num(target)}"
    yield f"B ≥ {num(rest)}/({num(target)} − {num(floor)}) {equals(needed)}"
    yield boxed(f"B = {math.ceil(needed)}")
    yield note(f"Ninguna cantidad de árboles lleva la varianza por debajo del piso ρσ² = {num(floor)}.")
    yield Result("arboles", "¿Cuántos árboles hacen falta, como mínimo?", math.ceil(needed))
    yield _INDEPENDENT.giving(math.ceil(variance / target))
    yield _NO_COMPLEMENT.giving(math.ceil(variance / (target - floor)))
    yield Wrong(
        "redondeaste para abajo", "Con esa cantidad todavía no se llega: redondeá para arriba.", math.floor(needed)
    )


@variant("varianza", "cuantos-arboles")
def _how_many_trees(random: Random) -> Variant:
    variance, rho, setting = _forest(random)
    target = rho * variance + pick(random, "0.05 0.1 0.2 0.25 0.3 0.4 0.5")
    redraw_if(2 * target > variance)
    return Variant(
        f"Querés que el promedio de un bosque tenga varianza {num(target)} o menos. {setting}",
        work=partial(_solve_trees, variance, rho, target),
        asks=["arboles"],
        first_step=f"Restale a {num(target)} el piso ρσ²: lo que sobra es lo máximo que puede valer (1 − ρ)σ²/B.",
    )


@calculation("oob", "Chance de quedar fuera de una muestra bootstrap", topic="bagging")
@hints("Para quedar afuera, una observación tiene que no salir en ninguna de las n extracciones.", _OUT_OF_BAG)
@takes("N", readers.count(1, _LARGEST_SAMPLE), "la cantidad de observaciones")
@example("10")
def _solve_out_of_bag(size: int, trees: int | None = None) -> Working:
    outside, limit, missed_once = out_of_bag(size), exp(-ONE), 1 - ratio(1, size)
    mistakes = [_SWAPPED.giving(1 - outside), _LIMIT.giving(limit), _ONE_DRAW.giving(missed_once)]
    yield _OUT_OF_BAG
    yield f"         = (1 − 1/{size})^{size} = ({size - 1}/{size})^{size}"
    yield boxed(f"P(fuera) {equals(outside)}")
    yield Result("fuera", "Probabilidad de que una observación dada quede fuera de una muestra", outside, mistakes)
    inside, mistakes = 1 - outside, carried(mistakes, lambda chance: 1 - chance)
    yield boxed(f"P(dentro) = 1 − P(fuera) {equals(inside)}")
    yield Result("dentro", "Probabilidad de que entre al menos una vez", inside, mistakes, follows="1 - fuera")
    if trees:
        prompt = "¿Cuántos árboles se espera que voten en su predicción OOB? (sin redondear a entero)"
        mistakes = [_SWAPPED.giving(trees * inside), _LIMIT.giving(trees * limit)]
        yield boxed(f"Árboles que no la vieron: {trees}·P(fuera) {equals(trees * outside)}")
        yield Result("arboles", prompt, trees * outside, mistakes, follows=f"{trees} * fuera")
    yield note(f"Con n grande queda afuera 1/e ≈ {percent(limit, 2)}: esos casos validan al árbol sin costo extra.")


@variant("oob", "votantes")
def _bootstrap(random: Random) -> Variant:
    size, trees = random.randint(3, 10), 10 * random.randint(2, 60)
    return Variant(
        f"Un bagging entrena {trees} árboles, cada uno con una muestra bootstrap de las n = {size} observaciones. "
        "Usá la probabilidad exacta para ese n, no su límite.",
        work=partial(_solve_out_of_bag, size, trees),
        asks=["fuera", "arboles"],
        first_step=f"En una extracción, la chance de que no salga es {size - 1}/{size}.",
    )
