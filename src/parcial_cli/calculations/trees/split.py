"""The impurity reduction of a split."""

from collections.abc import Sequence
from fractions import Fraction
from functools import partial
from random import Random

from parcial_cli.calculations.framework import readers
from parcial_cli.calculations.framework.arguments import require
from parcial_cli.calculations.framework.arithmetic import ZERO, dot, mean, shares, total
from parcial_cli.calculations.framework.declaration import Result, Variant, Worked, Working, Wrong
from parcial_cli.calculations.framework.decorators import calculation, example, hints, takes, variant, variants
from parcial_cli.calculations.framework.follows import constant
from parcial_cli.calculations.framework.interpretation import Interpretation
from parcial_cli.calculations.framework.sampling import partition, redraw_if
from parcial_cli.calculations.framework.steps import boxed, brief, equals, joined, note, sentence, term, vec
from parcial_cli.calculations.framework.tables import Cell, table
from parcial_cli.calculations.trees.impurity import (
    FORMULAS,
    HALF_GINI,
    IMPURITIES,
    NOUNS,
    SYMBOLS,
    Counts,
    Impurity,
    gini,
    node_mistakes,
    other_measures,
    substituted,
)
from parcial_cli.notation.writing import num

NOISE = 1e-13  # float logarithms can leave a useless split this far from zero, or a tie this uneven
FORMULA = "Δ = Imp(padre) − Σ (n_hijo/n)·Imp(hijo)"
takes_impurity = takes(
    "--impureza", readers.one_of(*IMPURITIES, entropia="entropy"), "gini, entropia o error", default="gini"
)
UNWEIGHTED = Wrong("no ponderaste los hijos", "Cada hijo pesa según su tamaño, n_hijo/n: no va el promedio simple.")
STOPPED = Wrong(
    "te quedaste en la impureza ponderada", "Esa es la impureza de los hijos: falta restarla de la del padre."
)
_ADDED = Wrong("sumaste los hijos sin pesos", "Antes de sumar, multiplicá la impureza de cada hijo por n_hijo/n.")
_WORTHWHILE = 0.04  # the least Gini reduction of a drawn split
_WORKED_NODES = 6


def parent_of(children: Sequence[Counts]) -> list[int]:
    return [sum(column) for column in zip(*children, strict=True)]


def weighted_impurity(children: Sequence[Counts], impurity: Impurity) -> Fraction:
    return dot(shares([sum(child) for child in children]), [impurity(child) for child in children])


def reduction(children: Sequence[Counts], impurity: Impurity) -> Fraction:
    gain = impurity(parent_of(children)) - weighted_impurity(children, impurity)
    return gain if gain > NOISE else ZERO


def _working(children: Sequence[Counts], measure: str) -> Working:
    """Each node's impurity, the children's weighted mean, and the reduction."""
    impurity, parent = IMPURITIES[measure], parent_of(children)
    after = weighted_impurity(children, impurity)
    weighted = joined(f"({sum(child)}/{sum(parent)})·{term(impurity(child))}" for child in children)
    shown = _named_nodes(children)[:_WORKED_NODES]
    yield from (f"{name}: {substituted(measure, node)} {equals(impurity(node))}" for name, node in shown)
    yield f"ponderada = {weighted} {equals(after)}"
    yield boxed(f"Δ = {brief(impurity(parent))} − {brief(after)} {equals(reduction(children, impurity))}")


def _named_nodes(children: Sequence[Counts]) -> list[tuple[str, Counts]]:
    return [("padre", parent_of(children)), *((f"hijo {index}", child) for index, child in enumerate(children, 1))]


@calculation("ganancia", "Reducción de impureza de un corte", topic="arboles")
@hints("Un corte vale por cuánto baja la impureza; un hijo grande cuenta más que uno chico.", FORMULA)
@takes("HIJOS", readers.counts(), "los conteos por clase de cada hijo, como 4,0", many=True)
@takes_impurity
@example("4,0 4,8")
def _solve(children: Sequence[Counts], measure: str) -> Working:
    require(len(children) >= 2, "Un corte tiene al menos dos hijos, como en: parcial calc ganancia 4,0 4,8")
    require(len(set(map(len, children))) == 1, "Todos los hijos tienen que traer un conteo por cada clase.")
    require(all(map(any, children)), "Hay un hijo vacío: un corte deja al menos una observación de cada lado.")
    impurity, parent = IMPURITIES[measure], parent_of(children)
    before, after, gain = impurity(parent), weighted_impurity(children, impurity), reduction(children, impurity)
    of_children = [impurity(child) for child in children]
    rows: list[list[Cell]] = [[name, vec(node), sum(node), impurity(node)] for name, node in _named_nodes(children)]
    yield FORMULA
    yield FORMULAS[measure]
    yield table(["nodo", "conteos", "n", SYMBOLS[measure]], rows)
    yield from _working(children, measure)
    yield note(_meaning(measure, gain, max(of_children) - before > NOISE))
    can_be_halved = measure == "gini" and len(parent) == 2
    yield Result("reduccion", "Reducción de impureza Δ", gain, follows="padre - ponderada")
    yield UNWEIGHTED.giving(before - mean(of_children))
    yield STOPPED.giving(after)
    yield _ADDED.giving(before - total(of_children))
    yield from other_measures(measure, partial(reduction, children))
    yield HALF_GINI.giving(gain / 2 if can_be_halved else None)
    yield Result("padre", "Impureza del padre", before)
    yield from node_mistakes(measure, parent)
    yield Result("ponderada", "Impureza ponderada de los hijos", after)
    yield UNWEIGHTED.giving(mean(of_children))
    yield _ADDED.giving(total(of_children))
    yield from other_measures(measure, partial(weighted_impurity, children))
    yield HALF_GINI.giving(after / 2 if can_be_halved else None)


def _meaning(measure: str, gain: Fraction, worse_child: bool) -> str:
    if not gain:
        return "Según esta medida, el corte no mejora nada."
    if worse_child:
        return "Un hijo quedó más impuro que el padre, y está bien: lo que nunca sube es el promedio ponderado."
    if measure == "entropia":
        return "Con entropía, Δ se llama ganancia de información. El árbol elige el corte de mayor Δ."
    return "Entre todos los cortes posibles, el árbol elige el de mayor Δ."


def _children(random: Random, parent: Counts) -> list[list[int]]:
    left = [random.randint(0, each) for each in parent]
    return [left, [each - taken for each, taken in zip(parent, left, strict=True)]]


def _is_telling(children: Sequence[Counts]) -> bool:
    """With equal sizes or equal impurities, forgetting the weights would go unnoticed."""
    left, right = children
    return min(sum(left), sum(right)) >= 2 and sum(left) != sum(right) and gini(left) != gini(right)


def _is_allowed(children: Sequence[Counts], measure: str, random: Random) -> Interpretation:
    gain, smaller = reduction(children, IMPURITIES[measure]), min(map(sum, children))
    least_rows, least_gain = random.randint(3, 9), round(gain * Fraction(random.randint(50, 150), 100), 2)
    redraw_if(abs(gain - least_gain) < 0.01 or least_gain > IMPURITIES[measure](parent_of(children)))
    has_rows, has_gain = smaller >= least_rows, gain >= least_gain
    excess = f"(reduccion - {constant(least_gain)})"
    return Interpretation(
        f"Si exigís min_samples_leaf = {least_rows} y Δ ≥ {num(least_gain)}, ¿se hace este corte?",
        {
            "Sí: los hijos tienen filas suficientes y la impureza baja lo exigido": has_rows and has_gain,
            "No: la impureza baja lo exigido, pero un hijo queda con pocas filas": has_gain and not has_rows,
            "No: los hijos tienen filas suficientes, pero la impureza baja poco": has_rows and not has_gain,
            "No: un hijo queda con pocas filas y, además, la impureza baja poco": not (has_rows or has_gain),
        },
        reason=f"El hijo más chico tiene {smaller} filas y Δ {equals(gain)}.",
        follows=[excess, "0", f"-{excess}", "0"] if has_rows else ["0", excess, "0", f"-{excess}"],
    )


@variants("ganancia", {"gini": "gini", "entropia": "entropia"})
def _one_split(measure: str, random: Random) -> Variant:
    parent = partition(random, random.choice([10, 12, 14, 15, 16, 18, 20]), 2)
    children = _children(random, parent)
    redraw_if(not _is_telling(children) or reduction(children, gini) < _WORTHWHILE)
    return Variant(
        f"Un corte reparte un nodo en dos hijos. Evalualo con {NOUNS[measure]}.",
        table(["hijo", "clase +", "clase −"], [["izquierdo", *children[0]], ["derecho", *children[1]]]),
        work=partial(_solve, children, measure),
        asks=["padre", "ponderada", "reduccion"],
        first_step=f"El padre junta los dos hijos: {parent[0]} de la clase + y {parent[1]} de la clase −.",
        formula=f"{FORMULA}, con {FORMULAS[measure]}",
        interpret=[partial(_is_allowed, children, measure)],
    )


def _compare(splits: Sequence[Sequence[Counts]]) -> Working:
    yield FORMULA
    yield FORMULAS["gini"]
    for name, children in zip("AB", splits, strict=True):
        yield sentence(f"Corte {name}:")
        yield from _working(children, "gini")
        gain = Worked.of(_solve(children, "gini")).result("reduccion")
        yield Result(f"delta_{name.lower()}", f"Δ del corte {name}", gain.value, gain.mistakes[:2])
    gains = [reduction(children, gini) for children in splits]
    best = gains.index(max(gains))
    yield note(f"Gana el corte {'AB'[best]}, el de mayor Δ: {num(max(gains))} contra {num(min(gains))}.")
    options, rules = ["El corte A", "El corte B"], ["delta_a", "delta_b"]
    yield Result("gana", "¿Qué corte elige el árbol?", best + 1, follows=rules, kind="choice", options=options)


@variant("ganancia", "cual-gana")
def _which_wins(random: Random) -> Variant:
    parent = partition(random, random.choice([10, 12, 16, 20]), 2)
    first, second = _children(random, parent), _children(random, parent)
    redraw_if(not (_is_telling(first) and _is_telling(second)))
    worse, better = sorted(reduction(children, gini) for children in (first, second))
    redraw_if(worse < _WORTHWHILE or better - worse < 0.02)
    return Variant(
        f"Un nodo con {parent[0]} positivos y {parent[1]} negativos admite dos cortes. Comparalos con Gini.",
        table(["corte", "izquierdo (+; −)", "derecho (+; −)"], [["A", *map(vec, first)], ["B", *map(vec, second)]]),
        work=partial(_compare, [first, second]),
        asks=["delta_a", "delta_b", "gana"],
        first_step=f"El padre es el mismo para los dos: Gini = {substituted('gini', parent)}.",
    )
