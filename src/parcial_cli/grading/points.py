"""Grades a set of points, or a grouping of them."""

from collections.abc import Callable, Sequence

from msgspec.structs import replace

from parcial_cli.exercise.grade import PartGrade
from parcial_cli.exercise.parts import GroupingPart, Number, PointSetPart
from parcial_cli.grading.outcomes import diagnosed, right, unreadable, wrong
from parcial_cli.notation import writing
from parcial_cli.notation.errors import Unreadable
from parcial_cli.notation.points import read_grouping, read_point_set, renumbered


def grade_point_set(part: PointSetPart, typed: str) -> PartGrade:
    try:
        positions = read_point_set(typed, part.size, part.coordinates)
    except Unreadable as error:
        return unreadable(part, str(error))
    return replace(_compare(part, positions, set), read=writing.point_set(positions))


def grade_grouping(part: GroupingPart, typed: str) -> PartGrade:
    try:
        labels = read_grouping(typed, len(part.key), part.coordinates, noise=_has_noise(part))
    except Unreadable as error:
        return unreadable(part, str(error))
    return replace(_compare(part, labels, renumbered), read=writing.grouping(labels))


def _compare(
    part: PointSetPart | GroupingPart, given: Sequence[int], canonical: Callable[[Sequence[Number]], object]
) -> PartGrade:
    if canonical(given) == canonical(part.key):
        return right(part)
    named = (mistake for mistake in part.mistakes if canonical(mistake.values) == canonical(given))
    return next((diagnosed(part, mistake) for mistake in named), wrong(part))


def _has_noise(part: GroupingPart) -> bool:
    """Whether the exercise speaks of noise, so that the label 0 means it."""
    labellings = (part.key, *(mistake.values for mistake in part.mistakes))
    return writing.NOISE_LABEL in part.prompt.lower() or any(0 in labels for labels in labellings)
