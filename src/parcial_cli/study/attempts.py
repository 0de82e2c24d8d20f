"""Attempts: answers with their latest grades."""

from collections.abc import Iterable
from typing import NamedTuple

from parcial_cli.exercise.grade import FULL
from parcial_cli.study.events import Answered, Event, Graded, PartResult, Voided

HINT_COST = 0.2
SECOND_TRY_CREDIT = 0.5


class Attempt(NamedTuple):
    answered: Answered
    parts: list[PartResult]

    @property
    def total_weight(self) -> float:
        return sum(part.weight for part in self.parts)

    @property
    def decided_share(self) -> float:
        """An unconfirmed or unanswered part counts for nothing, for or against."""
        return sum(part.weight for part in self.parts if part.decided) / self.total_weight

    @property
    def earned(self) -> float:
        """The share of the whole exercise's marks."""
        return sum(part.weight * part.score for part in self.parts if part.decided) / self.total_weight

    @property
    def score(self) -> float:
        """Over the decided parts."""
        return min(1.0, self.earned / self.decided_share) if self.decided_share else 0.0

    @property
    def hints(self) -> int:
        return max(part.hints for part in self.parts)

    @property
    def credit(self) -> float:
        """The score, less what hints and second tries cost."""
        retried = sum(part.weight * part.score for part in self.parts if part.decided and part.second_try)
        lost = retried * (1 - SECOND_TRY_CREDIT) / (self.total_weight * self.decided_share) if retried else 0.0
        return (self.score - lost) * credit_after(self.hints)

    @property
    def luck(self) -> float:
        """The share of the marks that guessing would be expected to earn."""
        return sum(part.weight * part.score * part.chance for part in self.parts) / self.total_weight

    @property
    def seconds(self) -> float:
        return sum(part.seconds for part in self.parts)

    @property
    def missed(self) -> bool:
        return self.decided_share > 0 and self.score < FULL


def credit_after(hints: int) -> float:
    return max(HINT_COST, 1 - HINT_COST * hints)


def attempts_in(events: Iterable[Event]) -> list[Attempt]:
    """Oldest first, without the voided ones; the latest grade of each part wins."""
    ordered = sorted(events, key=lambda event: (event.stamp.order, event.stamp.uuid))
    attempts = {e.stamp.uuid: Attempt(e, list(e.parts)) for e in ordered if isinstance(e, Answered)}
    for event in ordered:
        if isinstance(event, Voided):
            attempts.pop(event.attempt, None)
        elif isinstance(event, Graded):
            attempt = attempts.get(event.attempt)
            if attempt and event.index < len(attempt.parts):
                attempt.parts[event.index] = event.result
    return list(attempts.values())
