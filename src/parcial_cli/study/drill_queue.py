"""The order of one drill: its length, and when a miss comes back."""

from collections.abc import Callable, Sequence
from copy import copy
from math import ceil, inf
from random import Random

from parcial_cli.exercise.entry import Entry
from parcial_cli.study.attempts import AttemptOutcome
from parcial_cli.study.forms import MINUTES
from parcial_cli.study.progress import Progress
from parcial_cli.study.selection import Ask, Picker, Reason
from parcial_cli.study.summary import Evidence, trust_in
from parcial_cli.study.syllabus import form_of

RETRY_AFTER = 3  # other questions
_RETRIES_IN_TEN = 2
_LONGEST_RETRY = 3.0  # minutes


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
        self._progress, self._picker = progress, picker(pool, progress, rng)
        self._count, self._endless = count, endless
        self._retries, self._last_retry = retries and not endless, 0
        self._retried = 0
        self._waiting: list[tuple[int, Entry]] = []
        self._dropped: frozenset[Entry] = frozenset()
        self.position = 0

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
        self.position += ask is not None
        return ask

    def _retry(self) -> Ask:
        """A different question shows whether the idea was understood; the same one, only that it was read."""
        missed, self._last_retry = self._waiting.pop(0)[1], self.position + 1
        # A calculation is a procedure of its own, so it returns itself, with new numbers.
        sibling = None if missed.varies else self._picker.draw_sibling(missed, _LONGEST_RETRY)
        return Ask(sibling, Reason.SAME_IDEA) if sibling else Ask(missed, Reason.AGAIN)

    def _retry_is_due(self) -> bool:
        between = self.position - self._waiting[0][0]
        last_chance = self._count - self.position <= len(self._waiting) and between >= 1
        rested = between >= RETRY_AFTER and self._last_retry != self.position
        return rested or last_chance or not len(self._picker)

    def observe(self, ask: Ask, outcome: AttemptOutcome | None) -> None:
        """With no outcome, as when looking ahead, only that its solution will have been read."""
        now = self._progress.now
        copied = ask.reason is Reason.AGAIN and not ask.entry.varies
        if outcome is None or copied:
            self._picker.observe(ask.entry, None)
            return
        answer = Evidence(now.at, now.at, now.study_day, outcome.credit, trust_in(outcome), outcome.chance)
        self._picker.observe(ask.entry, answer)
        room = min(self._count - self.position - 1, len(self._picker) + len(self._waiting))
        allowed = self._retries and self._retried < _RETRIES_IN_TEN * ceil(self.position / 10)
        short = MINUTES[form_of(ask.entry)] <= _LONGEST_RETRY
        if outcome.missed and not ask.again and allowed and room > 0 and short and ask.entry not in self._dropped:
            self._retried += 1
            self._waiting.append((self.position, ask.entry))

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
        self._waiting = [waiting for waiting in self._waiting if waiting[1] != entry]
