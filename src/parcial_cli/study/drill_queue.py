"""The order of one drill: its length, and when a miss comes back."""

from collections.abc import Sequence
from copy import copy
from math import ceil, inf
from random import Random

from msgspec import Struct

from parcial_cli.exercise.entry import Entry
from parcial_cli.study.attempts import AttemptOutcome
from parcial_cli.study.forms import MINUTES
from parcial_cli.study.progress import Progress
from parcial_cli.study.selection import Ask, AskReason, Picker
from parcial_cli.study.summary import Evidence, trust_in
from parcial_cli.study.syllabus import form_of

_RETRY_AFTER = 3  # other questions
_RETRIES_IN_TEN = 2
_LONGEST_RETRY = 3.0  # minutes


class _Retry(Struct, frozen=True):
    entry: Entry
    missed_at: int  # a position in the drill


class DrillQueue:
    """`count` questions at most, retries included. With `endless`, an exhausted pool starts over."""

    def __init__(
        self,
        pool: Sequence[Entry],
        progress: Progress,
        rng: Random,
        *,
        count: int,
        picker: type[Picker] = Picker,
        retries: bool = True,
        endless: bool = False,
    ) -> None:
        self._progress, self._picker = progress, picker(pool, progress, rng)
        self._count, self._endless = count, endless
        self._retries_allowed = retries and not endless
        self._retries_granted = 0
        self._last_retry_at = 0
        self._waiting: list[_Retry] = []
        self._dropped: frozenset[Entry] = frozenset()
        self.position = 0  # how many were asked

    @property
    def length(self) -> int:
        """As far as is known now: a miss can lengthen a drill over a short pool."""
        if self._endless:
            return self._count
        return min(self._count, self.position + len(self._picker) + len(self._waiting))

    def branch(self) -> "DrillQueue":
        """A copy to look ahead with."""
        other = copy(self)
        other._picker, other._waiting = self._picker.branch(), list(self._waiting)
        return other

    def next(self, minutes_left: float = inf) -> Ask | None:
        if self.position >= self._count or (minutes_left <= 0 and self.position):
            return None
        if self._endless and not len(self._picker):
            self._picker.start_over(self._dropped)
        ask = self._retry() if self._waiting and self._retry_is_due() else self._picker.draw(minutes_left)
        if ask:
            self.position += 1
        return ask

    def _retry(self) -> Ask:
        """A different question shows whether the idea was understood; the same one, only that it was read."""
        missed = self._waiting.pop(0).entry
        self._last_retry_at = self.position + 1
        # A calculation is a procedure of its own, so it returns itself, with new numbers.
        sibling = None if missed.varies else self._picker.draw_sibling(missed, _LONGEST_RETRY)
        return Ask(sibling, AskReason.SAME_IDEA) if sibling else Ask(missed, AskReason.AGAIN)

    def _retry_is_due(self) -> bool:
        between = self.position - self._waiting[0].missed_at
        last_chance = self._count - self.position <= len(self._waiting) and between >= 1
        rested = between >= _RETRY_AFTER and self._last_retry_at != self.position
        return rested or last_chance or not len(self._picker)

    def observe(self, ask: Ask, outcome: AttemptOutcome | None) -> None:
        """With no outcome, as when looking ahead, only that its solution will have been read."""
        now = self._progress.now
        copied = ask.reason is AskReason.AGAIN and not ask.entry.varies
        if outcome is None or copied:
            self._picker.observe(ask.entry, None)
            return
        answer = Evidence(now.at, now.at, now.study_day, outcome.credit, trust_in(outcome), outcome.chance)
        self._picker.observe(ask.entry, answer)
        if outcome.missed and not ask.again and self._can_retry(ask.entry):
            self._retries_granted += 1
            self._waiting.append(_Retry(ask.entry, self.position))

    def _can_retry(self, entry: Entry) -> bool:
        """It takes room in the drill, and some other question to put in between."""
        return (
            self._retries_allowed
            and self._retries_granted < _RETRIES_IN_TEN * ceil(self.position / 10)
            and self._count - self.position > 1
            and len(self._picker) + len(self._waiting) > 0
            and MINUTES[form_of(entry)] <= _LONGEST_RETRY
            and entry not in self._dropped
        )

    def replace_last(self) -> None:
        """The last question went unanswered: it takes up no place."""
        self.position -= 1
        self._picker.put_back_turn()

    def drop(self, entry: Entry) -> None:
        """It is not asked again, whatever its answer."""
        self._dropped |= {entry}
        self.forget(entry)

    def forget(self, entry: Entry) -> None:
        """A miss that was undone or overruled need not come back."""
        self._waiting = [retry for retry in self._waiting if retry.entry != entry]
