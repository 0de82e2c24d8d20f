"""Each form of exercise: how long it takes this student, how well it goes and how much it was practised lately."""

from collections.abc import Iterable
from math import exp, log
from operator import attrgetter

from msgspec import Struct

from parcial_cli.exercise.entry import Entry
from parcial_cli.study.summary import Evidence, Memory
from parcial_cli.study.syllabus import form_of
from parcial_cli.vocabulary import DESIGN

# Of a typical student, with the solution read.
MINUTES = {
    "vf": 1.2,
    "opciones": 0.8,
    "abierta": 1.5,
    "formula": 1.0,
    "cuenta": 3.0,
    "figura": 3.0,
    "codigo": 6.0,
    DESIGN: 10.0,
}
ANSWERING = 0.75  # the share of those minutes that the log measures; the rest is reading the solution
_TAUGHT = {"opciones": 0.5, "formula": 0.7}  # recognising, or writing one formula, teaches less than explaining
_TYPICAL_ANSWERS = 3  # how many of the student's own times the typical one is worth
_PRACTICE_HALVES_IN = 5  # days
_ANSWERS_USED = 20


class FormRecord(Struct, frozen=True):
    minutes: float
    practice: float  # exercises, the older ones counting less
    weight: float  # of the evidence behind `score`
    score: float | None  # lately


def taught_by(form: str) -> float:
    return _TAUGHT.get(form, 1.0)


def form_records(seen: Iterable[tuple[Entry, Memory]], today: int) -> dict[str, FormRecord]:
    slowness: dict[str, list[float]] = {form: [] for form in MINUTES}  # logarithms of own time over typical time
    answers: dict[str, list[Evidence]] = {form: [] for form in MINUTES}
    for entry, memory in seen:
        form = form_of(entry)
        answers[form] += memory.evidence
        if memory.seconds:
            slowness[form].append(log(memory.seconds / 60 / ANSWERING / MINUTES[form]))
    overall = _shrunk([each for times in slowness.values() for each in times], 0.0)
    records = {}
    for form, minutes in MINUTES.items():
        latest = sorted(answers[form], key=attrgetter("order"))[-_ANSWERS_USED:]
        weight = sum(answer.weight for answer in latest)
        records[form] = FormRecord(
            minutes=minutes * (1 - ANSWERING + ANSWERING * exp(_shrunk(slowness[form], overall))),
            practice=sum(0.5 ** (abs(today - answer.day) / _PRACTICE_HALVES_IN) for answer in latest),
            weight=weight,
            score=sum(answer.weight * answer.credit for answer in latest) / weight if weight else None,
        )
    return records


def _shrunk(values: list[float], prior: float) -> float:
    return (sum(values) + _TYPICAL_ANSWERS * prior) / (len(values) + _TYPICAL_ANSWERS)
