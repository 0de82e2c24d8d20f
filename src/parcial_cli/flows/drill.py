"""A drill: what to ask, and recording each answer as it is given."""

import time
from collections import Counter
from functools import cached_property, partial
from math import inf
from random import Random
from typing import TYPE_CHECKING

from msgspec.structs import replace

from parcial_cli.exercise.entry import Entry
from parcial_cli.exercise.exercise import SEEDS, Exercise
from parcial_cli.exercise.grade import Mark, PartGrade
from parcial_cli.flows import marking, recording
from parcial_cli.flows.drill_request import DrillRequest, pool_for, queue_for
from parcial_cli.flows.progress import read_progress
from parcial_cli.grading.outcomes import wrong
from parcial_cli.questions.library import Library
from parcial_cli.store.log import Log
from parcial_cli.study.attempts import Attempt, clean_outcome
from parcial_cli.study.drill_queue import DrillQueue
from parcial_cli.study.events import Help, Suspended, new_uuid
from parcial_cli.study.progress import Progress
from parcial_cli.study.selection import Ask
from parcial_cli.study.syllabus import concepts_of

if TYPE_CHECKING:
    from parcial_cli.flows.background import Background


class Turn:
    """One exercise being answered."""

    def __init__(self, ask: Ask, exercise: Exercise) -> None:
        self.ask, self.exercise = ask, exercise
        self.typed: list[str] = []
        self.grades: list[PartGrade] = []
        self.hints = 0
        self.told_a_slip = False
        self.attempt: Attempt | None = None
        self.since = time.monotonic()  # when the current part was asked

    @property
    def complete(self) -> bool:
        return len(self.typed) == len(self.exercise.parts)


class Drill:
    def __init__(self, library: Library, log: Log, request: DrillRequest) -> None:
        self.library, self.log, self.request, self.program = library, log, request, request.program
        self.recorder = recording.GradeRecorder(log, new_uuid())
        self.before = self.progress()
        pool = pool_for(request, self.before)
        self._kinds = {entry.kind for entry in pool}
        self.queue = queue_for(request, pool, self.before)
        self._first_seed = Random().randrange(SEEDS) if request.seed is None else request.seed
        self._ask: Ask | None = None  # the current one, until what follows it is being prepared
        self._looked_ahead = False
        self._started = time.monotonic()
        self._times_asked: Counter[Entry] = Counter()
        self.turns: list[Turn] = []  # those with something recorded

    def progress(self) -> Progress:
        return read_progress(self.library, self.log)

    @property
    def minutes_spent(self) -> float:
        return (time.monotonic() - self._started) / 60

    @property
    def minutes_left(self) -> float:
        return inf if self.request.minutes is None else self.request.minutes - self.minutes_spent

    def next_turn(self) -> Turn | None:
        ask = self._ask = self.queue.next(self.minutes_left)
        if ask is None:
            return None
        build = self._background.exercise if self._looked_ahead else Library.exercise
        exercise = build(self.library, ask.entry, self._seed_for(ask.entry))
        self._times_asked[ask.entry] += 1
        return Turn(ask, exercise)

    def _seed_for(self, entry: Entry) -> int:
        """Known ahead, so that the exercise can be built ahead. A given seed shows what `ver` shows with it."""
        seed = self._first_seed + self._times_asked[entry]
        return Random(f"{entry.id} {seed}").randrange(SEEDS) if self.request.seed is None else seed

    @cached_property
    def _background(self) -> "Background":
        from parcial_cli.flows.background import Background

        return Background()

    def prepare(self, turn: Turn) -> None:
        """Get ready, while the student reads, to grade this turn and to show the next."""
        self._background.prepare_grading(turn.exercise, self.library.reference)
        self.prepare_next()

    def prepare_next(self) -> None:
        if not self._ask:
            return
        self._background.soon(partial(self._build_next, self._ask, self.queue.branch()))
        if not self._looked_ahead:
            self._background.prepare_kinds(self._kinds)
            self._background.prepare_search(self.library)
        self._ask, self._looked_ahead = None, True

    def _build_next(self, ask: Ask, queue: DrillQueue) -> None:
        """What follows if this one is right, and if it is missed."""
        for score in (1.0, 0.0):
            branch = queue.branch()
            branch.observe(ask, clean_outcome(score))
            if following := branch.next(self.minutes_left):
                self._background.prepare_exercise(self.library, following.entry, self._seed_for(following.entry))

    def stuck_on(self, turn: Turn) -> str | None:
        """The concept of a question just missed, if it had been missed before and has a lesson."""
        concept = concepts_of(turn.ask.entry)[0]
        return concept if self.before.student.belief(concept).misses and self.library.has_lesson(concept) else None

    def suspend(self, turn: Turn) -> None:
        entry = turn.ask.entry
        self.log.append([Suspended(stamp=self.recorder.stamp(), bank=entry.bank, id=entry.id)])
        self.queue.drop(entry)

    def answer(self, turn: Turn, typed: str) -> PartGrade:
        """Grade the next part and, unless it is unreadable, commit it."""
        grade = marking.grade_safely(turn.exercise.parts, [*turn.typed, typed], self.library.reference)
        if grade.state != "ilegible":
            self._record(turn, typed, grade)
        return grade

    def note_help(self, turn: Turn, what: Help) -> None:
        """Call it before showing the help, so that leaving the question does not wipe its cost."""
        self.log.append([recording.help_shown(self.recorder.stamp(), turn.exercise, what)])

    def grade_oneself(self, turn: Turn, mark: Mark) -> None:
        with self.log.database.transaction():
            for part in turn.exercise.parts:
                self._record(turn, "", marking.by_mark(part, mark), by_student=True)

    def give_up(self, turn: Turn, *, whole: bool) -> None:
        rest = turn.exercise.parts[len(turn.typed) :]
        with self.log.database.transaction():
            for part in rest if whole else rest[:1]:
                self._record(turn, "", wrong(part))

    def _record(self, turn: Turn, typed: str, grade: PartGrade, *, by_student: bool = False) -> None:
        index, moment = len(turn.typed), time.monotonic()
        results = [recording.unanswered(part) for part in turn.exercise.parts]
        given = replace(results[index], typed=typed, hints=turn.hints, seconds=round(moment - turn.since, 1))
        results[index] = recording.with_grade(given, grade, by_student=by_student)
        if turn.attempt:
            self.recorder.regrade(turn.attempt, index, results[index])
        else:
            event = recording.answered(self.recorder.stamp(), turn.exercise, turn.ask.entry.varies, results)
            self.log.append([event])
            turn.attempt = Attempt(event, results)
            self.turns.append(turn)
        turn.typed.append(typed)
        turn.grades.append(grade)
        turn.since = moment

    def confirm(self, turn: Turn, index: int, grade: PartGrade) -> None:
        assert turn.attempt
        self.recorder.confirm(turn.attempt, index, grade)
        turn.grades[index] = grade
        if not turn.attempt.outcome.missed:
            self.queue.forget(turn.ask.entry)

    def close(self, turn: Turn) -> None:
        """Let the turn's result steer what follows."""
        if turn.attempt and turn.attempt.outcome.decided_share:
            self.queue.observe(turn.ask, turn.attempt.outcome)
        elif self.request.placement and not turn.attempt:
            self.queue.replace_last()

    def undo(self) -> Turn | None:
        """Void the latest attempt."""
        if not self.turns:
            return None
        turn = self.turns[-1]
        assert turn.attempt
        if turn.told_a_slip:  # or undoing would turn a second try into a first
            self.note_help(turn, "explicacion")
        self.recorder.void(turn.attempt)
        self.turns.pop()
        self.queue.forget(turn.ask.entry)
        turn.attempt, turn.typed, turn.grades = None, [], []
        return turn
