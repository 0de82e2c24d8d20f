"""Points and their distances, for the clustering calculations."""

import math
from collections.abc import Iterable, Sequence
from fractions import Fraction
from operator import mul
from random import Random

from parcial_cli.calculations.framework.arguments import Input, matrix, points, require
from parcial_cli.calculations.framework.arithmetic import Matrix, Vector, from_float
from parcial_cli.calculations.framework.sampling import distinct
from parcial_cli.calculations.framework.steps import joined, table, vec
from parcial_cli.errors import UserError
from parcial_cli.exercise.blocks import Table
from parcial_cli.notation.writing import num, point_name

Distances = Sequence[Sequence[float]]

BY_HAND = 100  # nobody types an answer for more points, so costly mistakes are not computed
GROUPS_PROMPT = "¿Qué grupos quedan? Escribí sus letras, con | entre un grupo y otro."

POINTS_INPUT = Input("--puntos", points, "los puntos, separados por |; una sola fila son puntos en una recta")
POINTS_OR_DISTANCES = (
    POINTS_INPUT._replace(default=None),
    Input("--distancias", matrix, "la matriz de distancias, en lugar de --puntos", None),
)


def squared_distances(rows: Matrix, others: Matrix) -> tuple[list[list[int]], int]:
    """Whole numbers and their common denominator: exact like fractions, and many times quicker."""
    scale = math.lcm(*{x.denominator for point in (*rows, *others) for x in point})

    def on_grid(group: Matrix) -> list[tuple[list[int], int]]:
        scaled = [[x.numerator * scale // x.denominator for x in point] for point in group]
        return [(point, sum(map(mul, point, point))) for point in scaled]

    targets = on_grid(others)
    return [[aa + bb - 2 * sum(map(mul, a, b)) for b, bb in targets] for a, aa in on_grid(rows)], scale**2


def distances_from(given_points: Matrix | None, given: Matrix | None) -> Distances:
    """Euclidean distances between `--puntos`, or the checked `--distancias`."""
    if given_points and not given:
        squared, scale = squared_distances(given_points, given_points)
        return [[math.sqrt(value / scale) for value in row] for row in squared]
    if given_points or not given:
        raise UserError("Pasá --puntos o --distancias: uno de los dos.")
    size = len(given)
    require(size == len(given[0]), "La matriz de distancias tiene que ser cuadrada, con las filas separadas por |.")
    require(all(given[i][i] == 0 for i in range(size)), "La diagonal de la matriz de distancias tiene que ser 0.")
    require(
        all(given[i][j] == given[j][i] for i in range(size) for j in range(i)), "La matriz tiene que ser simétrica."
    )
    require(min(map(min, given)) >= 0, "Una distancia no puede ser negativa.")
    return [[float(value) for value in row] for row in given]


def names(size: int) -> list[str]:
    return [point_name(position) for position in range(1, size + 1)]


def braces(indices: Iterable[int]) -> str:
    return "{" + joined((point_name(index + 1) for index in sorted(indices)), ", ") + "}"


def place(point: Vector) -> str:
    return num(point[0]) if len(point) == 1 else vec(point)


def points_table(shown: Matrix) -> Table:
    return table(["punto", *names(len(shown))], [["x" if len(shown[0]) == 1 else "(x; y)", *map(place, shown)]])


def distance_table(distances: Distances) -> Table:
    labels = names(len(distances))
    return table(["d", *labels], ([name, *map(from_float, row)] for name, row in zip(labels, distances, strict=True)))


def on_a_line(random: Random, size: int, last: int) -> list[list[Fraction]]:
    return [[value] for value in sorted(distinct(random, size, 0, last))]


def on_a_plane(random: Random, size: int, side: int) -> list[list[Fraction]]:
    cells = sorted(random.sample(range(side * side), size))
    return [[Fraction(value) for value in divmod(cell, side)] for cell in cells]
