"""Study sheets, and the page of the student's own mistakes."""

from collections.abc import Iterable, Sequence

from rich.console import RenderableType

from parcial_cli.exercise.blocks import Code, Output
from parcial_cli.exercise.figure import Figure
from parcial_cli.exercise.parts import ChoicePart
from parcial_cli.exercise.sheet import Sheet
from parcial_cli.flows.mistakes import Miss
from parcial_cli.ui import exercise as view
from parcial_cli.ui.blocks import display, render_all
from parcial_cli.ui.console import say
from parcial_cli.ui.layout import Banner, Command, paragraph
from parcial_cli.ui.progress import mistake_rows
from parcial_cli.vocabulary import topic_title


def show_sheet(sheet: Sheet, topic: str, program: str) -> None:
    models = [Command(f"parcial maqueta {model}") for model in sheet.models]
    display(
        [
            Banner(sheet.title),
            *render_all(sheet.blocks()),
            "",
            *([paragraph("Para verlo:"), *models] if models else []),
            paragraph("Para practicarlo:"),
            Command(f"{program} drill --tema {topic}"),
        ]
    )


def show_overview(sheet: Sheet | None, topics: Sequence[str], program: str) -> None:
    if sheet:
        display([Banner(sheet.title), *render_all(sheet.blocks()), ""])
    if topics:
        display([paragraph(f"Fichas: {', '.join(topics)}. Por ejemplo:"), Command(f"{program} repaso {topics[0]}")])
    elif not sheet:
        say("Este banco no trae fichas de estudio.")


def show_misses(misses: Iterable[Miss], recurring: Sequence[tuple[str, int]], drill: str) -> None:
    topic = None
    for miss in misses:
        if topic is None and recurring:
            display([Banner("Lo que más repetís"), *mistake_rows(recurring), ""])
        if miss.exercise.topic != topic:
            topic = miss.exercise.topic
            display([Banner(topic_title(topic))])
        display([*_miss(miss), ""])
    if topic is None:
        say("No tenés errores pendientes.")
    display([paragraph("Para practicar:"), Command(drill)])


def _miss(miss: Miss) -> list[RenderableType]:
    exercise = miss.exercise
    short = [block for block in exercise.statement if not isinstance(block, Code | Output | Figure)]
    lines = render_all(short)
    if len(short) < len(exercise.statement):
        lines.append(paragraph(f"(entero: parcial ver {exercise.id} --semilla {exercise.seed})", "dim"))
    for index, result in miss.wrong.items():
        part = exercise.parts[index]
        if len(exercise.parts) > 1:
            lines.append(paragraph(part.prompt, "bold", "  "))
        said = "" if isinstance(part, ChoicePart) else result.typed  # a letter means nothing without its options
        if wrong := " — ".join(filter(None, (said, result.mistake))):
            lines.append(paragraph(wrong, "", "  ✗ ", "red"))
        lines.append(paragraph(view.key_of(part), "", "  ✓ ", "green"))
    return lines
