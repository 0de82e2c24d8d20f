"""Turning into events what the student answered, and what was shown: hints, solutions and lessons."""

from collections.abc import Sequence
from contextlib import suppress

from msgspec.structs import replace

from parcial_cli.errors import UserError
from parcial_cli.exercise.exercise import Exercise
from parcial_cli.exercise.grade import PartGrade
from parcial_cli.exercise.parts import ChoicePart, Part
from parcial_cli.store.log import Log, open_log
from parcial_cli.study import events
from parcial_cli.study.attempts import Attempt


def unanswered(part: Part) -> events.PartResult:
    chance = 1 / len(part.options) if isinstance(part, ChoicePart) else 0.0
    return events.PartResult(name=part.name, state="omitida", weight=part.weight, chance=chance)


def with_grade(result: events.PartResult, grade: PartGrade, *, by_student: bool = False) -> events.PartResult:
    state = "incorrecta" if grade.state == "ilegible" else grade.state
    decider: events.Decider = "estudiante" if by_student else "programa"
    return replace(
        result,
        state=state,
        score=grade.score,
        mistake=grade.mistake,
        ideas=tuple(match.idea for match in grade.ideas if match.found),
        by=None if state == "dudosa" else decider,
    )


def answered(
    stamp: events.Stamp, exercise: Exercise, varies: bool, results: Sequence[events.PartResult]
) -> events.Answered:
    return events.Answered(
        stamp=stamp,
        bank=exercise.bank,
        id=exercise.id,
        topic=exercise.topic,
        kind=exercise.kind,
        seed=exercise.seed,
        varies=varies,
        parts=tuple(results),
    )


class GradeRecorder:
    """Writes one session's later grades, each committed before the caller goes on."""

    def __init__(self, log: Log, session: str) -> None:
        self._log, self._session = log, session
        self.second_opinion_failed = False  # a server that failed once is not waited for again

    def stamp(self) -> events.Stamp:
        return self._log.stamp(self._session)

    def regrade(self, attempt: Attempt, index: int, result: events.PartResult) -> None:
        first = attempt.answered
        graded = events.Graded(
            stamp=self.stamp(), bank=first.bank, id=first.id, attempt=first.stamp.uuid, index=index, result=result
        )
        self._log.append([graded])
        attempt.parts[index] = result

    def confirm(self, attempt: Attempt, index: int, grade: PartGrade) -> None:
        self.regrade(attempt, index, with_grade(attempt.parts[index], grade, by_student=True))

    def void(self, attempt: Attempt) -> None:
        first = attempt.answered
        self._log.append([events.Voided(stamp=self.stamp(), bank=first.bank, id=first.id, attempt=first.stamp.uuid)])

    def earlier_attempts(self, exercise: Exercise) -> list[Attempt]:
        return self._log.attempts((exercise.bank, exercise.id))


def help_shown(stamp: events.Stamp, exercise: Exercise, what: events.Help) -> events.HelpShown:
    return events.HelpShown(stamp=stamp, bank=exercise.bank, id=exercise.id, what=what, seed=exercise.seed)


def note_solutions(exercises: Sequence[Exercise]) -> None:
    """For commands that only read: it does not fail when the file cannot be written."""
    if not exercises:
        return
    with suppress(UserError, OSError), open_log(writable=True) as log:
        note_shown(log, exercises)


def note_shown(log: Log, solved: Sequence[Exercise]) -> None:
    session = events.new_uuid()
    log.append([help_shown(log.stamp(session), exercise, "solucion") for exercise in solved])


def note_lesson(log: Log, concept: str, *, skipped: bool = False) -> None:
    log.append([events.LessonTaken(stamp=log.stamp(), concept=concept, skipped=skipped)])
