"""A classifier's output and its loss: softmax and cross-entropy."""

from collections.abc import Callable, Sequence
from fractions import Fraction
from functools import partial
from random import Random

from parcial_cli.calculations.framework import readers
from parcial_cli.calculations.framework.arguments import require, same_length
from parcial_cli.calculations.framework.arithmetic import Vector, exp, ln, log2, log10, mean, shares, total
from parcial_cli.calculations.framework.declaration import Result, Variant, Working, Wrong
from parcial_cli.calculations.framework.decorators import calculation, example, hints, takes, variant
from parcial_cli.calculations.framework.sampling import distinct, steps_of
from parcial_cli.calculations.framework.steps import added, boxed, equals, note, sentence, term, vec
from parcial_cli.calculations.framework.tables import numbered
from parcial_cli.notation.writing import num

_SOFTMAX = "pₖ = exp(zₖ) / Σ exp(zⱼ)"
_CROSS_ENTROPY = "L = −(1/n)·Σ [y·ln p + (1 − y)·ln(1 − p)]"
_LARGEST_PLAIN_LOGIT = 10


def sigmoid(z: Fraction) -> Fraction:
    small = exp(-abs(z))
    return (1 if z >= 0 else small) / (1 + small)


def _softmax(logits: Vector) -> list[Fraction]:
    top = max(logits)
    return shares([exp(z - top) for z in logits])


def _cross_entropy(chances: Vector, log: Callable[[Fraction], Fraction] = ln) -> Fraction:
    """The mean loss, given the probability that each case's true class received."""
    return mean([-log(chance) for chance in chances])


@calculation("softmax", "Softmax: de puntajes a probabilidades", topic="redes")
@hints("Primero se vuelven positivos todos los valores; después se reparte un total de 1.", _SOFTMAX)
@takes("Z", readers.reals, "el puntaje de cada clase", spread=True)
@example("1 -2 0")
def _solve_softmax(logits: Vector) -> Working:
    shift = max(logits) if abs(max(logits)) > _LARGEST_PLAIN_LOGIT else 0
    powers = [exp(z - shift) for z in logits]
    chances = shares(powers)
    yield _SOFTMAX
    if shift:
        yield sentence(f"Restar el máximo, {num(shift)}, a todos los z no cambia nada y evita números extremos.")
    yield numbered({"z": logits, "exp(z − máx)" if shift else "exp(z)": powers, "p": chances}, "clase")
    yield f"suma = {added(powers)} {equals(total(powers))}"
    yield boxed(f"p = {vec(chances)}")
    yield note("Son positivas, suman 1 y respetan el orden de los z: se predice la clase de mayor z.")
    unexponentiated = shares(logits) if sum(logits) else None
    sigmoids, negated = [sigmoid(z) for z in logits], _softmax([-z for z in logits])
    yield Result("probabilidades", "Probabilidad de cada clase, en orden", chances)
    yield Wrong("no exponenciaste", "Dividiste los z por su suma: primero va exp(z).", unexponentiated)
    yield Wrong("no normalizaste", "Esos son los exp(z): falta dividirlos por su suma.", None if shift else powers)
    yield Wrong("aplicaste una sigmoide a cada z", "Así no suman 1: softmax divide por la suma.", sigmoids)
    yield Wrong("usaste exp(−z)", "El exponente va sin cambio de signo: a mayor z, mayor p.", negated)


@variant("softmax", "tres-clases")
def _logits(random: Random) -> Variant:
    logits = [value / 2 for value in distinct(random, 3, -3, 6)]
    return Variant(
        f"La última capa de una red da z = {vec(logits)}, un valor por clase. Aplicale softmax.",
        work=partial(_solve_softmax, logits),
        asks=["probabilidades"],
        first_step=f"Empezá por exp({num(logits[0])}) {equals(exp(logits[0]))} y hacé lo mismo con los otros dos.",
    )


@calculation("entropia-cruzada", "Entropía cruzada binaria media", topic="redes")
@hints("Cada caso paga según la probabilidad que el modelo le dio a su clase verdadera.", _CROSS_ENTROPY)
@takes("--y", readers.classes(0), "las clases verdaderas: 0 o 1")
@takes("--p", readers.proportions, "cada P(y = 1) predicha")
@example('--y "1 0" --p "0,9 0,2"')
def _solve_cross_entropy(labels: Sequence[int], predicted: Vector) -> Working:
    same_length("--y", labels, "--p", predicted)
    chances = [p if label else 1 - p for label, p in zip(labels, predicted, strict=True)]
    require(all(chances), "La pérdida es infinita: a un caso se le dio probabilidad 0 para su clase verdadera.")
    losses, loss = [-ln(chance) for chance in chances], _cross_entropy(chances)
    positives = total(each for each, label in zip(losses, labels, strict=True) if label) / len(labels)
    yield _CROSS_ENTROPY
    yield numbered({"y": labels, "p": predicted, "prob. de su clase": chances, "−ln": losses})
    yield boxed(f"L = ({added(losses)})/{len(losses)} {equals(loss)}")
    yield note("Castiga sobre todo los errores confiados. Decir siempre 0,5 da ln 2 ≈ 0,6931.")
    yield Result("perdida", "Entropía cruzada media", loss)
    yield Wrong("sumaste en vez de promediar", "Esa es la suma: falta dividir por n.", total(losses))
    yield Wrong(
        "usaste log₂", "En bits también se mide, pero acá va ln.", _cross_entropy(chances, log2), convention=True
    )
    yield Wrong("usaste logaritmo en base 10", "Va el logaritmo natural, ln.", _cross_entropy(chances, log10))
    yield Wrong(
        "usaste p también cuando y = 0", "Si y = 0 va 1 − p.", _cross_entropy(predicted) if all(predicted) else None
    )
    yield Wrong("ignoraste los casos con y = 0", "También pagan: −ln(1 − p) cada uno.", positives)
    yield Wrong("olvidaste el signo menos", "La pérdida nunca es negativa: es −ln de una probabilidad.", -loss)


@variant("entropia-cruzada", "binaria")
def _predictions(random: Random) -> Variant:
    labels = random.sample([0, 1, random.randint(0, 1)], 3)
    predicted = [steps_of(random, "0.1", 1, 9) for _ in labels]
    chance = term(predicted[0]) if labels[0] else f"1 − {term(predicted[0])}"
    return Variant(
        "Una red con salida sigmoide estima p = P(y = 1). Calculá la entropía cruzada media, con logaritmo natural.",
        numbered({"y": labels, "p": predicted}),
        work=partial(_solve_cross_entropy, labels, predicted),
        asks=["perdida"],
        first_step=f"El primer caso tiene y = {labels[0]}, así que aporta −ln({chance}).",
    )
