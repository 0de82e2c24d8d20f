"""What is shown once a question is answered: its grades, its solution and its score."""

from collections.abc import Collection, Sequence

from msgspec.structs import replace
from rich.console import Console

from parcial_cli.exercise.blocks import Block, Text
from parcial_cli.flows.drill import Turn
from parcial_cli.notation.writing import percent
from parcial_cli.ui import exercise as view
from parcial_cli.ui.terminal.layout import Drawing, Lines, paragraph


def outcome(turn: Turn, compared: Collection[int], review: Sequence[str]) -> Drawing:
    """The self-check has shown the model answers of the parts `compared`. `review` is where to go after a miss."""
    exercise = turn.exercise
    # A lone part's solution states its key.
    grades = view.grades(exercise, turn.grades, with_keys=len(exercise.parts) > 1 or not exercise.solution)
    rest = replace(exercise, solution=unread_solution(turn, compared))
    closing = _closing(turn, review)

    def drawing(target: Console, rows: int) -> Lines:
        return [*grades, *view.solution(rest, target), *closing]

    return drawing


def unread_solution(turn: Turn, compared: Collection[int]) -> tuple[Block, ...]:
    read = {turn.exercise.parts[index].answer for index in compared}
    kept: list[Block] = []
    for block in turn.exercise.solution:
        if not (isinstance(block, Text) and block.text in read):
            kept.append(block)
        elif kept and isinstance(kept[-1], Text) and kept[-1].role in ("heading", "note"):
            kept.pop()  # it only named that answer
    return tuple(kept)


def _closing(turn: Turn, review: Sequence[str]) -> Lines:
    attempt = turn.attempt
    assert attempt
    notes = []
    if attempt.decided_share < 1:
        notes.append("Lo que quedó sin confirmar no cuenta.")
    retried = any(part.second_try and part.score for part in attempt.parts)
    if attempt.hints or retried or len(attempt.parts) > 1:
        why = " (el segundo intento vale la mitad)" if retried else ""
        notes.append(f"Puntaje: {percent(attempt.credit * attempt.decided_share)}{why}.")
    if attempt.missed and review:
        notes.append(f"Para repasar: {' · '.join(review)}")
    return [paragraph(note, "dim") for note in notes]
