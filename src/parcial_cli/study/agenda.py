"""Today's study as a checklist, and the days that remain."""

from collections.abc import Sequence
from datetime import date, timedelta
from math import ceil
from typing import NamedTuple

from parcial_cli.study.forms import ANSWERING
from parcial_cli.study.lessons import LESSON_MINUTES, lessons_due
from parcial_cli.study.placement import PLACEMENT_MINUTES
from parcial_cli.study.progress import Progress
from parcial_cli.study.selection import NEWCOMER_BELOW
from parcial_cli.study.summary import Tally
from parcial_cli.study.syllabus import concepts_of
from parcial_cli.vocabulary import OFFICIAL, topic_title

DEFAULT_DAILY_MINUTES = 60
_PLACED_AFTER = 5  # questions seen
_SHORTEST_STEP = 5  # minutes
_REVIEW_SHARE, _OFFICIAL_SHARE = 0.25, 0.4  # of a day, at most
_MOST_LESSONS, _MOST_FOR_A_NEWCOMER = 2, 4  # on the list at once
_LAST_PAGE_MINUTES = 15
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


class Mock(NamedTuple):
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
    today = (each for each in progress.lessons if each.stamp.moment.study_day == progress.today)
    return LESSON_MINUTES * sum(not each.skipped for each in today)


def mock_day(progress: Progress, mock: Mock) -> int | None:
    """In how many days to sit one: late enough to mean something, with time left to mend what it shows."""
    left = progress.days_left
    if not left:
        return None
    ahead = max(0, left - _MOCK_DAYS_BEFORE)
    return None if mock.last_day is not None and progress.today + ahead - mock.last_day < _MOCK_LASTS else ahead


def steps_for_today(progress: Progress, minutes: float, mock: Mock) -> list[Step]:
    """What fills the `minutes` still to study, in order."""
    steps: list[Step] = []

    def add(what: str, arguments: str, length: float) -> None:
        steps.append(Step(what, arguments, ceil(length)))

    def free() -> float:
        return minutes - sum(step.minutes for step in steps)

    if len(progress.seen) < _PLACED_AFTER and not progress.weak_topics and not progress.lessons:
        add("Un diagnóstico", "drill --diagnostico", PLACEMENT_MINUTES)
    elif mock_day(progress, mock) == 0:
        short = minutes < mock.minutes * 0.75
        add("Un simulacro", "simulacro --corto" if short else "simulacro", 30 if short else mock.minutes)
    last_page = progress.days_left in (0, 1) and any(
        memory.unmended_miss and not memory.suspended for _, memory in progress.seen
    )
    minutes -= _LAST_PAGE_MINUTES * last_page
    if progress.due and free() > 0:
        needed = sum({concepts_of(entry)[0]: progress.minutes_for(entry) for entry in progress.due}.values())
        length = ceil(min(needed, max(_SHORTEST_STEP, _REVIEW_SHARE * minutes)))
        add("Los repasos de hoy", f"drill --repasos --minutos {length}", length)
    most = _MOST_FOR_A_NEWCOMER if progress.student.ability < NEWCOMER_BELOW else _MOST_LESSONS
    # The list is made afresh after each step, so those already taken count against the lessons' half of the day.
    room = (free() - _lesson_minutes(progress)) / 2
    for concept in lessons_due(progress)[: max(0, min(most, int(room / LESSON_MINUTES)))]:
        add("Una lección", f"aprender {concept}", LESSON_MINUTES)
    untried = [e for e in progress.examined if OFFICIAL in e.tags and progress.memory(e) is None]
    if untried and progress.student.ability >= NEWCOMER_BELOW and len(progress.seen) >= _PLACED_AFTER:
        length = ceil(min(sum(map(progress.minutes_for, untried)), _OFFICIAL_SHARE * free()))
        if length >= _SHORTEST_STEP:
            add("La práctica oficial", f"drill --oficial --minutos {length}", length)
    if free() >= _SHORTEST_STEP or (free() >= 1 and not steps):
        add("Lo que más suma", f"drill --minutos {int(free())}", int(free()))
    if last_page:
        add("Tu página de errores", "repaso --errores", _LAST_PAGE_MINUTES)
    return steps


def days_ahead(progress: Progress, minutes: float, mock: Mock) -> list[Stretch]:
    """From tomorrow to the exam."""
    left, mock_in = progress.days_left or 0, mock_day(progress, mock)
    stretches: list[Stretch] = []
    for ahead in sorted({1, left - _MOCK_DAYS_BEFORE, left - 1, left}.intersection(range(1, min(left, 4000) + 1))):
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
