"""What the student is told about a graded answer."""

from collections.abc import Sequence

from rich.console import RenderableType
from rich.text import Text

from parcial_cli.exercise.grade import IdeaMatch, PartGrade
from parcial_cli.ui.terminal.console import text
from parcial_cli.ui.terminal.layout import Hanging, paragraph

STATE_LOOKS = {
    "correcta": ("✓", "Correcta", "bold green"),
    "parcial": ("~", "Parcial", "bold yellow"),
    "incorrecta": ("✗", "Incorrecta", "bold red"),
    "dudosa": ("?", "Dudosa", "bold magenta"),
    "ilegible": ("!", "Ilegible", "bold yellow"),
}


def part_grade(grade: PartGrade, *, named: bool = False) -> list[RenderableType]:
    sign, word, style = STATE_LOOKS[grade.state]
    headline = Text.assemble(text(f"{grade.name}: " if named else "", "bold"), (word, style))
    if grade.guess:
        headline.append(f" (parece {grade.guess})")
    if grade.read:
        headline.append(text(f"  Leí: {grade.read}", "dim"))
    lines: list[RenderableType] = [Hanging(text(f"{sign} ", style), headline)]
    # The ticks below already say which ideas are missing.
    if message := grade.message.partition("Faltó:")[0].strip() if grade.ideas else grade.message:
        lines.append(paragraph(message, lead="  "))
    return [*lines, *_ideas(grade.ideas, "  ✗ " if grade.state == "parcial" else "  · ")]


def _ideas(matches: Sequence[IdeaMatch], unticked: str) -> list[RenderableType]:
    """A wrong answer may hold an idea beside something false, so only a partial one is said to lack it."""
    return [
        Hanging(text("  ✓ ", "green") if match.found else text(unticked, "red"), idea_with_words(match))
        for match in matches
    ]


def idea_with_words(match: IdeaMatch) -> Text:
    return Text.assemble(text(match.idea), text(f" ← «{match.words}»" if match.found and match.words else "", "dim"))
