"""The mark to expect, now and on the day of the exam."""

from msgspec import Struct

from parcial_cli.flows.mock_exam.results import MockExamMark, exam_marks
from parcial_cli.store.log import Log
from parcial_cli.study.agenda import DEFAULT_DAILY_MINUTES
from parcial_cli.study.forecast import Forecast, Forecaster, MockResult
from parcial_cli.study.progress import Progress


class Outlook(Struct, frozen=True):
    marks: list[MockExamMark]
    daily_minutes: float
    forecast: Forecast | None
    by_exam_day: float | None  # the mark that the daily minutes should bring


def read_outlook(progress: Progress, log: Log) -> Outlook:
    marks = exam_marks(log)
    # A paper handed in mostly blank or unconfirmed was looked at, not sat.
    results = [
        MockResult(100 * mark.earned / (mark.points - mark.unconfirmed), mark.handed.stamp.moment.study_day)
        for mark in marks
        if sum(item.points for item in mark.items if item.attempt) - mark.unconfirmed >= mark.points / 2
    ]
    forecaster, minutes = Forecaster(progress, results), log.daily_minutes() or DEFAULT_DAILY_MINUTES
    forecast, days = forecaster.forecast(), progress.days_left
    by_exam_day = forecaster.by_exam_day(forecast, minutes * days) if forecast and days else None
    return Outlook(marks, minutes, forecast, by_exam_day)
