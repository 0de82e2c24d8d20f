"""AdaBoost: one round of reweighting, and the final vote."""

from collections.abc import Collection, Sequence
from fractions import Fraction
from functools import partial
from random import Random

from parcial_cli.calculations.framework.arguments import (
    MAX_ITEMS,
    Input,
    classes,
    count,
    counts,
    reals,
    require,
    same_length,
)
from parcial_cli.calculations.framework.arithmetic import (
    HALF,
    ONE,
    Vector,
    dot,
    ln,
    log10,
    ratio,
    shares,
    sqrt,
    total,
    vector,
)
from parcial_cli.calculations.framework.declaration import Calculation, Mistake, Result, Variant, Worked
from parcial_cli.calculations.framework.interpretation import Interpretation
from parcial_cli.calculations.framework.sampling import distinct, partition
from parcial_cli.calculations.framework.steps import (
    Step,
    equals,
    exact,
    joined,
    listed,
    literal,
    note,
    numbered,
    products,
    result,
    say,
    term,
    vec,
)
from parcial_cli.notation.writing import num

_ALPHA = "α = ln((1 − err)/err)"
_VOTE = "clase = signo(Σ αᵢ·fᵢ(x))"
_RAW = "no renormalizaste", "Falta dividir por la suma, para que los pesos vuelvan a sumar 1."
_BACKWARDS = "subiste el peso de los aciertos", "Los que se multiplican por e^α son los mal clasificados."
_ONE_SIDED = "usaste la mitad de α solo en los errores", "Los mal clasificados se multiplican por e^α = (1 − err)/err."
_MAJORITY = "contaste los votos sin pesos", "No es mayoría simple: cada voto se multiplica por su α."


def vote_weight(error: Fraction) -> Fraction:
    return ln((1 - error) / error)


def boosted(weights: Vector, missed: Collection[int], factor: Fraction) -> list[Fraction]:
    """The weights with those at the `missed` positions, from 1, multiplied; not yet renormalised."""
    return [weight * factor if position in missed else weight for position, weight in enumerate(weights, 1)]


def _solve_round(size: int | None, given: Vector | None, positions: Sequence[int]) -> Worked:
    require(size or given, "Falta --n (pesos iguales) o --pesos.")
    weights = given or [ONE] * (size or 0)
    require(size in (None, len(weights)), "--n no coincide con la cantidad de --pesos.")
    require(min(weights) >= 0 and any(weights), "Los pesos no pueden ser negativos ni todos 0.")
    require(max(positions) <= len(weights), f"--mal lleva posiciones de 1 a {len(weights)}.")
    missed = set(positions)
    require(len(missed) == len(positions), "--mal tiene una posición repetida.")
    weights = shares(weights)
    error = total(weights[position - 1] for position in missed)
    require(error > 0, "Con error 0, α es infinito y no queda nada que reponderar: la secuencia termina ahí.")
    require(error < 1, "Con error 1, α no está definido: el miembro erra todo.")
    odds, alpha = (1 - error) / error, vote_weight(error)
    raw = boosted(weights, missed, odds)
    updated = shares(raw)
    marks = ["mal" if position in missed else "bien" for position in range(1, len(weights) + 1)]
    summed = f" = {joined(exact(weights[at - 1]) for at in sorted(missed))}" if len(missed) > 1 else ""
    steps: list[Step] = (
        [say("Los pesos no suman 1: primero se dividen por su suma.")] if given and total(given) != 1 else []
    )
    steps += [
        f"err = Σ pesos mal clasificados{summed} {equals(error)}",
        f"{_ALPHA} = ln({term(1 - error)}/{term(error)})",
        result(f"α = ln({exact(odds)}) {equals(alpha)}"),
        say(
            f"El peso de cada mal clasificada se multiplica por e^α = {exact(odds)} "
            f"y todo se divide por la nueva suma, {exact(total(raw))}."
        ),
        numbered({"salió": marks, "peso": weights, "sin normalizar": raw, "peso nuevo": updated}),
        note(
            "Los errores pasan a pesar ½ entre todos: el próximo miembro se concentra en ellos."
            if error < HALF
            else "Con err ≥ ½ el miembro no le gana al azar: su voto es nulo o negativo. No es un aprendiz débil."
        ),
    ]
    alpha_mistakes = [
        Mistake("usaste α con el factor ½", f"Otros libros usan la mitad; el curso usa {_ALPHA}.", alpha / 2, True),
        Mistake("invertiste el cociente", "Arriba va 1 − err: a menor error, más voto.", -alpha),
        Mistake("usaste logaritmo en base 10", "En α va el logaritmo natural, ln.", log10(odds)),
        Mistake("no tomaste el logaritmo", "Eso es (1 − err)/err, o sea e^α: falta el ln.", odds),
    ]
    error_mistakes = [
        Mistake("diste la tasa de acierto", "El error suma los pesos de los mal clasificados.", 1 - error),
        Mistake(
            "no usaste los pesos", "El error es ponderado: sumá pesos, no casos.", ratio(len(missed), len(weights))
        ),
    ]
    wrong_weights = {
        _RAW: raw,
        _BACKWARDS: shares(boosted(weights, missed, 1 / odds)),
        _ONE_SIDED: shares(boosted(weights, missed, sqrt(odds))),
    }
    results = [
        Result("alfa", "Voto α del miembro", alpha, alpha_mistakes, "ln((1 - error) / error)"),
        Result("error", "Error ponderado del miembro", error, error_mistakes),
        Result(
            "pesos", "Pesos nuevos, ya normalizados", updated, [Mistake(*why, w) for why, w in wrong_weights.items()]
        ),
    ]
    for name, mark, side in (("peso_mal", "mal", "error"), ("peso_bien", "bien", "(1 - error)")):
        at = marks.index(mark)
        mistakes = [Mistake(*why, values[at]) for why, values in wrong_weights.items()]
        prompt = f"Peso nuevo, ya normalizado, de la observación {at + 1}"
        results.append(Result(name, prompt, updated[at], mistakes, f"{literal(weights[at])} / (2 * {side})"))
    return Worked(steps, results)


def _missed(positions: Sequence[int]) -> str:
    return f"{'la observación' if len(positions) == 1 else 'las observaciones'} {listed(positions)}"


def _vote_rules(new: str) -> list[str]:
    """Rounded weights add up to ½ only roughly."""
    return [
        f"min(error, 0.495) - ({new})",
        f"min({new} - error, 0.495 - ({new}))",
        f"0.005 - abs({new} - 0.5)",
        f"{new} - 0.505",
    ]


def _next_vote(weights: Vector, missed: Sequence[int], random: Random) -> Interpretation | None:
    error = total(weights[at - 1] for at in missed)
    updated = shares(boosted(weights, missed, (1 - error) / error))
    again = sorted(random.sample(range(1, len(weights) + 1), random.randint(1, len(weights) // 2 + 1)))
    again = [*missed] if random.random() < 0.1 else again
    new = total(updated[at - 1] for at in again)
    if abs(new - error) < 0.02 or 0 < abs(new - HALF) < 0.02:
        return None
    return Interpretation(
        f"El stump siguiente erra solo {_missed(again)}. ¿Cómo es su voto y por qué?",
        [
            "Mayor que el anterior: con los pesos nuevos, su error es más chico",
            "Positivo pero menor: su error supera al anterior, sin llegar a ½",
            "Nulo: con los pesos nuevos, su error es exactamente ½, como el azar",
            "Negativo: con los pesos nuevos, su error pasa de ½, peor que el azar",
        ],
        (new > error) + (new >= HALF) + (new > HALF),
        f"Con los pesos nuevos su error es {num(new)}; el del anterior fue {num(error)}.",
        follows=_vote_rules(" + ".join(f"pesos_{at}" for at in again)),
    )


def _first_round(random: Random) -> Variant:
    size = random.choice([5, 6, 8, 10, 12])
    missed = sorted(random.sample(range(1, size + 1), random.randint(1, (size - 1) // 2)))
    return Variant(
        [
            f"AdaBoost arranca con {size} observaciones de igual peso. El primer stump clasifica "
            f"mal {_missed(missed)}. "
            "Usá el voto α del curso: logaritmo natural, sin el factor ½."
        ],
        partial(_solve_round, size, None, missed),
        "error alfa peso_mal peso_bien",
        f"Cada observación pesa 1/{size}: sumá los pesos de las mal clasificadas.",
        interpret=[partial(_next_vote, shares([ONE] * size), missed)],
    )


def _later_round(random: Random) -> Variant | None:
    weights = shares(partition(random, 20, random.choice([4, 5])))
    missed = sorted(random.sample(range(1, len(weights) + 1), random.randint(1, 2)))
    if not 0.1 <= total(weights[position - 1] for position in missed) <= 0.41:
        return None
    return Variant(
        [
            f"En una ronda de AdaBoost los pesos son {vec(weights)} y el stump clasifica mal {_missed(missed)}. "
            "Usá el voto α del curso: logaritmo natural, sin el factor ½."
        ],
        partial(_solve_round, None, weights, missed),
        "error alfa pesos",
        f"Para el error sumá solo lo que pesa{'n' * (len(missed) > 1)} {_missed(missed)}.",
        interpret=[partial(_next_vote, weights, missed)],
    )


def _sign(value: Fraction | int) -> int:
    return (value > 0) - (value < 0)


def _solve_vote(alphas: Vector, votes: Sequence[int]) -> Worked:
    same_length("--alfas", alphas, "--votos", votes)
    score = dot(alphas, vector(votes))
    winner, loudest = _sign(score), votes[alphas.index(max(alphas))]
    if not winner:
        meaning = "Empate exacto: el signo es 0 y el ensamble no se inclina por ninguna clase."
    elif winner != _sign(sum(votes)):
        meaning = "La mayoría simple no daba eso: los miembros más precisos pesan más."
    else:
        meaning = "Cuanto más lejos de 0 queda la suma, más firme es la predicción."
    class_mistakes = [
        Mistake(*_MAJORITY, _sign(sum(votes)) or None),
        Mistake(
            "seguiste solo al miembro de mayor α", "Votan todos: varios α chicos pueden superar a uno grande.", loudest
        ),
    ]
    score_mistakes = [
        Mistake(*_MAJORITY, Fraction(sum(votes))),
        Mistake("ignoraste el signo de los votos", "Los miembros que votan −1 restan su α.", total(alphas)),
    ]
    return Worked(
        [_VOTE, f"suma = {products(alphas, votes)} {equals(score)}", result(f"clase = {num(winner)}"), note(meaning)],
        [
            Result("clase", "Clase predicha (1 o −1)", winner, class_mistakes, "suma / abs(suma)"),
            Result("suma", "Suma ponderada de los votos", score, score_mistakes),
        ],
    )


def _vote(upset: bool, random: Random) -> Variant | None:
    alphas = [value / 10 for value in distinct(random, random.randint(3, 5), 1, 16)]
    votes = [random.choice([-1, 1]) for _ in alphas]
    if len(set(votes)) == 1 or not sum(votes) or upset != (sum(votes) * dot(alphas, vector(votes)) < 0):
        return None
    return Variant(
        [
            "Los miembros de un AdaBoost votan así sobre un caso nuevo.",
            numbered({"α": alphas, "predice": votes}, "miembro"),
        ],
        partial(_solve_vote, alphas, votes),
        "suma clase",
        f"El primer miembro aporta {products(alphas[:1], votes[:1])}.",
    )


def _positions(text: str) -> list[int]:
    require(text.strip() not in ("", "ninguno"), "Sin errores, α es infinito y la secuencia termina ahí.")
    return counts(1)(text)


ADABOOST: Calculation = Calculation(
    topic="boosting",
    title="Una ronda de AdaBoost: error, voto y pesos",
    example='--n 10 --mal "7 8 9"',
    idea="Un miembro vota más cuanto menos erra, y lo que erró pesa más en la ronda siguiente.",
    formula=f"{_ALPHA}; los pesos de las mal clasificadas se multiplican por e^α y se renormaliza",
    inputs=[
        Input("--n", count(1, MAX_ITEMS), "la cantidad de observaciones, si pesan lo mismo", None),
        Input("--pesos", reals, "los pesos actuales, en lugar de --n", None),
        Input("--mal", _positions, "las posiciones mal clasificadas, desde 1"),
    ],
    solve=_solve_round,
    generators={"primera-ronda": _first_round, "con-pesos": _later_round},
)
VOTO: Calculation = Calculation(
    topic="boosting",
    title="Predicción de AdaBoost",
    example='--alfas "0,8 0,5 0,4" --votos "1 -1 -1"',
    idea="Cada miembro empuja hacia su clase con una fuerza igual a su α.",
    formula=_VOTE,
    inputs=[
        Input("--alfas", reals, "el α de cada miembro"),
        Input("--votos", classes(-1), "qué predice cada uno: 1 o -1"),
    ],
    solve=_solve_vote,
    generators={"gana-la-mayoria": partial(_vote, False), "gana-la-minoria": partial(_vote, True)},
)
