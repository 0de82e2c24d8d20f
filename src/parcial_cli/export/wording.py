"""What every export says about an exercise, as blocks: its requests, keys and marking guide."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple, assert_never

from parcial_cli.exercise.blocks import Block, Code, Diff, Text
from parcial_cli.exercise.exercise import Exercise
from parcial_cli.exercise.labels import key, numbered
from parcial_cli.exercise.mistakes import typed_mistakes
from parcial_cli.exercise.parts import (
    ChoicePart,
    EvidencePart,
    FormulaPart,
    GroupingPart,
    ListPart,
    Number,
    NumberPart,
    Part,
    PointSetPart,
    TextPart,
)

OTHER_CONVENTION = "vale la mitad: es otra convención"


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
        case NumberPart() | ListPart() | PointSetPart() | GroupingPart() | ChoicePart():
            pass
        case _:
            assert_never(part)
    for mistake, typed in typed_mistakes(part):
        yield f"Si da {typed}: {mistake.name}{f' ({OTHER_CONVENTION})' if mistake.convention else ''}."


def told(name: str | None, explanation: str) -> str:
    """A mistake's name as a sentence, and why it is one."""
    if not name:
        return explanation
    sentence = f"{name[0].upper()}{name[1:].rstrip('.')}."
    # A mistake written with no explanation has its name for one.
    return sentence if explanation.rstrip(".") in ("", sentence[:-1]) else f"{sentence} {explanation}"


def items_of(part: NumberPart | ListPart) -> tuple[Sequence[Number], int | None]:
    """The numbers of the key, and how many go in a row."""
    return (part.key, part.columns) if isinstance(part, ListPart) else ([part.key], None)


def listing(block: Code | Diff) -> list[ListingRow]:
    match block:
        case Code():
            lines = enumerate(block.source.rstrip("\n").split("\n"), 1)
            return [
                ListingRow(str(number), line, number in block.marked_lines)
                for number, line in lines
                if block.shows(number)
            ]
        case Diff():
            signs = {"kept": "", "removed": "−", "added": "+"}
            rows: list[ListingRow] = []
            for hunk in block.hunks():
                rows += [ListingRow("…", "", False)] if rows else []
                rows += [ListingRow(signs[line.change], line.text, line.change == "added") for line in hunk]
            return rows
        case _:
            assert_never(block)
