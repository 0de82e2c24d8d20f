"""The mark to expect, where the missing points are, and what the days that remain should add."""

from collections import defaultdict
from collections.abc import Sequence
from heapq import heapify, heappop, heappush
from math import sqrt
from typing import NamedTuple

from parcial_cli.study.belief import RIGHT_IF_KNOWN, RIGHT_IF_UNKNOWN, Belief, right_given
from parcial_cli.study.clock import DAY
from parcial_cli.study.progress import Progress

ANSWERS_NEEDED = 8  # clean ones, in at least
_TOPICS_NEEDED = 0.3  # this share of the exam's topics
_Z_80 = 1.2816
_SPAN = RIGHT_IF_KNOWN - RIGHT_IF_UNKNOWN
_FORM_PRIOR, _FORM_PRIOR_ANSWERS = 0.95, 6  # the share of what is known that shows in an exam's exercise
_UPTAKE_PRIOR_ANSWERS, _WARY_ANSWERS = 4, 1
_SHARPENED = 0.12  # what a fresh trace adds to a solid concept: fewer slips
_TOPIC_CORRELATION = 0.2
_MODEL_ERROR, _TRACE_ERROR = 3.0, 0.25  # in points, and as a share of those that rest on traces
_MOCK_ERROR, _MOCK_ERROR_A_DAY = 12.0, 3.0  # one paper's luck, in points, and how fast its mark goes stale
_MINUTES_A_MEETING = 2.4  # over the forms that a mixed drill asks, at the typical pace
_MINUTES_TO_TRAIN = 200  # that make up half of what the forms themselves cost
_MOST_MEETINGS = 6


class MockResult(NamedTuple):
    mark: float  # out of 100
    day: int


class Forecast(NamedTuple):
    """The mean mark over the papers that could be set tomorrow, out of 100, and its 80 % interval."""

    expected: float
    low: float
    high: float
    to_gain: list[tuple[str, float]]  # the points missing in each topic, most first


class _Calibration(NamedTuple):
    """How this student differs from what the model expected of each answer."""

    stakes: dict[str, float]  # each concept's points, less what its forms cost this student
    uptake: float  # how much of a solution read stays, against the typical student
    shown_uptake: float  # the same, taking nothing on trust


def _calibrate(progress: Progress, solid: dict[str, float]) -> _Calibration:
    got: defaultdict[str, float] = defaultdict(float)
    expected: defaultdict[str, float] = defaultdict(float)
    recalled = recallable = 0.0
    for trial in progress.student.trials:
        concept, form, before, answer = trial.concept, trial.form, trial.before, trial.answer
        if concept not in solid:
            continue
        trace, chance = before.trace * before.kept(answer.at), solid[concept]
        got[form] += answer.weight * answer.credit
        expected[form] += answer.weight * right_given(chance + (1 - chance) * trace, answer.chance)
        if trace:
            floor, weight = right_given(0, answer.chance), answer.weight * (1 - chance)
            recalled += weight * (answer.credit - floor)
            recallable += weight * (right_given(trace, answer.chance) - floor)
    stakes: defaultdict[str, float] = defaultdict(float)
    for form, points in progress.syllabus.points.items():
        skill = (got[form] + _FORM_PRIOR * _FORM_PRIOR_ANSWERS) / (expected[form] + _FORM_PRIOR_ANSWERS)
        for concept, share in points.items():
            stakes[concept] += share * min(skill, 1 / RIGHT_IF_KNOWN)
    trusting = (recalled + _UPTAKE_PRIOR_ANSWERS) / (recallable + _UPTAKE_PRIOR_ANSWERS)
    wary = recalled / (recallable + _WARY_ANSWERS)
    return _Calibration(stakes, min(max(trusting, 0.0), 1.1), min(max(wary, 0.0), 1.0))


class Forecaster:
    def __init__(self, progress: Progress, mocks: Sequence[MockResult] = ()) -> None:
        self._progress, self._mocks = progress, mocks
        self._solid = {concept: progress.student.solid(concept) for concept in progress.syllabus.concept_points}
        self._stakes, self._uptake, self._shown_uptake = _calibrate(progress, self._solid)

    def forecast(self) -> Forecast | None:
        """None until there is enough to go on."""
        progress, syllabus = self._progress, self._progress.syllabus
        trials = [trial for trial in progress.student.trials if trial.concept in self._solid]
        topics = {syllabus.topic_of[trial.concept] for trial in trials}
        answers = sum(trial.answer.weight for trial in trials)
        if answers < ANSWERS_NEEDED or len(topics) < _TOPICS_NEEDED * len(syllabus.topic_points):
            return None
        earned = self._earned(progress.now.tomorrow)
        expected, variance = sum(earned.values()), self._variance()
        for mock in self._mocks[-3:]:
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
        read = belief.trace * (self._uptake if belief.day < self._progress.today else self._shown_uptake)
        return min(1.0, max(read, belief.proven) * belief.kept(at))

    def _earned(self, at: float) -> dict[str, float]:
        earned = {}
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
            swing = self._stakes[concept] * _SPAN * (1 - self._trace(belief, at))
            variance += swing**2 * solid * (1 - solid)
            slopes[topic_of[concept]] += swing * solid * (1 - solid) / (level.mean * (1 - level.mean))
            on_traces += self._stakes[concept] * _SPAN * (1 - solid) * belief.trace * belief.kept(at)
        errors = [slope * sqrt(student.levels[topic].variance) for topic, slope in slopes.items()]
        variance += (1 - _TOPIC_CORRELATION) * sum(e * e for e in errors) + _TOPIC_CORRELATION * sum(errors) ** 2
        return variance + _MODEL_ERROR**2 + (_TRACE_ERROR * on_traces) ** 2

    def by_exam_day(self, forecast: Forecast, minutes: float) -> float:
        """The mark after studying for `minutes` in all, spread over the days left and spent where they earn most."""
        progress = self._progress
        retained = _retained_after_meetings((progress.exam_at - progress.now.at) / DAY, self._uptake)
        meetings = minutes / (_MINUTES_A_MEETING * progress.slowness)
        mark = forecast.expected - sum(self._earned(progress.now.tomorrow).values())
        offers, trained = [], minutes / (minutes + _MINUTES_TO_TRAIN)
        for concept, solid in self._solid.items():
            belief = progress.student.belief(concept)
            trace = min(1.0, max(belief.trace * self._uptake, belief.proven) * belief.kept(progress.exam_at))
            stake = self._stakes[concept]
            stake += trained * max(0.0, progress.syllabus.concept_points[concept] - stake)
            mark += stake * right_given(solid + (1 - solid + solid * _SHARPENED) * trace)
            at_stake = stake * _SPAN * (1 - solid + solid * _SHARPENED) * (1 - trace)
            offers.append((-at_stake * retained[1], 1, at_stake, 1.0, solid))
        heapify(offers)
        while offers and meetings > 0:
            rate, count, at_stake, cost, solid = heappop(offers)
            mark, meetings = mark - rate * min(cost, meetings), meetings - cost
            if count < _MOST_MEETINGS:
                cost = 1 - solid * RIGHT_IF_KNOWN  # what turns out to be solid is not asked again
                gain = at_stake * (retained[count + 1] - retained[count])
                heappush(offers, (-gain / cost, count + 1, at_stake, cost, solid))
        return min(max(mark, 0.0), 100.0)


def _retained_after_meetings(days: float, uptake: float) -> list[float]:
    """The trace left at the exam by 0, 1, 2… meetings, evenly spread over the days before it."""
    retained = []
    for count in range(_MOST_MEETINGS + 1):
        belief = Belief()
        for number in range(count):
            belief = belief.after_reading(DAY * days * (number + 1) / (count + 1), 0, 1.0)
        retained.append(min(1.0, uptake) * belief.trace * belief.kept(DAY * days))
    return retained
