"""The rebuildable summary of the log: a record per question and a tally per day.

It holds what happened, never what the student model makes of it, so a bank can be retagged and the model retuned.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Annotated, NamedTuple

from msgspec import Meta, Struct

from parcial_cli.exercise.grade import FULL
from parcial_cli.study.attempts import LOG_ORDER, Attempt, Outcome, graded_attempts, in_order
from parcial_cli.study.clock import study_day
from parcial_cli.study.events import Answered, HelpShown, QuestionEvent, Share, Suspended

RULES = 2  # raise it with any change to what `summarise` returns: stored summaries are then rebuilt
EVIDENCE_KEPT = 4
SELF_GRADED_WEIGHT = 0.6
HINTED_WEIGHT = 0.7
REPEAT_WEIGHT = 0.7  # the very same exercise on a later day: its answer may be remembered without its reason
_QUICKEST_ANSWER, _LONGEST_ANSWER = 3, 900  # seconds; outside these, it was pasted or the student had walked away

Day = Annotated[int, Meta(ge=1, le=3_652_059)]
Amount = Annotated[float, Meta(ge=-1e-6, le=1e12)]  # a running sum can end a rounding error under zero


class Evidence(Struct, frozen=True, array_like=True, gc=False):
    order: float
    at: float
    day: Day
    credit: Share
    weight: Share
    chance: Share = 0.0  # of being right by guessing


class Memory(Struct, array_like=True, gc=False):
    bank: str
    id: str
    topic: str = ""
    attempts: int = 0  # none for a question that was only shown or suspended
    seen_at: float = 0.0  # last answered or shown
    seen_day: int = 0
    missed: bool = False  # the last graded answer was not right
    evidence: tuple[Evidence, ...] = ()  # the latest, oldest first
    right_days: int = 0
    miss_streak: int = 0  # misses since the last right answer that was earned
    mistakes: tuple[tuple[str, int], ...] = ()
    seconds: float = 0.0  # of the last answer typed in full
    suspended: bool = False

    @property
    def unmended_miss(self) -> bool:
        """Missed, and not put right since other than by repeating what was just shown."""
        return self.miss_streak > 0


class Tally(Struct, frozen=True, array_like=True, gc=False):
    day: Day
    attempts: Annotated[int, Meta(ge=0)]
    graded: Amount
    credit: Amount
    seconds: Amount


class Summary(NamedTuple):
    memory: Memory
    tallies: list[Tally]  # what each attempt adds to its day


def summarise(events: Sequence[QuestionEvent]) -> Summary:
    """Fold the events of one question."""
    ordered = in_order(events)
    memory, tallies = Memory(ordered[0].bank, ordered[0].id), []
    evidence: list[Evidence] = []
    right_days: set[int] = set()
    mistakes: list[str] = []
    for attempt, outcome, day, novelty in _attempts_with_novelty(ordered, memory):
        share, credit, missed, seconds = outcome.decided_share, outcome.credit, outcome.missed, outcome.seconds
        counted = share if novelty else 0.0
        tallies.append(Tally(day, 1, counted, counted * credit, min(seconds, _LONGEST_ANSWER)))
        memory.attempts, memory.topic = memory.attempts + 1, attempt.answered.topic
        if not share:
            continue
        memory.missed = missed
        if missed:
            memory.miss_streak += 1
            mistakes += dict.fromkeys(part.mistake for part in attempt.parts if part.decided and part.mistake)
        if not novelty:
            continue
        stamp = attempt.answered.stamp
        evidence.append(Evidence(stamp.order, stamp.at, day, credit, novelty * trust_in(outcome), outcome.chance))
        if not missed:
            memory.miss_streak = 0
        if credit * share > FULL:
            right_days.add(day)
        if _QUICKEST_ANSWER <= seconds <= _LONGEST_ANSWER and all(part.typed for part in attempt.parts):
            memory.seconds = seconds
    memory.evidence, memory.right_days = tuple(evidence[-EVIDENCE_KEPT:]), len(right_days)
    if suspensions := [event for event in events if isinstance(event, Suspended)]:
        memory.suspended = not max(suspensions, key=LOG_ORDER).restored  # an import puts the one that stands last
    memory.mistakes = tuple(Counter(mistakes).items())
    return Summary(memory, tallies)


def is_new_each_time(kind: str, varies: bool) -> bool:
    """Another seed brings a script other data, and the same faults."""
    return varies and kind != "codigo"


def trust_in(outcome: Outcome) -> float:
    """How much of a whole, clean answer it is worth as evidence. Owning up to a miss is believed."""
    own = 1 - (1 - SELF_GRADED_WEIGHT) * outcome.self_graded
    return outcome.decided_share * own * (HINTED_WEIGHT if outcome.hints else 1.0)


def _attempts_with_novelty(
    ordered: list[QuestionEvent], memory: Memory
) -> Iterator[tuple[Attempt, Outcome, int, float]]:
    """Each standing attempt, its day and how much it can tell: nothing once its solution was shown that day.

    When it was last seen goes straight into `memory`.
    """
    attempts, voided = graded_attempts(ordered)
    shown: dict[int | None, int] = {}  # the last day of each variant
    helped: list[HelpShown] = []  # on the day of the latest help
    for event in ordered:
        if not isinstance(event, (Answered, HelpShown)):
            continue
        day = study_day(event.stamp.at, event.stamp.offset)
        if day != memory.seen_day:
            helped = []
        memory.seen_at, memory.seen_day = event.stamp.at, day
        if isinstance(event, HelpShown):
            helped.append(event)
            continue
        attempt = attempts[event.stamp.uuid]
        variant = event.seed if is_new_each_time(event.kind, event.varies) else None
        if event.stamp.uuid not in voided:
            outcome = attempt.outcome
            spoilt = shown.get(variant) == day or (helped and _gave_away(helped, variant, outcome.hints))
            yield attempt, outcome, day, 0.0 if spoilt else REPEAT_WEIGHT if variant in shown else 1.0
        elif any(part.state == "omitida" for part in attempt.parts):
            continue  # undone before its solution
        shown[variant] = day


def _gave_away(helped: Sequence[HelpShown], variant: int | None, hints_paid: int) -> bool:
    shown = [event.what for event in helped if variant in (None, event.seed)]
    return shown.count("pista") > hints_paid or any(what != "pista" for what in shown)
