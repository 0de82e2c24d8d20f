"""Sends each part to its grader, and adds the parts up."""

from collections.abc import Sequence

from parcial_cli.exercise import parts as types
from parcial_cli.exercise.examples import ReferenceSource, no_reference
from parcial_cli.exercise.grade import Grade, PartGrade, State, mark_for
from parcial_cli.exercise.parts import Part
from parcial_cli.grading.points import grade_grouping, grade_point_set


def grade_part(parts: Sequence[Part], answers: Sequence[str], reference: ReferenceSource = no_reference) -> PartGrade:
    """Grade the last of `answers`; the earlier ones, one per earlier part, serve for follow-through."""
    part, typed = parts[len(answers) - 1], answers[-1]
    earlier = list(zip(parts, answers[:-1], strict=False))
    # Graders are imported on demand: a number must not pay for the stemmer or sympy.
    match part:
        case types.TextPart():
            from parcial_cli.grading.written.judge import grade_text

            return grade_text(part, typed, reference(part))
        case types.EvidencePart():
            from parcial_cli.grading.evidence import grade_evidence

            return grade_evidence(part, typed)
        case types.FormulaPart():
            from parcial_cli.grading.formula import grade_formula

            return grade_formula(part, typed)
        case types.ChoicePart():
            from parcial_cli.grading.choice import grade_choice

            return grade_choice(part, typed, earlier)
        case types.PointSetPart():
            return grade_point_set(part, typed)
        case types.GroupingPart():
            return grade_grouping(part, typed)
        case types.NumberPart() | types.ListPart():
            from parcial_cli.grading.numeric import grade_numeric

            return grade_numeric(part, typed, earlier)


def grade(parts: Sequence[Part], answers: Sequence[str], reference: ReferenceSource = no_reference) -> Grade:
    """Grade one answer per part."""
    grades = [grade_part(parts, answers[: done + 1], reference) for done in range(len(parts))]
    total = sum(part.weight * graded.score for part, graded in zip(parts, grades, strict=True))
    score = total / sum(part.weight for part in parts)
    states = {graded.state for graded in grades}
    if "ilegible" in states:
        return Grade("ilegible", "ilegible", score, tuple(grades))
    if "dudosa" in states:
        return Grade("dudosa", _overall({graded.suggested for graded in grades}), score, tuple(grades))
    return Grade(mark_for(score), mark_for(score), score, tuple(grades))


def _overall(suggestions: set[State | None]) -> State | None:
    if None in suggestions:
        return None
    return suggestions.pop() if len(suggestions) == 1 else "parcial"
