"""Grades a drawn exercise against itself."""

from collections.abc import Iterator, Sequence
from fractions import Fraction

from parcial_cli.calculations.framework.answers import numbers_text
from parcial_cli.exercise.parts import GroupingPart, ListPart, Mistake, NumberPart, Part, PointSetPart
from parcial_cli.grading.grader import grade_part
from parcial_cli.notation import writing


def grading_faults(parts: Sequence[Part]) -> Iterator[str]:
    for position, part in enumerate(parts):
        earlier = [each.answer for each in parts[:position]]
        if grade_part(parts, [*earlier, part.answer]).state != "correcta":
            yield f"{part.name}: la respuesta «{part.answer}» no se corrige como correcta"
        if grade_part(parts, [*earlier, ""]).state == "correcta":
            yield f"{part.name}: una respuesta en blanco se corrige como correcta"
        if not isinstance(part, NumberPart | ListPart | PointSetPart | GroupingPart):
            continue
        for mistake in part.mistakes:
            graded = grade_part(parts, [*earlier, _typed(part, mistake)])
            if graded.mistake != mistake.name or graded.state == "correcta":
                yield f"{part.name}: «{_typed(part, mistake)}» no se diagnostica como «{mistake.name}»"


def _typed(part: Part, mistake: Mistake) -> str:
    if isinstance(part, PointSetPart):
        return writing.point_set([int(value) for value in mistake.values])
    if isinstance(part, GroupingPart):
        return writing.grouping([int(value) for value in mistake.values])
    return numbers_text(list(map(Fraction, mistake.values)), part.columns if isinstance(part, ListPart) else None)
