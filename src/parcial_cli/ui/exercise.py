"""The pieces of an exercise on screen: its title, its statement, each part's request, and its solution."""

from collections.abc import Iterable, Sequence
from itertools import takewhile

from rich.console import Console, RenderableType

from parcial_cli.exercise import labels
from parcial_cli.exercise.blocks import Block, Code, Diff, Image, Output, SideBySide, Table, Text
from parcial_cli.exercise.exercise import Exercise
from parcial_cli.exercise.figure import Figure
from parcial_cli.exercise.parts import ListPart, NumberPart
from parcial_cli.ui.blocks import plain_text, render, render_all
from parcial_cli.ui.code import packed_output
from parcial_cli.ui.terminal.layout import Banner, Lines, PinnedEnds, display, paragraph
from parcial_cli.vocabulary import topic_title

_ONE_LINE = 76


def subject(exercise: Exercise) -> str:
    return f"{topic_title(exercise.topic)} · {labels.kind_title(exercise)}"


def statement_so_far(exercise: Exercise, typed: Sequence[str], target: Console, rows: int) -> Lines:
    """With the answers to the earlier parts. A script scrolls, while its setting and its output stay in view."""
    blocks = labels.statement(exercise)
    answers = [
        paragraph(said, "dim", f"Respondiste {labels.numbered(exercise, index, '')}", "dim")
        for index, said in enumerate(typed)
        if said
    ]
    whole = [*render_all(blocks, target, rows), *answers]
    match blocks:
        case [*setting, Code() as code, Output() as output, conclusion]:
            body = [render(code, target), *answers]
            foot = [*packed_output(output, target.width), render(conclusion, target)]
            return [PinnedEnds(whole, render_all(setting, target), body, foot, _import_lines(code))]
        case _:
            return whole


def _import_lines(code: Code) -> int:
    opening = takewhile(lambda line: not line or line.startswith(("import ", "from ")), code.source.splitlines())
    return len(list(opening))


def split_statement(blocks: Iterable[Block]) -> tuple[list[Block], list[Block], list[Block]]:
    """Its words; and its figures and its script, which are long enough to be shown later or left out."""
    words: list[Block] = []
    figures: list[Block] = []
    script: list[Block] = []
    for block in blocks:
        match block:
            case Text() | Table() | Image() | Diff() | SideBySide():
                words.append(block)
            case Figure():
                figures.append(block)
            case Code() | Output():
                script.append(block)
    return words, figures, script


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


def keys(exercise: Exercise) -> Lines:
    """The right answer to each part."""
    return [
        paragraph(labels.key(part), "green", f"  {labels.numbered(exercise, n, '')}")
        for n, part in enumerate(exercise.parts)
    ]


def solution(blocks: Sequence[Block], target: Console) -> Lines:
    return ["", *render_all(blocks, target)] if blocks else []


def solution_with_keys(exercise: Exercise, target: Console | None = None) -> Lines:
    """Under its own banner. A solution usually states the keys; they are listed only if it leaves one out."""
    shown = " ".join(plain_text(exercise.solution).casefold().split())
    unsaid = any(
        isinstance(part, NumberPart | ListPart) and part.answer.casefold() not in shown for part in exercise.parts
    )
    listed = keys(exercise) if unsaid or not shown else []
    return [Banner("Solución", "bold"), *listed, *render_all(exercise.solution, target)]


def show_solved(exercise: Exercise) -> None:
    heading = Banner(f"{exercise.id} · {subject(exercise)}")
    display([heading, *render_all(everything_asked(exercise)), "", *solution_with_keys(exercise)])
