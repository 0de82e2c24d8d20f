"""What is shown once a question is answered: its grades, its solution and its score."""

from collections.abc import Collection, Sequence

from msgspec.structs import replace
from rich.console import Console

from parcial_cli.exercise import labels
from parcial_cli.exercise.blocks import Block, Text
from parcial_cli.exercise.exercise import Exercise
from parcial_cli.exercise.grade import FULL, PartGrade
from parcial_cli.exercise.parts import ChoicePart
from parcial_cli.flows.drill import Turn
from parcial_cli.notation.writing import percent
from parcial_cli.study.attempts import Attempt
from parcial_cli.ui import exercise as view
from parcial_cli.ui.blocks import height_of
from parcial_cli.ui.terminal.console import console
from parcial_cli.ui.terminal.layout import Drawing, Lines, paragraph

_PROMPT_ROWS = 2


def slip(grade: PartGrade) -> Lines:
    """Before a second try. A mistake's message may work out the answer, so only its name is given."""
    why = f"Parece que {grade.mistake}." if grade.mistake else grade.message
    read = f" (leí {grade.read})" if grade.read else ""
    return [
        paragraph(f"No es eso{read}. {why}".strip(), lead="✗ ", lead_style="bold red"),
        paragraph("Probá otra vez, por la mitad del puntaje, o Enter para dejarla así.", "yellow"),
    ]


def drawing(turn: Turn, solution: tuple[Block, ...], places: Sequence[str]) -> Drawing:
    """It follows the turn, whose grades may yet be changed."""
    exercise = turn.exercise

    def draw(target: Console, rows: int) -> Lines:
        # A lone part's solution states its key.
        grades = view.grades(exercise, turn.grades, with_keys=len(exercise.parts) > 1 or not exercise.solution)
        notes = [paragraph(note, "dim") for note in (*(_score(turn.attempt) if turn.attempt else ()), *places)]
        return [*grades, *view.solution(replace(exercise, solution=solution), target), *notes]

    return draw


def unread_solution(exercise: Exercise, compared: Collection[int]) -> tuple[Block, ...]:
    """Without the model answers of the parts `compared`, which the self-check has just shown."""
    read = {exercise.parts[index].answer for index in compared}
    kept: list[Block] = []
    for block in exercise.solution:
        if not (isinstance(block, Text) and block.text in read):
            kept.append(block)
        elif kept and isinstance(kept[-1], Text) and kept[-1].role in ("heading", "note"):
            kept.pop()  # it only named that answer
    return tuple(kept)


def without_repeats(turn: Turn, solution: tuple[Block, ...]) -> tuple[Block, ...]:
    """A multiple-choice solution, less what the grade has just said about the options chosen."""
    part, grade = turn.exercise.parts[0], turn.grades[0]
    if turn.exercise.kind != "opciones" or not isinstance(part, ChoicePart):
        return solution
    said = tuple(option.feedback for option in part.options if option.feedback and option.feedback in grade.message)
    kept: list[Block] = []
    for block in solution:
        if not isinstance(block, Text):
            kept.append(block)
        elif block.role == "result" and block.text == labels.key(part):
            kept += [] if grade.state == "correcta" else [replace(block, text=f"Era la {block.text}")]
        elif not (block.role == "note" and block.text.endswith(said)):
            kept.append(block)
    return tuple(kept)


def folded(turn: Turn, solution: tuple[Block, ...], whole: Drawing) -> tuple[Block, ...]:
    """What is worth reading after a right, unaided answer: not the wrong options, nor a working past the screen."""
    if turn.attempt is None or turn.attempt.credit <= FULL:
        return solution
    if turn.exercise.kind == "opciones":
        explained = tuple(block for block in solution if not (isinstance(block, Text) and block.role == "note"))
        return explained or solution
    tall = height_of(whole(console(), console().height)) > console().height - _PROMPT_ROWS
    return () if tall and turn.exercise.kind in ("cuenta", "codigo") else solution


def _score(attempt: Attempt) -> list[str]:
    notes = []
    if attempt.decided_share < 1:
        notes.append("Lo que quedó sin confirmar no cuenta.")
    retried = any(part.second_try and part.score for part in attempt.parts)
    if attempt.hints or retried or len(attempt.parts) > 1:
        why = " (el segundo intento vale la mitad)" if retried else ""
        notes.append(f"Puntaje: {percent(attempt.credit * attempt.decided_share)}{why}.")
    return notes
