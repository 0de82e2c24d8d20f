"""The grade that a rubric's ticked ideas make, whether the grader or the student ticked them."""

from collections.abc import Sequence

from parcial_cli.exercise.grade import IdeaMatch, PartGrade, mark_for
from parcial_cli.exercise.parts import TextPart


def grade_by_ideas(part: TextPart, ticks: Sequence[bool], *, false_claim: bool = False) -> PartGrade:
    """One tick an idea. With no rubric, each tick is an equal share."""
    ideas = part.rubric.ideas if part.rubric else ()
    matches = tuple(IdeaMatch(idea.text, tick) for idea, tick in zip(ideas, ticks, strict=bool(ideas)))
    score = 0.0 if false_claim or not ticks else sum(ticks) / len(ticks)
    missing = "; ".join(match.idea for match in matches if not match.found)
    message = "Hay una afirmación falsa." if false_claim else f"Faltó: {missing.rstrip('.')}." if missing else ""
    if not score:
        message = despite_verdict(part, message)
    return PartGrade(name=part.name, state=mark_for(score), score=score, message=message, ideas=matches)


def despite_verdict(part: TextPart, message: str) -> str:
    return message if part.verdict is None else f"El veredicto está bien, pero la justificación no. {message}".strip()
