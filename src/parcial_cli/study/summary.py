"""The rebuildable summary of the log: a record per question and a tally per day."""

from collections.abc import Iterable, Iterator, Sequence
from typing import TYPE_CHECKING

from msgspec import Struct

from parcial_cli.exercise.grade import FULL
from parcial_cli.study.attempts import Attempt

if TYPE_CHECKING:
    from fsrs import Card

EVIDENCE_KEPT = 4
SAME_DAY_WEIGHT = 0.3  # the solution was read hours ago at most
_LONGEST_ANSWER = 900  # seconds; beyond this the student had walked away


class Evidence(Struct, frozen=True, array_like=True, gc=False):
    order: float
    day: int
    credit: float
    weight: float


class Memory(Struct, array_like=True, gc=False):
    bank: str
    id: str
    topic: str
    attempts: int
    first_day: int
    seen_at: float
    seen_day: int
    missed: bool = False  # the last graded answer was not right
    evidence: tuple[Evidence, ...] = ()  # the latest, oldest first; retries leave none
    right_days: int = 0
    right_streak: int = 0
    interval: int = 0  # days from `seen_day` to the review, by FSRS
    mistakes: tuple[tuple[str, int], ...] = ()

    @property
    def unmended_miss(self) -> bool:
        """Missed, and not put right since other than by repeating the solution just read."""
        return self.missed or (bool(self.evidence) and self.right_streak == 0)


class Tally(Struct, frozen=True, array_like=True):
    day: int
    attempts: int
    graded: float
    credit: float
    seconds: float


def remember(attempts: Sequence[Attempt]) -> Memory:
    """Fold one question's attempts, oldest first."""
    last, first_day = attempts[-1].answered, attempts[0].answered.stamp.moment.study_day
    seen = last.stamp.moment
    memory = Memory(last.bank, last.id, last.topic, len(attempts), first_day, seen.at, seen.study_day)
    card: Card | None = None
    right_days: set[int] = set()
    mistakes: dict[str, int] = {}
    for attempt, novelty in _with_novelty(attempts):
        if not attempt.decided_share:
            continue
        memory.missed = attempt.missed
        for name in dict.fromkeys(part.mistake for part in attempt.parts if part.decided and part.mistake):
            mistakes[name] = mistakes.get(name, 0) + 1
        if not novelty:
            continue
        stamp, day = attempt.answered.stamp, attempt.answered.stamp.moment.study_day
        weight = novelty * attempt.decided_share * (1 - attempt.luck)
        memory.evidence = (*memory.evidence, Evidence(stamp.order, day, attempt.credit, weight))[-EVIDENCE_KEPT:]
        memory.right_streak = 0 if attempt.missed else memory.right_streak + 1
        if attempt.earned > FULL:
            right_days.add(day)
        card = _reviewed(card, attempt.credit, day)
    if card and card.last_review:
        memory.interval = (card.due - card.last_review).days
    memory.right_days, memory.mistakes = len(right_days), tuple(mistakes.items())
    return memory


def _with_novelty(attempts: Iterable[Attempt]) -> Iterator[tuple[Attempt, float]]:
    """How much each attempt can tell: nothing when its solution was shown earlier in the same session."""
    shown: dict[int | None, tuple[str, int]] = {}
    for attempt in attempts:
        answered = attempt.answered
        variant = answered.seed if answered.varies else None
        session, day = answered.stamp.session, answered.stamp.moment.study_day
        shown_in, shown_on = shown.get(variant, (None, None))
        yield attempt, 0.0 if shown_in == session else SAME_DAY_WEIGHT if shown_on == day else 1.0
        shown[variant] = session, day


def _reviewed(card: "Card | None", credit: float, day: int) -> "Card":
    from parcial_cli.study.spacing import reviewed  # FSRS is not needed until something is answered

    return reviewed(card, credit, day)


def tallies(attempts: Iterable[Attempt]) -> Iterator[Tally]:
    """What each of one question's attempts adds to its day."""
    for attempt, novelty in _with_novelty(attempts):
        graded = attempt.decided_share if novelty else 0.0
        day = attempt.answered.stamp.moment.study_day
        yield Tally(day, 1, graded, graded * attempt.credit, min(attempt.seconds, _LONGEST_ANSWER))
