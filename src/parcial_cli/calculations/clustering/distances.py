"""Points as an input, and the distances between them: computed, or given as a matrix."""

import math
from collections.abc import Sequence
from operator import mul

from parcial_cli.calculations.clustering.points import point_names
from parcial_cli.calculations.framework import readers
from parcial_cli.calculations.framework.arguments import require
from parcial_cli.calculations.framework.arithmetic import Matrix, from_float
from parcial_cli.calculations.framework.decorators import takes
from parcial_cli.calculations.framework.tables import table
from parcial_cli.errors import UserError
from parcial_cli.exercise.blocks import Table

Distances = Sequence[Sequence[float]]

BY_HAND = 100  # nobody types an answer for more points, so costly mistakes are not computed
_POINTS_HELP = "los puntos, separados por |; una sola fila son puntos en una recta"

takes_points = takes("--puntos", readers.points, _POINTS_HELP)
may_take_points = takes("--puntos", readers.points, _POINTS_HELP, default=None)
may_take_distances = takes(
    "--distancias", readers.matrix, "la matriz de distancias, en lugar de --puntos", default=None
)


def squared_distances(rows: Matrix, others: Matrix) -> tuple[list[list[int]], int]:
    """Whole numbers and their common denominator: exact like fractions, and many times quicker."""
    scale = math.lcm(*{x.denominator for point in (*rows, *others) for x in point})

    def on_grid(group: Matrix) -> list[tuple[list[int], int]]:
        scaled = [[x.numerator * scale // x.denominator for x in point] for point in group]
        return [(point, sum(map(mul, point, point))) for point in scaled]

    # ‖a − b‖² = ‖a‖² + ‖b‖² − 2·a·b, with each norm computed once.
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
    is_symmetric = all(given[i][j] == given[j][i] for i in range(size) for j in range(i))
    require(is_symmetric, "La matriz tiene que ser simétrica.")
    require(min(map(min, given)) >= 0, "Una distancia no puede ser negativa.")
    return [[float(value) for value in row] for row in given]


def distance_table(distances: Distances) -> Table:
    labels = point_names(len(distances))
    return table(["d", *labels], ([name, *map(from_float, row)] for name, row in zip(labels, distances, strict=True)))
