"""Whether the present pace covers the syllabus in time, and the trend."""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from parcial_cli.study.progress import Progress
from parcial_cli.study.summary import Tally

PACE_DAYS = 7
_MOST_IN_A_DAY = 80
_TREND_ANSWERS = 10


class Pace(NamedTuple):
    questions: int
    unseen: int
    due: int
    answered_today: int
    new_per_day: float | None  # lately; none before the first answer
    needed_per_day: int | None  # new questions; none without an exam ahead

    @property
    def out_of_reach(self) -> bool:
        return not self.on_track and (self.needed_per_day or 0) > _MOST_IN_A_DAY

    @property
    def on_track(self) -> bool:
        return self.needed_per_day is not None and (self.new_per_day or 0) >= self.needed_per_day


def pace(progress: Progress, days: Sequence[Tally]) -> Pace:
    memories = [memory for entry in progress.examined if (memory := progress.memory(entry))]
    unseen = len(progress.examined) - len(memories)
    answered_today = sum(day.attempts for day in days if day.day == progress.today)
    last_day = progress.today if answered_today else progress.today - 1  # a day not yet begun is not a slow one
    window = min(PACE_DAYS, max(1, last_day - days[0].day + 1)) if days else 0
    fresh = sum(last_day - window < memory.first_day for memory in memories)
    return Pace(
        questions=len(progress.examined),
        unseen=unseen,
        due=sum(map(progress.is_due, memories)),
        answered_today=answered_today,
        new_per_day=fresh / window if window else None,
        needed_per_day=None if progress.days_left is None else ceil(unseen / max(1, progress.days_left)),
    )


def trend(days: Sequence[Tally]) -> tuple[float, float] | None:
    """Mean credit before and lately: two runs of whole days, each with enough answers to say something."""
    means: list[float] = []
    credit = graded = 0.0
    for day in reversed(days):
        credit, graded = credit + day.credit, graded + day.graded
        if graded >= _TREND_ANSWERS:
            means.append(credit / graded)
            credit = graded = 0.0
        if len(means) == 2:
            return means[1], means[0]
    return None
