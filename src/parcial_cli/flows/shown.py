"""Recording what the student was shown outside an answer: hints, solutions and lessons."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from parcial_cli.errors import UserError
from parcial_cli.exercise.exercise import Exercise
from parcial_cli.store.log import Log, open_log
from parcial_cli.study.clock import now
from parcial_cli.study.events import Help, HelpShown, LessonTaken, Stamp, new_uuid


def help_shown(stamp: Stamp, exercise: Exercise, what: Help) -> HelpShown:
    return HelpShown(stamp=stamp, bank=exercise.bank, id=exercise.id, what=what, seed=exercise.seed)


def note_solutions(database: Path, exercises: Sequence[Exercise]) -> None:
    """For commands that only read: it does not fail when the file cannot be written."""
    if not exercises:
        return
    with suppress(UserError, OSError), open_log(database, writable=True) as log:
        note_shown(log, exercises)


def note_shown(log: Log, solved: Sequence[Exercise]) -> None:
    session = new_uuid()
    log.append([help_shown(log.stamp(session, now()), exercise, "solucion") for exercise in solved])


def note_lesson(log: Log, concept: str, *, skipped: bool = False) -> None:
    log.append([LessonTaken(stamp=log.stamp(new_uuid(), now()), concept=concept, skipped=skipped)])
