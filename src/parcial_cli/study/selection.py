"""Choosing the next question: the one expected to add the most exam points for each minute it takes."""

from collections.abc import Callable, Sequence
from copy import copy
from enum import Enum
from functools import cached_property
from math import exp, inf
from random import Random
from typing import NamedTuple, Self

from msgspec import Struct

from parcial_cli.exercise.entry import Entry
from parcial_cli.study.clock import DAY
from parcial_cli.study.forms import taught_by
from parcial_cli.study.progress import Progress
from parcial_cli.study.student_model import IN_PASSING
from parcial_cli.study.summary import Evidence, Memory, is_new_each_time
from parcial_cli.study.syllabus import Family, concepts_of, form_of, is_key
from parcial_cli.vocabulary import OFFICIAL

LIGHT_FORMS = ("vf", "abierta", "opciones")  # drawn without a heavy library
_DAYS_TO_SETTLE = 2  # an official or tricky question is favoured until it was right on this many days
_KEY_QUESTION = 1.3
_REPEAT, _SHOWN_TODAY = 0.7, 0.02  # what the very same exercise is still worth
_UNINTRODUCED = 0.3  # what a newcomer gets from a question on a concept whose lesson is still to come
_SAME_TOPIC, _SAME_FORM = 0.3, 0.6  # as the question just asked
_UNEXPLORED = 1.5  # a first answer in a topic also tells about all its other concepts
_FIRST_PRACTICE = 0.04  # the share of a form's points that a first exercise of it earns, whatever its concept
_PRACTICE_FADES = 0.75  # with each one done lately
_FURTHEST_AHEAD = 4 * DAY  # a far exam leaves time for more reviews, so one meeting need not last until then
_LAGGING_BY, _LAGGING_EVERY = 0.35, 3  # a topic this far under the rest comes up once in so many questions
_MISS_EVERY = 10  # questions, for one on a concept missed on an earlier day
_FORMS_COUNTED = 31  # the latest of this drill, as practice
_ALWAYS_FITS = 1.5  # minutes
_VARIETY = 0.1  # the spread of a random factor, so that near ties fall differently each time


class AskReason(Enum):
    """Why a question came up. None names its concept, whose title could give the answer away."""

    AGAIN = "otra vez"
    SAME_IDEA = "refuerza un error"
    MISSED = "te costó antes"
    LIKELY = "típica del parcial"
    FORM = "formato del parcial"
    WEAK_TOPIC = "tema flojo"
    NEW = "idea nueva"
    FADING = "para no olvidarlo"
    PRACTICE = "para afianzar"
    PLACEMENT = "para ubicarte"


class Ask(NamedTuple):
    entry: Entry
    reason: AskReason

    @property
    def again(self) -> bool:
        return self.reason in (AskReason.AGAIN, AskReason.SAME_IDEA)


class _Offer(Struct, frozen=True, gc=False):
    """The question that a family would ask now."""

    entry: Entry
    appeal: float  # a factor
    points: float


class Picker:
    """Draws without repeats. All its chance is drawn at the start, so a `branch` foresees what it will ask.

    It chooses among families of questions, each known by its number.
    """

    def __init__(self, pool: Sequence[Entry], progress: Progress, rng: Random) -> None:
        self._progress, self._syllabus, self._student = progress, progress.syllabus, progress.student.branch()
        self._families = progress.syllabus.families_among(pool)
        self._luck = [exp(_VARIETY * (rng.random() - 0.5) * 12**0.5) for _ in self._families]
        self._rotation = rng.randrange(1000)  # which of a family's questions goes first
        self._left = {number: family.entries for number, family in enumerate(self._families)}
        self._exam_at = min(progress.exam_at, progress.now.at + _FURTHEST_AHEAD)
        self._newcomer = self._student.is_newcomer
        self._unexplored = progress.ungraded_topics
        self._asked: tuple[Entry, ...] = ()
        self._forms_asked: tuple[str, ...] = ()
        # Two caches, from which `observe` drops what an answer changes.
        self._gains: dict[str, float] = {}  # by concept, of a question that teaches it in full
        self._offers: dict[int, _Offer] = {}

    def __len__(self) -> int:
        return sum(map(len, self._left.values()))

    def branch(self) -> Self:
        other = copy(self)
        other._student, other._left = self._student.branch(), dict(self._left)
        other._gains, other._offers = dict(self._gains), dict(self._offers)
        return other

    def draw(self, minutes_left: float = inf) -> Ask | None:
        if not self._left:
            return None
        number = self._best(self._eligible(minutes_left))
        reason = self._reason(number)
        return Ask(self._take(number), reason)

    def draw_sibling(self, missed: Entry, longest: float) -> Entry | None:
        """Another question on the same concept, if one is left that takes no more than `longest` minutes."""
        concept, forms = concepts_of(missed)[0], self._progress.forms
        siblings = [
            number
            for number in self._left
            if (family := self._families[number]).concepts[0] == concept
            and forms[family.form].minutes <= longest
            and not self._was_shown_today(self._offer(number).entry)
        ]
        return self._take(self._best(siblings)) if siblings else None

    def observe(self, entry: Entry, answer: Evidence | None) -> None:
        """Steer the rest of the drill by this answer; with none, by its solution having been read."""
        changed = self._student.answer(entry, answer) if answer else self._student.read_solution(entry)
        for concept in changed:
            self._gains.pop(concept, None)
            for number in self._families_asking.get(concept, ()):
                self._offers.pop(number, None)

    def start_over(self, without: frozenset[Entry]) -> None:
        kept = ([entry for entry in family.entries if entry not in without] for family in self._families)
        self._left = {number: entries for number, entries in enumerate(kept) if entries}

    def put_back_turn(self) -> None:
        """The last question was not answered, so its topic and form have not had their turn."""
        self._asked = self._asked[:-1]

    @cached_property
    def _families_asking(self) -> dict[str, list[int]]:
        asking: dict[str, list[int]] = {}
        for number, family in enumerate(self._families):
            for concept in family.concepts:
                asking.setdefault(concept, []).append(number)
        return asking

    @cached_property
    def _lagging_topics(self) -> set[str]:
        """The blueprint is only a guess at the exam, so a topic far behind the rest is not left to its points."""
        graded = {name: topic.mastery for name, topic in self._progress.topics.items() if topic.mastery is not None}
        return {name for name, mastery in graded.items() if mastery < sum(graded.values()) / len(graded) - _LAGGING_BY}

    def _take(self, number: int) -> Entry:
        entry = self._offer(number).entry
        del self._offers[number]
        if rest := [other for other in self._left.pop(number) if other is not entry]:
            self._left[number] = rest
        self._asked = (*self._asked, entry)
        self._forms_asked = (*self._forms_asked, form_of(entry))[-_FORMS_COUNTED:]
        return entry

    def _eligible(self, minutes_left: float) -> list[int]:
        numbers, forms = list(self._left), self._progress.forms
        longest = max(minutes_left, _ALWAYS_FITS)
        if any(record.minutes > longest for record in forms.values()):
            numbers = self._preferring(numbers, lambda family: forms[family.form].minutes <= longest)
        if not self._asked:  # open with a question that appears at once
            return self._preferring(numbers, lambda family: family.form in LIGHT_FORMS)
        # A wrong idea may be held with confidence, so an earlier day's miss does not wait for its points.
        if len(self._asked) % _MISS_EVERY == 2 and (missed := list(filter(self._was_missed_earlier, numbers))):
            return missed
        lagging = self._lagging_topics
        if lagging and lagging.isdisjoint(entry.topic for entry in self._asked[1 - _LAGGING_EVERY :]):
            return self._preferring(
                numbers, lambda family: family.topic in lagging and not all(map(self._was_shown_today, family.entries))
            )
        return numbers

    def _preferring(self, numbers: list[int], wanted: Callable[[Family], bool]) -> list[int]:
        """Only the wanted families, if there are any."""
        return [number for number in numbers if wanted(self._families[number])] or numbers

    def _best(self, numbers: Sequence[int]) -> int:
        forms = self._progress.forms
        practice = {form: self._practice_points(form) for form in forms}
        per_minute = {form: 1 / record.minutes for form, record in forms.items()}
        topic_factors = dict.fromkeys(self._unexplored.difference(entry.topic for entry in self._asked), _UNEXPLORED)
        if self._asked:  # the topic and form just asked give way
            last_topic, last_form = self._asked[-1].topic, form_of(self._asked[-1])
            topic_factors[last_topic] = _SAME_TOPIC
            practice[last_form], per_minute[last_form] = 0.0, _SAME_FORM / forms[last_form].minutes

        def rate(number: int) -> float:
            family, offer = self._families[number], self._offer(number)
            points = offer.points + practice[family.form]
            return offer.appeal * points * per_minute[family.form] * topic_factors.get(family.topic, 1)

        return max(numbers, key=rate)

    def _practice_points(self, form: str) -> float:
        """Recognising is not producing: the points that practising a form earns by itself."""
        if form in LIGHT_FORMS:  # quick enough to come up for their concepts alone
            return 0.0
        record = self._progress.forms[form]
        done = record.practice + self._forms_asked.count(form)
        smoothed_score = (record.weight * (record.score or 0) + 1) / (record.weight + 2)
        at_stake = _FIRST_PRACTICE * self._syllabus.form_points.get(form, 0.0) * (1.5 - smoothed_score)
        return at_stake * float(_PRACTICE_FADES**done)

    def _offer(self, number: int) -> _Offer:
        if number not in self._offers:
            entries = self._left[number]
            entry = entries[self._rotation % len(entries)]
            if len(entries) > 1 and self._progress.memory(entry):
                entry = min(entries, key=self._last_seen)
            appeal = self._luck[number] * self._appeal(entry)
            self._offers[number] = _Offer(entry, appeal, self._points(self._families[number]))
        return self._offers[number]

    def _appeal(self, entry: Entry) -> float:
        memory = self._progress.memory(entry)
        appeal = _KEY_QUESTION if _is_unsettled(entry, memory) else 1.0
        if memory is None or is_new_each_time(entry.kind, entry.varies):
            return appeal
        if memory.seen_day == self._progress.today:
            return appeal * _SHOWN_TODAY
        return appeal * _REPEAT if entry.concepts else appeal  # with no concept, nothing else can review it

    def _points(self, family: Family) -> float:
        points = self._gain(family.concepts[0])
        for concept in family.concepts[1:]:
            points += self._gain(concept) * IN_PASSING
        return taught_by(family.form) * points

    def _gain(self, concept: str) -> float:
        if concept not in self._gains:
            belief = self._student.belief(concept)
            gain = belief.gain(self._student.solid(concept), self._progress.now.at, self._exam_at)
            if self._newcomer and not belief.stability and self._syllabus.has_lesson(concept):
                gain *= _UNINTRODUCED
            self._gains[concept] = gain * self._syllabus.worth[concept]
        return self._gains[concept]

    def _reason(self, number: int) -> AskReason:
        family, offer = self._families[number], self._offer(number)
        belief = self._student.belief(family.concepts[0])
        if _is_unsettled(offer.entry, self._progress.memory(offer.entry)):
            return AskReason.LIKELY
        # Pointing at an earlier miss would tell which fault a script has.
        if self._practice_points(family.form) > offer.points or family.form == "codigo":
            return AskReason.FORM
        if belief.misses:
            return AskReason.MISSED
        if belief.stability:
            return AskReason.FADING if belief.day < self._progress.today else AskReason.PRACTICE
        return AskReason.WEAK_TOPIC if family.topic in self._lagging_topics else AskReason.NEW

    def _was_missed_earlier(self, number: int) -> bool:
        belief = self._student.belief(self._families[number].concepts[0])
        return belief.misses > 0 and belief.day < self._progress.today

    def _was_shown_today(self, entry: Entry) -> bool:
        memory = self._progress.memory(entry)
        return memory is not None and memory.seen_day == self._progress.today

    def _last_seen(self, entry: Entry) -> float:
        memory = self._progress.memory(entry)
        return memory.seen_at if memory else 0.0


def _is_unsettled(entry: Entry, memory: Memory | None) -> bool:
    return is_key(entry) and (memory is None or memory.right_days < _DAYS_TO_SETTLE)


class OfficialPicker(Picker):
    """The practice exam's own exercises come first, until each has been tried."""

    def _eligible(self, minutes_left: float) -> list[int]:
        tried = {entry for entry, _ in self._progress.seen}
        offered = {number: self._offer(number).entry for number in self._left}
        untried = [number for number, entry in offered.items() if OFFICIAL in entry.tags and entry not in tried]
        return untried or super()._eligible(minutes_left)
