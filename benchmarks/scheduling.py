"""A simulation: the answers that each way of choosing questions needs to reach the same exam-day score.

The score to reach is what random order gets with 40 answers a day.
Run: python benchmarks/scheduling.py [STUDENTS] [SEED]
"""

import sys
from collections.abc import Callable, Sequence
from datetime import UTC, datetime, timedelta
from functools import partial
from random import Random
from statistics import mean

import fsrs
from students import HalfLife, PowerLaw, Student

from parcial_cli.exercise.entry import Entry
from parcial_cli.questions.library import open_library
from parcial_cli.study.attempts import Attempt
from parcial_cli.study.clock import DAY, Moment
from parcial_cli.study.drill_queue import DrillQueue
from parcial_cli.study.events import Answered, Key, PartResult, Stamp
from parcial_cli.study.progress import Progress
from parcial_cli.study.summary import Memory, remember
from parcial_cli.vocabulary import ONLY_WHEN_NAMED

START = datetime(2027, 11, 1, 15, tzinfo=UTC)
REFERENCE, DRILL, STEP = 40, 10, 10
ANSWER_DAYS = 90 / DAY


class Course:
    """One student's days until the exam."""

    def __init__(self, entries: Sequence[Entry], student: Student, days: int, rng: Random) -> None:
        self.entries, self.student, self.days, self.rng = entries, student, days, rng
        self.day = 0.0

    @property
    def now(self) -> datetime:
        return START + timedelta(self.day)

    def answer(self, entry: Entry) -> bool:
        right = self.rng.random() < self.student.chance(entry, self.day)
        self.student.study(entry, self.day)
        self.day += ANSWER_DAYS
        return right


Policy = Callable[[Course, int], None]


def random_order(course: Course, daily: int) -> None:
    """The whole bank shuffled, and shuffled again once it runs out."""
    deck: list[Entry] = []
    for day in range(course.days):
        course.day = day
        for _ in range(daily):
            deck = deck or course.rng.sample(course.entries, len(course.entries))
            course.answer(deck.pop())


def clairvoyant(course: Course, daily: int) -> None:
    """A yardstick no program can be: told from the start what the student knows, it asks only the rest."""
    course.entries = [entry for entry in course.entries if not course.student.known[entry]]
    random_order(course, daily)


def plain_fsrs(course: Course, daily: int) -> None:
    """FSRS's defaults: what is due, then new cards, then reviews ahead of time."""
    scheduler, new = fsrs.Scheduler(enable_fuzzing=False), course.rng.sample(course.entries, len(course.entries))
    cards: dict[Entry, fsrs.Card] = {}
    for day in range(course.days):
        course.day = day
        for _ in range(daily):
            entry = min(cards, key=lambda entry: cards[entry].due, default=None)
            if entry is None or (new and cards[entry].due > course.now):
                entry = new.pop()
                cards[entry] = fsrs.Card(card_id=len(cards), due=course.now)
            rating = fsrs.Rating.Good if course.answer(entry) else fsrs.Rating.Again
            cards[entry] = scheduler.review_card(cards[entry], rating, course.now)[0]


def parcial(course: Course, daily: int) -> None:
    """Default mixed drills, with the exam date set."""
    history: dict[Entry, list[Attempt]] = {}
    memories: dict[Key, Memory] = {}
    exam = (START + timedelta(course.days)).date()
    for day in range(course.days):
        course.day = day
        for drill in range(daily // DRILL):
            progress = Progress(course.entries, dict(memories), Moment(course.now.timestamp()), exam)
            session = DrillQueue(course.entries, progress, course.rng, count=DRILL)
            while ask := session.next():
                right = course.answer(ask.entry)
                session.observe(ask, float(right), missed=not right)
                history.setdefault(ask.entry, []).append(_attempt(ask.entry, right, course.now, f"{day}-{drill}"))
                memories[ask.entry.bank, ask.entry.id] = remember(history[ask.entry])


def _attempt(entry: Entry, right: bool, when: datetime, session: str) -> Attempt:
    at = when.timestamp()
    result = PartResult(name="", state="correcta" if right else "incorrecta", score=float(right))
    stamp = Stamp(uuid=str(at), session=session, at=at, offset=0, order=at)
    answered = Answered(
        stamp=stamp,
        bank=entry.bank,
        id=entry.id,
        topic=entry.topic,
        kind=entry.kind,
        seed=int(at),
        varies=entry.varies,
        parts=(result,),
    )
    return Attempt(answered, [result])


def exam_score(
    policy: Policy, model: type[Student], entries: Sequence[Entry], days: int, daily: int, seeds: range
) -> float:
    scores = []
    for seed in seeds:
        course = Course(entries, model(entries, Random(seed)), days, Random(-seed))
        policy(course, daily)
        scores.append(course.student.score(days))
    return mean(scores)


def answers_needed(score_with: Callable[[int], float], target: float) -> float:
    """Answers a day, by interpolation between multiples of `STEP`."""
    daily, below = 0, score_with(0)
    while (above := score_with(daily + STEP)) < target:
        daily, below = daily + STEP, above
    return daily + STEP * (target - below) / (above - below)


def main(students: int = 12, first_seed: int = 1000) -> None:
    entries = [entry for entry in open_library().entries if entry.topic not in ONLY_WHEN_NAMED]
    seeds = range(first_seed, first_seed + students)
    print(f"{len(entries)} questions, {students} students a row\n")
    print(
        "| Forgetting | Days | Score, from → to | Random | Plain FSRS | parcial | Clairvoyant | parcial ÷ random |\n"
        + "|---" * 8
        + "|"
    )
    for model in (HalfLife, PowerLaw):
        for days in (3, 7, 21):
            start, target = (exam_score(random_order, model, entries, days, daily, seeds) for daily in (0, REFERENCE))
            plain, ours, ideal = (
                days * answers_needed(partial(exam_score, policy, model, entries, days, seeds=seeds), target)
                for policy in (plain_fsrs, parcial, clairvoyant)
            )
            cells = [f"{start:.2f} → {target:.2f}", days * REFERENCE, round(plain), round(ours), round(ideal)]
            print(
                f"| {model.__name__} | {days} | {' | '.join(map(str, cells))} | {ours / days / REFERENCE:.2f} |",
                flush=True,
            )


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
