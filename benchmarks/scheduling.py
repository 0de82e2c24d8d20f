"""Simulations of what to ask and of the expected mark; docs/study.md has their method and results.

Run: python benchmarks/scheduling.py {concepts,unrelated,forecast} [--released CHECKOUT]
"""

import argparse
from collections.abc import Callable
from datetime import UTC, datetime, timedelta
from functools import partial
from math import inf
from pathlib import Path
from random import Random
from statistics import mean
from types import SimpleNamespace

from msgspec import json
from msgspec.structs import replace
from released import load_scheduler
from students import GUESS, ConceptStudent, QuestionStudent, half_life, power_law

from parcial_cli.exercise.entry import Entry
from parcial_cli.questions.library import open_library
from parcial_cli.study.attempts import Attempt
from parcial_cli.study.clock import DAY, Moment
from parcial_cli.study.drill_queue import DrillQueue
from parcial_cli.study.events import Answered, Key, PartResult, Stamp
from parcial_cli.study.forecast import Forecaster
from parcial_cli.study.forms import ANSWERING
from parcial_cli.study.progress import Progress
from parcial_cli.study.summary import Memory, summarise
from parcial_cli.study.syllabus import Syllabus
from parcial_cli.vocabulary import ONLY_WHEN_NAMED

START = datetime(2027, 11, 1, 15, tzinfo=UTC)
DRILL = 10
MINUTES_A_DAY, ANSWERS_A_DAY = 60, 40


class Course:
    """One student's days until the exam. Effort is in minutes, or in answers for the students who have no pace."""

    def __init__(self, syllabus: Syllabus, student: QuestionStudent | ConceptStudent, days: int, seed: int) -> None:
        self.syllabus, self.entries, self.student, self.days = syllabus, syllabus.entries, student, days
        self.rng, self.exam = Random(-seed), (START + timedelta(days)).date()
        self.day = self.spent = 0.0
        self.history: dict[Key, list[Answered]] = {}
        self.memories: dict[Key, Memory] = {}

    @property
    def now(self) -> Moment:
        return Moment((START + timedelta(self.day)).timestamp())

    def answer(self, entry: Entry, session: str = "") -> Attempt:
        right, student, at = self.rng.random() < self.student.chance(entry, self.day), self.student, self.now.at
        timed = isinstance(student, ConceptStudent)
        minutes = student.minutes(entry, self.rng) if timed else 1.5
        student.study(entry, self.day)
        self.day, self.spent = self.day + minutes * 60 / DAY, self.spent + (minutes if timed else 1)
        result = PartResult(
            name="",
            state="correcta" if right else "incorrecta",
            typed="x",
            score=float(right),
            chance=GUESS if timed and entry.kind == "opciones" else 0.0,
            seconds=minutes * 60 * ANSWERING,
        )
        stamp = Stamp(uuid=str(at), session=session, at=at, offset=0, order=at)
        known = {"bank": entry.bank, "id": entry.id, "topic": entry.topic, "kind": entry.kind, "varies": entry.varies}
        event = Answered(stamp=stamp, seed=int(at), parts=(result,), **known)
        self.history.setdefault((entry.bank, entry.id), []).append(event)
        return Attempt(event, [result])

    def progress(self) -> Progress:
        return Progress(self.entries, dict(self.memories), self.now, self.exam, syllabus=self.syllabus)

    def drill(self, until: float = inf) -> None:
        """A default mixed drill."""
        queue = DrillQueue(self.entries, self.progress(), self.rng, count=DRILL)
        while self.spent < until and (ask := queue.next()):
            queue.observe(ask, self.answer(ask.entry).outcome)
            key = ask.entry.bank, ask.entry.id
            self.memories[key] = summarise(self.history[key]).memory


Policy = Callable[[Course, float], None]  # given the effort of a day; what one day runs over, the next has less


def random_order(course: Course, daily: float) -> None:
    """The whole bank shuffled, and shuffled again once it runs out."""
    deck: list[Entry] = []
    for day in range(course.days):
        course.day = day
        while course.spent < daily * (day + 1):
            deck = deck or course.rng.sample(course.entries, len(course.entries))
            course.answer(deck.pop())


def parcial(course: Course, daily: float) -> None:
    for day in range(course.days):
        course.day = day
        while course.spent < daily * (day + 1):
            course.drill(daily * (day + 1))


def released(old: SimpleNamespace, course: Course, daily: float) -> None:
    memories = {}
    for day in range(course.days):
        course.day = day
        while course.spent < daily * (day + 1):
            standing = old.standing.Standing(course.entries, dict(memories), course.now, course.exam)
            queue, session = old.sitting.Sitting(course.entries, standing, course.rng, count=DRILL), str(course.day)
            while course.spent < daily * (day + 1) and (ask := queue.next()):
                attempt, key = course.answer(ask.entry, session), (ask.entry.bank, ask.entry.id)
                queue.observe(ask, attempt.outcome.credit, missed=attempt.outcome.missed)
                events = json.decode(json.encode(course.history[key]), type=list[old.events.Answered])
                memories[key] = old.memory.remember(old.attempts.attempts_in(events))


def mean_mark(syllabus: Syllabus, model: Callable, days: int, seeds: range, policy: Policy, daily: float) -> float:
    marks = []
    for seed in seeds:
        course = Course(syllabus, student := model(Random(seed)), days, seed)
        policy(course, daily)
        marks.append(student.mark(syllabus.blueprint, days))
    return mean(marks)


def share_needed(mark_with: Callable[[float], float], target: float, first: float) -> float:
    """Of random order's effort, by interpolation between steps of a fifth."""
    share, mark = first, mark_with(first)
    step = 0.2 if mark < target else -0.2
    while ((other := mark_with(max(share + step, 0))) < target) == (step > 0):
        share, mark = share + step, other
    return share + step * (target - mark) / (other - mark)


def compare(syllabus: Syllabus, models: dict[str, Callable], daily: float, options: argparse.Namespace) -> None:
    policies: dict[str, Policy] = {"parcial": parcial}
    if options.released:
        policies["released"] = partial(released, load_scheduler(options.released))
    print(f"| Forgetting | Days | Mark, from → to | {' | '.join(policies)} |\n|---|---|---|{'---|' * len(policies)}")
    for name, model in models.items():
        for days in options.days:
            mark = partial(mean_mark, syllabus, model, days, options.seeds)
            start, target = mark(random_order, 0), mark(random_order, daily)
            shares = [
                share_needed(lambda share, p=p, mark=mark: mark(p, share * daily), target, first)
                for p, first in zip(policies.values(), (0.4 if syllabus.blueprint else 0.8, 1.0), strict=False)
            ]
            cells = " | ".join(f"{share:.2f}" for share in shares)
            print(f"| {name} | {days} | {start:.0f} → {target:.0f} | {cells} |", flush=True)


def forecasts(syllabus: Syllabus, models: dict[str, Callable], options: argparse.Namespace) -> None:
    """Read right after the 60th answer, against the student's true mark a day later."""
    print("| Forgetting | Answered over | Mean error | Bias | Inside the interval | Its width |\n" + "|---" * 6 + "|")
    for name, model in models.items():
        for days in (3, 1):
            rows = []
            for seed in options.seeds:
                course = Course(syllabus, student := model(Random(seed)), 7, seed)
                for day in range(days):
                    course.day = day
                    for _ in range(60 // DRILL // days):
                        course.drill()
                said, truth = Forecaster(course.progress()).forecast(), student.mark(syllabus.blueprint, course.day + 1)
                error = said.expected - truth
                rows.append((abs(error), error, said.low <= truth <= said.high, said.high - said.low))
            error, bias, inside, width = map(mean, zip(*rows, strict=True))
            print(f"| {name} | {days} d | {error:.1f} | {bias:+.1f} | {inside:.0%} | {width:.0f} |", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("simulation", choices=("concepts", "unrelated", "forecast"))
    parser.add_argument("--students", type=int, default=6)
    parser.add_argument("--seed", type=int, default=2000, help="the first; lower ones were used in tuning")
    parser.add_argument("--days", type=int, nargs="+", default=(3, 7, 21))
    parser.add_argument("--released", type=Path, help="a checkout of commit 937879e, to compare with")
    options = parser.parse_args()
    options.seeds = range(options.seed, options.seed + options.students)
    library = open_library()
    entries = [entry for entry in library.entries if entry.topic not in ONLY_WHEN_NAMED]
    print(f"{len(entries)} questions, {options.students} students a row\n")
    # The simulated exam favours no topic, and sets any calculation.
    blueprint = library.blueprint(False)
    sections = tuple(replace(each, weights={}, tag=None if each.kind else each.tag) for each in blueprint.sections)
    syllabus = Syllabus(entries, library.concepts, replace(blueprint, weights={}, sections=sections))
    laws = (half_life, power_law)
    models = {law.__name__: partial(ConceptStudent, entries, law) for law in laws}
    if options.simulation == "concepts":
        compare(syllabus, models, MINUTES_A_DAY, options)
    elif options.simulation == "forecast":
        forecasts(syllabus, models, options)
    else:
        entries = [replace(entry, concepts=()) for entry in entries]
        models = {law.__name__: partial(QuestionStudent, entries, law) for law in laws}
        compare(Syllabus(entries), models, ANSWERS_A_DAY, options)


if __name__ == "__main__":
    main()
