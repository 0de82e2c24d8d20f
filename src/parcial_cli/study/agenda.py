"""Today's study as a checklist, and the days that remain."""

from collections.abc import Sequence
from datetime import date, timedelta
from math import ceil
from typing import NamedTuple

from parcial_cli.study.forms import ANSWERING
from parcial_cli.study.lessons import LESSON_MINUTES, lessons_due
from parcial_cli.study.progress import Progress
from parcial_cli.study.summary import Tally
from parcial_cli.study.syllabus import concepts_of
from parcial_cli.vocabulary import OFFICIAL, topic_title

DEFAULT_DAILY_MINUTES = 60
_PLACED_AFTER = 5  # questions seen
_SHORTEST_STEP = 5  # minutes
_REVIEW_SHARE, _OFFICIAL_SHARE = 0.25, 0.4  # of a day, at most
_MOST_LESSONS, _MOST_FOR_A_NEWCOMER = 2, 4  # on the list at once
_PLACEMENT_MINUTES, _SHORT_MOCK_MINUTES, _MISTAKES_PAGE_MINUTES = 23, 30, 15
_ENOUGH_FOR_A_MOCK = 0.75  # of its length; a shorter day gets the short one
_MOCK_DAYS_BEFORE = 2
_MOCK_LASTS = 4  # days for which a mock exam spares another


class Step(NamedTuple):
    what: str
    arguments: str  # of `parcial`
    minutes: int = 0


class Stretch(NamedTuple):
    """Days that are alike."""

    first: date
    last: date
    what: str


class MockExamFacts(NamedTuple):
    """What the agenda needs to know of mock exams."""

    minutes: float
    last_day: int | None  # of the latest one sat


def next_drill(progress: Progress) -> Step:
    if weak := progress.weak_topics:
        return Step(f"Reforzá {topic_title(weak[0].topic)}, tu tema más flojo", f"drill --tema {weak[0].topic}")
    return Step("Seguí con una tanda mezclada", "drill")


def minutes_studied(progress: Progress, days: Sequence[Tally]) -> float:
    """Today."""
    return sum(day.seconds for day in days if day.day == progress.today) / 60 / ANSWERING + _lesson_minutes(progress)


def _lesson_minutes(progress: Progress) -> int:
    return LESSON_MINUTES * sum(not lesson.skipped for lesson in progress.lessons_today)


def _days_until_mock(progress: Progress, mock: MockExamFacts) -> int | None:
    """In how many days to sit one: late enough to mean something, with time left to mend what it shows."""
    left = progress.days_left
    if not left:
        return None
    ahead = max(0, left - _MOCK_DAYS_BEFORE)
    return None if mock.last_day is not None and progress.today + ahead - mock.last_day < _MOCK_LASTS else ahead


def steps_for_today(progress: Progress, minutes: float, mock: MockExamFacts) -> list[Step]:
    """What fills the `minutes` still to study, in order."""
    steps = _opening_test(progress, minutes, mock)
    closing = _page_of_mistakes(progress)
    minutes -= sum(step.minutes for step in closing)

    def free() -> float:
        return minutes - sum(step.minutes for step in steps)

    if free() > 0:
        steps += _reviews(progress, minutes)
    steps += _lessons(progress, free())
    steps += _official_practice(progress, free())
    if free() >= _SHORTEST_STEP or (free() >= 1 and not steps):
        length = int(free())
        steps.append(Step("Lo que más suma", f"drill --minutos {length}", length))
    return steps + closing


def _opening_test(progress: Progress, minutes: float, mock: MockExamFacts) -> list[Step]:
    if len(progress.seen) < _PLACED_AFTER and not progress.weak_topics and not progress.lessons:
        return [Step("Un diagnóstico", "drill --diagnostico", _PLACEMENT_MINUTES)]
    if _days_until_mock(progress, mock) != 0:
        return []
    if minutes < mock.minutes * _ENOUGH_FOR_A_MOCK:
        return [Step("Un simulacro", "simulacro --corto", _SHORT_MOCK_MINUTES)]
    return [Step("Un simulacro", "simulacro", ceil(mock.minutes))]


def _reviews(progress: Progress, day_minutes: float) -> list[Step]:
    if not progress.due:
        return []
    by_concept = {concepts_of(entry)[0]: progress.minutes_for(entry) for entry in progress.due}  # one question each
    length = ceil(min(sum(by_concept.values()), max(_SHORTEST_STEP, _REVIEW_SHARE * day_minutes)))
    return [Step("Los repasos de hoy", f"drill --repasos --minutos {length}", length)]


def _lessons(progress: Progress, free: float) -> list[Step]:
    most = _MOST_FOR_A_NEWCOMER if progress.student.is_newcomer else _MOST_LESSONS
    # The list is made afresh after each step, so those already taken count against the lessons' half of the day.
    room = (free - _lesson_minutes(progress)) / 2
    count = max(0, min(most, int(room / LESSON_MINUTES)))
    return [Step("Una lección", f"aprender {concept}", LESSON_MINUTES) for concept in lessons_due(progress)[:count]]


def _official_practice(progress: Progress, free: float) -> list[Step]:
    if progress.student.is_newcomer or len(progress.seen) < _PLACED_AFTER:
        return []
    untried = [entry for entry in progress.examined if OFFICIAL in entry.tags and progress.memory(entry) is None]
    length = ceil(min(sum(map(progress.minutes_for, untried)), _OFFICIAL_SHARE * free))
    if length < _SHORTEST_STEP:
        return []
    return [Step("La práctica oficial", f"drill --oficial --minutos {length}", length)]


def _page_of_mistakes(progress: Progress) -> list[Step]:
    if progress.days_left in (0, 1) and progress.unmended_misses:
        return [Step("Tu página de errores", "repaso --errores", _MISTAKES_PAGE_MINUTES)]
    return []


def days_ahead(progress: Progress, minutes: float, mock: MockExamFacts) -> list[Stretch]:
    """From tomorrow to the exam."""
    left, mock_in = progress.days_left or 0, _days_until_mock(progress, mock)
    stretches: list[Stretch] = []
    for ahead in sorted({1, left - _MOCK_DAYS_BEFORE, left - 1, left}):  # the days on which a stretch may start
        if not 1 <= ahead <= left:
            continue
        day = progress.now.date + timedelta(ahead)
        if ahead == left:
            what = "el parcial"
        elif ahead == left - 1:
            what = "repasos y, a la noche, tu página de errores"
        elif ahead == mock_in:
            what = "un simulacro, y mirar en qué fallaste"
        else:
            what = f"{round(minutes)} min de repasos, lecciones y tandas"
        if stretches:
            stretches[-1] = stretches[-1]._replace(last=day - timedelta(1))
        stretches.append(Stretch(day, day, what))
    return stretches
