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
    lost = {
        entry: sum(1 - answer.credit for answer in memory.evidence)
        for entry, memory in progress.unmended_misses
        if topic in (None, entry.topic)
    }
    return sorted(lost, key=lambda entry: (not is_key(entry), -lost[entry]))


def last_miss(library: Library, log: Log, entry: Entry) -> Miss:
    attempt = next(attempt for attempt in reversed(log.attempts((entry.bank, entry.id))) if attempt.outcome.missed)
    exercise = library.exercise(entry, attempt.answered.seed)
    wrong = {result.name: result for result in attempt.parts if result.decided and result.score < FULL}
    return Miss(exercise, {n: wrong[part.name] for n, part in enumerate(exercise.parts) if part.name in wrong})
