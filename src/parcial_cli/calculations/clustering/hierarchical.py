"""Agglomerative clustering: the heights of a dendrogram."""

import math
from collections.abc import Callable, Iterator, Sequence
from fractions import Fraction
from functools import partial
from itertools import combinations, pairwise
from random import Random
from typing import NamedTuple

from parcial_cli.calculations.clustering.distances import (
    BY_HAND,
    Distances,
    distance_table,
    distances_from,
    may_take_distances,
    may_take_points,
)
from parcial_cli.calculations.clustering.points import braces, points_table
from parcial_cli.calculations.framework import readers
from parcial_cli.calculations.framework.arguments import require
from parcial_cli.calculations.framework.arithmetic import ZERO, Matrix, from_float, ratio
from parcial_cli.calculations.framework.declaration import Result, Variant, Working, Wrong
from parcial_cli.calculations.framework.decorators import calculation, example, hints, takes, variant, variants
from parcial_cli.calculations.framework.follows import constant
from parcial_cli.calculations.framework.interpretation import Interpretation
from parcial_cli.calculations.framework.sampling import distinct, on_a_line, redraw_if
from parcial_cli.calculations.framework.steps import added, boxed, brief, equals, joined, note, sentence, term, vec
from parcial_cli.calculations.framework.tables import MAX_COLUMNS, numbered
from parcial_cli.notation.writing import num

_RULES = {
    "simple": "la menor distancia entre un punto de cada grupo",
    "completo": "la mayor distancia entre un punto de cada grupo",
    "promedio": "el promedio de las distancias entre puntos de uno y otro grupo",
    "ward": "√(2·ΔSSE), donde ΔSSE = (n₁·n₂/(n₁ + n₂))·(distancia entre sus medias)²",
}
# What the course does not teach, the statement has to say.
_CONVENTIONS = {
    "promedio": f" La distancia entre dos grupos es {_RULES['promedio']}.",
    "ward": " La altura es √(2·ΔSSE), como en SciPy; ΔSSE es cuánto sube la inercia con la fusión.",
}
# Lance–Williams: the distance from a union to a third group, given the distances a–c, b–c and a–b and the three sizes.
_UPDATES: dict[str, Callable[[float, float, float, int, int, int], float]] = {
    "simple": lambda ac, bc, ab, na, nb, nc: min(ac, bc),
    "completo": lambda ac, bc, ab, na, nb, nc: max(ac, bc),
    "promedio": lambda ac, bc, ab, na, nb, nc: ac + (bc - ac) * nb / (na + nb),
    "ward": lambda ac, bc, ab, na, nb, nc: math.sqrt(
        ((na + nc) * ac**2 + (nb + nc) * bc**2 - nc * ab**2) / (na + nb + nc)
    ),
}


class Merge(NamedTuple):
    first: Sequence[int]  # indices from 0
    second: Sequence[int]
    height: Fraction
    tied: bool


def _merges(distances: Distances, linkage: str) -> Iterator[Merge]:
    """Among equally close pairs, the one with the earliest points merges first."""
    between = [[*row[:at], math.inf, *row[at + 1 :]] for at, row in enumerate(distances)]
    nearest = {at: min(row) for at, row in enumerate(between)}  # kept up to date, so a merge costs O(n)
    groups = {at: [at] for at in nearest}
    update = _UPDATES[linkage]
    while len(groups) > 1:
        height = min(nearest.values())
        reach = height * (1 + 1e-12)
        a, *others = [at for at, distance in nearest.items() if distance <= reach]
        b = next(at for at in others if between[a][at] <= reach)
        first, second = groups[a], groups.pop(b)
        yield Merge(first, second, from_float(height), len(others) > 1)
        groups[a] = first + second
        del nearest[b]
        between[a][b] = math.inf
        for c, third in groups.items():
            if c != a:
                row = between[c]
                was_nearest = nearest[c] in (row[a], row[b])
                distance = update(row[a], row[b], height, len(first), len(second), len(third))
                between[a][c], row[a], row[b] = distance, distance, math.inf
                nearest[c] = min(row) if was_nearest and distance > nearest[c] else min(nearest[c], distance)
        nearest[a] = min(between[a])


def _title(linkage: str) -> str:
    return "enlace de Ward" if linkage == "ward" else f"enlace {linkage}"


def _height(distances: Distances, linkage: str, merge: Merge) -> str:
    crossing = [from_float(distances[i][j]) for i in sorted(merge.first) for j in sorted(merge.second)]
    if len(crossing) == 1:
        return equals(merge.height)
    if linkage == "ward":
        factor = ratio(len(crossing), len(merge.first) + len(merge.second))
        gap = Fraction(f"{merge.height / math.sqrt(2 * factor):.9e}")
        return f"= √(2·{term(factor)}·{brief(gap)}²) {equals(merge.height)}"
    if linkage == "promedio":
        return f"= ({added(crossing)})/{len(crossing)} {equals(merge.height)}"
    return f"= {'mín' if linkage == 'simple' else 'máx'}({joined(map(num, crossing), '; ')}) {equals(merge.height)}"


@calculation("jerarquico", "Alturas de un dendrograma", topic="clustering")
@hints(
    "En cada paso se unen los dos grupos más cercanos; el enlace define qué es «cercanos».",
    "simple: mínimo;  completo: máximo;  promedio: media;  ward: √(2·ΔSSE)",
)
@may_take_points
@may_take_distances
@takes(
    "--enlace",
    readers.one_of(*_RULES, simple="single", completo="complete", promedio="average"),
    "simple, completo, promedio o ward",
)
@example('--puntos "0 2 10" --enlace ward')
def _solve(points: Matrix | None, given: Matrix | None, linkage: str) -> Working:
    distances = distances_from(points, given)
    require(len(distances) > 1, "Hacen falta al menos dos puntos.")
    found = list(_merges(distances, linkage))
    heights = [merge.height for merge in found]
    rule = f"Con {_title(linkage)}, la distancia es {_RULES[linkage]}."
    yield sentence(f"Se fusionan siempre los dos grupos más cercanos. {rule}")
    if len(distances) < MAX_COLUMNS:
        yield distance_table(distances)
        for merge in found:
            yield f"{braces(merge.first)} con {braces(merge.second)}: altura {_height(distances, linkage, merge)}"
    else:
        sides = {"un grupo": (braces(m.first) for m in found), "con otro": (braces(m.second) for m in found)}
        yield numbered({**sides, "altura": heights}, "fusión")
    yield boxed(f"Alturas: {vec(heights)}")
    yield note("El dendrograma se corta donde la altura da un salto grande.")
    if any(merge.tied for merge in found):
        yield note("Hubo un empate: se fusionó primero el par con los primeros puntos.")
    yield Result("alturas", "Alturas de las fusiones, de menor a mayor", heights)
    if linkage == "ward":
        message = "Esos son los ΔSSE; la altura del curso, como la de SciPy, es √(2·ΔSSE)."
        yield Wrong("diste ΔSSE como altura", message, [height**2 / 2 for height in heights], convention=True)
    for other in _RULES:
        if other != linkage and len(distances) <= BY_HAND:
            other_heights = [merge.height for merge in _merges(distances, other)]
            yield Wrong(f"usaste el {_title(other)}", f"Con {_title(linkage)} va {_RULES[linkage]}.", other_heights)


def _cut(found: Sequence[Merge], random: Random) -> Interpretation:
    below = random.randint(len(found) - 3, len(found))
    edges = [ZERO, *(merge.height for merge in found), found[-1].height + 3]
    height = Fraction(round(edges[below] + edges[below + 1]), 2)
    redraw_if(not edges[below] + 0.2 < height < edges[below + 1] - 0.2)
    above = len(found) - below
    cut, highest = constant(height), [f"alturas_{number}" for number in range(len(found), 0, -1)]
    return Interpretation(
        f"Si cortás el dendrograma a altura {num(height)}, ¿cuántos grupos quedan y por qué?",
        {
            "Uno: todas las fusiones quedan por debajo del corte": above == 0,
            "Dos: la última fusión queda por encima del corte": above == 1,
            "Tres: las dos últimas fusiones quedan por encima": above == 2,
            "Cuatro: las tres últimas fusiones quedan por encima": above == 3,
        },
        reason=f"Fusiones por encima de esa altura: {above}. Deshacer cada una suma un grupo.",
        name="corte",
        # So many groups are left when the cut falls between two merges in a row.
        follows=[f"min({cut} - {low}, {high} - {cut})" for high, low in pairwise([f"2 * {cut}", *highest, "0"][:5])],
    )


def _which_linkage(distances: Distances, random: Random) -> Interpretation:
    pair = set(random.sample(range(len(distances)), 2))
    runs = [list(_merges(distances, linkage)) for linkage in ("simple", "completo")]
    redraw_if(any(merge.tied for run in runs for merge in run))
    single, complete = (pair <= set(run[-1].first) or pair <= set(run[-1].second) for run in runs)
    halves = [f"{braces(run[-1].first)} y {braces(run[-1].second)}" for run in runs]
    return Interpretation(
        f"Querés dos grupos, con {braces(pair)} en el mismo. ¿Sirve el enlace simple o el completo?",
        {
            "Ninguno: con los dos, se juntan recién en la última fusión": not (single or complete),
            "Solo el simple: al mirar el par más cercano, los encadena": single and not complete,
            "Solo el completo: al mirar el par más lejano, parte por otro lado": complete and not single,
            "Cualquiera: con los dos, se juntan antes de la última fusión": single and complete,
        },
        reason=f"El simple deja {halves[0]}; el completo, {halves[1]}.",
        name="enlace",
    )


def _problem(points: Matrix | None, given: Matrix | None, linkage: str) -> Variant:
    distances = distances_from(points, given)
    found = list(_merges(distances, linkage))
    redraw_if(any(merge.tied for merge in found))
    return Variant(
        f"Hacé el agrupamiento jerárquico con {_title(linkage)} de estos puntos"
        + (", que están sobre una recta." if points else ", dadas sus distancias.")
        + _CONVENTIONS.get(linkage, ""),
        points_table(points) if points else distance_table(distances),
        work=partial(_solve, points, given, linkage),
        asks=["alturas"],
        first_step=f"La primera fusión es la del par más cercano, {braces([*found[0].first, *found[0].second])}.",
        formula=f"La distancia entre dos grupos es {_RULES[linkage]}.",
        interpret=[partial(_cut, found), partial(_which_linkage, distances)],
    )


@variants("jerarquico", {linkage: linkage for linkage in _RULES})
def _line(linkage: str, random: Random) -> Variant:
    return _problem(on_a_line(random, 4 if linkage == "ward" else 5, 20), None, linkage)


@variant("jerarquico", "matriz")
def _matrix(random: Random) -> Variant:
    # From 6 to 12, any three lengths make a triangle.
    lengths = dict(zip(combinations(range(4), 2), distinct(random, 6, 6, 12), strict=True))
    given = [[lengths.get((min(i, j), max(i, j)), ZERO) for j in range(4)] for i in range(4)]
    return _problem(None, given, random.choice(["simple", "completo", "promedio"]))
