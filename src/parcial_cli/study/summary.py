"""The rebuildable summary of the log: a record per question and a tally per day.

It holds what happened, never what the student model makes of it, so a bank can be retagged and the model retuned.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import Annotated

from msgspec import Meta, Struct

from parcial_cli.exercise.grade import FULL
from parcial_cli.study.attempts import Attempt, AttemptOutcome, graded_attempts
from parcial_cli.study.chronology import LOG_ORDER, in_order
from parcial_cli.study.events import Answered, Graded, HelpShown, QuestionEvent, Share, Suspended, Voided

RULES = 2  # raise it with any change to what `summarise` returns: stored summaries are then rebuilt
_EVIDENCE_KEPT = 4
_SELF_GRADED_WEIGHT = 0.6
_HINTED_WEIGHT = 0.7
_REPEAT_WEIGHT = 0.7  # the very same exercise on a later day: its answer may be remembered without its reason
_TREND_ANSWERS = 10
_QUICKEST_ANSWER, _LONGEST_ANSWER = 3, 900  # seconds; outside these, it was pasted or the student had walked away

Day = Annotated[int, Meta(ge=1, le=3_652_059)]
Amount = Annotated[float, Meta(ge=-1e-6, le=1e12)]  # a running sum can end a rounding error under zero


class Evidence(Struct, frozen=True, array_like=True, gc=False):
    """An answer that tells something of what the student knows."""

    order: float
    at: float
    day: Day
    credit: Share
    weight: Share
    chance: Share = 0.0  # of being right by guessing


class Memory(Struct, array_like=True, gc=False):
    """What is kept of one question."""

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
    """What was answered on one study day."""

    day: Day
    attempts: Annotated[int, Meta(ge=0)]
    graded: Amount
    credit: Amount
    seconds: Amount


class Summary(Struct, frozen=True):
    memory: Memory
    tallies: list[Tally]  # what each attempt adds to its day


def summarise(events: Sequence[QuestionEvent]) -> Summary:
    """Fold the events of one question."""
    ordered = in_order(events)
    sightings: list[Answered | HelpShown] = []
    suspensions: list[Suspended] = []
    for event in ordered:
        match event:
            case Answered() | HelpShown():
                sightings.append(event)
            case Suspended():
                suspensions.append(event)
            case Graded() | Voided():
                pass  # they amend an attempt
    memory = Memory(ordered[0].bank, ordered[0].id)
    if sightings:
        memory.seen_at, memory.seen_day = sightings[-1].stamp.at, _study_day(sightings[-1])
    if suspensions:
        memory.suspended = not max(suspensions, key=LOG_ORDER).restored  # an import puts the one that stands last
    return Summary(memory, _take_in(memory, _standing_attempts(sightings, *graded_attempts(ordered))))


def _take_in(memory: Memory, attempts: Iterator[tuple[Attempt, int, float]]) -> list[Tally]:
    """Fill in what its attempts say of a question, and give what each adds to its day."""
    tallies: list[Tally] = []
    evidence: list[Evidence] = []
    right_days: set[int] = set()
    mistakes: list[str] = []
    for attempt, day, novelty in attempts:
        outcome, stamp = attempt.outcome, attempt.answered.stamp
        share, credit, seconds = outcome.decided_share, outcome.credit, outcome.seconds
        counted = share if novelty else 0.0
        tallies.append(Tally(day, 1, counted, counted * credit, min(seconds, _LONGEST_ANSWER)))
        memory.topic = attempt.answered.topic
        if not share:
            continue
        memory.missed = outcome.missed
        if memory.missed:
            memory.miss_streak += 1
            mistakes += dict.fromkeys(part.mistake for part in attempt.parts if part.decided and part.mistake)
        if not novelty:
            continue
        evidence.append(Evidence(stamp.order, stamp.at, day, credit, novelty * trust_in(outcome), outcome.chance))
        if not memory.missed:
            memory.miss_streak = 0
        if credit * share > FULL:
            right_days.add(day)
        if _QUICKEST_ANSWER <= seconds <= _LONGEST_ANSWER and all(part.typed for part in attempt.parts):
            memory.seconds = seconds
    memory.attempts, memory.right_days = len(tallies), len(right_days)
    memory.evidence, memory.mistakes = tuple(evidence[-_EVIDENCE_KEPT:]), tuple(Counter(mistakes).items())
    return tallies


def is_new_each_time(kind: str, varies: bool) -> bool:
    """Another seed brings a script other data, and the same faults."""
    return varies and kind != "codigo"


def trust_in(outcome: AttemptOutcome) -> float:
    """How much of a whole, clean answer it is worth as evidence. Owning up to a miss is believed."""
    own = 1 - (1 - _SELF_GRADED_WEIGHT) * outcome.self_graded
    return outcome.decided_share * own * (_HINTED_WEIGHT if outcome.hints else 1.0)


def _standing_attempts(
    sightings: Sequence[Answered | HelpShown], attempts: dict[str, Attempt], voided: set[str]
) -> Iterator[tuple[Attempt, int, float]]:
    """Each one not voided, its day and its novelty: how much it can tell, nothing once given away that day."""
    solved_on: dict[int | None, int] = {}  # the last day on which each variant's solution followed an answer
    for day, events in groupby(sightings, key=_study_day):
        helped: list[HelpShown] = []
        for event in events:
            if isinstance(event, HelpShown):
                helped.append(event)
                continue
            attempt = attempts[event.stamp.uuid]
            variant = event.seed if is_new_each_time(event.kind, event.varies) else None
            if event.stamp.uuid in voided:
                if any(part.state == "omitida" for part in attempt.parts):
                    continue  # undone before its solution
            elif solved_on.get(variant) == day or (helped and _gave_away(helped, variant, attempt.outcome.hints)):
                yield attempt, day, 0.0
            else:
                yield attempt, day, _REPEAT_WEIGHT if variant in solved_on else 1.0
            solved_on[variant] = day


def _gave_away(helped: Sequence[HelpShown], variant: int | None, hints_paid: int) -> bool:
    shown = [event.what for event in helped if variant in (None, event.seed)]
    return shown.count("pista") > hints_paid or any(what != "pista" for what in shown)


def _study_day(event: QuestionEvent) -> int:
    return event.stamp.moment.study_day


def trend(days: Sequence[Tally]) -> tuple[float, float] | None:
    """Mean credit before and lately: two runs of whole days, each with enough answers to say something."""
    means: list[float] = []
    credit = graded = 0.0
    for day in reversed(days):
        credit, graded = credit + day.credit, graded + day.graded
        if graded >= _TREND_ANSWERS:
            means.append(credit / graded)
            credit = graded = 0.0
        if len(means) == 2:
            return means[1], means[0]
    return None
