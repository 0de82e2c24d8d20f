"""The impurity of a node: Gini, entropy and error rate."""

import re
from collections.abc import Callable, Sequence
from fractions import Fraction
from functools import partial
from random import Random

from parcial_cli.calculations.framework import readers
from parcial_cli.calculations.framework.arguments import require
from parcial_cli.calculations.framework.arithmetic import ONE, ln, log2, log10, ratio, shares, squared_norm, total
from parcial_cli.calculations.framework.declaration import Result, Variant, Working, Wrong
from parcial_cli.calculations.framework.decorators import calculation, example, hints, takes, variants
from parcial_cli.calculations.framework.sampling import partition, redraw_if
from parcial_cli.calculations.framework.steps import boxed, equals, joined, listed, note, sentence
from parcial_cli.notation.writing import num, percent

Counts = Sequence[int]
Impurity = Callable[[Counts], Fraction]


def gini(counts: Counts) -> Fraction:
    return 1 - squared_norm(shares(counts))


def entropy(counts: Counts, log: Callable[[Fraction], Fraction] = log2) -> Fraction:
    return -total(share * log(share) for share in shares(counts) if share)


def error_rate(counts: Counts) -> Fraction:
    return 1 - ratio(max(counts), sum(counts))


IMPURITIES: dict[str, Impurity] = {"gini": gini, "entropia": entropy, "error": error_rate}
SYMBOLS = {"gini": "Gini", "entropia": "H", "error": "Error"}
FORMULAS = {"gini": "Gini = 1 − Σ pₖ²", "entropia": "H = −Σ pₖ·log₂ pₖ", "error": "Error = 1 − máx pₖ"}
NOUNS = {"gini": "el índice de Gini", "entropia": "la entropía en bits", "error": "la tasa de error"}
_SHORT_NOUNS = {"gini": "Gini", "entropia": "la entropía", "error": "la tasa de error"}
HALF_GINI = Wrong(
    "usaste p(1 − p)", "Con dos clases, p(1 − p) es la mitad del Gini del curso, 1 − Σ pₖ².", convention=True
)


def substituted(measure: str, counts: Counts) -> str:
    """The measure's formula with a node's counts in it."""
    size = sum(counts)
    if measure == "gini":
        return "1 − " + joined((f"({each}/{size})²" for each in counts), " − ")
    if measure == "entropia":
        return "−" + joined((f"({each}/{size})·log₂({each}/{size})" for each in counts if each), " − ")
    return f"1 − {max(counts)}/{size}"


def other_measures(measure: str, value_under: Callable[[Impurity], Fraction]) -> Working:
    """The mistakes of using another impurity, for any quantity that is computed from one."""
    asked, advice = _SHORT_NOUNS[measure], "El curso mide la entropía en bits, con log₂"
    if measure == "entropia":
        in_nats = value_under(partial(entropy, log=ln))
        yield Wrong("usaste logaritmo natural", f"{advice}: dividí por ln 2.", in_nats, convention=True)
    for other, noun in _SHORT_NOUNS.items():
        if other != measure:
            value = value_under(IMPURITIES[other])
            yield Wrong(f"usaste {noun} en vez de {asked}", f"Calculaste {noun}, no {asked}.", value)
    if measure == "entropia":
        in_base_ten = value_under(partial(entropy, log=log10))
        yield Wrong("usaste logaritmo en base 10", f"{advice}: dividí por log 2.", in_base_ten)


def node_mistakes(measure: str, counts: Counts) -> Working:
    value = IMPURITIES[measure](counts)
    if measure == "gini" and sum(map(bool, counts)) == 2:
        yield HALF_GINI.giving(value / 2)
    yield from other_measures(measure, lambda impurity: impurity(counts))
    if measure == "gini":
        yield Wrong("no restaste de 1", "Eso es Σ pₖ²: Gini es 1 menos esa suma.", 1 - value)
    elif measure == "entropia":
        yield Wrong("olvidaste el signo menos", "La entropía nunca es negativa: es −Σ pₖ·log₂ pₖ.", -value)
    else:
        yield Wrong("diste la tasa de acierto", "Esa es la proporción de la mayoría: restala de 1.", 1 - value)


def _solve(measure: str, counts: Counts) -> Working:
    size = sum(counts)
    require(size, "El nodo está vacío: al menos un conteo tiene que ser mayor que 0.")
    value, symbol = IMPURITIES[measure](counts), SYMBOLS[measure]
    aligned = " " * len(symbol)
    yield sentence(f"El nodo tiene n = {size}; pₖ es la proporción de la clase k.")
    yield FORMULAS[measure]
    yield f"{aligned} = {substituted(measure, counts)}"
    if measure == "gini":
        yield f"{aligned} = 1 − " + joined((f"{each**2}/{size**2}" for each in counts), " − ")
    elif measure == "entropia":
        yield f"{aligned} = " + joined(num(-share * log2(share)) for share in shares(counts) if share)
    yield boxed(f"{symbol} {equals(value)}")
    yield note(_meaning(measure, value, len(counts)))
    yield Result(measure, f"¿Cuánto vale {NOUNS[measure]}?", value)
    yield from node_mistakes(measure, counts)


def _meaning(measure: str, value: Fraction, classes: int) -> str:
    if not value:
        return "El nodo es puro: todas sus observaciones son de la misma clase."
    if measure == "error":
        return f"Si el nodo fuera una hoja, predeciría la mayoría y erraría el {percent(value, 2)} de sus casos."
    highest = log2(Fraction(classes)) if measure == "entropia" else ONE - ratio(1, classes)
    return f"Va de 0 (nodo puro) a {num(highest)} (las {classes} clases en partes iguales)."


def _read_counts(text: str) -> list[int]:
    values = readers.counts()(text)
    require(len(values) > 1 or not re.search("[0-9] ?[/+]", text), "Separá los conteos con espacios.")
    return values


_takes_counts = takes("CONTEOS", _read_counts, "cuántas observaciones hay de cada clase", spread=True)


@calculation("gini", "Índice de Gini de un nodo", topic="arboles")
@hints("Gini es la chance de que dos casos al azar difieran de clase.", FORMULAS["gini"])
@_takes_counts
@example("9 5")
def _solve_gini(counts: Counts) -> Working:
    return _solve("gini", counts)


@calculation("entropia", "Entropía de un nodo", topic="arboles")
@hints("La entropía mide, en bits, cuánta duda queda sobre la clase.", FORMULAS["entropia"])
@_takes_counts
@example("9 5")
def _solve_entropy(counts: Counts) -> Working:
    return _solve("entropia", counts)


@calculation("error", "Tasa de error de un nodo", topic="arboles")
@hints("Una hoja predice su clase mayoritaria y erra en todo el resto.", FORMULAS["error"])
@_takes_counts
@example("9 5")
def _solve_error_rate(counts: Counts) -> Working:
    return _solve("error", counts)


@variants("gini", {"dos-clases": ("gini", 2), "tres-clases": ("gini", 3)})
@variants("entropia", {"dos-clases": ("entropia", 2), "tres-clases": ("entropia", 3)})
@variants("error", {"dos-clases": ("error", 2), "tres-clases": ("error", 3)})
def _node(setting: tuple[str, int], random: Random) -> Variant:
    measure, classes = setting
    counts = partition(random, random.randint(6, 25 if classes == 2 else 20), classes)
    redraw_if(len(set(counts)) < classes)
    contents = listed(f"{each} de la clase {name}" for each, name in zip(counts, "ABC", strict=False))
    return Variant(
        f"Un nodo de un árbol tiene estas observaciones: {contents}.",
        work=partial(_solve, measure, counts),
        asks=[measure],
        first_step=f"Las proporciones son {listed(f'{each}/{sum(counts)}' for each in counts)}.",
    )
