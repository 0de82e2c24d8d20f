"""The impurity reduction of a split."""

from collections.abc import Callable, Sequence
from fractions import Fraction
from functools import partial
from random import Random

from parcial_cli.calculations.framework.arguments import Input, counts, one_of, require
from parcial_cli.calculations.framework.arithmetic import dot, mean, shares, total
from parcial_cli.calculations.framework.declaration import Calculation, Mistake, Result, Variant, Worked
from parcial_cli.calculations.framework.interpretation import Interpretation
from parcial_cli.calculations.framework.sampling import partition
from parcial_cli.calculations.framework.steps import (
    Step,
    equals,
    exact,
    joined,
    literal,
    note,
    result,
    say,
    table,
    term,
    vec,
)
from parcial_cli.calculations.trees.impurity import (
    FORMULAS,
    IMPURITIES,
    NOUNS,
    SYMBOLS,
    Counts,
    gini,
    node_mistakes,
    other_measures,
    substituted,
)
from parcial_cli.notation.writing import num

Impurity = Callable[[Counts], Fraction]

NOISE = 1e-13  # float logarithms can leave a useless split this far from zero, or a tie this uneven
FORMULA = "Δ = Imp(padre) − Σ (n_hijo/n)·Imp(hijo)"
IMPURITY_INPUT = Input("--impureza", one_of(*IMPURITIES, entropia="entropy"), "gini, entropia o error", "gini")
UNWEIGHTED = "no ponderaste los hijos", "Cada hijo pesa según su tamaño, n_hijo/n: no va el promedio simple."
STOPPED = "te quedaste en la impureza ponderada", "Esa es la impureza de los hijos: falta restarla de la del padre."
_WORTHWHILE = 0.04  # the least Gini reduction of a drawn split
_ADDED = "sumaste los hijos sin pesos", "Antes de sumar, multiplicá la impureza de cada hijo por n_hijo/n."


def parent_of(children: Sequence[Counts]) -> list[int]:
    return [sum(column) for column in zip(*children, strict=True)]


def weighted_impurity(children: Sequence[Counts], impurity: Impurity) -> Fraction:
    return dot(shares([sum(child) for child in children]), [impurity(child) for child in children])


def reduction(children: Sequence[Counts], impurity: Impurity) -> Fraction:
    gain = impurity(parent_of(children)) - weighted_impurity(children, impurity)
    return gain if gain > NOISE else Fraction(0)


def _solve(children: Sequence[Counts], measure: str) -> Worked:
    require(len(children) >= 2, "Un corte tiene al menos dos hijos, como en: parcial calc ganancia 4,0 4,8")
    require(len(set(map(len, children))) == 1, "Todos los hijos tienen que traer un conteo por cada clase.")
    require(all(map(any, children)), "Hay un hijo vacío: un corte deja al menos una observación de cada lado.")
    impurity, symbol, parent = IMPURITIES[measure], SYMBOLS[measure], parent_of(children)
    before, after, gain = impurity(parent), weighted_impurity(children, impurity), reduction(children, impurity)
    each = [impurity(child) for child in children]
    nodes = [("padre", parent), *((f"hijo {index}", child) for index, child in enumerate(children, 1))]
    weighted = joined(
        f"({sum(child)}/{sum(parent)})·{term(value)}" for child, value in zip(children, each, strict=True)
    )
    steps: list[Step] = [
        FORMULA,
        FORMULAS[measure],
        table(["nodo", "conteos", "n", symbol], ([name, vec(node), sum(node), impurity(node)] for name, node in nodes)),
        *(f"{name}: {substituted(measure, node)} {equals(impurity(node))}" for name, node in nodes[:6]),
        f"ponderada = {weighted} {equals(after)}",
        result(f"Δ = {exact(before)} − {exact(after)} {equals(gain)}"),
        note(_meaning(measure, gain, max(each) - before > NOISE)),
    ]
    gain_mistakes = [
        Mistake(*UNWEIGHTED, before - mean(each)),
        Mistake(*STOPPED, after),
        Mistake(*_ADDED, before - total(each)),
        *other_measures(measure, partial(reduction, children)),
    ]
    after_mistakes = [Mistake(*UNWEIGHTED, mean(each)), Mistake(*_ADDED, total(each))]
    after_mistakes += other_measures(measure, partial(weighted_impurity, children))
    if measure == "gini" and len(parent) == 2:
        halved = node_mistakes(measure, parent)[0]
        gain_mistakes.append(halved._replace(value=gain / 2))
        after_mistakes.append(halved._replace(value=after / 2))
    return Worked(
        steps,
        [
            Result("reduccion", "Reducción de impureza Δ", gain, gain_mistakes, "padre - ponderada"),
            Result("padre", "Impureza del padre", before, node_mistakes(measure, parent)),
            Result("ponderada", "Impureza ponderada de los hijos", after, after_mistakes),
        ],
    )


def _meaning(measure: str, gain: Fraction, worse_child: bool) -> str:
    if not gain:
        return "Según esta medida, el corte no mejora nada."
    if worse_child:
        return "Un hijo quedó más impuro que el padre, y está bien: lo que nunca sube es el promedio ponderado."
    if measure == "entropia":
        return "Con entropía, Δ se llama ganancia de información. El árbol elige el corte de mayor Δ."
    return "Entre todos los cortes posibles, el árbol elige el de mayor Δ."


def _children(random: Random, parent: Counts) -> list[list[int]] | None:
    left = [random.randint(0, each) for each in parent]
    right = [each - taken for each, taken in zip(parent, left, strict=True)]
    # With equal sizes or equal impurities, forgetting the weights would go unnoticed.
    is_telling = min(sum(left), sum(right)) >= 2 and sum(left) != sum(right) and gini(left) != gini(right)
    return [left, right] if is_telling else None


def _is_allowed(children: Sequence[Counts], measure: str, random: Random) -> Interpretation | None:
    gain, smaller = reduction(children, IMPURITIES[measure]), min(map(sum, children))
    least_rows, least_gain = random.randint(3, 9), round(gain * Fraction(random.randint(50, 150), 100), 2)
    if abs(gain - least_gain) < 0.01 or least_gain > IMPURITIES[measure](parent_of(children)):
        return None
    return Interpretation(
        f"Si exigís min_samples_leaf = {least_rows} y Δ ≥ {num(least_gain)}, ¿se hace este corte?",
        [
            "Sí: los hijos tienen filas suficientes y la impureza baja lo exigido",
            "No: la impureza baja lo exigido, pero un hijo queda con pocas filas",
            "No: los hijos tienen filas suficientes, pero la impureza baja poco",
            "No: un hijo queda con pocas filas y, además, la impureza baja poco",
        ],
        (smaller < least_rows) + 2 * (gain < least_gain),
        f"El hijo más chico tiene {smaller} filas y Δ {equals(gain)}.",
        follows=[
            f"{sign}(reduccion - {literal(least_gain)})" if few_rows == (smaller < least_rows) else "0"
            for sign in ("", "-")
            for few_rows in (False, True)
        ],
    )


def _one_split(measure: str, random: Random) -> Variant | None:
    parent = partition(random, random.choice([10, 12, 14, 15, 16, 18, 20]), 2)
    if not (children := _children(random, parent)) or reduction(children, gini) < _WORTHWHILE:
        return None
    return Variant(
        [
            f"Un corte reparte un nodo en dos hijos. Evalualo con {NOUNS[measure]}.",
            table(["hijo", "clase +", "clase −"], [["izquierdo", *children[0]], ["derecho", *children[1]]]),
        ],
        partial(_solve, children, measure),
        "padre ponderada reduccion",
        f"El padre junta los dos hijos: {parent[0]} de la clase + y {parent[1]} de la clase −.",
        f"{FORMULA}, con {FORMULAS[measure]}",
        [partial(_is_allowed, children, measure)],
    )


def _compare(splits: Sequence[Sequence[Counts]]) -> Worked:
    steps: list[Step] = [FORMULA, FORMULAS["gini"]]
    results = []
    for name, children in zip("AB", splits, strict=True):
        worked = _solve(children, "gini")
        steps += [say(f"Corte {name}:"), *worked.steps[3:-1]]
        gain = worked.result("reduccion")
        results.append(
            gain._replace(name=f"delta_{name.lower()}", prompt=f"Δ del corte {name}", mistakes=gain.mistakes[:2])
        )
    gains = [reduction(children, gini) for children in splits]
    best = gains.index(max(gains))
    steps.append(note(f"Gana el corte {'AB'[best]}, el de mayor Δ: {num(max(gains))} contra {num(min(gains))}."))
    options, rules = ["El corte A", "El corte B"], ["delta_a", "delta_b"]
    winner = Result("gana", "¿Qué corte elige el árbol?", best + 1, follows=rules, kind="choice", options=options)
    return Worked(steps, [*results, winner])


def _which_wins(random: Random) -> Variant | None:
    parent = partition(random, random.choice([10, 12, 16, 20]), 2)
    first, second = _children(random, parent), _children(random, parent)
    if not (first and second):
        return None
    worse, better = sorted(reduction(children, gini) for children in (first, second))
    if worse < _WORTHWHILE or better - worse < 0.02:
        return None
    return Variant(
        [
            f"Un nodo con {parent[0]} positivos y {parent[1]} negativos admite dos cortes. Comparalos con Gini.",
            table(["corte", "izquierdo (+; −)", "derecho (+; −)"], [["A", *map(vec, first)], ["B", *map(vec, second)]]),
        ],
        partial(_compare, [first, second]),
        "delta_a delta_b gana",
        f"El padre es el mismo para los dos: Gini = {substituted('gini', parent)}.",
    )


GANANCIA: Calculation = Calculation(
    topic="arboles",
    title="Reducción de impureza de un corte",
    example="4,0 4,8",
    idea="Un corte vale por cuánto baja la impureza; un hijo grande cuenta más que uno chico.",
    formula=FORMULA,
    inputs=[Input("HIJOS", counts(), "los conteos por clase de cada hijo, como 4,0", many=True), IMPURITY_INPUT],
    solve=_solve,
    generators={
        "gini": partial(_one_split, "gini"),
        "entropia": partial(_one_split, "entropia"),
        "cual-gana": _which_wins,
    },
)
