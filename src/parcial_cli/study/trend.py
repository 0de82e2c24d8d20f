"""Whether the student is doing better than before."""

from collections.abc import Sequence

from parcial_cli.study.summary import Tally

_TREND_ANSWERS = 10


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
