"""The points of a clustering calculation: reading, writing and drawing them."""

from collections.abc import Iterable, Sequence
from fractions import Fraction
from random import Random

from parcial_cli.calculations.framework import readers
from parcial_cli.calculations.framework.arguments import Input
from parcial_cli.calculations.framework.arithmetic import Matrix, by_label
from parcial_cli.calculations.framework.sampling import distinct
from parcial_cli.calculations.framework.steps import joined, vec
from parcial_cli.calculations.framework.tables import table
from parcial_cli.exercise.blocks import Table
from parcial_cli.notation.writing import point_name

BY_HAND = 100  # nobody types an answer for more points, so costly mistakes are not computed
GROUPS_PROMPT = "¿Qué grupos quedan? Escribí sus letras, con | entre un grupo y otro."

POINTS_INPUT = Input("--puntos", readers.points, "los puntos, separados por |; una sola fila son puntos en una recta")


def point_names(size: int) -> list[str]:
    return [point_name(position) for position in range(1, size + 1)]


def braces(indices: Iterable[int]) -> str:
    return "{" + joined((point_name(index + 1) for index in sorted(indices)), ", ") + "}"


def written_groups(labels: Sequence[int], last: int) -> str:
    """`{A, B} {C}`, for the groups from 1 to `last`."""
    groups = by_label(labels)
    return joined((braces(groups.get(label, ())) for label in range(1, last + 1)), " ")


def points_table(shown: Matrix) -> Table:
    return table(["punto", *point_names(len(shown))], [["x" if len(shown[0]) == 1 else "(x; y)", *map(vec, shown)]])


def on_a_line(random: Random, size: int, last: int) -> list[list[Fraction]]:
    return [[value] for value in sorted(distinct(random, size, 0, last))]


def on_a_plane(random: Random, size: int, side: int) -> list[list[Fraction]]:
    cells = sorted(random.sample(range(side * side), size))
    return [[Fraction(value) for value in divmod(cell, side)] for cell in cells]
