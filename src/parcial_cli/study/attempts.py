"""Attempts: answers with their latest grades."""

from collections.abc import Iterable
from operator import attrgetter
from typing import NamedTuple, TypeVar

from msgspec import Struct

from parcial_cli.exercise.grade import FULL
from parcial_cli.study.chronology import as_happened
from parcial_cli.study.events import Answered, BaseEvent, Graded, PartResult, Voided

HINT_COST = 0.2
SECOND_TRY_CREDIT = 0.5
LOG_ORDER = attrgetter("stamp.order", "stamp.uuid")

_E = TypeVar("_E", bound=BaseEvent)


class Outcome(Struct, frozen=True, gc=False):
    decided_share: float  # an unconfirmed or unanswered part counts for nothing, for or against
    earned: float  # the share of the whole exercise's marks
    score: float  # over the decided parts
    credit: float  # the score, less what hints and second tries cost
    self_graded: float  # the share of the whole exercise's marks that the student awarded
    chance: float  # the score that guessing would be expected to get
    hints: int
    seconds: float

    @property
    def missed(self) -> bool:
        return self.decided_share > 0 and self.score < FULL


def clean_outcome(score: float, chance: float = 0.0) -> Outcome:
    """Of a whole answer, given with no help and graded by the program."""
    return Outcome(1.0, score, score, score, 0.0, chance, 0, 0.0)


class Attempt(NamedTuple):
    answered: Answered
    parts: list[PartResult]

    @property
    def outcome(self) -> Outcome:
        """In one pass, since an import sums up every attempt of a history."""
        total = decided = marks = retried = own = guessed = seconds = 0.0
        hints = 0
        for part in self.parts:
            total += part.weight
            seconds += part.seconds
            if part.hints > hints:
                hints = part.hints
            if part.decided:
                decided += part.weight
                guessed += part.weight * part.chance
                marks += (got := part.weight * part.score)
                retried += got * part.second_try
                own += got * (part.by == "estudiante")
        if not decided:
            return Outcome(0.0, 0.0, 0.0, 0.0, 0.0, 0.0, hints, seconds)
        credit = (marks - retried * (1 - SECOND_TRY_CREDIT)) / decided * credit_after(hints)
        return Outcome(
            decided / total, marks / total, marks / decided, credit, own / total, guessed / decided, hints, seconds
        )

    @property
    def total_weight(self) -> float:
        return sum(part.weight for part in self.parts)

    @property
    def decided_share(self) -> float:
        return self.outcome.decided_share

    @property
    def earned(self) -> float:
        return self.outcome.earned

    @property
    def score(self) -> float:
        return self.outcome.score

    @property
    def hints(self) -> int:
        return self.outcome.hints

    @property
    def credit(self) -> float:
        return self.outcome.credit

    @property
    def missed(self) -> bool:
        return self.outcome.missed


def credit_after(hints: int) -> float:
    return max(HINT_COST, 1 - HINT_COST * hints)


def in_order(events: Iterable[_E]) -> list[_E]:
    logged = sorted(events, key=LOG_ORDER)
    return as_happened(logged, map(attrgetter("stamp.at", "stamp.order"), logged))


def graded_attempts(ordered: list[_E]) -> tuple[dict[str, Attempt], set[str]]:
    """Every attempt by its uuid, with the latest grade of each part, and which of them were voided."""
    attempts = {e.stamp.uuid: Attempt(e, list(e.parts)) for e in ordered if isinstance(e, Answered)}
    for event in ordered:
        if isinstance(event, Graded) and (attempt := attempts.get(event.attempt)) and event.index < len(attempt.parts):
            attempt.parts[event.index] = event.result
    return attempts, {event.attempt for event in ordered if isinstance(event, Voided)}


def attempts_in(events: Iterable[BaseEvent]) -> list[Attempt]:
    """Oldest first, without the voided ones."""
    attempts, voided = graded_attempts(in_order(events))
    return [attempt for uuid, attempt in attempts.items() if uuid not in voided]
