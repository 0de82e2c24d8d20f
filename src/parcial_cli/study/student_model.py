"""The student model: a belief about each concept, tied together by the levels of their topics."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from copy import copy
from operator import attrgetter

from msgspec import Struct
from msgspec.structs import replace

from parcial_cli.exercise.entry import Entry
from parcial_cli.study.chronology import as_happened
from parcial_cli.study.clock import Moment
from parcial_cli.study.concept_belief import Belief
from parcial_cli.study.events import LessonTaken
from parcial_cli.study.forms import taught_by
from parcial_cli.study.summary import Evidence, Memory
from parcial_cli.study.syllabus import concepts_of, form_of
from parcial_cli.study.topic_levels import Level, Likelihood, ability_given, level_of, likelihood_of, mean_share

IN_PASSING = 0.45  # what a question tells and teaches of a concept that is not its main one
_LESSON_TEACHES = 0.8
_MEETINGS_USED = 6
_NEWCOMER_BELOW = 0.2  # the share of a typical topic that is solid
_UNMET = Belief()


class ReplayedAnswer(Struct, frozen=True, gc=False):
    """An answer, with what was believed of its main concept just before."""

    concept: str
    form: str
    before: Belief
    answer: Evidence


class _Meeting(Struct, frozen=True, gc=False):
    """With a concept: in an answer or, if there is none, in its lesson."""

    order: float
    at: float
    day: int
    answer: Evidence | None = None
    form: str = ""
    relevance: float = 1.0


def _latest_meetings(seen: Iterable[tuple[Entry, Memory]], lessons: Iterable[LessonTaken]) -> dict[str, list[_Meeting]]:
    """Each concept's, oldest first. The concept met last comes first."""
    meetings: defaultdict[str, list[_Meeting]] = defaultdict(list)
    for entry, memory in seen:
        form = form_of(entry)
        for concept, relevance in _relevances(concepts_of(entry)):
            met = meetings[concept]
            for answer in memory.evidence:
                met.append(_Meeting(answer.order, answer.at, answer.day, answer, form, relevance))
    for lesson in lessons:
        meetings[lesson.concept].append(_Meeting(lesson.stamp.order, lesson.stamp.at, lesson.stamp.moment.study_day))
    order, time_and_order = attrgetter("order"), attrgetter("at", "order")
    latest = {
        concept: as_happened(sorted(met, key=order), time_and_order)[-_MEETINGS_USED:]
        for concept, met in meetings.items()
        if met
    }
    return dict(sorted(latest.items(), key=lambda pair: pair[1][-1].order, reverse=True))


class Student:
    def __init__(
        self,
        topic_of: Mapping[str, str],
        seen: Sequence[tuple[Entry, Memory]],
        lessons: Sequence[LessonTaken],
        now: Moment,
    ) -> None:
        """`topic_of` has the bank's concepts; `seen` may add those of questions that left it."""
        self._now, self._tomorrow, self._topic_of = now, now.tomorrow, dict(topic_of)
        for entry, _ in seen:
            self._topic_of.setdefault(concepts_of(entry)[0], entry.topic)
        self.replayed: list[ReplayedAnswer] = []
        self._beliefs: dict[str, Belief] = {}
        self._solid: dict[str, float] = {}  # a cache
        self._met: defaultdict[str, list[str]] = defaultdict(list)  # each topic's concepts, the latest first
        read = [lesson for lesson in lessons if not lesson.skipped and lesson.concept in topic_of]
        for concept, meetings in _latest_meetings(seen, read).items():
            self._beliefs[concept] = self._replay(concept, meetings)
            self._met[self._topic_of[concept]].append(concept)
        self._likelihoods = {topic: self._likelihood(topic) for topic in dict.fromkeys(self._topic_of.values())}
        self._ability = ability_given(self._likelihoods.values())
        self.levels = {topic: self._level(topic) for topic in self._likelihoods}

    def _replay(self, concept: str, meetings: Iterable[_Meeting]) -> Belief:
        belief = _UNMET
        for meeting in meetings:
            if meeting.answer is None:
                belief = replace(belief.after_reading(meeting.at, meeting.day, _LESSON_TEACHES), misses=0)
                continue
            if meeting.relevance == 1:
                self.replayed.append(ReplayedAnswer(concept, meeting.form, belief, meeting.answer))
            belief = belief.after_answer(meeting.answer, taught_by(meeting.form) * meeting.relevance, meeting.relevance)
        return belief

    def _likelihood(self, topic: str) -> Likelihood:
        return likelihood_of([belief.odds for concept in self._met[topic] if (belief := self._beliefs[concept]).weight])

    def _level(self, topic: str) -> Level:
        return level_of(self._likelihoods[topic], self._ability)

    @property
    def is_newcomer(self) -> bool:
        return mean_share(self._ability) < _NEWCOMER_BELOW

    def belief(self, concept: str) -> Belief:
        return self._beliefs.get(concept, _UNMET)

    def solid(self, concept: str) -> float:
        """The chance that it was known before studying here."""
        if concept not in self._solid:
            self._solid[concept] = self.levels[self._topic_of[concept]].solid(self.belief(concept).odds)
        return self._solid[concept]

    def mastery(self, concept: str) -> float:
        """The chance of recalling it tomorrow, counting only what answers have shown and nothing merely read."""
        belief, solid, tomorrow = self.belief(concept), self.solid(concept), self._tomorrow
        return solid * belief.kept_if_solid(tomorrow) + (1 - solid) * belief.proven * belief.kept(tomorrow)

    def branch(self) -> "Student":
        """A copy that can go on learning without changing this one."""
        other = copy(self)
        other._beliefs, other._solid, other._met = dict(self._beliefs), dict(self._solid), copy(self._met)
        other.levels, other._likelihoods = dict(self.levels), dict(self._likelihoods)
        return other

    def read_solution(self, entry: Entry) -> Sequence[str]:
        """Says which concepts changed."""
        for concept, relevance in _relevances(concepts_of(entry)):
            taught = taught_by(form_of(entry)) * relevance
            self._beliefs[concept] = self.belief(concept).after_reading(self._now.at, self._now.study_day, taught)
        return concepts_of(entry)

    def answer(self, entry: Entry, answer: Evidence) -> Sequence[str]:
        """Says which concepts changed: all those of the topics that it touches."""
        for concept, relevance in _relevances(concepts_of(entry)):
            topic, taught = self._topic_of[concept], taught_by(form_of(entry)) * relevance
            self._beliefs[concept] = self.belief(concept).after_answer(answer, taught, relevance)
            self._met[topic] = [concept, *(other for other in self._met[topic] if other != concept)]
            self._likelihoods[topic] = self._likelihood(topic)
        topics = {self._topic_of[concept] for concept in concepts_of(entry)}
        self._ability = ability_given(self._likelihoods.values())
        self.levels |= {topic: self._level(topic) for topic in topics}
        self._solid = {}
        return [concept for concept, topic in self._topic_of.items() if topic in topics]


def _relevances(concepts: Sequence[str]) -> Iterator[tuple[str, float]]:
    """How much a question is about each of its concepts."""
    yield concepts[0], 1.0
    for concept in concepts[1:]:
        yield concept, IN_PASSING
