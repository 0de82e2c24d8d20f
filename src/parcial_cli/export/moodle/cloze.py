"""Moodle's embedded answers: a field in the question's text for each number or choice."""

from collections.abc import Iterator, Sequence

from parcial_cli.exercise import labels
from parcial_cli.exercise.parts import ChoicePart, ListPart, NumberPart
from parcial_cli.export.html import verbatim
from parcial_cli.export.moodle.answers import Markable, MoodleAnswer, answers_to, answers_to_item
from parcial_cli.notation.writing import in_rows


def field_count(part: Markable) -> int:
    return len(part.key) if isinstance(part, ListPart) else 1


def cloze_fields(parts: Sequence[Markable], points: int) -> list[str]:
    """Each part's embedded answers. A list shares its weight among its items."""
    shares = [part.weight / field_count(part) for part in parts for _ in range(field_count(part))]
    weights = iter(_apportioned(points, shares))
    return [_fields(part, weights) for part in parts]


def _apportioned(points: int, shares: Sequence[float]) -> list[int]:
    """Whole numbers, none of them zero, that add up to `points`: Moodle takes that sum as the question's worth."""
    weights, scale = [1] * len(shares), points / sum(shares)
    for _ in range(points - len(shares)):
        weights[max(range(len(shares)), key=lambda index: shares[index] * scale - weights[index])] += 1
    return weights


def _fields(part: Markable, weights: Iterator[int]) -> str:
    match part:
        case ChoicePart():
            lettered = zip(answers_to(part), labels.options(part), strict=True)
            options = [answer._replace(value=verbatim(text)) for answer, text in lettered]
            return _field(next(weights), "MULTICHOICE_V", options)
        case NumberPart():
            return _number_field(next(weights), answers_to(part))
        case ListPart():
            items = [_number_field(next(weights), answers_to_item(part, item)) for item in range(len(part.key))]
            return "<br>".join(map(" ".join, in_rows(items, part.columns)))


def _number_field(weight: int, answers: Sequence[MoodleAnswer]) -> str:
    ranges = [answer._replace(value=f"{answer.value}:{answer.tolerance}") for answer in answers]
    return _field(weight, "NUMERICAL", ranges)


def _field(weight: int, kind: str, answers: Sequence[MoodleAnswer]) -> str:
    alternatives = "~".join(
        f"%{answer.percent}%{answer.value}" + (f"#{verbatim(answer.feedback)}" if answer.feedback else "")
        for answer in answers
    )
    # Moodle decodes entities once while it parses a field, so what is to stay text is escaped twice.
    return f"{{{weight}:{kind}:{alternatives.replace('&', '&amp;')}}}"
