"""Principal components: explained variance, and projecting a point."""

from fractions import Fraction
from functools import partial
from itertools import accumulate
from random import Random

from parcial_cli.calculations.framework import readers
from parcial_cli.calculations.framework.arguments import require, same_length
from parcial_cli.calculations.framework.arithmetic import Vector, dot, minus, ratio, shares, sqrt, squared_norm, total
from parcial_cli.calculations.framework.declaration import Result, Variant, Working, Wrong
from parcial_cli.calculations.framework.decorators import calculation, example, hints, takes, variant, variants
from parcial_cli.calculations.framework.follows import constant
from parcial_cli.calculations.framework.interpretation import Interpretation
from parcial_cli.calculations.framework.sampling import distinct, integers, partition, pick, redraw_if
from parcial_cli.calculations.framework.steps import added, boxed, equals, note, products, sentence, term, vec
from parcial_cli.calculations.framework.tables import numbered
from parcial_cli.notation.writing import num, percent
from parcial_cli.text import counted

_SHARE = "proporción = λⱼ/Σλ; con valores singulares, sⱼ²/Σs²"
_SCORE = "score = (x − media)·v;  reconstrucción = media + score·v"
_UNSQUARED = Wrong("no elevaste al cuadrado", "La varianza de una componente va con s², no con s.")
_SQUARED = Wrong("elevaste los autovalores al cuadrado", "Los autovalores ya son varianzas: van tal cual.")
_UNSCALED = Wrong("no normalizaste la dirección", "v tiene que tener norma 1.")
_UNCENTRED = Wrong("no centraste", "Antes de proyectar hay que restar la media.")


def components_needed(variances: Vector, threshold: Fraction) -> int:
    """`variances` go from the largest down."""
    goal = threshold * total(variances)
    return next(kept for kept, reached in enumerate(accumulate(variances), 1) if reached >= goal)


@calculation("pca", "Varianza explicada y cuántas componentes", topic="pca")
@hints("Cada componente explica su parte de la varianza total; se acumulan de mayor a menor.", _SHARE)
@takes("VALORES", readers.reals, "los autovalores de la covarianza", spread=True)
@takes("--umbral", readers.proportion, "la varianza que hay que explicar, como 85% o 0,85")
@takes("--singulares", None, "los valores son singulares, y se elevan al cuadrado")
@example("6 3 1 --umbral 85%")
def _solve_variance(given_values: Vector, threshold: Fraction, singular: bool) -> Working:
    values = sorted(given_values, reverse=True)
    require(values[-1] >= 0, "Ni los autovalores de una covarianza ni los valores singulares pueden ser negativos.")
    require(values[0], "No hay varianza que explicar: todos los valores son 0.")
    require(threshold, "--umbral tiene que ser mayor que 0.")
    squared = [value**2 for value in values]
    variances, mistaken = (squared, values) if singular else (values, squared)
    wrong_power = _UNSQUARED if singular else _SQUARED
    explained, kept = shares(variances), components_needed(variances, threshold)
    running = list(accumulate(explained))
    given = {"s": values, "s²": squared} if singular else {"λ": values}
    reached = f"Con {counted(kept, 'componente')} se explica el {percent(running[kept - 1], 2)}"
    prompt = f"¿Cuántas componentes hacen falta, como mínimo, para explicar el {percent(threshold, 2)}?"
    yield "proporción = sⱼ²/Σs²" if singular else "proporción = λⱼ/Σλ"
    yield f"total = {added(variances)} {equals(total(variances))}"
    yield numbered({**given, "proporción": explained, "acumulada": running}, "componente")
    yield boxed(f"{reached}: llega al {percent(threshold, 2)}.")
    yield note("Varianza explicada no es poder predictivo: PCA no mira la respuesta y.")
    yield Result("componentes", prompt, kept)
    yield wrong_power.giving(components_needed(mistaken, threshold))
    yield Wrong("te quedaste antes del umbral", "Con esas todavía no se llega: hace falta una más.", kept - 1 or None)
    if running[kept - 1] == threshold and kept < len(values):
        yield Wrong("pediste superar el umbral", "Alcanza con igualarlo.", kept + 1)
    yield Result("proporciones", "Proporción de varianza de cada componente, en orden", explained)
    yield wrong_power.giving(shares(mistaken))
    yield Wrong("diste las acumuladas", "Se pide la proporción de cada componente por separado.", running)


def _is_borderline(variances: Vector, threshold: Fraction) -> bool:
    """Whether rounding could decide how many components reach the threshold."""
    return any(abs(reached - threshold) < 0.005 for reached in accumulate(shares(variances)))


def _other_spectrum(values: Vector, threshold: Fraction, singular: bool, random: Random) -> Interpretation:
    at, power = random.choice([0, len(values) - 1]), 2 if singular else 1
    least, most = (values[1], 3 * values[0]) if at == 0 else (1, values[-2])
    changed = [*values[:at], Fraction(random.randint(int(least), int(most))), *values[at + 1 :]]
    before, after = ([value**power for value in each] for each in (values, changed))
    redraw_if(changed[at] == values[at] or _is_borderline(after, threshold))
    old, new = components_needed(before, threshold), components_needed(after, threshold)
    return Interpretation(
        f"Si el {num(values[at])} fuera un {num(changed[at])}, ¿cuántas componentes harían falta y por qué?",
        {
            "Menos: la varianza queda más concentrada en las primeras": new < old,
            "Las mismas: la acumulada cruza el umbral en el mismo lugar": new == old,
            "Más: las primeras se quedan con una parte menor del total": new > old,
        },
        reason=f"Las acumuladas serían {vec(accumulate(shares(after)))}: se llega con {counted(new, 'componente')}.",
    )


@variants("pca", {"autovalores": False, "singulares": True})
def _spectrum(singular: bool, random: Random) -> Variant:
    if singular:
        values = sorted(distinct(random, 4, 2, 10), reverse=True)
    else:
        whole = random.choice([20, 25, 40, 50])
        values = sorted(map(Fraction, partition(random, whole, random.randint(4, 5))), reverse=True)
    threshold, variances = pick(random, "0.7 0.75 0.8 0.85 0.9 0.95"), [v**2 if singular else v for v in values]
    needed = components_needed(variances, threshold)
    redraw_if(_is_borderline(variances, threshold) or len(set(values)) < len(values) or not 1 < needed < len(values))
    source = (
        "Los valores singulares de una matriz de datos centrada"
        if singular
        else "Los autovalores de la matriz de covarianza de unos datos"
    )
    return Variant(
        f"{source} son {vec(values)}. Se aplica PCA a esos datos.",
        work=partial(_solve_variance, values, threshold, singular),
        asks=["proporciones", "componentes"],
        first_step=f"El total que se reparte es {added(variances)}.",
        interpret=[partial(_other_spectrum, values, threshold, singular)],
    )


@calculation("proyeccion", "Score y reconstrucción de un punto", topic="pca")
@hints("PCA trabaja con datos centrados: se resta la media para proyectar y se la suma para volver.", _SCORE)
@takes("--x", readers.reals, "el punto")
@takes("--media", readers.reals, "la media de los datos")
@takes("--direccion", readers.reals, "la componente; se normaliza si no mide 1")
@example('--x "3 1" --media "1 1" --direccion "0,6 0,8"')
def _solve_projection(point: Vector, centre: Vector, direction: Vector) -> Working:
    same_length("--x", point, "--media", centre)
    same_length("--x", point, "--direccion", direction)
    require(any(direction), "La dirección no puede ser el vector cero.")
    length, offset = sqrt(squared_norm(direction)), minus(point, centre)
    unit = [value / length for value in direction]
    score = dot(offset, unit)

    def rebuilt(coordinate: Fraction, along: Vector = unit) -> list[Fraction]:
        return [total((origin, coordinate * step)) for origin, step in zip(centre, along, strict=True)]

    yield _SCORE
    if length != 1:
        yield sentence(f"La dirección mide {num(length)}: se divide por eso y queda v = {vec(unit)}.")
    yield f"x − media = {vec(offset)}"
    yield boxed(f"score = {products(offset, unit)} {equals(score)}")
    yield boxed(f"reconstrucción = {vec(centre)} + {term(score)}·{vec(unit)} = {vec(rebuilt(score))}")
    yield note("El score es la coordenada sobre la componente; al reconstruir se pierde lo perpendicular a ella.")
    raw = dot(offset, direction)
    rules = [f"{constant(origin)} + score * {constant(step)}" for origin, step in zip(centre, unit, strict=True)]
    prompt = "Reconstrucción de x con esa sola componente"
    yield Result("score", "Score de x en esa componente", score)
    yield _UNCENTRED.giving(dot(point, unit))
    yield Wrong("restaste al revés", "Centrar es x − media.", -score)
    yield _UNSCALED.giving(raw)
    yield Result("reconstruccion", prompt, rebuilt(score), follows=rules)
    yield Wrong(
        "no volviste a sumar la media", "Eso está centrado: falta sumar la media.", [score * step for step in unit]
    )
    yield _UNCENTRED.giving(rebuilt(dot(point, unit)))
    yield _UNSCALED.giving(rebuilt(raw, direction))


@variant("proyeccion", "punto")
def _projection(random: Random) -> Variant:
    *sides, length = random.choice([(3, 4, 5), (4, 3, 5), (4, -3, 5), (3, -4, 5), (7, 24, 25), (24, 7, 25)])
    direction = [ratio(side, length) for side in sides]
    point, centre = integers(random, 2, -2, 8), integers(random, 2, 1, 5)
    return Variant(
        f"Unos datos tienen media {vec(centre)} y su primera componente principal es v = {vec(direction)}. "
        f"Proyectá x = {vec(point)}.",
        work=partial(_solve_projection, point, centre, direction),
        asks=["score", "reconstruccion"],
        first_step=f"Primero centrá: x − media = {vec(minus(point, centre))}.",
    )
