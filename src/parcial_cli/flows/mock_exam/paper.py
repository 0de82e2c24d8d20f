"""A stored exam's paper, ready to be graded."""

from msgspec.structs import replace

from parcial_cli.exercise.exercise import Exercise
from parcial_cli.exercise.parts import TextPart
from parcial_cli.study.events import MockExamStarted


def with_questions_named(paper: MockExamStarted) -> MockExamStarted:
    """In format 1 a written part did not name its question, by which its example answers are found."""
    return replace(paper, items=tuple(replace(item, exercise=_named(item.exercise)) for item in paper.items))


def _named(exercise: Exercise) -> Exercise:
    parts = (replace(part, question=exercise.id) if isinstance(part, TextPart) else part for part in exercise.parts)
    return replace(exercise, parts=tuple(parts))
