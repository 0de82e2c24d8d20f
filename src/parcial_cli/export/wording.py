"""What every export says about an exercise, as blocks: its requests, keys and marking guide."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple, TypeVar, assert_never

from parcial_cli.exercise.blocks import Block, Code, Diff, Text
from parcial_cli.exercise.exercise import Exercise
from parcial_cli.exercise.labels import key, numbered
from parcial_cli.exercise.parts import (
    ChoicePart,
    EvidencePart,
    FormulaPart,
    GroupingPart,
    ListPart,
    Mistake,
    Number,
    NumberPart,
    Part,
    PointSetPart,
    TextPart,
)
from parcial_cli.notation import writing

OTHER_CONVENTION = "vale la mitad: es otra convención"

_T = TypeVar("_T")


class ListingRow(NamedTuple):
    margin: str  # a line number, or a diff's sign
    text: str
    marked: bool


def solved(exercise: Exercise) -> list[Block]:
    """The keys that the worked solution does not spell out, and then that solution."""
    said = [block.text for block in exercise.solution if isinstance(block, Text)]
    keys: list[Block] = [
        Text(numbered(exercise, index, key(part)), "result")
        for index, part in enumerate(exercise.parts)
        if not (isinstance(part, TextPart | EvidencePart) and any(part.answer.lower() in t.lower() for t in said))
    ]
    return keys + list(exercise.solution)


def marking_guide(part: Part) -> list[str]:
    """What earns marks in this part and what loses them, a line each."""
    return [line for line in _guide(part) if line]


def _guide(part: Part) -> Iterator[str]:
    match part:
        case TextPart():
            if part.verdict is not None:
                yield f"Es {'verdadero' if part.verdict else 'falso'}; el veredicto sin una razón válida no suma."
            if part.rubric:
                yield from (f"Tiene que decir: {idea.text}" for idea in part.rubric.ideas)
                yield from (f"Error: {told(wrong.name, wrong.explanation)}" for wrong in part.rubric.misconceptions)
        case EvidencePart():
            lines = " o ".join(map(str, part.lines)) or "ninguna, no hay error"
            yield f"La mitad por la línea ({lines}) y la mitad por la cifra ({' o '.join(part.figures)})."
        case FormulaPart():
            yield "Vale cualquier expresión equivalente."
            yield from (_slip(wrong.formula, wrong.name, wrong.convention) for wrong in part.mistakes)
        case NumberPart() | ListPart() | PointSetPart() | GroupingPart():
            yield from (_slip(_value(part, wrong), wrong.name, wrong.convention) for wrong in part.mistakes)
        case ChoicePart():
            pass
        case _:
            assert_never(part)


def told(name: str | None, explanation: str) -> str:
    """A mistake's name as a sentence, and why it is one."""
    return f"{name[0].upper()}{name[1:].rstrip('.')}. {explanation}".strip() if name else explanation


def _slip(value: str, name: str, convention: bool) -> str:
    return f"Si da {value}: {name}{f' ({OTHER_CONVENTION})' if convention else ''}."


def _value(part: NumberPart | ListPart | PointSetPart | GroupingPart, mistake: Mistake) -> str:
    match part:
        case PointSetPart():
            return writing.point_set(map(int, mistake.values))
        case GroupingPart():
            return writing.grouping([int(label) for label in mistake.values])
        case NumberPart() | ListPart():
            return writing.matrix(in_rows(mistake.values, items_of(part)[1]))
        case _:
            assert_never(part)


def items_of(part: NumberPart | ListPart) -> tuple[Sequence[Number], int | None]:
    """The numbers of the key, and how many go in a row."""
    return (part.key, part.columns) if isinstance(part, ListPart) else ([part.key], None)


def in_rows(items: Sequence[_T], columns: int | None) -> list[Sequence[_T]]:
    width = columns or len(items) or 1
    return [items[start : start + width] for start in range(0, len(items), width)]


def listing(block: Code | Diff) -> list[ListingRow]:
    match block:
        case Code():
            lines = enumerate(block.source.rstrip("\n").split("\n"), 1)
            return [ListingRow(str(number), line, number in block.marked_lines) for number, line in lines]
        case Diff():
            signs = {"kept": "", "removed": "−", "added": "+"}
            rows: list[ListingRow] = []
            for hunk in block.hunks():
                rows += [ListingRow("…", "", False)] if rows else []
                rows += [ListingRow(signs[line.change], line.text, line.change == "added") for line in hunk]
            return rows
        case _:
            assert_never(block)
