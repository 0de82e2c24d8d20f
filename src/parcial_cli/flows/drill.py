"""A drill: what to ask, and recording each answer as it is given."""

import time
from collections import Counter
from collections.abc import Sequence
from functools import cached_property
from math import inf
from random import Random
from typing import TYPE_CHECKING, NamedTuple

from msgspec.structs import replace

from parcial_cli.errors import UserError
from parcial_cli.exercise.entry import Entry
from parcial_cli.exercise.exercise import Exercise
from parcial_cli.exercise.grade import Mark, PartGrade
from parcial_cli.flows import marking
from parcial_cli.flows.progress import read_progress
from parcial_cli.flows.shown import help_shown, note_lesson
from parcial_cli.questions.library import Library
from parcial_cli.store.log import Log
from parcial_cli.study.attempts import Attempt
from parcial_cli.study.clock import now
from parcial_cli.study.drill_queue import Ask, DrillQueue
from parcial_cli.study.events import Help, new_uuid
from parcial_cli.study.progress import Progress
from parcial_cli.study.selection import OfficialPicker, Picker, PlacementPicker, is_key

if TYPE_CHECKING:
    from parcial_cli.flows.background import Background

DEFAULT_COUNT, PLACEMENT_COUNT, MAX_COUNT = 10, 15, 1000
SEEDS = 100_000


class Request(NamedTuple):
    topics: Sequence[str] = ()
    kinds: Sequence[str] = ()
    entries: Sequence[Entry] = ()
    length: int | None = None
    minutes: float | None = None
    only_missed: bool = False
    only_due: bool = False
    official: bool = False
    placement: bool = False
    seed: int | None = None
    without_paper: bool = False  # leaves out calculations and scripts, unless asked for or all there is


class Turn:
    """One exercise being answered."""

    def __init__(self, ask: Ask, exercise: Exercise) -> None:
        self.ask, self.exercise = ask, exercise
        self.typed: list[str] = []
        self.grades: list[PartGrade] = []
        self.hints = 0
        self.attempt: Attempt | None = None
        self.since = time.monotonic()

    @property
    def complete(self) -> bool:
        return len(self.typed) == len(self.exercise.parts)


def _pool(request: Request, progress: Progress) -> list[Entry]:
    named = request.topics or request.only_missed
    pool = list(dict.fromkeys(request.entries)) or list(progress.entries if named else progress.examined)
    if request.topics:
        pool = [entry for entry in pool if entry.topic in request.topics]
    if request.kinds:
        pool = [entry for entry in pool if entry.kind in request.kinds]
    if request.official:
        pool = [entry for entry in pool if is_key(entry)]
    if not pool:
        raise UserError("No hay preguntas que cumplan todo eso. Mirá «parcial banco listar».")
    if request.only_missed:
        pool = [entry for entry in pool if (memory := progress.memory(entry)) and memory.missed]
    if request.only_due:
        pool = [entry for entry in pool if (memory := progress.memory(entry)) and progress.is_due(memory)]
    if request.without_paper and not (request.kinds or request.entries):
        pool = [entry for entry in pool if entry.kind not in ("cuenta", "codigo")] or pool
    return pool


class Drill:
    def __init__(self, library: Library, log: Log, request: Request, clock: marking.Clock = now) -> None:
        self.library, self.request = library, request
        self._log, self._clock = log, clock
        self.recorder = marking.GradeRecorder(log, new_uuid(), clock)
        self.before = self.progress()
        self._rng = Random(request.seed)
        pool = _pool(request, self.before)
        self._kinds = {entry.kind for entry in pool}
        default = PLACEMENT_COUNT if request.placement else max(DEFAULT_COUNT, len(request.entries))
        finite = request.only_missed or request.only_due
        sized = request.length is not None or request.minutes is not None
        self.queue = DrillQueue(
            pool,
            self.before,
            self._rng,
            count=request.length or (MAX_COUNT if request.minutes else default),
            picker=PlacementPicker if request.placement else OfficialPicker if request.official else Picker,
            retries=not request.placement,
            endless=sized and bool(pool) and not finite and all(entry.varies for entry in pool),
        )
        self._started = time.monotonic()
        self._times_asked: Counter[Entry] = Counter()
        self.turns: list[Turn] = []  # those with something recorded

    def progress(self) -> Progress:
        return read_progress(self.library, self._log, self._clock())

    @property
    def minutes_spent(self) -> float:
        return (time.monotonic() - self._started) / 60

    @property
    def minutes_left(self) -> float:
        return inf if self.request.minutes is None else self.request.minutes - self.minutes_spent

    def next_turn(self) -> Turn | None:
        ask = self.queue.next(self.minutes_left if self.queue.position else inf)
        if ask is None:
            return None
        # A given seed shows what `ver` shows with it.
        given = self.request.seed
        seed = self._rng.randrange(SEEDS) if given is None else given + self._times_asked[ask.entry]
        self._times_asked[ask.entry] += 1
        return Turn(ask, self.library.exercise(ask.entry, seed))

    @cached_property
    def _background(self) -> "Background":
        from parcial_cli.flows.background import Background

        return Background()

    def prepare(self, turn: Turn) -> None:
        """Get ready, while the student reads, to grade this turn and to show the next."""
        self._background.prepare_grading(turn.exercise, self.library)
        self.prepare_next()

    def prepare_next(self) -> None:
        self._background.prepare_kinds(self._kinds)

    def answer(self, turn: Turn, typed: str) -> PartGrade:
        """Grade the next part and, unless it is unreadable, commit it."""
        grade = marking.grade_safely(turn.exercise.parts, [*turn.typed, typed], self.library.reference)
        if grade.state != "ilegible":
            self._record(turn, typed, grade)
        return grade

    def note_help(self, turn: Turn, what: Help) -> None:
        """Call it before showing the help, so that leaving the question does not wipe its cost."""
        self._log.append([help_shown(self.recorder.stamp(), turn.exercise, what)])

    def note_lesson(self, concept: str) -> None:
        note_lesson(self._log, concept)

    def grade_oneself(self, turn: Turn, mark: Mark) -> None:
        with self._log.database.transaction():
            for part in turn.exercise.parts:
                self._record(turn, "", marking.by_mark(part, mark), by_student=True)

    def give_up(self, turn: Turn, *, whole: bool) -> None:
        with self._log.database.transaction():
            for part in turn.exercise.parts[len(turn.typed) :][: None if whole else 1]:
                self._record(turn, "", marking.not_known(part))

    def _record(self, turn: Turn, typed: str, grade: PartGrade, *, by_student: bool = False) -> None:
        index, moment = len(turn.typed), time.monotonic()
        results = [marking.unanswered(part) for part in turn.exercise.parts]
        given = replace(results[index], typed=typed, hints=turn.hints, seconds=round(moment - turn.since, 1))
        results[index] = marking.with_grade(given, grade, by_student=by_student)
        if turn.attempt:
            self.recorder.regrade(turn.attempt, index, results[index])
        else:
            event = marking.answered(self.recorder.stamp(), turn.exercise, turn.ask.entry.varies, results)
            self._log.append([event])
            turn.attempt = Attempt(event, results)
            self.turns.append(turn)
        turn.typed.append(typed)
        turn.grades.append(grade)
        turn.since = moment

    def confirm(self, turn: Turn, index: int, grade: PartGrade) -> None:
        assert turn.attempt
        self.recorder.confirm(turn.attempt, index, grade)
        turn.grades[index] = grade
        if not turn.attempt.missed:
            self.queue.forget(turn.ask.entry)

    def close(self, turn: Turn) -> None:
        """Let the turn's result steer what follows."""
        if turn.attempt and turn.attempt.decided_share:
            self.queue.observe(turn.ask, turn.attempt.credit, missed=turn.attempt.missed)
        elif self.request.placement and not turn.attempt:
            self.queue.replace_last()

    def undo(self) -> Turn | None:
        """Void the latest attempt."""
        if not self.turns:
            return None
        turn = self.turns[-1]
        assert turn.attempt
        self.recorder.void(turn.attempt)
        self.queue.forget(self.turns.pop().ask.entry)
        turn.attempt, turn.typed, turn.grades = None, [], []
        return turn
