"""Choosing the next question of a drill."""

from collections.abc import Callable, Sequence
from enum import Enum, auto
from math import inf
from random import Random

from parcial_cli.exercise.entry import Entry
from parcial_cli.exercise.grade import FULL
from parcial_cli.study.clock import DAY
from parcial_cli.study.progress import Progress
from parcial_cli.study.summary import Memory
from parcial_cli.vocabulary import DESIGN, OFFICIAL, TRICKY

DAYS_TO_SETTLE = 2  # an official or tricky question is favoured until it was right on this many days
_KIND_MINUTES = {
    "vf": 1.2,
    "opciones": 0.8,
    "abierta": 1.5,
    "formula": 1.0,
    "cuenta": 3.0,
    "figura": 3.0,
    "codigo": 6.0,
}
_DESIGN_MINUTES = 10.0
_LIGHT_KINDS = ("vf", "abierta", "opciones")  # drawn without a heavy library
_UNSEEN_MASTERY = 0.3
_TOPIC_FLOOR = 0.05
_DAYS_TO_RIPEN = 4
_REVIEW_SHARE, _LAST_DAYS_REVIEW_SHARE = 0.25, 0.5  # of a drill, at least, while something is due


class Need(Enum):
    """Why a question may be asked."""

    MISSED = auto()  # on an earlier day, or with other numbers to try
    KEY = auto()  # official or tricky, and not yet settled
    RELEARNING = auto()  # due, and once missed
    UNSEEN = auto()
    DUE = auto()  # and never missed
    RESTING = auto()


Buckets = dict[tuple[str, Need], list[Entry]]  # by topic and need

# Chosen with benchmarks/scheduling.py: asking again what was never missed teaches the least.
_NEED_WEIGHTS = {
    Need.MISSED: 2.0,
    Need.KEY: 2.5,
    Need.RELEARNING: 1.5,
    Need.UNSEEN: 1.5,
    Need.DUE: 1.0,
    Need.RESTING: 0.01,
}


def minutes_for(entry: Entry) -> float:
    return _DESIGN_MINUTES if DESIGN in entry.tags else _KIND_MINUTES.get(entry.kind, 2.0)


def is_key(entry: Entry) -> bool:
    return OFFICIAL in entry.tags or TRICKY in entry.tags


def need_of(entry: Entry, memory: Memory | None, progress: Progress) -> Need:
    if memory is None:
        return Need.KEY if is_key(entry) else Need.UNSEEN
    if memory.unmended_miss:
        return Need.RESTING if memory.seen_day == progress.today and not entry.varies else Need.MISSED
    if is_key(entry) and memory.right_days < DAYS_TO_SETTLE and memory.seen_day != progress.today:
        return Need.KEY
    if not progress.is_due(memory):
        return Need.RESTING
    return Need.RELEARNING if any(item.credit < FULL for item in memory.evidence) else Need.DUE


class Picker:
    """Draws without repeats: first a topic and a need, then a question, so that a big topic gets no extra share."""

    def __init__(self, pool: Sequence[Entry], progress: Progress, rng: Random) -> None:
        self._progress, self._rng = progress, rng
        self._buckets: Buckets = {}
        self._due: set[Entry] = set()
        for entry in pool:
            memory = progress.memory(entry)
            self._buckets.setdefault((entry.topic, need_of(entry, memory, progress)), []).append(entry)
            if memory and progress.is_due(memory):
                self._due.add(entry)
        last_days = progress.days_left is not None and progress.days_left <= 1
        self._review_share = _LAST_DAYS_REVIEW_SHARE if last_days else _REVIEW_SHARE
        self._mastery = {
            name: _UNSEEN_MASTERY if topic.mastery is None else topic.mastery for name, topic in progress.topics.items()
        }
        self._asked: list[Entry] = []

    def __len__(self) -> int:
        return sum(map(len, self._buckets.values()))

    def observe(self, entry: Entry, credit: float) -> None:
        """Steer the rest of the session by this answer."""
        self._mastery[entry.topic] += 0.2 * (credit - self._mastery[entry.topic])

    def draw(self, minutes_left: float = inf) -> Entry | None:
        buckets = self._eligible(minutes_left)
        if not buckets:
            return None
        shares = self._kind_shares(buckets)
        merits = {
            key: [shares[_shape(e)] * self._ripeness(e, key[1]) for e in entries] for key, entries in buckets.items()
        }
        key = self._rng.choices(list(buckets), [self._bucket_weight(*key, merits[key]) for key in buckets])[0]
        entry = self._rng.choices(buckets[key], merits[key])[0]
        self._buckets[key].remove(entry)
        self._asked.append(entry)
        return entry

    def put_back_turn(self) -> None:
        """The last question was not answered, so its topic has not had its turn."""
        self._asked.pop()

    def _eligible(self, minutes_left: float) -> Buckets:
        buckets = {key: entries for key, entries in self._buckets.items() if entries}
        if not self._asked:  # open with a question that appears at once
            buckets = _preferring(buckets, lambda entry: _shape(entry) in _LIGHT_KINDS)
        elif minutes_left < _DESIGN_MINUTES:
            buckets = _preferring(buckets, lambda entry: minutes_for(entry) <= max(minutes_left, 1.5))
        owed = self._review_share * (len(self._asked) + 1) - len(self._due.intersection(self._asked))
        return _preferring(buckets, self._due.__contains__) if owed >= 1 and self._due else buckets

    def _kind_shares(self, buckets: Buckets) -> dict[str, float]:
        """Each question's weight by its kind: rare kinds are evened out; long ones, and those just asked, give way."""
        groups: dict[str, list[Entry]] = {}
        for entries in buckets.values():
            for entry in entries:
                groups.setdefault(_shape(entry), []).append(entry)
        recent = [_shape(entry) for entry in self._asked[-8:]]
        return {
            shape: (len(entries) * minutes_for(entries[0])) ** -0.5
            * (0.3 if minutes_for(entries[0]) > 3 else 0.6) ** recent.count(shape)
            * (0.15 if recent[-1:] == [shape] else 1.0)
            for shape, entries in groups.items()
        }

    def _bucket_weight(self, topic: str, need: Need, merits: Sequence[float]) -> float:
        weakness = _TOPIC_FLOOR + (1 - self._mastery[topic]) ** 2
        interleaving = 0.15 if self._asked and self._asked[-1].topic == topic else 1.0
        return weakness * interleaving * _NEED_WEIGHTS[need] * len(merits) / (len(merits) + 2) * max(merits)

    def _ripeness(self, entry: Entry, need: Need) -> float:
        """A review teaches more once there has been time to forget."""
        memory = self._progress.memory(entry)
        if memory is None:
            return 1.5 if OFFICIAL in entry.tags else 1.0
        if need is Need.KEY:
            return 1.0
        waited = abs(self._progress.now.at - memory.seen_at) / DAY
        # Close to the exam there is no time to wait.
        ripe_after = min(_DAYS_TO_RIPEN, _DAYS_TO_RIPEN if (left := self._progress.days_left) is None else max(1, left))
        return min(1.0, (0.1 + waited) / ripe_after)


def _preferring(buckets: Buckets, wanted: Callable[[Entry], bool]) -> Buckets:
    """Only the wanted questions, if there are any."""
    return {key: kept for key, entries in buckets.items() if (kept := list(filter(wanted, entries)))} or buckets


def _shape(entry: Entry) -> str:
    return DESIGN if DESIGN in entry.tags else entry.kind


class OfficialPicker(Picker):
    """The practice exam's own exercises come first, until each has been tried."""

    def _eligible(self, minutes_left: float) -> Buckets:
        def untried(entry: Entry) -> bool:
            return OFFICIAL in entry.tags and not self._progress.memory(entry)

        if any(untried(entry) for entries in self._buckets.values() for entry in entries):
            return _preferring(self._buckets, untried)
        return super()._eligible(minutes_left)


class PlacementPicker(Picker):
    """One question of each topic before a second of any; the second ones go where the first went worst."""

    def _eligible(self, minutes_left: float) -> Buckets:
        remaining = {key: entries for key, entries in self._buckets.items() if entries}
        buckets = _preferring(remaining, lambda entry: _shape(entry) in _LIGHT_KINDS)
        asked = [entry.topic for entry in self._asked]
        fewest = min((asked.count(topic) for topic, _ in buckets), default=0)
        buckets = {key: entries for key, entries in buckets.items() if asked.count(key[0]) == fewest}
        if not fewest:
            return buckets
        weakest = min(self._mastery[topic] for topic, _ in buckets)
        return {key: entries for key, entries in buckets.items() if self._mastery[key[0]] == weakest}
