"""Grades a drawn exercise against itself."""

from collections.abc import Iterator, Sequence

from parcial_cli.exercise.mistakes import typed_mistakes
from parcial_cli.exercise.parts import Part
from parcial_cli.grading.grader import grade_part


def grading_faults(parts: Sequence[Part]) -> Iterator[str]:
    for position, part in enumerate(parts):
        earlier = [each.answer for each in parts[:position]]
        if grade_part(parts, [*earlier, part.answer]).state != "correcta":
            yield f"{part.name}: la respuesta «{part.answer}» no se corrige como correcta"
        if grade_part(parts, [*earlier, ""]).state == "correcta":
            yield f"{part.name}: una respuesta en blanco se corrige como correcta"
        for mistake, typed in typed_mistakes(part):
            graded = grade_part(parts, [*earlier, typed])
            if graded.mistake != mistake.name or graded.state == "correcta":
                yield f"{part.name}: «{typed}» no se diagnostica como «{mistake.name}»"
