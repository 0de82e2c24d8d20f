"""Mock exams as the log has them: their papers, and the marks of those handed in."""

from typing import NamedTuple

from msgspec.structs import replace

from parcial_cli.errors import UserError
from parcial_cli.exercise.examples import ReferenceSource
from parcial_cli.exercise.exercise import Exercise
from parcial_cli.exercise.grade import PartGrade
from parcial_cli.exercise.parts import TextPart
from parcial_cli.flows import marking
from parcial_cli.store.log import Log
from parcial_cli.study.attempts import Attempt
from parcial_cli.study.events import MockExamHandedIn, MockExamStarted, PartResult


class ItemMark(NamedTuple):
    attempt: Attempt | None
    points: float
    seconds: float

    @property
    def earned(self) -> float:
        return self.points * self.attempt.outcome.earned if self.attempt else 0.0

    @property
    def self_assessed(self) -> float:
        return sum(points * part.score for part, points in self._parts_with_points() if part.by == "estudiante")

    @property
    def unconfirmed(self) -> float:
        return sum(points for part, points in self._parts_with_points() if part.state == "dudosa")

    def _parts_with_points(self) -> list[tuple[PartResult, float]]:
        parts = self.attempt.parts if self.attempt else []
        total = sum(part.weight for part in parts)
        return [(part, self.points * part.weight / total) for part in parts]


class MockExamMark(NamedTuple):
    number: int
    handed: MockExamHandedIn
    items: list[ItemMark]

    @property
    def earned(self) -> float:
        return sum(item.earned for item in self.items)

    @property
    def points(self) -> float:
        return sum(item.points for item in self.items)

    @property
    def self_assessed(self) -> float:
        return sum(item.self_assessed for item in self.items)

    @property
    def unconfirmed(self) -> float:
        return sum(item.unconfirmed for item in self.items)

    @property
    def seconds(self) -> float:
        return sum(item.seconds for item in self.items)


def exam_marks(log: Log) -> list[MockExamMark]:
    marks = []
    for number, handed in enumerate(log.of_type(MockExamHandedIn), 1):
        attempts = {a.answered.stamp.uuid: a for a in log.attempts_of_session(handed.stamp.session)}
        items = [ItemMark(attempts.get(item.attempt or ""), item.points, item.seconds) for item in handed.items]
        marks.append(MockExamMark(number, handed, items))
    return marks


def exercises_of(log: Log, mark: MockExamMark) -> list[Exercise]:
    paper = stored_paper(log, mark.handed.stamp.session)
    if not paper or len(paper.items) != len(mark.items):
        raise UserError(f"En tu historial faltan los enunciados del simulacro {mark.number}.")
    return [item.exercise for item in paper.items]


def recorded_grades(exercise: Exercise, attempt: Attempt, reference: ReferenceSource) -> list[PartGrade]:
    """The grades as the log has them, with the grader's comments wherever it still agrees."""
    typed = [result.typed for result in attempt.parts]
    grades = []
    for index, result in enumerate(attempt.parts[: len(exercise.parts)]):
        if result.state == "omitida" or result.typed == marking.NOT_KNOWN:
            grades.append(PartGrade(name=result.name, state="incorrecta", message="" if result.typed else "En blanco."))
            continue
        fresh = marking.grade_safely(exercise.parts, typed[: index + 1], reference)
        if result.by == "estudiante":
            message = "Esta nota la pusiste vos."
        else:
            message = fresh.message if fresh.state in (result.state, "ilegible") else ""
        ideas = tuple(replace(match, found=match.idea in result.ideas) for match in fresh.ideas)
        guess = fresh.guess if result.state == "dudosa" else None
        grades.append(replace(fresh, state=result.state, score=result.score, guess=guess, message=message, ideas=ideas))
    return grades


def stored_paper(log: Log, session: str) -> MockExamStarted | None:
    for paper in log.of_type(MockExamStarted, session):
        if paper.stamp.session == session:  # or it is damaged
            return replace(paper, items=tuple(replace(item, exercise=_named(item.exercise)) for item in paper.items))
    return None


def _named(exercise: Exercise) -> Exercise:
    """In format 1 a written part did not name its question, by which its example answers are found."""
    parts = (replace(part, question=exercise.id) if isinstance(part, TextPart) else part for part in exercise.parts)
    return replace(exercise, parts=tuple(parts))
