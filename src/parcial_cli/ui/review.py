"""Study sheets, and the page of the student's own mistakes."""

from collections.abc import Sequence
from itertools import groupby

from parcial_cli.exercise import labels
from parcial_cli.exercise.blocks import Text
from parcial_cli.exercise.parts import ChoicePart, ListPart, NumberPart
from parcial_cli.exercise.sheet import Sheet, SheetLinks
from parcial_cli.flows.unmended_misses import Miss
from parcial_cli.search.hit import Hit
from parcial_cli.ui.blocks import render_all
from parcial_cli.ui.exercise import split_statement
from parcial_cli.ui.progress import mistake_rows
from parcial_cli.ui.search import passage_lines
from parcial_cli.ui.terminal.layout import Banner, Command, Lines, paragraph
from parcial_cli.ui.terminal.page import show_from_the_top
from parcial_cli.vocabulary import topic_title


def show_sheet(sheet: Sheet, topic: str, program: str, links: SheetLinks, found: Hit | None = None) -> None:
    """What was `found` by searching goes first, since it is what the student asked for."""
    lines: Lines = [*passage_lines(found, program), ""] if found else []
    lines += [*render_all(sheet.blocks()), ""]
    if links.lessons:
        lines += [paragraph("Para aprenderlo paso a paso:"), Command(f"{program} aprender {topic}")]
        lines.append(paragraph(f"O de a una lección: {', '.join(links.lessons)}.", "dim", "  "))
    if links.calculations:
        lines += [
            paragraph("Sus cuentas, resueltas:"),
            *(Command(f"parcial calc {name} --help") for name in links.calculations),
        ]
    if sheet.demos:
        lines += [paragraph("Para verlo:"), *(Command(f"parcial maqueta {demo}") for demo in sheet.demos)]
    show_from_the_top(sheet.title, [*lines, paragraph("Para practicarlo:"), Command(f"{program} drill --tema {topic}")])


def show_found(found: Hit, program: str) -> None:
    show_from_the_top(topic_title(found.topic), passage_lines(found, program))


def show_overview(sheet: Sheet | None, topics: Sequence[str], program: str) -> None:
    lines: Lines = [*render_all(sheet.blocks()), ""] if sheet else []
    if topics:
        lines += [paragraph(f"Fichas: {', '.join(topics)}. Por ejemplo:"), Command(f"{program} repaso {topics[0]}")]
    show_from_the_top(sheet.title if sheet else "Repaso", lines or [paragraph("Este banco no trae fichas de estudio.")])


def show_misses(
    misses: Sequence[Miss], left_out: int, recurring: Sequence[tuple[str, int]], drill: str, program: str
) -> None:
    lines: Lines = [] if misses else [paragraph("No tenés errores pendientes.")]
    if misses and recurring:
        lines += [paragraph("Lo que más repetís", "bold"), *mistake_rows(recurring), ""]
    for topic, group in groupby(misses, lambda miss: miss.exercise.topic):
        lines += [Banner(topic_title(topic), "bold"), *(line for miss in group for line in (*_miss(miss, program), ""))]
    if left_out:
        lines.append(paragraph(f"Son los más importantes. Hay {left_out} más: agregá --todos, o un tema.", "yellow"))
    show_from_the_top("Tus errores", [*lines, paragraph("Para practicar:"), Command(drill)])


def _miss(miss: Miss, program: str) -> Lines:
    exercise = miss.exercise
    words, figures, script = split_statement(exercise.statement)
    lines = render_all(block for block in words if not (isinstance(block, Text) and block.role == "note"))
    if figures or script:
        lines.append(paragraph(f"(entero: {program} ver {exercise.id} --semilla {exercise.seed})", "dim"))
    for index, result in miss.wrong.items():
        part = exercise.parts[index]
        if len(exercise.parts) > 1 or isinstance(part, NumberPart | ListPart):
            lines.append(paragraph(part.prompt, "bold", "  "))
        said = "" if isinstance(part, ChoicePart) else result.typed  # a letter means nothing without its options
        if wrong := " — ".join(filter(None, (said, result.mistake))):
            lines.append(paragraph(wrong, "", "  ✗ ", "red"))
        lines.append(paragraph(labels.key(part), "", "  ✓ ", "green"))
    return lines
