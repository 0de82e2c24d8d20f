"""The order of one drill: its length, and when a miss comes back."""

from collections.abc import Callable, Sequence
from functools import partial
from math import ceil, inf
from random import Random
from typing import NamedTuple

from parcial_cli.exercise.entry import Entry
from parcial_cli.study.progress import Progress
from parcial_cli.study.selection import Picker, minutes_for

RETRY_AFTER = 3  # other questions
_RETRIES_IN_TEN = 2
_LONGEST_RETRY = 3.0  # minutes


class Ask(NamedTuple):
    entry: Entry
    again: bool


class DrillQueue:
    """`count` questions at most, retries included. With `endless`, an exhausted pool starts over."""

    def __init__(
        self,
        pool: Sequence[Entry],
        progress: Progress,
        rng: Random,
        *,
        count: int,
        picker: Callable[[Sequence[Entry], Progress, Random], Picker] = Picker,
        retries: bool = True,
        endless: bool = False,
    ) -> None:
        self._new_picker = partial(picker, pool, progress, rng)
        self._picker = self._new_picker()
        self._count, self._endless = count, endless
        self._retries, self._last_retry = retries and not endless, 0
        self._retried = 0
        self._waiting: list[tuple[int, Entry]] = []
        self.position = 0

    @property
    def length(self) -> int:
        """As far as is known now: a miss can lengthen a drill over a short pool."""
        if self._endless:
            return self._count
        return min(self._count, self.position + len(self._picker) + len(self._waiting))

    def next(self, minutes_left: float = inf) -> Ask | None:
        if self.position >= self._count or minutes_left <= 0:
            return None
        if self._endless and not len(self._picker):
            self._picker = self._new_picker()
        if self._waiting and self._retry_is_due():
            ask, self._last_retry = Ask(self._waiting.pop(0)[1], again=True), self.position + 1
        elif entry := self._picker.draw(minutes_left):
            ask = Ask(entry, again=False)
        else:
            return None
        self.position += 1
        return ask

    def _retry_is_due(self) -> bool:
        between = self.position - self._waiting[0][0]
        last_chance = self._count - self.position <= len(self._waiting) and between >= 1
        rested = between >= RETRY_AFTER and self._last_retry != self.position
        return rested or last_chance or not len(self._picker)

    def observe(self, ask: Ask, credit: float, *, missed: bool) -> None:
        self._picker.observe(ask.entry, credit)
        room = min(self._count - self.position - 1, len(self._picker) + len(self._waiting))
        allowed = self._retries and self._retried < _RETRIES_IN_TEN * ceil(self.position / 10)
        if missed and not ask.again and allowed and room > 0 and minutes_for(ask.entry) <= _LONGEST_RETRY:
            self._retried += 1
            self._waiting.append((self.position, ask.entry))

    def replace_last(self) -> None:
        """The last question went unanswered: it takes up no place."""
        self.position -= 1
        self._picker.put_back_turn()

    def forget(self, entry: Entry) -> None:
        """A miss that was undone or overruled need not come back."""
        self._waiting = [waiting for waiting in self._waiting if waiting[1] != entry]
