"""Grades a set of points, or a grouping of them."""

from collections.abc import Sequence

from msgspec.structs import replace

from parcial_cli.exercise.grade import PartGrade
from parcial_cli.exercise.parts import GroupingPart, Number, PointSetPart
from parcial_cli.grading.outcomes import diagnosed, right, unreadable, wrong
from parcial_cli.notation import writing
from parcial_cli.notation.errors import Unreadable
from parcial_cli.notation.points import read_grouping, read_point_set


def grade_points(part: PointSetPart | GroupingPart, typed: str) -> PartGrade:
    try:
        if isinstance(part, PointSetPart):
            given = read_point_set(typed, part.size, part.coordinates)
            shape, read = _as_set, writing.point_set(given)
        else:
            given = read_grouping(typed, len(part.key), part.coordinates, noise=_has_noise(part))
            shape, read = _as_partition, writing.grouping(given)
    except Unreadable as error:
        return unreadable(part, str(error))
    if shape(given) == shape(part.key):
        return replace(right(part), read=read)
    slips = (diagnosed(part, slip) for slip in part.mistakes if shape(slip.values) == shape(given))
    return replace(next(slips, wrong(part)), read=read)


def _has_noise(part: GroupingPart) -> bool:
    """Whether the exercise speaks of noise, so that the label 0 means it."""
    labellings = (part.key, *(slip.values for slip in part.mistakes))
    return writing.NOISE_LABEL in part.prompt.lower() or any(0 in labels for labels in labellings)


def _as_set(values: Sequence[Number]) -> list[Number]:
    return sorted(set(values))


def _as_partition(values: Sequence[Number]) -> list[Number]:
    """Groups renamed in order of appearance; noise stays 0."""
    names: dict[Number, int] = {0: 0}
    return [names.setdefault(label, len(names)) for label in values]
