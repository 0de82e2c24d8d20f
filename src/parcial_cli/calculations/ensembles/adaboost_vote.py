"""The weighted vote of AdaBoost's members."""

from collections.abc import Sequence
from fractions import Fraction
from functools import partial
from random import Random

from parcial_cli.calculations.framework import readers
from parcial_cli.calculations.framework.arguments import same_length
from parcial_cli.calculations.framework.arithmetic import Vector, dot, sign, total, vector
from parcial_cli.calculations.framework.declaration import Result, Variant, Working, Wrong
from parcial_cli.calculations.framework.decorators import calculation, example, hints, takes, variants
from parcial_cli.calculations.framework.sampling import distinct, redraw_if
from parcial_cli.calculations.framework.steps import boxed, equals, note, products
from parcial_cli.calculations.framework.tables import numbered
from parcial_cli.notation.writing import num

_FORMULA = "clase = signo(Σ αᵢ·fᵢ(x))"
_MAJORITY = Wrong("contaste los votos sin pesos", "No es mayoría simple: cada voto se multiplica por su α.")


@calculation("voto", "Predicción de AdaBoost", topic="boosting")
@hints("Cada miembro empuja hacia su clase con una fuerza igual a su α.", _FORMULA)
@takes("--alfas", readers.reals, "el α de cada miembro")
@takes("--votos", readers.classes(-1), "qué predice cada uno: 1 o -1")
@example('--alfas "0,8 0,5 0,4" --votos "1 -1 -1"')
def _solve(alphas: Vector, votes: Sequence[int]) -> Working:
    same_length("--alfas", alphas, "--votos", votes)
    score = dot(alphas, vector(votes))
    winner, loudest = sign(score), votes[alphas.index(max(alphas))]
    if not winner:
        meaning = "Empate exacto: el signo es 0 y el ensamble no se inclina por ninguna clase."
    elif winner != sign(sum(votes)):
        meaning = "La mayoría simple no daba eso: los miembros más precisos pesan más."
    else:
        meaning = "Cuanto más lejos de 0 queda la suma, más firme es la predicción."
    yield _FORMULA
    yield f"suma = {products(alphas, votes)} {equals(score)}"
    yield boxed(f"clase = {num(winner)}")
    yield note(meaning)
    yield Result("clase", "Clase predicha (1 o −1)", winner, follows="suma / abs(suma)")
    yield _MAJORITY.giving(sign(sum(votes)) or None)
    yield Wrong(
        "seguiste solo al miembro de mayor α", "Votan todos: varios α chicos pueden superar a uno grande.", loudest
    )
    yield Result("suma", "Suma ponderada de los votos", score)
    yield _MAJORITY.giving(Fraction(sum(votes)))
    yield Wrong("ignoraste el signo de los votos", "Los miembros que votan −1 restan su α.", total(alphas))


@variants("voto", {"gana-la-mayoria": False, "gana-la-minoria": True})
def _vote(upset: bool, random: Random) -> Variant:
    alphas = [value / 10 for value in distinct(random, random.randint(3, 5), 1, 16)]
    votes = [random.choice([-1, 1]) for _ in alphas]
    redraw_if(len(set(votes)) == 1 or not sum(votes) or upset != (sum(votes) * dot(alphas, vector(votes)) < 0))
    return Variant(
        "Los miembros de un AdaBoost votan así sobre un caso nuevo.",
        numbered({"α": alphas, "predice": votes}, "miembro"),
        work=partial(_solve, alphas, votes),
        asks=["suma", "clase"],
        first_step=f"El primer miembro aporta {products(alphas[:1], votes[:1])}.",
    )
