"""Sitting a mock exam: its paper, clock and answers, saved as they change."""

import time
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import suppress
from math import inf
from random import Random
from typing import NamedTuple

from msgspec.structs import replace

from parcial_cli.errors import UserError
from parcial_cli.exercise.examples import ReferenceSource
from parcial_cli.exercise.exercise import SEEDS
from parcial_cli.exercise.grade import PartGrade
from parcial_cli.exercise.parts import ListPart, NumberPart, Part
from parcial_cli.flows import marking, recording
from parcial_cli.flows.marking import NOT_KNOWN
from parcial_cli.flows.mock_exam.results import stored_paper
from parcial_cli.flows.progress import read_progress
from parcial_cli.grading.outcomes import wrong
from parcial_cli.questions.library import Library
from parcial_cli.store.database import DamagedFile
from parcial_cli.store.log import Log
from parcial_cli.store.mock_exam import MockExamState, MockExamStore, Place
from parcial_cli.study.events import HandedItem, MockExamHandedIn, MockExamStarted, PaperItem, PartResult
from parcial_cli.study.mock_exam import even_blueprint, plan_exam

_ROTATION = 5  # earlier exams whose topics are counted


class ClosedElsewhere(UserError):
    """Another terminal handed the exam in or discarded it."""


class Cover(NamedTuple):
    """What is known of an exam without its exercises."""

    points: list[float]  # of each exercise
    minutes: float
    note: str


class MockExam:
    def __init__(
        self,
        log: Log,
        paper: MockExamStarted,
        state: MockExamState,
        reference: ReferenceSource,
        timer: Callable[[], float] = time.monotonic,
    ) -> None:
        self.paper, self.state, self.id = paper, state, paper.stamp.session
        self._log, self._store, self._reference = log, MockExamStore(log.database), reference
        self.answers = self._store.answers(self.id)
        self.overwritten: list[str] = []  # another terminal's answers that this one replaced without having shown them
        self.places = [(i, p) for i, item in enumerate(paper.items) for p in range(len(item.exercise.parts))]
        if len(state.seconds) != len(paper.items) or state.place not in self.places:  # damaged
            self.state = MockExamState([0.0] * len(paper.items))
        # A monotonic timer: changing the system's clock neither adds time nor takes it.
        self._timer = timer
        self._counted_until = inf  # until the clock is started

    @property
    def handed_in(self) -> bool:
        return bool(self._log.of_type(MockExamHandedIn, self.id))

    def start_clock(self) -> None:
        self._counted_until = self._timer()

    def prepare(self) -> None:
        """Get ready, while the student reads, to grade every exercise, starting with the one on screen."""
        from parcial_cli.flows.background import Background

        background, first = Background(), self.state.place[0]
        background.prepare_scripts()
        for item in (*self.paper.items[first:], *self.paper.items[:first]):
            background.prepare_grading(item.exercise, self._reference)

    @property
    def seconds_left(self) -> float:
        spent = sum(self.state.seconds) + max(0.0, self._timer() - self._counted_until)
        return max(0.0, self.paper.minutes * 60 - spent)

    def _count_time(self) -> None:
        if (moment := self._timer()) > self._counted_until:
            unspent = max(0.0, self.paper.minutes * 60 - sum(self.state.seconds))
            self.state.seconds[self.state.place[0]] += min(moment - self._counted_until, unspent)
            self._counted_until = moment

    def refresh(self) -> None:
        """Take in what another terminal answered. Not while an answer is being edited: it would look changed here."""
        self.answers = self._store.answers(self.id)

    def _commit(self, changed: dict[Place, str], flags: dict[int, bool] | None = None) -> None:
        """Only what changed here is written over what another terminal may have saved."""
        self._count_time()
        with self._log.database.transaction():
            if self.handed_in:
                raise ClosedElsewhere("Este simulacro ya se entregó desde otra terminal.")
            if (stored := self._store.state(self.id)) is None:
                raise ClosedElsewhere("Este simulacro se descartó desde otra terminal, con --nuevo.")
            # The clock that is further on stands: two terminals neither give time back nor spend it twice.
            if len(stored.seconds) == len(self.state.seconds):
                self.state.seconds = max(self.state.seconds, stored.seconds, key=sum)
            flags = dict.fromkeys(stored.flagged, True) | (flags or {})
            self.state.flagged = {index for index, flagged in flags.items() if flagged}
            self.overwritten += [
                typed
                for place, typed in self._store.answers(self.id).items()
                if place in changed and typed not in ("", NOT_KNOWN, self.answers.get(place), changed[place])
            ]
            self._store.save(self.id, self.state, changed)
        self.answers |= changed

    def save(self, typed: str | None = None) -> None:
        """Commit the clock and, if given, the current part's answer or draft. A failure quotes what it loses."""
        place = self.state.place
        changed = {} if typed is None or typed == self.answers.get(place, "") else {place: typed}
        try:
            self._commit(changed)
        except UserError as error:
            if changed and typed:
                error.args = (f"{error} Esto no se guardó: «{typed}»",)
            raise

    def go(self, place: Place) -> None:
        self._count_time()
        self.state.place = place
        self.save()

    def give_up(self) -> None:
        """Answer "I do not know" to what is still blank in this exercise, from this part on."""
        index, current = self.state.place
        rest = [place for place in self.places if place[0] == index and place[1] >= current]
        with self._log.database.transaction():
            self.refresh()
            self._commit({place: NOT_KNOWN for place in rest if not self.answers.get(place)})

    def toggle_flag(self) -> None:
        index = self.state.place[0]
        self._commit({}, {index: index not in self.state.flagged})

    def part(self, place: Place) -> Part:
        return self.paper.items[place[0]].exercise.parts[place[1]]

    def why_unreadable(self, place: Place) -> str | None:
        """Says nothing of whether the answer is right."""
        part, typed = self.part(place), self.answers.get(place, "")
        if typed in ("", NOT_KNOWN):
            return None
        from parcial_cli.grading.numeric import lacks_decimals

        # Asking for more decimals would tell that the value is near the key.
        alone = replace(part, mistakes=(), follows=None) if isinstance(part, NumberPart | ListPart) else part
        grade = marking.grade_safely([alone], [typed], self._reference)
        return grade.message if grade.state == "ilegible" and not lacks_decimals(grade) else None

    def hand_in(self) -> None:
        """Grade everything and commit it at once. An exercise left blank earns nothing and is no attempt."""
        with self._log.database.transaction():
            if self.handed_in:  # from another terminal
                return
            self.save()
            self.refresh()
            handed = [self._hand_in_item(index, item) for index, item in enumerate(self.paper.items)]
            self._log.append([MockExamHandedIn(stamp=self._log.stamp(self.id), items=tuple(handed))])

    def _hand_in_item(self, index: int, item: PaperItem) -> HandedItem:
        parts, seconds = item.exercise.parts, round(self.state.seconds[index], 1)
        typed = [self.answers.get((index, part), "") for part in range(len(parts))]
        if not any(typed):
            return HandedItem(None, item.points, seconds)
        results: list[PartResult] = []
        for number, part in enumerate(parts):
            result = replace(recording.unanswered(part), typed=typed[number], seconds=seconds / len(parts))
            if result.typed:
                result = recording.with_grade(result, self._grade(index, typed[: number + 1]))
            results.append(result)
        event = recording.answered(self._log.stamp(self.id), item.exercise, item.varies, results)
        self._log.append([event])
        return HandedItem(event.stamp.uuid, item.points, seconds)

    def _grade(self, index: int, typed: list[str]) -> PartGrade:
        place = index, len(typed) - 1
        if typed[-1] == NOT_KNOWN:
            return wrong(self.part(place))
        grade = marking.grade_safely(self.paper.items[index].exercise.parts, typed, self._reference)
        too_few_decimals = grade.state == "ilegible" and not self.why_unreadable(place)
        return replace(grade, state="parcial", score=0.5) if too_few_decimals else grade

    def close(self) -> None:
        self._store.clear(self.id)


def unfinished_exam(log: Log, reference: ReferenceSource) -> MockExam | None:
    store = MockExamStore(log.database)
    for session in store.sessions():
        if (paper := _usable_paper(log, session)) and (state := store.state(session)):
            return MockExam(log, paper, state, reference)
    return None


def discard_paperless_exams(log: Log) -> Iterator[list[str]]:
    """Close each open exam whose exercises are lost, once the caller has shown the answers that it had."""
    store = MockExamStore(log.database)
    for session in store.sessions():
        if not _usable_paper(log, session):
            yield [typed for typed in store.answers(session).values() if typed]
            store.clear(session)


def _usable_paper(log: Log, session: str) -> MockExamStarted | None:
    with suppress(DamagedFile):
        if (paper := stored_paper(log, session)) and all(item.exercise.parts for item in paper.items):
            return paper
    return None


def start_exam(
    library: Library,
    log: Log,
    *,
    short: bool,
    minutes: float | None,
    seed: int | None,
    official: bool = False,
    replacing: MockExam | None = None,
    announce: Callable[[Cover], None] = lambda cover: None,
) -> MockExam:
    """`announce` is called before the exercises are built, which takes seconds if a figure needs scikit-learn."""
    progress, rng = read_progress(library, log), Random(seed)
    if not progress.entries:
        raise UserError("El banco no tiene preguntas.")
    own = library.official_blueprint() if official else library.blueprint(short)
    blueprint = own or even_blueprint(progress.examined, short=short)
    earlier = Counter(
        attempt.answered.topic
        for handed in log.of_type(MockExamHandedIn)[-_ROTATION:]
        for attempt in log.attempts_of_session(handed.stamp.session)
    )
    plan = plan_exam(blueprint, progress, earlier, rng)
    if not plan:
        raise UserError("Ninguna pregunta del banco sirve para las secciones de su simulacro.")
    cover = Cover([points for _, points in plan], minutes or blueprint.minutes, blueprint.note)
    announce(cover)
    items = tuple(
        PaperItem(library.exercise(entry, rng.randrange(SEEDS) if seed is None else seed), points, entry.varies)
        for entry, points in plan
    )
    stamp, state = log.stamp(), MockExamState([0.0] * len(items))
    paper = MockExamStarted(stamp=stamp, minutes=cover.minutes, note=cover.note, items=items)
    with log.database.transaction():
        if replacing:
            replacing.close()
        log.append([paper])
        MockExamStore(log.database).start(stamp.session, state)
    return MockExam(log, paper, state, library.reference)
