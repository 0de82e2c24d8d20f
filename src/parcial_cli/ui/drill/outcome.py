"""What is shown once a question is answered: its grades, its solution and its score."""

from collections.abc import Collection, Sequence

from msgspec.structs import replace
from rich.console import Console

from parcial_cli.exercise.blocks import Block, Text
from parcial_cli.exercise.exercise import Exercise
from parcial_cli.exercise.grade import FULL, PartGrade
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


def is_needless(turn: Turn, whole: Drawing) -> bool:
    """Whether this is the working of a calculation done right and unaided, and takes more than the screen."""
    flawless = turn.exercise.kind == "cuenta" and turn.attempt is not None and turn.attempt.credit > FULL
    return flawless and height_of(whole(console(), console().height)) > console().height - _PROMPT_ROWS


def _score(attempt: Attempt) -> list[str]:
    notes = []
    if attempt.decided_share < 1:
        notes.append("Lo que quedó sin confirmar no cuenta.")
    retried = any(part.second_try and part.score for part in attempt.parts)
    if attempt.hints or retried or len(attempt.parts) > 1:
        why = " (el segundo intento vale la mitad)" if retried else ""
        notes.append(f"Puntaje: {percent(attempt.credit * attempt.decided_share)}{why}.")
    return notes
