"""The mark to expect, where the missing points are, and what the days that remain should add."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from heapq import heapify, heappop, heappush
from math import sqrt
from typing import NamedTuple

from parcial_cli.study.clock import DAY
from parcial_cli.study.concept_belief import RIGHT_IF_KNOWN, SPAN, Belief, right_given
from parcial_cli.study.progress import Progress
from parcial_cli.study.student_model import ReplayedAnswer

_ANSWERS_NEEDED = 8  # clean ones, for a forecast
_TOPICS_NEEDED = 0.3  # the share of the exam's topics that they must touch
_Z_80 = 1.2816  # standard deviations to each side of an 80 % interval
_FORM_PRIOR, _FORM_PRIOR_ANSWERS = 0.95, 6  # the share of what is known that shows in an exam's exercise
_UPTAKE_PRIOR_ANSWERS, _WARY_ANSWERS = 4, 1  # what the priors of `_Uptake` weigh: all stays, and nothing does
_SHARPENED = 0.12  # what a fresh trace adds to a solid concept: fewer slips
_TOPIC_CORRELATION = 0.2
_MODEL_ERROR, _TRACE_ERROR = 3.0, 0.25  # in points, and as a share of those that rest on traces
_MOCK_ERROR, _MOCK_ERROR_A_DAY = 12.0, 3.0  # one paper's luck, in points, and how fast its mark goes stale
_MINUTES_A_MEETING = 2.4  # over the forms that a mixed drill asks, at the typical pace
_MINUTES_TO_TRAIN = 200  # that make up half of what the forms themselves cost
_MOST_MEETINGS = 6
_MOCKS_USED = 3


class MockResult(NamedTuple):
    mark: float  # out of 100
    day: int


class Forecast(NamedTuple):
    """The mean mark over the papers that could be set tomorrow, out of 100, and its 80 % interval."""

    expected: float
    low: float
    high: float
    to_gain: list[tuple[str, float]]  # the points missing in each topic, most first


class _Uptake(NamedTuple):
    """How much of a solution read stays with this student, against the typical one."""

    estimated: float  # starting from the typical student's
    shown: float  # taking nothing on trust


class _NextMeeting(NamedTuple):
    """With one concept. A heap of them gives first the one that earns most for its cost."""

    negated_rate: float
    nth: int  # of the meetings with it
    at_stake: float  # points, for a trace that stayed whole
    cost: float  # in meetings, since it may turn out not to be needed
    solid: float


def _stakes(progress: Progress, answers: Sequence[ReplayedAnswer]) -> Mapping[str, float]:
    """Each concept's points, less what its forms cost this student: how answers went against what was expected."""
    got: defaultdict[str, float] = defaultdict(float)
    expected: defaultdict[str, float] = defaultdict(float)
    for past in answers:
        answer, solid = past.answer, progress.student.solid(past.concept)
        recall = solid + (1 - solid) * past.before.trace_at(answer.at)
        got[past.form] += answer.weight * answer.credit
        expected[past.form] += answer.weight * right_given(recall, answer.chance)
    stakes: defaultdict[str, float] = defaultdict(float)
    for form, points in progress.syllabus.points.items():
        skill = (got[form] + _FORM_PRIOR * _FORM_PRIOR_ANSWERS) / (expected[form] + _FORM_PRIOR_ANSWERS)
        for concept, share in points.items():
            stakes[concept] += share * min(skill, 1 / RIGHT_IF_KNOWN)
    return stakes


def _uptake(progress: Progress, answers: Sequence[ReplayedAnswer]) -> _Uptake:
    recalled = recallable = 0.0
    for past in answers:
        answer = past.answer
        if trace := past.before.trace_at(answer.at):
            floor, weight = right_given(0, answer.chance), answer.weight * (1 - progress.student.solid(past.concept))
            recalled += weight * (answer.credit - floor)
            recallable += weight * (right_given(trace, answer.chance) - floor)
    estimated = (recalled + _UPTAKE_PRIOR_ANSWERS) / (recallable + _UPTAKE_PRIOR_ANSWERS)
    shown = recalled / (recallable + _WARY_ANSWERS)
    return _Uptake(min(max(estimated, 0.0), 1.1), min(max(shown, 0.0), 1.0))


class Forecaster:
    def __init__(self, progress: Progress, mocks: Sequence[MockResult] = ()) -> None:
        self._progress, self._mocks = progress, mocks
        self._solid = {concept: progress.student.solid(concept) for concept in progress.syllabus.concept_points}
        self._answers = [past for past in progress.student.replayed if past.concept in self._solid]
        self._stakes, self._uptake = _stakes(progress, self._answers), _uptake(progress, self._answers)

    def forecast(self) -> Forecast | None:
        """None until there is enough to go on."""
        progress, syllabus = self._progress, self._progress.syllabus
        topics = {syllabus.topic_of[past.concept] for past in self._answers}
        answers = sum(past.answer.weight for past in self._answers)
        if answers < _ANSWERS_NEEDED or len(topics) < _TOPICS_NEEDED * len(syllabus.topic_points):
            return None
        earned = self._earned_tomorrow()
        expected, variance = sum(earned.values()), self._variance()
        for mock in self._mocks[-_MOCKS_USED:]:
            error = _MOCK_ERROR + _MOCK_ERROR_A_DAY * abs(progress.today - mock.day)
            # Its answers are evidence already, so it moves the estimate and does not narrow it.
            expected += variance / (variance + error**2) * (mock.mark - expected)
        missing = dict(syllabus.topic_points)
        for concept, points in earned.items():
            missing[syllabus.topic_of[concept]] -= points
        margin = _Z_80 * sqrt(variance)
        to_gain = sorted(missing.items(), key=lambda pair: -pair[1])
        expected = min(expected, 100.0)
        return Forecast(expected, max(0.0, expected - margin), min(100.0, expected + margin), to_gain)

    def _trace(self, belief: Belief, at: float) -> float:
        """What was only read today counts as far as this student's answers have shown that reading stays."""
        uptake = self._uptake.estimated if belief.day < self._progress.today else self._uptake.shown
        return _trace_left(belief, uptake, at)

    def _earned_tomorrow(self) -> dict[str, float]:
        earned, at = {}, self._progress.now.tomorrow
        for concept, solid in self._solid.items():
            belief = self._progress.student.belief(concept)
            trace = self._trace(belief, at)
            recall = solid * (belief.kept_if_solid(at) + _SHARPENED * trace) + (1 - solid) * trace
            earned[concept] = self._stakes[concept] * right_given(recall)
        return earned

    def _variance(self) -> float:
        student, topic_of, at = self._progress.student, self._progress.syllabus.topic_of, self._progress.now.tomorrow
        variance = on_traces = 0.0
        slopes: defaultdict[str, float] = defaultdict(float)  # the points that follow each topic's level
        for concept, solid in self._solid.items():
            belief, level = student.belief(concept), student.levels[topic_of[concept]]
            swing = self._stakes[concept] * SPAN * (1 - self._trace(belief, at))
            variance += swing**2 * solid * (1 - solid)
            slopes[topic_of[concept]] += swing * solid * (1 - solid) / (level.mean * (1 - level.mean))
            on_traces += self._stakes[concept] * SPAN * (1 - solid) * belief.trace * belief.kept(at)
        errors = [slope * sqrt(student.levels[topic].variance) for topic, slope in slopes.items()]
        variance += (1 - _TOPIC_CORRELATION) * sum(e * e for e in errors) + _TOPIC_CORRELATION * sum(errors) ** 2
        return variance + _MODEL_ERROR**2 + (_TRACE_ERROR * on_traces) ** 2

    def by_exam_day(self, forecast: Forecast, minutes: float) -> float:
        """The mark after studying for `minutes` in all, spread over the days left and spent where they earn most."""
        progress, uptake = self._progress, self._uptake.estimated
        mark = forecast.expected - sum(self._earned_tomorrow().values())  # what the mock exams moved it by
        trained = minutes / (minutes + _MINUTES_TO_TRAIN)
        at_stake = []
        for concept, solid in self._solid.items():
            trace = _trace_left(progress.student.belief(concept), uptake, progress.exam_at)
            stake = self._stakes[concept]
            stake += trained * max(0.0, progress.syllabus.concept_points[concept] - stake)
            on_trace = 1 - solid + solid * _SHARPENED
            mark += stake * right_given(solid + on_trace * trace)
            at_stake.append((stake * SPAN * on_trace * (1 - trace), solid))
        retained = _retained_after_meetings((progress.exam_at - progress.now.at) / DAY, uptake)
        mark += _points_gained(at_stake, retained, minutes / (_MINUTES_A_MEETING * progress.slowness))
        return min(max(mark, 0.0), 100.0)


def _trace_left(belief: Belief, uptake: float, at: float) -> float:
    return min(1.0, max(belief.trace * uptake, belief.proven) * belief.kept(at))


def _points_gained(concepts: Sequence[tuple[float, float]], retained: Sequence[float], meetings: float) -> float:
    """By so many meetings, each where it earns most, given each concept's points at stake and chance of being solid."""
    options = [_NextMeeting(-at_stake * retained[1], 1, at_stake, 1.0, solid) for at_stake, solid in concepts]
    heapify(options)
    gained = 0.0
    while options and meetings > 0:
        best = heappop(options)
        gained -= best.negated_rate * min(best.cost, meetings)
        meetings -= best.cost
        if best.nth < _MOST_MEETINGS:
            cost = 1 - best.solid * RIGHT_IF_KNOWN  # what turns out to be solid is not asked again
            gain = best.at_stake * (retained[best.nth + 1] - retained[best.nth])
            heappush(options, best._replace(negated_rate=-gain / cost, nth=best.nth + 1, cost=cost))
    return gained


def _retained_after_meetings(days: float, uptake: float) -> list[float]:
    """The trace left at the exam by 0, 1, 2… meetings, evenly spread over the days before it."""
    retained = []
    for count in range(_MOST_MEETINGS + 1):
        belief = Belief()
        for number in range(count):
            belief = belief.after_reading(DAY * days * (number + 1) / (count + 1), 0, 1.0)
        retained.append(min(1.0, uptake) * belief.trace * belief.kept(DAY * days))
    return retained
