"""What the student is told about a graded answer."""

from collections.abc import Sequence

from rich.text import Text

from parcial_cli.exercise import labels
from parcial_cli.exercise.exercise import Exercise
from parcial_cli.exercise.grade import IdeaMatch, Mark, PartGrade
from parcial_cli.exercise.parts import TextPart
from parcial_cli.ui.exercise import prompt_of
from parcial_cli.ui.terminal.console import text
from parcial_cli.ui.terminal.layout import Hanging, Lines, notice, paragraph

MARK_KEYS: dict[str, Mark] = {"b": "correcta", "p": "parcial", "m": "incorrecta"}
MARK_QUESTION = "¿Cómo te fue?  b: bien · p: en parte · m: mal"
_STATE_LOOKS = {
    "correcta": ("✓", "Correcta", "bold green"),
    "parcial": ("~", "Parcial", "bold yellow"),
    "incorrecta": ("✗", "Incorrecta", "bold red"),
    "dudosa": ("?", "Dudosa", "bold magenta"),
    "ilegible": ("!", "Ilegible", "bold yellow"),
}


def part_grades(
    exercise: Exercise, graded: Sequence[PartGrade], typed: Sequence[str] = (), *, with_keys: bool = True
) -> Lines:
    """Each part's grade; beside a miss, the key. With `typed`, a review: misses first, with what was written."""
    lines: Lines = []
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


def part_grade(grade: PartGrade, *, named: bool = False) -> Lines:
    sign, word, style = _STATE_LOOKS[grade.state]
    headline = Text.assemble(text(f"{grade.name}: " if named else "", "bold"), (word, style))
    if grade.guess:
        headline.append(f" (parece {grade.guess})")
    if grade.read:
        headline.append(text(f"  Leí: {grade.read}", "dim"))
    lines: Lines = [Hanging(text(f"{sign} ", style), headline)]
    # The ticks below already say which ideas are missing.
    message = grade.message.partition("Faltó:")[0].strip() if grade.ideas else grade.message
    if message:
        lines.append(paragraph(message, lead="  "))
    return [*lines, *_ideas(grade.ideas, "  ✗ " if grade.state == "parcial" else "  · ")]


def _ideas(matches: Sequence[IdeaMatch], unticked: str) -> Lines:
    """A wrong answer may hold an idea beside something false, so only a partial one is said to lack it."""
    return [
        Hanging(text("  ✓ ", "green") if match.found else text(unticked, "red"), idea_with_words(match))
        for match in matches
    ]


def idea_with_words(match: IdeaMatch) -> Text:
    return Text.assemble(text(match.idea), text(f" ← «{match.words}»" if match.found and match.words else "", "dim"))


def slip(grade: PartGrade) -> Lines:
    """Before a second try. A mistake's message may work out the answer, so only its name is given."""
    why = f"Parece que {grade.mistake}." if grade.mistake else grade.message
    read = f" (leí {grade.read})" if grade.read else ""
    return [
        paragraph(f"No es eso{read}. {why}".strip(), lead="✗ ", lead_style="bold red"),
        *notice("Probá otra vez, por la mitad del puntaje, o Enter para dejarla así."),
    ]
