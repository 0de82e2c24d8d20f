"""Attempts: answers with their latest grades."""

from collections.abc import Iterable, Sequence

from msgspec import Struct

from parcial_cli.exercise.grade import FULL
from parcial_cli.study.chronology import in_order
from parcial_cli.study.events import Answered, Event, Graded, PartResult, Voided

_HINT_COST, _LEAST_AFTER_HINTS = 0.2, 0.2
_SECOND_TRY_CREDIT = 0.5


class AttemptOutcome(Struct, frozen=True, gc=False):
    decided_share: float = 0.0  # an unconfirmed or unanswered part counts for nothing, for or against
    earned: float = 0.0  # the share of the whole exercise's marks
    score: float = 0.0  # over the decided parts
    credit: float = 0.0  # the score, less what hints and second tries cost
    self_graded: float = 0.0  # the share of the whole exercise's marks that the student awarded
    chance: float = 0.0  # the score that guessing would be expected to get
    hints: int = 0
    seconds: float = 0.0

    @property
    def missed(self) -> bool:
        return self.decided_share > 0 and self.score < FULL


def clean_outcome(score: float) -> AttemptOutcome:
    """Of a whole answer, given with no help and graded by the program."""
    return AttemptOutcome(decided_share=1.0, earned=score, score=score, credit=score)


class Attempt(Struct, frozen=True):
    answered: Answered
    parts: list[PartResult]

    @property
    def outcome(self) -> AttemptOutcome:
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
                got = part.weight * part.score
                marks += got
                retried += got * part.second_try
                own += got * (part.by == "estudiante")
        if not decided:
            return AttemptOutcome(hints=hints, seconds=seconds)
        return AttemptOutcome(
            decided_share=decided / total,
            earned=marks / total,
            score=marks / decided,
            credit=(marks - retried * (1 - _SECOND_TRY_CREDIT)) / decided * credit_after(hints),
            self_graded=own / total,
            chance=guessed / decided,
            hints=hints,
            seconds=seconds,
        )


def credit_after(hints: int) -> float:
    return max(_LEAST_AFTER_HINTS, 1 - _HINT_COST * hints)


def graded_attempts(ordered: Sequence[Event]) -> tuple[dict[str, Attempt], set[str]]:
    """Every attempt by its uuid, with the latest grade of each part, and which of them were voided."""
    attempts = {e.stamp.uuid: Attempt(e, list(e.parts)) for e in ordered if isinstance(e, Answered)}
    for event in ordered:
        if isinstance(event, Graded) and (attempt := attempts.get(event.attempt)) and event.index < len(attempt.parts):
            attempt.parts[event.index] = event.result
    return attempts, {event.attempt for event in ordered if isinstance(event, Voided)}


def attempts_in(events: Iterable[Event]) -> list[Attempt]:
    """Oldest first, without the voided ones."""
    attempts, voided = graded_attempts(in_order(events))
    return [attempt for uuid, attempt in attempts.items() if uuid not in voided]
