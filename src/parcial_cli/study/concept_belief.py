"""What is believed of one concept: either it was solid before studying here, or it rests on a trace that fades.

Answers tell the two apart, and every solution or lesson renews the trace. Times are in seconds, stabilities in days.
"""

from msgspec import Struct

from parcial_cli.study.clock import DAY
from parcial_cli.study.summary import Evidence

RIGHT_IF_UNKNOWN, RIGHT_IF_KNOWN = 0.1, 0.89
SPAN = RIGHT_IF_KNOWN - RIGHT_IF_UNKNOWN  # what recalling it adds to the chance of a right answer
_FULL_TRACE = 0.92  # what a solution just read leaves
_FIRST_STABILITY = 4.0  # a first trace halves in this many days
_SOLID_STABILITY = 120.0
_MASSED_GROWTH, _SPACED_GROWTH = 0.3, 2.5  # days of stability gained: at once, and for each day waited
_REVIEW_AT = 0.8  # the recall at which a review falls due
_SUREST = 50.0  # odds: past this, later answers could no longer change the belief


def right_given(recall: float, chance: float = 0.0) -> float:
    """The chance of a right answer, if a guess has `chance`."""
    return chance + (1 - chance) * (RIGHT_IF_UNKNOWN + SPAN * recall)


class Belief(Struct, frozen=True, gc=False):
    odds: float = 1.0  # how much likelier its answers are if it is solid than if not
    trace: float = 0.0  # at `at`
    proven: float = 0.0  # the part of the trace that an answer has shown
    stability: float = 0.0  # none until it is first met
    at: float = 0.0
    day: int = 0
    weight: float = 0.0  # of its evidence
    misses: int = 0  # in a row, since its lesson

    def kept(self, at: float) -> float:
        """The share of the trace that is left."""
        return 1 / (1 + (at - self.at) / DAY / self.stability) if self.stability and at > self.at else 1.0

    def trace_at(self, at: float) -> float:
        return self.trace * self.kept(at)

    def kept_if_solid(self, at: float) -> float:
        waited = (at - self.at) / DAY
        return 1 / (1 + waited / (_SOLID_STABILITY + self.stability)) if self.stability and waited > 0 else 1.0

    def _renewed(self, at: float, taught: float) -> tuple[float, float]:
        """The trace and its stability after meeting it again. `taught` is 1 for an answer produced and corrected."""
        if not self.stability:
            return taught * _FULL_TRACE, _FIRST_STABILITY
        left = self.trace * self.kept(at)
        waited = min((at - self.at) / DAY, 3 * self.stability) if at > self.at else 0.0
        growth = taught * (_MASSED_GROWTH + _SPACED_GROWTH * waited)
        return left + taught * max(0.0, _FULL_TRACE - left), self.stability + growth

    def after_reading(self, at: float, day: int, taught: float) -> "Belief":
        trace, stability = self._renewed(at, taught)
        return Belief(self.odds, trace, self.proven * self.kept(at), stability, at, day, self.weight, self.misses)

    def after_answer(self, answer: Evidence, taught: float, relevance: float) -> "Belief":
        """`relevance` is how much the question is about this concept: 1 for its main one."""
        at, credit, weight, kept = answer.at, answer.credit, answer.weight * relevance, self.kept(answer.at)
        left, shown = self.trace * kept, self.proven * kept
        # As in `right_given`: the chance of a right answer is `floor`, plus `span` times the recall.
        floor = answer.chance + (1 - answer.chance) * RIGHT_IF_UNKNOWN
        span = (1 - answer.chance) * SPAN
        if_solid, if_not = floor + span * self.kept_if_solid(at), floor + span * left
        odds = self.odds
        if if_not < 1 and if_solid <= 1:  # a question that cannot be missed tells nothing
            odds *= ((if_solid / if_not) ** credit * ((1 - if_solid) / (1 - if_not)) ** (1 - credit)) ** weight
        if not 1 / _SUREST <= odds <= _SUREST:
            odds = _SUREST if odds > 1 else 1 / _SUREST
        recalled = left * (floor + span) / if_not  # and not guessed
        proven = shown + weight * (credit * recalled - shown)
        misses = self.misses
        if relevance == 1:
            misses = misses + 1 if credit < 0.5 else 0
        trace, stability = self._renewed(at, taught)
        return Belief(odds, trace, proven, stability, at, answer.day, self.weight + weight, misses)

    def gain(self, solid: float, at: float, exam_at: float) -> float:
        """What meeting it now adds to its recall at the exam, given the chance that it is `solid`."""
        trace, stability = self._renewed(at, 1.0)
        ahead = (exam_at - at) / DAY
        learnt = trace / (1 + ahead / stability) - self.trace_at(exam_at)
        refreshed = 1 - self.kept_if_solid(at)
        return (1 - solid) * max(learnt, 0.0) + solid * refreshed

    def interval(self, solid: float) -> int:
        """Days from when it was last met to its review."""
        fading = solid / (_SOLID_STABILITY + self.stability) + (1 - solid) / (self.stability or _FIRST_STABILITY)
        return min(max(1, round((1 / _REVIEW_AT - 1) / fading)), 365)
