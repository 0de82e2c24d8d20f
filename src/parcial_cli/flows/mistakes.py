"""The student's standing mistakes."""

from collections.abc import Iterator
from typing import NamedTuple

from parcial_cli.exercise.exercise import Exercise
from parcial_cli.questions.library import Library
from parcial_cli.store.log import Log
from parcial_cli.study.attempts import FULL
from parcial_cli.study.events import PartResult
from parcial_cli.study.standing import Standing


class Miss(NamedTuple):
    exercise: Exercise  # with the numbers that the student saw
    wrong: dict[int, PartResult]


def standing_misses(library: Library, log: Log, standing: Standing, topic: str | None) -> Iterator[Miss]:
    """Weakest topic first."""
    rank = list(standing.topics)
    for entry, memory in sorted(standing.seen, key=lambda pair: rank.index(pair[0].topic)):
        if not memory.standing_miss or topic not in (None, entry.topic):
            continue
        attempt = next(attempt for attempt in reversed(log.attempts((entry.bank, entry.id))) if attempt.missed)
        exercise = library.exercise(entry, attempt.answered.seed)
        wrong = {result.name: result for result in attempt.parts if result.decided and result.score < FULL}
        yield Miss(exercise, {n: wrong[part.name] for n, part in enumerate(exercise.parts) if part.name in wrong})
