"""The grade of an answer in a drill or a mock exam, by the grader or by the student."""

from collections.abc import Sequence

from msgspec.structs import replace

from parcial_cli.exercise.examples import ReferenceSource
from parcial_cli.exercise.grade import Mark, PartGrade
from parcial_cli.exercise.parts import LONGEST_ANSWER, Part, TextPart
from parcial_cli.grading.outcomes import unreadable
from parcial_cli.text import has_words

NOT_KNOWN = "(no sé)"  # what `:nose` writes on a mock exam
_SELF_SCORES = {"correcta": 1.0, "parcial": 0.5, "incorrecta": 0.0}


def grade_safely(parts: Sequence[Part], answers: Sequence[str], reference: ReferenceSource) -> PartGrade:
    """A fault of the grader is shown as one and left for the student to judge, never stored as a wrong answer."""
    from parcial_cli.grading.grader import grade_part

    part = parts[len(answers) - 1]
    if len(answers[-1]) > LONGEST_ANSWER:
        return unreadable(part, f"Es muy larga: el límite es {LONGEST_ANSWER} caracteres.")
    try:
        return grade_part(parts, answers, reference)
    except Exception as error:
        return PartGrade(name=part.name, state="dudosa", message=f"Falló el corrector, no tu respuesta ({error!r}).")


def lacks_reason(part: Part, typed: str) -> bool:
    """Whether this is a bare true or false."""
    if not isinstance(part, TextPart) or part.verdict is None or len(typed) > LONGEST_ANSWER:
        return False
    from parcial_cli.grading.written.verdict import read_verdict

    verdict, reason = read_verdict(typed)
    return verdict is not None and not has_words(reason)


def with_reason(verdict: str, reason: str) -> str:
    """A bare true or false, and the reason given when it was asked for, as one answer."""
    return f"{verdict.rstrip(' .,:;')}. {reason}" if verdict and reason else verdict or reason


def by_ticks(part: TextPart, grade: PartGrade, ticks: Sequence[bool], *, false_claim: bool) -> PartGrade:
    """The grade that the student's own reading of the rubric gives."""
    from parcial_cli.grading.written.scoring import grade_by_ideas

    settled = grade_by_ideas(part, ticks, false_claim=false_claim)
    return replace(settled, mistake=grade.mistake) if false_claim and grade.mistake else settled


def by_mark(part: Part, mark: Mark) -> PartGrade:
    return PartGrade(name=part.name, state=mark, score=_SELF_SCORES[mark])
