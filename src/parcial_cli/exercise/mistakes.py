"""A part's known mistakes as a student would type them."""

from collections.abc import Iterator
from fractions import Fraction

from parcial_cli.exercise import parts
from parcial_cli.exercise.parts import FormulaMistake, Mistake, Part
from parcial_cli.notation import writing
from parcial_cli.notation.rounding import as_written


def typed_mistakes(part: Part) -> Iterator[tuple[Mistake | FormulaMistake, str]]:
    match part:
        case parts.NumberPart() | parts.ListPart():
            columns = part.columns if isinstance(part, parts.ListPart) else None
            for mistake in part.mistakes:
                values = [Fraction(as_written(value)) for value in mistake.values]
                yield mistake, writing.rows([*map(writing.num, values)], columns)
        case parts.PointSetPart():
            yield from ((mistake, writing.point_set(map(int, mistake.values))) for mistake in part.mistakes)
        case parts.GroupingPart():
            yield from ((mistake, writing.grouping([*map(int, mistake.values)])) for mistake in part.mistakes)
        case parts.FormulaPart():
            yield from ((mistake, mistake.formula) for mistake in part.mistakes)
        case parts.ChoicePart() | parts.TextPart() | parts.EvidencePart():
            return
