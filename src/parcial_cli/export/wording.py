"""What every export says about an exercise: its name, prompts, keys, marking guide and listings."""

from collections.abc import Iterator
from typing import NamedTuple

from parcial_cli.exercise import labels, parts
from parcial_cli.exercise.blocks import Block, Code, Diff, Text
from parcial_cli.exercise.exercise import Exercise
from parcial_cli.exercise.mistakes import typed_mistakes


class ListingRow(NamedTuple):
    margin: str  # a line number, or a diff's sign
    text: str
    marked: bool


def prompt(exercise: Exercise, index: int) -> Text:
    return Text(labels.numbered(exercise, index, exercise.parts[index].prompt), "heading")


def prompt_and_options(exercise: Exercise, index: int) -> list[Text]:
    return [prompt(exercise, index), *map(Text, labels.options(exercise.parts[index]))]


def numbered_key(exercise: Exercise, index: int) -> str:
    return labels.numbered(exercise, index, labels.key(exercise.parts[index]))


def keys_and_solution(exercise: Exercise) -> list[Block]:
    """The keys that the worked solution does not spell out, and then that solution."""
    paragraphs = [block.text.lower() for block in exercise.solution if isinstance(block, Text)]

    def spelled_out(part: parts.Part) -> bool:
        is_prose = isinstance(part, parts.TextPart | parts.EvidencePart)
        return is_prose and any(part.answer.lower() in text for text in paragraphs)

    keys = (numbered_key(exercise, index) for index, part in enumerate(exercise.parts) if not spelled_out(part))
    return [*(Text(key, "result") for key in keys), *exercise.solution]


def marking_guide(part: parts.Part) -> list[str]:
    """What earns marks in this part and what loses them, a line each."""
    lines = list(_criteria(part))
    for mistake, typed in typed_mistakes(part):
        half = " (vale la mitad: es otra convención)" if mistake.convention else ""
        lines.append(f"Si da {typed}: {mistake.name}{half}.")
    return lines


def _criteria(part: parts.Part) -> Iterator[str]:
    match part:
        case parts.TextPart():
            if part.verdict is not None:
                yield f"Es {'verdadero' if part.verdict else 'falso'}; el veredicto sin una razón válida no suma."
            if part.rubric:
                for idea in part.rubric.ideas:
                    yield f"Tiene que decir: {idea.text}"
                for wrong in part.rubric.misconceptions:
                    yield f"Error: {explained(wrong.name, wrong.explanation)}"
        case parts.EvidencePart():
            lines = " o ".join(map(str, part.lines)) or "ninguna, no hay error"
            yield f"La mitad por la línea ({lines}) y la mitad por la cifra ({' o '.join(part.figures)})."
        case parts.FormulaPart():
            yield "Vale cualquier expresión equivalente."
        case parts.NumberPart() | parts.ListPart() | parts.PointSetPart() | parts.GroupingPart() | parts.ChoicePart():
            pass


def explained(name: str | None, explanation: str) -> str:
    """A mistake's name as a sentence, and why it is one."""
    if not name:
        return explanation
    sentence = f"{name[0].upper()}{name[1:].rstrip('.')}."
    # A mistake written with no explanation has its name for one.
    return sentence if explanation.rstrip(".") in ("", sentence[:-1]) else f"{sentence} {explanation}"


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
                if rows:
                    rows.append(ListingRow("…", "", False))
                rows += [ListingRow(signs[line.change], line.text, line.change == "added") for line in hunk]
            return rows


class ExportedVariant(NamedTuple):
    exercise: Exercise
    number: int  # from 1; with the bank and the id, what identifies it from one export to the next

    @property
    def name(self) -> str:
        return self.exercise.id if self.number == 1 else f"{self.exercise.id} (variante {self.number})"
