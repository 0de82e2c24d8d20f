"""Grades a set of points, or a grouping of them."""

from collections.abc import Callable, Sequence

from msgspec.structs import replace

from parcial_cli.exercise.grade import PartGrade
from parcial_cli.exercise.parts import GroupingPart, Number, PointSetPart
from parcial_cli.grading.outcomes import diagnosed, right, unreadable, wrong
from parcial_cli.notation import writing
from parcial_cli.notation.errors import Unreadable
from parcial_cli.notation.points import read_grouping, read_point_set, renumbered


def grade_points(part: PointSetPart | GroupingPart, typed: str) -> PartGrade:
    shape: Callable[[Sequence[Number]], list[int]]
    try:
        if isinstance(part, PointSetPart):
            given = read_point_set(typed, part.size, part.coordinates)
            shape, read = _as_set, writing.point_set(given)
        else:
            given = read_grouping(typed, len(part.key), part.coordinates, noise=_has_noise(part))
            shape, read = renumbered, writing.grouping(given)
    except Unreadable as error:
        return unreadable(part, str(error))
    if shape(given) == shape(part.key):
        return replace(right(part), read=read)
    mistakes = (diagnosed(part, mistake) for mistake in part.mistakes if shape(mistake.values) == shape(given))
    return replace(next(mistakes, wrong(part)), read=read)


def _has_noise(part: GroupingPart) -> bool:
    """Whether the exercise speaks of noise, so that the label 0 means it."""
    labellings = (part.key, *(mistake.values for mistake in part.mistakes))
    return writing.NOISE_LABEL in part.prompt.lower() or any(0 in labels for labels in labellings)


def _as_set(values: Sequence[Number]) -> list[int]:
    return sorted(set(map(int, values)))
