"""A second try at a part of a calculation or a formula, before its solution is shown."""

import time

from msgspec.structs import replace

from parcial_cli.exercise.grade import PartGrade
from parcial_cli.exercise.parts import ChoicePart
from parcial_cli.flows import marking, recording
from parcial_cli.flows.drill import Drill, Turn

_KINDS = ("cuenta", "formula")
_CLASS = "clase"  # typed as a number, but only 1 or −1


def deserves_second_try(turn: Turn) -> bool:
    """Of the part just answered. Half marks are already all that a second try could earn."""
    part = turn.exercise.parts[len(turn.typed) - 1]
    by_elimination = isinstance(part, ChoicePart) or part.name == _CLASS
    return turn.exercise.kind in _KINDS and turn.grades[-1].state == "incorrecta" and not by_elimination


def try_again(drill: Drill, turn: Turn, typed: str) -> PartGrade:
    """Replace the last part's answer, unless this one cannot be graded. The first slip stays on record."""
    assert turn.attempt
    index = len(turn.typed) - 1
    grade = marking.grade_safely(turn.exercise.parts, [*turn.typed[:index], typed], drill.library.reference)
    if grade.state in ("ilegible", "dudosa"):
        return grade
    first, moment = turn.attempt.parts[index], time.monotonic()
    result = replace(
        recording.with_grade(first, grade),
        typed=typed,
        mistake=first.mistake or grade.mistake,
        hints=turn.hints,
        seconds=round(first.seconds + moment - turn.since, 1),
        second_try=True,
    )
    drill.recorder.regrade(turn.attempt, index, result)
    if (slip := turn.grades[index]).mistake and slip.mistake != grade.mistake:  # its explanation was kept back
        grade = replace(grade, message=f"{grade.message} Sobre tu primer intento: {slip.message}".strip())
    turn.typed[index], turn.grades[index], turn.since = typed, grade, moment
    return grade
