"""The student's unmended mistakes."""

from typing import NamedTuple

from parcial_cli.exercise.entry import Entry
from parcial_cli.exercise.exercise import Exercise
from parcial_cli.exercise.grade import FULL
from parcial_cli.questions.library import Library
from parcial_cli.store.log import Log
from parcial_cli.study.events import PartResult
from parcial_cli.study.progress import Progress
from parcial_cli.study.syllabus import is_key


class Miss(NamedTuple):
    exercise: Exercise  # with the numbers that the student saw
    wrong: dict[int, PartResult]


def unmended_misses(progress: Progress, topic: str | None) -> list[Entry]:
    """The official and tricky ones first, then those missed most."""
    missed = [(e, memory) for e, memory in progress.seen if memory.unmended_miss and topic in (None, e.topic)]
    missed = [pair for pair in missed if not pair[1].suspended]
    missed.sort(key=lambda pair: (not is_key(pair[0]), -sum(1 - item.credit for item in pair[1].evidence)))
    return [entry for entry, _ in missed]


def last_miss(library: Library, log: Log, entry: Entry) -> Miss:
    attempt = next(attempt for attempt in reversed(log.attempts((entry.bank, entry.id))) if attempt.missed)
    exercise = library.exercise(entry, attempt.answered.seed)
    wrong = {result.name: result for result in attempt.parts if result.decided and result.score < FULL}
    return Miss(exercise, {n: wrong[part.name] for n, part in enumerate(exercise.parts) if part.name in wrong})
