"""One round of AdaBoost: a member's error, its vote and the new weights."""

from collections.abc import Collection, Iterable, Sequence
from fractions import Fraction
from functools import partial
from operator import itemgetter
from random import Random

from parcial_cli.calculations.framework import readers
from parcial_cli.calculations.framework.arguments import MAX_ITEMS, require
from parcial_cli.calculations.framework.arithmetic import HALF, ONE, Vector, ln, log10, ratio, shares, sqrt, total
from parcial_cli.calculations.framework.declaration import Result, Variant, Working, Wrong, carried
from parcial_cli.calculations.framework.decorators import calculation, example, hints, takes, variant
from parcial_cli.calculations.framework.follows import constant, sum_of_items
from parcial_cli.calculations.framework.interpretation import Interpretation
from parcial_cli.calculations.framework.sampling import partition, redraw_if
from parcial_cli.calculations.framework.steps import boxed, brief, equals, joined, listed, note, sentence, term, vec
from parcial_cli.calculations.framework.tables import numbered
from parcial_cli.notation.writing import num

_ALPHA = "α = ln((1 − err)/err)"
_CONVENTION = "Usá el voto α del curso: logaritmo natural, sin el factor ½."
_RAW = Wrong("no renormalizaste", "Falta dividir por la suma, para que los pesos vuelvan a sumar 1.")
_BACKWARDS = Wrong("subiste el peso de los aciertos", "Los que se multiplican por e^α son los mal clasificados.")
_ONE_SIDED = Wrong(
    "usaste la mitad de α solo en los errores", "Los mal clasificados se multiplican por e^α = (1 − err)/err."
)


def _boosted(weights: Vector, missed: Collection[int], factor: Fraction) -> list[Fraction]:
    """The weights with those at the `missed` positions, from 1, multiplied; not yet renormalised."""
    return [weight * factor if position in missed else weight for position, weight in enumerate(weights, 1)]


def _weight_of(weights: Vector, positions: Iterable[int]) -> Fraction:
    return total(weights[position - 1] for position in positions)


def _read_positions(text: str) -> list[int]:
    require(text.strip() not in ("", "ninguno"), "Sin errores, α es infinito y la secuencia termina ahí.")
    return readers.counts(1)(text)


@calculation("adaboost", "Una ronda de AdaBoost: error, voto y pesos", topic="boosting")
@hints(
    "Un miembro vota más cuanto menos erra, y lo que erró pesa más en la ronda siguiente.",
    f"{_ALPHA}; los pesos de las mal clasificadas se multiplican por e^α y se renormaliza",
)
@takes("--n", readers.count(1, MAX_ITEMS), "la cantidad de observaciones, si pesan lo mismo", default=None)
@takes("--pesos", readers.reals, "los pesos actuales, en lugar de --n", default=None)
@takes("--mal", _read_positions, "las posiciones mal clasificadas, desde 1")
@example('--n 10 --mal "7 8 9"')
def _solve(size: int | None, given: Vector | None, positions: Sequence[int]) -> Working:
    require(size or given, "Falta --n (pesos iguales) o --pesos.")
    weights = given or [ONE] * (size or 0)
    require(size in (None, len(weights)), "--n no coincide con la cantidad de --pesos.")
    require(min(weights) >= 0 and any(weights), "Los pesos no pueden ser negativos ni todos 0.")
    require(max(positions) <= len(weights), f"--mal lleva posiciones de 1 a {len(weights)}.")
    require(len(set(positions)) == len(positions), "--mal tiene una posición repetida.")
    if given and total(given) != 1:
        yield sentence("Los pesos no suman 1: primero se dividen por su suma.")
    yield from _round(shares(weights), set(positions))


def _round(weights: Vector, missed: Collection[int]) -> Working:
    error = _weight_of(weights, missed)
    require(error > 0, "Con error 0, α es infinito y no queda nada que reponderar: la secuencia termina ahí.")
    require(error < 1, "Con error 1, α no está definido: el miembro erra todo.")
    odds = (1 - error) / error
    raw = _boosted(weights, missed, odds)
    marks = ["mal" if position in missed else "bien" for position in range(1, len(weights) + 1)]
    summed = f" = {joined(brief(weights[at - 1]) for at in sorted(missed))}" if len(missed) > 1 else ""
    yield f"err = Σ pesos mal clasificados{summed} {equals(error)}"
    yield f"{_ALPHA} = ln({term(1 - error)}/{term(error)})"
    yield boxed(f"α = ln({brief(odds)}) {equals(ln(odds))}")
    yield sentence(
        f"El peso de cada mal clasificada se multiplica por e^α = {brief(odds)} "
        f"y todo se divide por la nueva suma, {brief(total(raw))}."
    )
    yield numbered({"salió": marks, "peso": weights, "sin normalizar": raw, "peso nuevo": shares(raw)})
    yield note(
        "Los errores pasan a pesar ½ entre todos: el próximo miembro se concentra en ellos."
        if error < HALF
        else "Con err ≥ ½ el miembro no le gana al azar: su voto es nulo o negativo. No es un aprendiz débil."
    )
    yield from _round_results(weights, missed, error)


def _round_results(weights: Vector, missed: Collection[int], error: Fraction) -> Working:
    odds = (1 - error) / error
    alpha, raw = ln(odds), _boosted(weights, missed, odds)
    updated = shares(raw)
    weight_mistakes = [
        _RAW.giving(raw),
        _BACKWARDS.giving(shares(_boosted(weights, missed, 1 / odds))),
        _ONE_SIDED.giving(shares(_boosted(weights, missed, sqrt(odds)))),
    ]
    yield Result("alfa", "Voto α del miembro", alpha, follows="ln((1 - error) / error)")
    yield Wrong(
        "usaste α con el factor ½", f"Otros libros usan la mitad; el curso usa {_ALPHA}.", alpha / 2, convention=True
    )
    yield Wrong("invertiste el cociente", "Arriba va 1 − err: a menor error, más voto.", -alpha)
    yield Wrong("usaste logaritmo en base 10", "En α va el logaritmo natural, ln.", log10(odds))
    yield Wrong("no tomaste el logaritmo", "Eso es (1 − err)/err, o sea e^α: falta el ln.", odds)
    yield Result("error", "Error ponderado del miembro", error)
    yield Wrong("diste la tasa de acierto", "El error suma los pesos de los mal clasificados.", 1 - error)
    yield Wrong("no usaste los pesos", "El error es ponderado: sumá pesos, no casos.", ratio(len(missed), len(weights)))
    yield Result("pesos", "Pesos nuevos, ya normalizados", updated, weight_mistakes)
    first_hit = next(position for position in range(1, len(weights) + 1) if position not in missed)
    for name, position, side in (("peso_mal", min(missed), "error"), ("peso_bien", first_hit, "(1 - error)")):
        at, prompt = position - 1, f"Peso nuevo, ya normalizado, de la observación {position}"
        rule = f"{constant(weights[at])} / (2 * {side})"
        yield Result(name, prompt, updated[at], carried(weight_mistakes, itemgetter(at)), follows=rule)


def _observations(positions: Sequence[int]) -> str:
    return f"{'la observación' if len(positions) == 1 else 'las observaciones'} {listed(positions)}"


def _vote_rules(new: str) -> list[str]:
    """Rounded weights add up to ½ only roughly."""
    return [
        f"min(error, 0.495) - ({new})",
        f"min({new} - error, 0.495 - ({new}))",
        f"0.005 - abs({new} - 0.5)",
        f"{new} - 0.505",
    ]


def _next_vote(weights: Vector, missed: Sequence[int], random: Random) -> Interpretation:
    error = _weight_of(weights, missed)
    updated = shares(_boosted(weights, missed, (1 - error) / error))
    again = sorted(random.sample(range(1, len(weights) + 1), random.randint(1, len(weights) // 2 + 1)))
    if random.random() < 0.1:  # repeating the errors gives exactly ½, which chance seldom does
        again = [*missed]
    new = _weight_of(updated, again)
    redraw_if(abs(new - error) < 0.02 or 0 < abs(new - HALF) < 0.02)
    return Interpretation(
        f"El stump siguiente erra solo {_observations(again)}. ¿Cómo es su voto y por qué?",
        {
            "Mayor que el anterior: con los pesos nuevos, su error es más chico": new < error,
            "Positivo pero menor: su error supera al anterior, sin llegar a ½": error < new < HALF,
            "Nulo: con los pesos nuevos, su error es exactamente ½, como el azar": new == HALF,
            "Negativo: con los pesos nuevos, su error pasa de ½, peor que el azar": new > HALF,
        },
        reason=f"Con los pesos nuevos su error es {num(new)}; el del anterior fue {num(error)}.",
        follows=_vote_rules(sum_of_items("pesos", again)),
    )


@variant("adaboost", "primera-ronda")
def _first_round(random: Random) -> Variant:
    size = random.choice([5, 6, 8, 10, 12])
    missed = sorted(random.sample(range(1, size + 1), random.randint(1, (size - 1) // 2)))
    return Variant(
        f"AdaBoost arranca con {size} observaciones de igual peso. El primer stump clasifica "
        f"mal {_observations(missed)}. {_CONVENTION}",
        work=partial(_solve, size, None, missed),
        asks=["error", "alfa", "peso_mal", "peso_bien"],
        first_step=f"Cada observación pesa 1/{size}: sumá los pesos de las mal clasificadas.",
        interpret=[partial(_next_vote, shares([ONE] * size), missed)],
    )


@variant("adaboost", "con-pesos")
def _later_round(random: Random) -> Variant:
    weights = shares(partition(random, 20, random.choice([4, 5])))
    missed = sorted(random.sample(range(1, len(weights) + 1), random.randint(1, 2)))
    redraw_if(not 0.1 <= _weight_of(weights, missed) <= 0.41)
    return Variant(
        f"En una ronda de AdaBoost los pesos son {vec(weights)} y el stump clasifica mal {_observations(missed)}. "
        + _CONVENTION,
        work=partial(_solve, None, weights, missed),
        asks=["error", "alfa", "pesos"],
        first_step=f"Para el error sumá solo lo que pesa{'n' * (len(missed) > 1)} {_observations(missed)}.",
        interpret=[partial(_next_vote, weights, missed)],
    )
