"""The best threshold on one attribute, for classes or for a numeric response."""

from collections import Counter
from collections.abc import Iterator, Sequence
from fractions import Fraction
from functools import partial
from itertools import pairwise
from operator import itemgetter
from random import Random
from typing import NamedTuple, TypeVar

from parcial_cli.calculations.framework import readers
from parcial_cli.calculations.framework.arguments import read_as, require, same_length
from parcial_cli.calculations.framework.arithmetic import ZERO, Vector, ratio, squared_norm, total
from parcial_cli.calculations.framework.declaration import Result, Variant, Worked, Working, Wrong
from parcial_cli.calculations.framework.decorators import calculation, example, hints, takes, variant
from parcial_cli.calculations.framework.sampling import distinct, integers, redraw_if
from parcial_cli.calculations.framework.steps import boxed, brief, equals, listed, note, sentence, term, vec
from parcial_cli.calculations.framework.tables import table
from parcial_cli.calculations.trees.impurity import FORMULAS, IMPURITIES, Impurity
from parcial_cli.calculations.trees.split import FORMULA, NOISE, STOPPED, UNWEIGHTED, takes_impurity
from parcial_cli.notation.rounding import NEAR
from parcial_cli.notation.writing import num

_T = TypeVar("_T")
_MAX_CLASSES = 20
_VARIANCE = "Imp = (1/n)·Σ (y − ȳ)², la varianza del nodo"
_TIED = Wrong("elegiste otro umbral empatado", "Da el mismo Δ; acá se toma el menor.", convention=True)


class Side(NamedTuple):
    size: int
    impurity: Fraction
    contents: str


class Candidate(NamedTuple):
    below: Fraction  # the largest x that goes left
    threshold: Fraction
    left: Side
    right: Side

    @property
    def weighted(self) -> Fraction:
        size = self.left.size + self.right.size
        return total(ratio(side.size, size) * side.impurity for side in (self.left, self.right))

    @property
    def unweighted(self) -> Fraction:
        return (self.left.impurity + self.right.impurity) / 2


def _class_sides(ordered: Sequence[object], impurity: Impurity) -> Iterator[tuple[Side, Side]]:
    """The two sides after each row but the last."""
    whole = Counter(ordered)
    left = dict.fromkeys(sorted(whole, key=str), 0)
    for label in ordered[:-1]:
        left[label] += 1
        counts = list(left.values()), [whole[name] - taken for name, taken in left.items()]
        first, second = (Side(sum(side), impurity(side), vec(side)) for side in counts)
        yield first, second


def _numeric_side(size: int, added: Fraction, squared: Fraction) -> Side:
    return Side(size, squared / size - (added / size) ** 2, f"n={size}, ȳ={num(added / size)}")


def _numeric_sides(ordered: Vector) -> Iterator[tuple[Side, Side]]:
    whole, whole_squared, added, squared = total(ordered), squared_norm(ordered), ZERO, ZERO
    for size, value in enumerate(ordered[:-1], 1):
        added, squared = added + value, squared + value**2
        rest = _numeric_side(len(ordered) - size, whole - added, whole_squared - squared)
        yield _numeric_side(size, added, squared), rest


def _sorted_by(xs: Vector, ys: Sequence[_T]) -> list[_T]:
    same_length("--x", xs, "--y", ys)
    return [y for _, y in sorted(zip(xs, ys, strict=True), key=itemgetter(0))]


def _candidates(xs: Vector, cuts: Iterator[tuple[Side, Side]]) -> list[Candidate]:
    neighbours = pairwise(sorted(xs))
    return [Candidate(a, (a + b) / 2, *sides) for (a, b), sides in zip(neighbours, cuts, strict=True) if a != b]


@calculation("corte", "El mejor umbral de un atributo", topic="arboles")
@hints("El árbol prueba todos los umbrales y se queda con el que más reduce la impureza.", FORMULA)
@takes("--x", readers.reals, "los valores del atributo")
@takes("--y", readers.kept_as_text, "la clase de cada fila, o su respuesta numérica")
@takes("--regresion", None, "y es numérica, y la impureza es su varianza")
@takes_impurity
@example('--x "1 2 3 4" --y "0 0 1 1"')
def _solve(xs: Vector, typed_y: str, regression: bool, measure: str) -> Working:
    """`--y` comes as text, since `--regresion` decides whether it holds numbers or classes."""
    require(len(set(xs)) > 1, "No hay dónde cortar: --x necesita al menos dos valores distintos.")
    if regression:
        return _solve_numbers(xs, read_as("--y", readers.reals, typed_y))
    return _solve_classes(xs, read_as("--y", readers.labels, typed_y), measure)


def _solve_numbers(xs: Vector, ys: Vector) -> Working:
    candidates = _candidates(xs, _numeric_sides(_sorted_by(xs, ys)))
    parent = _numeric_side(len(ys), total(ys), squared_norm(ys)).impurity
    return _choose(parent, candidates, _VARIANCE, "su tamaño y su media")


def _solve_classes(xs: Vector, classes: Sequence[object], measure: str = "gini") -> Working:
    ordered, impurity = _sorted_by(xs, classes), IMPURITIES[measure]
    require(len(set(classes)) <= _MAX_CLASSES, f"--y tiene más de {_MAX_CLASSES} clases. ¿Te faltó --regresion?")
    parent = impurity(list(Counter(classes).values()))
    contents = f"cuántos tiene de cada clase ({listed(sorted(set(map(str, classes))))})"
    return _choose(parent, _candidates(xs, _class_sides(ordered, impurity)), FORMULAS[measure], contents)


def _choose(parent: Fraction, candidates: Sequence[Candidate], formula: str, contents: str) -> Working:
    gains = [gain if (gain := parent - each.weighted) > NOISE * parent else ZERO for each in candidates]
    gain, worst = max(gains), candidates[gains.index(min(gains))]
    best, *tied = [each for each, value in zip(candidates, gains, strict=True) if gain - value <= NOISE * parent]
    size = best.left.size + best.right.size
    children = " − ".join(f"({side.size}/{size})·{term(side.impurity)}" for side in (best.left, best.right))
    rows = (
        (threshold, left.contents, right.contents, left.impurity, right.impurity, value)
        for (_, threshold, left, right), value in zip(candidates, gains, strict=True)
    )
    tie = "Hay un empate: se toma el menor umbral."
    yield FORMULA
    yield formula
    yield f"Imp(padre) {equals(parent)}"
    yield sentence(f"Se prueba el punto medio entre cada dos valores consecutivos de x. Cada hijo muestra {contents}.")
    yield table(["umbral", "izquierda", "derecha", "Imp izq.", "Imp der.", "Δ"], rows)
    yield boxed(f"Mejor corte: x ≤ {num(best.threshold)}")
    yield boxed(f"Δ = {brief(parent)} − {children} {equals(gain)}")
    yield note(tie if tied else "El corte solo depende del orden de x, no de su escala.")
    yield Result("umbral", "Mejor umbral", best.threshold, [_TIED.giving(each.threshold) for each in tied[:9]])
    yield from _other_cuts(candidates, best, worst)
    yield Result("reduccion", "Reducción de impureza Δ de ese corte", gain)
    if formula == _VARIANCE:
        message = "Esa es la caída de la suma de cuadrados; Δ usa la varianza: dividí por n."
        yield Wrong("usaste la suma de cuadrados", message, gain * size, convention=True)
    yield UNWEIGHTED.giving(parent - best.unweighted)
    yield STOPPED.giving(best.weighted)


def _other_cuts(candidates: Sequence[Candidate], best: Candidate, worst: Candidate) -> Working:
    message = "Separa igual, pero el umbral va entre los dos valores."
    yield Wrong("no usaste el punto medio", message, best.below, convention=True)
    yield UNWEIGHTED.giving(min(candidates, key=lambda each: each.unweighted).threshold)
    yield Wrong("elegiste el corte de menor Δ", "Gana el que más reduce la impureza.", worst.threshold)
    for cut in (each.threshold for each in candidates):
        if abs(cut - best.threshold) <= NEAR * abs(best.threshold):  # unnamed, it would pass for a rounding of the best
            yield Wrong("elegiste un corte vecino", "Ese umbral separa otras filas, y su Δ es menor.", cut)


def _problem(xs: Vector, ys: Vector, regression: bool) -> Variant:
    work = partial(_solve_numbers if regression else _solve_classes, xs, ys)
    redraw_if(any(mistake.name == _TIED.name for mistake in Worked.of(work()).result("umbral").mistakes))
    measure = "la varianza de y, dividiendo por n" if regression else "Gini"
    first = num((xs[0] + xs[1]) / 2)
    return Variant(
        "Buscá el mejor corte x ≤ s, con s en el punto medio entre dos valores consecutivos. La "
        f"impureza es {measure}.",
        table(["x", *xs], [["y" if regression else "clase", *ys]]),
        work=work,
        asks=["umbral", "reduccion"],
        first_step=f"Calculá la impureza del padre y probá s = {first}; después, los umbrales que siguen.",
        formula=f"{FORMULA}, con {_VARIANCE if regression else FORMULAS['gini']}",
    )


@variant("corte", "clasificacion")
def _classification(random: Random) -> Variant:
    return _problem(sorted(distinct(random, 6, 1, 12)), integers(random, 6, 0, 1), regression=False)


@variant("corte", "regresion")
def _regression(random: Random) -> Variant:
    return _problem(sorted(distinct(random, 4, 1, 10)), distinct(random, 4, 0, 10), regression=True)
