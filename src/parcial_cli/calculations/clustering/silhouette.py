"""The silhouette of a clustering."""

import math
from collections.abc import Callable, Sequence
from fractions import Fraction
from functools import partial
from random import Random
from typing import NamedTuple

from parcial_cli.calculations.clustering.distances import Distances, distances_from, may_take_distances, may_take_points
from parcial_cli.calculations.clustering.points import braces, point_names, points_table
from parcial_cli.calculations.framework import readers
from parcial_cli.calculations.framework.arguments import require
from parcial_cli.calculations.framework.arithmetic import ZERO, Matrix, by_label, from_float, mean, total
from parcial_cli.calculations.framework.declaration import Result, Variant, Working, Wrong, carried
from parcial_cli.calculations.framework.decorators import calculation, example, hints, takes, variant
from parcial_cli.calculations.framework.follows import sum_of_items
from parcial_cli.calculations.framework.sampling import on_a_line
from parcial_cli.calculations.framework.steps import added, boxed, equals, listed, note, sentence, term
from parcial_cli.calculations.framework.tables import columns
from parcial_cli.notation.writing import num, point_name

_FORMULA = "s = (b − a)/máx(a; b)"
_TERMS = "a es la distancia media a los demás de su grupo; b, la distancia media al otro grupo más cercano."
_ITSELF = Wrong(
    "contaste al propio punto en a", "a promedia sobre los demás del grupo: se divide por su tamaño menos 1."
)
_NEAREST = Wrong("usaste el punto más cercano en b", "b es la distancia media a todo el otro grupo.")
_REVERSED = Wrong("restaste al revés", "Va b − a: es positivo si el punto está más cerca de su grupo.")
_UNDIVIDED = Wrong("no dividiste por el máximo", "b − a se divide por el mayor de los dos.")


class MeanDistances(NamedTuple):
    """A point's mean distances to its own group and to the nearest other."""

    a: Fraction
    b: Fraction
    size: int  # of its own group
    nearest_stranger: Fraction


def _mean_distances(distances: Distances, groups: Sequence[object]) -> list[MeanDistances]:
    found, by_group = [], by_label(groups)
    for row, group in zip(distances, groups, strict=True):
        sums = {name: math.fsum(map(row.__getitem__, indices)) for name, indices in by_group.items()}
        size, own = len(by_group[group]), from_float(sums.pop(group))
        other = min(sums, key=lambda name: sums[name] / len(by_group[name]))
        stranger = min(distance for distance, name in zip(row, groups, strict=True) if name != group)
        b = from_float(sums[other]) / len(by_group[other])
        found.append(MeanDistances(own / max(size - 1, 1), b, size, from_float(stranger)))
    return found


def _score(each: MeanDistances) -> Fraction:
    """0 for a point alone in its group, as in scikit-learn."""
    a, b, size, _ = each
    return total((b, -a)) / max(a, b) if size > 1 and (a or b) else ZERO


def _counting_itself(each: MeanDistances) -> MeanDistances:
    return each._replace(a=each.a * (each.size - 1) / each.size)


# Each mistake, with the score that it gives a point.
_WRONG_SCORES: dict[Wrong, Callable[[MeanDistances], Fraction]] = {
    _ITSELF: lambda each: _score(_counting_itself(each)),
    _NEAREST: lambda each: _score(each._replace(b=each.nearest_stranger)),
    _REVERSED: lambda each: -_score(each),
    _UNDIVIDED: lambda each: each.b - each.a,
}


@calculation("silhouette", "Silhouette de un agrupamiento", topic="clustering")
@hints("Compara qué tan cerca está cada punto de su grupo con qué tan cerca está del grupo vecino.", _FORMULA)
@may_take_points
@may_take_distances
@takes("--grupos", readers.labels, "el grupo de cada punto")
@example('--puntos "0 1 5 7" --grupos "1 1 2 2"')
def _solve(points: Matrix | None, given: Matrix | None, groups: Sequence[object]) -> Working:
    distances = distances_from(points, given)
    require(len(groups) == len(distances), f"Hay {len(distances)} puntos y --grupos trae {len(groups)} valores.")
    require(len(set(groups)) > 1, "La silhouette necesita al menos dos grupos.")
    require(len(set(groups)) < len(groups), "La silhouette necesita algún grupo con más de un punto.")
    found = _mean_distances(distances, groups)
    scores = list(map(_score, found))
    average = mean(scores)
    yield _FORMULA
    yield sentence(_TERMS)
    yield columns(
        {
            "punto": point_names(len(groups)),
            "grupo": map(str, groups),
            "a": (each.a if each.size > 1 else "—" for each in found),
            "b": (each.b for each in found),
            "s": scores,
        }
    )
    yield boxed(f"Silhouette = ({added(scores)})/{len(scores)} {equals(average)}")
    yield note("Cerca de 1, grupos compactos y separados; cerca de 0, se tocan; con s < 0, otro grupo queda más cerca.")
    if any(each.size == 1 for each in found):
        yield note("Un punto solo en su grupo tiene s = 0, por convención.")
    mistakes = [wrong.giving([from_float(way(each)) for each in found]) for wrong, way in _WRONG_SCORES.items()]
    summed = Wrong("sumaste en vez de promediar", "Falta dividir por la cantidad de puntos.", total(scores))
    rule = f"({sum_of_items('por_punto', range(1, len(scores) + 1))}) / {len(scores)}"
    yield Result("silhouette", "Silhouette media", average, [*carried(mistakes, mean), summed], follows=rule)
    yield Result("por_punto", "Silhouette de cada punto, en orden", scores, mistakes)


def _solve_point(points: Matrix, groups: Sequence[int], at: int) -> Working:
    distances = distances_from(points, None)
    each = _mean_distances(distances, groups)[at]
    yield _FORMULA
    yield sentence(_TERMS)
    for group, indices in by_label(groups).items():
        lengths = [from_float(distances[at][index]) for index in indices if index != at]
        label = "a" if group == groups[at] else f"media a {braces(indices)}"
        yield f"{label} = ({added(lengths)})/{len(lengths)} {equals(mean(lengths))}"
    yield f"b = la menor de las medias a otros grupos {equals(each.b)}"
    yield boxed(f"s = ({num(each.b)} − {num(each.a)})/{term(max(each.a, each.b))} {equals(_score(each))}")
    yield note("Está más cerca de su grupo que del vecino." if each.b > each.a else "Estaría mejor en el grupo vecino.")
    strangers = [
        from_float(distance) for distance, group in zip(distances[at], groups, strict=True) if group != groups[at]
    ]
    mistakes = [wrong.giving(way(each)) for wrong, way in _WRONG_SCORES.items()]
    rule = "(separacion - cohesion) / max(cohesion; separacion)"
    yield Result("cohesion", "Su distancia media dentro del grupo (a)", each.a)
    yield _ITSELF.giving(_counting_itself(each).a)
    yield Result("separacion", "Su distancia media al grupo vecino (b)", each.b)
    yield _NEAREST.giving(each.nearest_stranger)
    yield Wrong(
        "mezclaste los otros grupos en b", "Se promedia grupo por grupo y se toma el más cercano.", mean(strangers)
    )
    yield Result("silhouette", "Silhouette del punto", _score(each), mistakes, follows=rule)


def _described(groups: Sequence[int]) -> str:
    return listed(map(braces, by_label(groups).values()))


@variant("silhouette", "un-punto")
def _one_point(random: Random) -> Variant:
    groups = sorted([1, 1, 2, 2, 3, 3, larger := random.randint(1, 3)])
    points, at = on_a_line(random, 7, 24), random.choice(by_label(groups)[larger])
    name = point_name(at + 1)
    return Variant(
        f"Estos puntos de una recta forman los grupos {_described(groups)}. Calculá la silhouette de {name}.",
        points_table(points),
        work=partial(_solve_point, points, groups, at),
        asks=["cohesion", "separacion", "silhouette"],
        first_step=f"Para a, promediá las distancias de {name} a los otros dos puntos de su grupo.",
        formula=f"{_FORMULA}: {_TERMS}",
    )


@variant("silhouette", "medio")
def _all_points(random: Random) -> Variant:
    points, groups = on_a_line(random, 4, 16), [1, 1, 2, 2]
    return Variant(
        f"Estos puntos de una recta forman los grupos {_described(groups)}. Evalualos con la silhouette.",
        points_table(points),
        work=partial(_solve, points, None, groups),
        asks=["por_punto", "silhouette"],
        first_step="Para A, a es su distancia a B, y b es el promedio de sus distancias a C y a D.",
        formula=f"{_FORMULA}: {_TERMS}",
    )
