"""How the points and groups of a clustering calculation are written."""

from collections.abc import Iterable, Sequence

from parcial_cli.calculations.framework.arithmetic import Matrix, by_label
from parcial_cli.calculations.framework.steps import joined, vec
from parcial_cli.calculations.framework.tables import table
from parcial_cli.exercise.blocks import Table
from parcial_cli.notation.writing import point_name

GROUPS_PROMPT = "¿Qué grupos quedan? Escribí sus letras, con | entre un grupo y otro."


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
