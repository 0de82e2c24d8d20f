"""The pieces of an exercise on screen: its title, each part's request, and its solution."""

from collections.abc import Sequence

from rich.console import Console, RenderableType

from parcial_cli.exercise import labels
from parcial_cli.exercise.blocks import Block, Text
from parcial_cli.exercise.exercise import Exercise
from parcial_cli.exercise.grade import PartGrade
from parcial_cli.exercise.parts import ListPart, NumberPart, TextPart
from parcial_cli.ui.blocks import display, plain_text, render_all
from parcial_cli.ui.feedback import part_grade
from parcial_cli.ui.terminal.layout import Banner, paragraph
from parcial_cli.vocabulary import topic_title

_ONE_LINE = 76


def subject(exercise: Exercise) -> str:
    return f"{topic_title(exercise.topic)} · {labels.kind_title(exercise)}"


def request(exercise: Exercise, index: int) -> list[Block]:
    """What part `index` asks for, with its options."""
    part = exercise.parts[index]
    prompt, options = labels.numbered(exercise, index, part.prompt), labels.options(part)
    if options and len(in_a_row := "    ".join(options)) <= _ONE_LINE:
        options = [in_a_row]
    return [*([Text(prompt, "heading")] if prompt else []), *(Text(f"  {line}") for line in options)]


def requests(exercise: Exercise) -> list[Block]:
    return [block for index in range(len(exercise.parts)) for block in request(exercise, index)]


def everything_asked(exercise: Exercise) -> list[Block]:
    return [*labels.statement(exercise), *requests(exercise)]


def prompt_of(exercise: Exercise, index: int) -> RenderableType:
    """A critique's parts always ask the same, so their names are enough to recall them."""
    prompt = exercise.parts[index].prompt
    prompt = prompt.partition(":")[0] if exercise.kind == "codigo" else prompt
    return paragraph(prompt, "bold", labels.numbered(exercise, index, ""), "bold")


def given(exercise: Exercise, typed: Sequence[str]) -> list[RenderableType]:
    """The answers to the parts so far."""
    return [
        paragraph(said, "dim", f"Respondiste {labels.numbered(exercise, n, '')}", "dim")
        for n, said in enumerate(typed)
        if said
    ]


def keys(exercise: Exercise) -> list[RenderableType]:
    """The right answer to each part."""
    return [
        paragraph(labels.key(part), "green", f"  {labels.numbered(exercise, n, '')}")
        for n, part in enumerate(exercise.parts)
    ]


def grades(
    exercise: Exercise, graded: Sequence[PartGrade], typed: Sequence[str] = (), *, with_keys: bool = True
) -> list[RenderableType]:
    """Each part's grade; beside a miss, the key. With `typed`, a review: misses first, with what was written."""
    lines: list[RenderableType] = []
    numbered = list(enumerate(zip(exercise.parts, graded, strict=False)))
    if typed:
        numbered.sort(key=lambda each: graded[each[0]].state == "correcta")
    for index, (part, grade) in numbered:
        if len(exercise.parts) > 1 or typed:
            lines.append(prompt_of(exercise, index))
        lines += part_grade(grade)
        if typed and typed[index]:
            lines.append(paragraph(typed[index], lead="  Escribiste: ", lead_style="dim"))
        if with_keys and grade.state in ("parcial", "incorrecta") and not isinstance(part, TextPart):
            lines.append(paragraph(labels.key(part), "green", "  Respuesta: ", "dim"))
    return lines


def solution(exercise: Exercise, target: Console | None = None) -> list[RenderableType]:
    return ["", *render_all(exercise.solution, target)] if exercise.solution else []


def solved(exercise: Exercise, target: Console | None = None) -> list[RenderableType]:
    # A solution usually states the answers; they are listed only if it leaves one out.
    shown = " ".join(plain_text(exercise.solution).casefold().split())
    unsaid = any(
        isinstance(part, NumberPart | ListPart) and part.answer.casefold() not in shown for part in exercise.parts
    )
    listed = keys(exercise) if unsaid or not shown else []
    return [Banner("Solución", "bold"), *listed, *render_all(exercise.solution, target)]


def show_solved(exercise: Exercise) -> None:
    heading = Banner(f"{exercise.id} · {subject(exercise)}")
    display([heading, *render_all(everything_asked(exercise)), "", *solved(exercise)])
