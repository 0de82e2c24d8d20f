"""A stored exam's paper, ready to be graded."""

from msgspec.structs import replace

from parcial_cli.exercise.exercise import Exercise
from parcial_cli.exercise.parts import TextPart
from parcial_cli.store.log import Log
from parcial_cli.study.events import MockExamStarted


def stored_paper(log: Log, session: str) -> MockExamStarted | None:
    for paper in log.of_type(MockExamStarted, session):
        if paper.stamp.session == session:  # or it is damaged
            return replace(paper, items=tuple(replace(item, exercise=_named(item.exercise)) for item in paper.items))
    return None


def _named(exercise: Exercise) -> Exercise:
    """In format 1 a written part did not name its question, by which its example answers are found."""
    parts = (replace(part, question=exercise.id) if isinstance(part, TextPart) else part for part in exercise.parts)
    return replace(exercise, parts=tuple(parts))
