"""Choosing the next question: the one expected to add the most exam points for each minute it takes."""

from collections.abc import Callable, Sequence
from copy import copy
from enum import Enum
from functools import cached_property
from math import exp, inf
from random import Random
from typing import NamedTuple, Self

from parcial_cli.exercise.entry import Entry
from parcial_cli.study.clock import DAY
from parcial_cli.study.forms import taught_by
from parcial_cli.study.progress import Progress
from parcial_cli.study.student import IN_PASSING
from parcial_cli.study.summary import Evidence, is_new_each_time
from parcial_cli.study.syllabus import Family, concepts_of, form_of, is_key
from parcial_cli.vocabulary import OFFICIAL

LIGHT_FORMS = ("vf", "abierta", "opciones")  # drawn without a heavy library
DAYS_TO_SETTLE = 2  # an official or tricky question is favoured until it was right on this many days
NEWCOMER_BELOW = 0.2  # of ability
_KEY_QUESTION = 1.3
_REPEAT, _SHOWN_TODAY = 0.7, 0.02  # what the very same exercise is still worth
_UNINTRODUCED = 0.3  # what a newcomer gets from a question on a concept whose lesson is still to come
_SAME_TOPIC, _SAME_FORM = 0.3, 0.6  # as the question just asked
_UNEXPLORED = 1.5  # a first answer in a topic also tells about all its other concepts
_CRAFT = 0.04  # the share of a form's points that a first exercise of it earns, whatever its concept
_CRAFT_FADES = 0.75  # with each one done lately
_FURTHEST_AHEAD = 4 * DAY  # a far exam leaves time for more reviews, so one meeting need not last until then
_HOLE_DEPTH, _HOLE_EVERY = 0.35, 3  # a topic this far under the rest comes up at least once in so many questions
_MISS_EVERY = 10
_VARIETY = 0.1  # the spread of a random factor, so that near ties fall differently each time


class Reason(Enum):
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
    reason: Reason

    @property
    def again(self) -> bool:
        return self.reason in (Reason.AGAIN, Reason.SAME_IDEA)


def _holes(progress: Progress) -> set[str]:
    """The blueprint is only a guess at the exam, so a topic far behind the rest is not left to its points."""
    graded = {name: topic.mastery for name, topic in progress.topics.items() if topic.mastery is not None}
    return {name for name, mastery in graded.items() if mastery < sum(graded.values()) / len(graded) - _HOLE_DEPTH}


class Picker:
    """Draws without repeats. All its chance is drawn at the start, so a `branch` foresees what it will ask."""

    def __init__(self, pool: Sequence[Entry], progress: Progress, rng: Random) -> None:
        self._progress, self._syllabus, self._student = progress, progress.syllabus, progress.student.branch()
        self._families = progress.syllabus.families_among(pool)
        self._luck = [exp(_VARIETY * (rng.random() - 0.5) * 12**0.5) for _ in self._families]
        self._turn = rng.randrange(1000)
        self._left = {number: family.entries for number, family in enumerate(self._families)}
        self._remembered = dict(progress.remembered)
        self._exam_at = min(progress.exam_at, progress.now.at + _FURTHEST_AHEAD)
        self._newcomer = self._student.ability < NEWCOMER_BELOW
        self._unexplored = {name for name, topic in progress.topics.items() if topic.mastery is None}
        self._holes = _holes(progress)
        self._asked: tuple[Entry, ...] = ()
        self._forms_asked: tuple[str, ...] = ()  # the latest
        self._gains: dict[str, float] = {}  # by concept, of a question that teaches it in full
        self._offers: dict[int, tuple[Entry, float, float]] = {}  # each family's best question, its appeal and points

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
            and not self._was_shown_today(self._offer(number)[0])
        ]
        return self._take(self._best(siblings)) if siblings else None

    def observe(self, entry: Entry, answer: Evidence | None) -> None:
        """Steer the rest of the session by this answer; with none, by its having been asked."""
        for concept in self._student.meet(entry, answer):
            self._gains.pop(concept, None)
            for number in self._asking.get(concept, ()):
                self._offers.pop(number, None)

    @cached_property
    def _asking(self) -> dict[str, list[int]]:
        """The families of each concept."""
        asking: dict[str, list[int]] = {}
        for number, family in enumerate(self._families):
            for concept in family.concepts:
                asking.setdefault(concept, []).append(number)
        return asking

    def start_over(self, without: frozenset[Entry]) -> None:
        kept = ([entry for entry in family.entries if entry not in without] for family in self._families)
        self._left = {number: entries for number, entries in enumerate(kept) if entries}

    def put_back_turn(self) -> None:
        """The last question was not answered, so its topic and form have not had their turn."""
        self._asked = self._asked[:-1]

    def _take(self, number: int) -> Entry:
        entry = self._offer(number)[0]
        del self._offers[number]
        if rest := [other for other in self._left.pop(number) if other is not entry]:
            self._left[number] = rest
        self._asked, self._forms_asked = (*self._asked, entry), (*self._forms_asked[-30:], form_of(entry))
        return entry

    def _eligible(self, minutes_left: float) -> list[int]:
        numbers, forms = list(self._left), self._progress.forms
        if minutes_left < max(record.minutes for record in forms.values()):
            numbers = self._preferring(numbers, lambda family: forms[family.form].minutes <= max(minutes_left, 1.5))
        if not self._asked:  # open with a question that appears at once
            return self._preferring(numbers, lambda family: family.form in LIGHT_FORMS)
        # A wrong idea may be held with confidence, so an earlier day's miss does not wait for its points.
        if len(self._asked) % _MISS_EVERY == 2 and (missed := [n for n in numbers if self._is_unmended(n)]):
            return missed
        if self._holes and self._holes.isdisjoint(entry.topic for entry in self._asked[-_HOLE_EVERY + 1 :]):
            return self._preferring(numbers, lambda family: family.topic in self._holes and not self._is_spent(family))
        return numbers

    def _is_unmended(self, number: int) -> bool:
        belief = self._student.belief(self._families[number].concepts[0])
        return belief.misses > 0 and belief.day < self._progress.today

    def _is_spent(self, family: Family) -> bool:
        return all(map(self._was_shown_today, family.entries))

    def _preferring(self, numbers: list[int], wanted: Callable[[Family], bool]) -> list[int]:
        """Only the wanted families, if there are any."""
        return [number for number in numbers if wanted(self._families[number])] or numbers

    def _best(self, numbers: Sequence[int]) -> int:
        last = self._asked[-1] if self._asked else None
        last_topic, last_form = (last.topic, form_of(last)) if last else ("", "")
        crafts = {form: 0.0 if form == last_form else self._craft(form) for form in self._progress.forms}
        per_minute = {f: (_SAME_FORM if f == last_form else 1) / r.minutes for f, r in self._progress.forms.items()}
        turns = dict.fromkeys(self._unexplored.difference(e.topic for e in self._asked), _UNEXPLORED)
        turns[last_topic] = _SAME_TOPIC
        families, offers = self._families, self._offers

        def rate(number: int) -> float:
            _, topic, form, _ = families[number]
            _, appeal, points = offers.get(number) or self._offer(number)
            return appeal * (points + crafts[form]) * per_minute[form] * turns.get(topic, 1)

        return max(numbers, key=rate)

    def _craft(self, form: str) -> float:
        """Recognising is not producing: the points that practising a form earns by itself."""
        if form in LIGHT_FORMS:  # quick enough to come up for their concepts alone
            return 0.0
        record = self._progress.forms[form]
        done = record.practice + self._forms_asked.count(form)
        room = 1.5 - (record.weight * (record.score or 0) + 1) / (record.weight + 2)
        return _CRAFT * self._syllabus.form_points.get(form, 0.0) * room * float(_CRAFT_FADES**done)

    def _offer(self, number: int) -> tuple[Entry, float, float]:
        if number not in self._offers:
            entries, family = self._left[number], self._families[number]
            entry = entries[self._turn % len(entries)]
            if entry in self._remembered:
                entry = min(entries, key=lambda e: self._remembered[e].seen_at if e in self._remembered else 0.0)
            self._offers[number] = entry, self._luck[number] * self._appeal(entry), self._points(family)
        return self._offers[number]

    def _appeal(self, entry: Entry) -> float:
        appeal = _KEY_QUESTION if entry.tags and self._is_unsettled(entry) else 1.0
        if entry not in self._remembered or is_new_each_time(entry.kind, entry.varies):
            return appeal
        return appeal * (_SHOWN_TODAY if self._was_shown_today(entry) else _REPEAT if entry.concepts else 1.0)

    def _was_shown_today(self, entry: Entry) -> bool:
        return entry in self._remembered and self._remembered[entry].seen_day == self._progress.today

    def _is_unsettled(self, entry: Entry) -> bool:
        memory = self._remembered.get(entry)
        return is_key(entry) and (memory is None or memory.right_days < DAYS_TO_SETTLE)

    def _points(self, family: Family) -> float:
        share, points = taught_by(family.form), 0.0
        for number, concept in enumerate(family.concepts):
            if (gain := self._gains.get(concept)) is None:
                gain = self._gains[concept] = self._gain(concept)
            points += gain * IN_PASSING if number else gain
        return share * points

    def _gain(self, concept: str) -> float:
        belief = self._student.belief(concept)
        gain = belief.gain(self._student.solid(concept), self._progress.now.at, self._exam_at)
        if self._newcomer and not belief.stability and self._syllabus.has_lesson(concept):
            gain *= _UNINTRODUCED
        return gain * self._syllabus.worth[concept]

    def _reason(self, number: int) -> Reason:
        family, (entry, _, points) = self._families[number], self._offer(number)
        belief = self._student.belief(family.concepts[0])
        if self._is_unsettled(entry):
            return Reason.LIKELY
        # Pointing at an earlier miss would tell which fault a script has.
        if self._craft(family.form) > points or family.form == "codigo":
            return Reason.FORM
        if belief.misses:
            return Reason.MISSED
        if belief.stability:
            return Reason.FADING if belief.day < self._progress.today else Reason.PRACTICE
        return Reason.WEAK_TOPIC if family.topic in self._holes else Reason.NEW


class OfficialPicker(Picker):
    """The practice exam's own exercises come first, until each has been tried."""

    def _eligible(self, minutes_left: float) -> list[int]:
        tried = {entry for entry, memory in self._remembered.items() if memory.attempts}
        offered = {number: self._offer(number)[0] for number in self._left}
        untried = [number for number, entry in offered.items() if OFFICIAL in entry.tags and entry not in tried]
        return untried or super()._eligible(minutes_left)
