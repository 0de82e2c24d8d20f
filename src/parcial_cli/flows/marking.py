"""Grading for the record: what drills and mock exams share."""

from collections.abc import Callable, Sequence

from msgspec.structs import replace

from parcial_cli.exercise.examples import ReferenceSource
from parcial_cli.exercise.exercise import Exercise
from parcial_cli.exercise.grade import Mark, PartGrade
from parcial_cli.exercise.parts import LONGEST_ANSWER, ChoicePart, Part, TextPart
from parcial_cli.store.log import Log
from parcial_cli.study.attempts import Attempt
from parcial_cli.study.clock import Moment
from parcial_cli.study.events import Answered, Decider, Graded, PartResult, Stamp, Voided

NOT_KNOWN = "(no sé)"  # what `:nose` writes on a mock exam
_SELF_SCORES = {"correcta": 1.0, "parcial": 0.5, "incorrecta": 0.0}


def grade_safely(parts: Sequence[Part], answers: Sequence[str], reference: ReferenceSource) -> PartGrade:
    """A fault of the grader is shown as one and left for the student to judge, never stored as a wrong answer."""
    from parcial_cli.grading.grader import grade_part

    name = parts[len(answers) - 1].name
    if len(answers[-1]) > LONGEST_ANSWER:
        return PartGrade(
            name=name, state="ilegible", message=f"Es muy larga: el límite es {LONGEST_ANSWER} caracteres."
        )
    try:
        return grade_part(parts, answers, reference)
    except Exception as error:
        return PartGrade(name=name, state="dudosa", message=f"Falló el corrector, no tu respuesta ({error!r}).")


def lacks_reason(part: Part, typed: str) -> bool:
    """Whether this is a bare true or false."""
    if not isinstance(part, TextPart) or part.verdict is None or len(typed) > LONGEST_ANSWER:
        return False
    from parcial_cli.grading.written.verdict import read_verdict

    verdict, reason = read_verdict(typed)
    return verdict is not None and not any(character.isalnum() for character in reason)


def with_reason(verdict: str, reason: str) -> str:
    """A bare true or false, and the reason given when it was asked for, as one answer."""
    return f"{verdict.rstrip(' .,:;')}. {reason}" if verdict and reason else verdict or reason


def not_known(part: Part) -> PartGrade:
    return PartGrade(name=part.name, state="incorrecta")


def by_ticks(part: TextPart, grade: PartGrade, ticks: Sequence[bool], *, false_claim: bool) -> PartGrade:
    """The grade that the student's own reading of the rubric gives."""
    from parcial_cli.grading.written.scoring import grade_by_ideas

    settled = grade_by_ideas(part, ticks, false_claim=false_claim)
    return replace(settled, mistake=grade.mistake) if false_claim and grade.mistake else settled


def by_mark(part: Part, mark: Mark) -> PartGrade:
    return PartGrade(name=part.name, state=mark, score=_SELF_SCORES[mark])


def unanswered(part: Part) -> PartResult:
    chance = 1 / len(part.options) if isinstance(part, ChoicePart) else 0.0
    return PartResult(name=part.name, state="omitida", weight=part.weight, chance=chance)


def with_grade(result: PartResult, grade: PartGrade, *, by_student: bool = False) -> PartResult:
    state = "incorrecta" if grade.state == "ilegible" else grade.state
    decider: Decider = "estudiante" if by_student else "programa"
    return replace(
        result,
        state=state,
        score=grade.score,
        mistake=grade.mistake,
        ideas=tuple(match.idea for match in grade.ideas if match.found),
        by=None if state == "dudosa" else decider,
    )


def answered(stamp: Stamp, exercise: Exercise, varies: bool, results: Sequence[PartResult]) -> Answered:
    return Answered(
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

    def __init__(self, log: Log, session: str, clock: Callable[[], Moment]) -> None:
        self._log, self._session, self._clock = log, session, clock
        self.second_opinion_failed = False  # a server that failed once is not waited for again

    def stamp(self) -> Stamp:
        return self._log.stamp(self._session, self._clock())

    def regrade(self, attempt: Attempt, index: int, result: PartResult) -> None:
        first = attempt.answered
        graded = Graded(
            stamp=self.stamp(), bank=first.bank, id=first.id, attempt=first.stamp.uuid, index=index, result=result
        )
        self._log.append([graded])
        attempt.parts[index] = result

    def confirm(self, attempt: Attempt, index: int, grade: PartGrade) -> None:
        self.regrade(attempt, index, with_grade(attempt.parts[index], grade, by_student=True))

    def void(self, attempt: Attempt) -> None:
        first = attempt.answered
        self._log.append([Voided(stamp=self.stamp(), bank=first.bank, id=first.id, attempt=first.stamp.uuid)])

    def earlier_attempts(self, exercise: Exercise) -> list[Attempt]:
        return self._log.attempts((exercise.bank, exercise.id))
