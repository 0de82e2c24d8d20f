"""The student model: a belief about each concept, tied together by the levels of their topics."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from copy import copy
from operator import itemgetter

from msgspec import Struct
from msgspec.structs import replace

from parcial_cli.exercise.entry import Entry
from parcial_cli.study.belief import Belief
from parcial_cli.study.chronology import as_happened
from parcial_cli.study.clock import Moment
from parcial_cli.study.events import LessonTaken
from parcial_cli.study.forms import taught_by
from parcial_cli.study.levels import Hearing, Level, ability_given, hear, level_of, mean_share
from parcial_cli.study.summary import Evidence, Memory
from parcial_cli.study.syllabus import concepts_of, form_of

IN_PASSING = 0.45  # what a question tells and teaches of a concept that is not its main one
LESSON_TEACHES = 0.8
_MEETINGS_USED = 6
_UNMET = Belief()


class Trial(Struct, frozen=True, gc=False):
    """An answer, with what was believed of its main concept just before."""

    concept: str
    form: str
    before: Belief
    answer: Evidence


class Student:
    def __init__(
        self,
        topic_of: Mapping[str, str],
        seen: Iterable[tuple[Entry, Memory]],
        lessons: Sequence[LessonTaken],
        now: Moment,
    ) -> None:
        self.now, self._tomorrow, self._topic_of = now, now.tomorrow, dict(topic_of)
        self.beliefs: dict[str, Belief] = {}
        self._solid: dict[str, float] = {}
        self.trials: list[Trial] = []
        # Its order, an answer or a lesson, the form of the question and how much it is about the concept.
        meetings: defaultdict[str, list[tuple[float, Evidence | Moment, str, float]]] = defaultdict(list)
        for entry, memory in seen:
            form, bearing = form_of(entry), 1.0
            for concept in concepts_of(entry):
                self._topic_of.setdefault(concept, entry.topic)
                meetings[concept] += [(answer.order, answer, form, bearing) for answer in memory.evidence]
                bearing = IN_PASSING
        for lesson in lessons:
            if not lesson.skipped and lesson.concept in topic_of:
                meetings[lesson.concept].append((lesson.stamp.order, lesson.stamp.moment, "", 1.0))
        for concept, met in meetings.items():
            met.sort(key=itemgetter(0))
            meetings[concept] = as_happened(met, lambda meeting: (meeting[1].at, meeting[0]))
        self._met: defaultdict[str, list[str]] = defaultdict(list)  # by topic, the latest first
        for concept in sorted(filter(meetings.get, meetings), key=lambda c: meetings[c][-1][0], reverse=True):
            self._replay(concept, meetings[concept][-_MEETINGS_USED:])
            self._met[self._topic_of[concept]].append(concept)
        self._hearings = {topic: self._hear(topic) for topic in dict.fromkeys(self._topic_of.values())}
        self._ability = ability_given(self._hearings)
        self.levels: dict[str, Level] = {t: level_of(hearing, self._ability) for t, hearing in self._hearings.items()}

    def _replay(self, concept: str, meetings: Iterable[tuple[float, Evidence | Moment, str, float]]) -> None:
        belief = _UNMET
        for _, meeting, form, bearing in meetings:
            if isinstance(meeting, Moment):
                belief = replace(belief.after_reading(meeting.at, meeting.study_day, LESSON_TEACHES), misses=0)
                continue
            if bearing == 1:
                self.trials.append(Trial(concept, form, belief, meeting))
            belief = belief.after_answer(meeting, taught_by(form) * bearing, bearing)
        self.beliefs[concept] = belief

    def _hear(self, topic: str) -> Hearing:
        return hear([belief.odds for concept in self._met[topic] if (belief := self.beliefs[concept]).weight])

    @property
    def ability(self) -> float:
        """The share of a typical topic that is solid."""
        return mean_share(self._ability)

    def belief(self, concept: str) -> Belief:
        return self.beliefs.get(concept, _UNMET)

    def solid(self, concept: str) -> float:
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
        other.beliefs, other.levels, other._hearings = dict(self.beliefs), dict(self.levels), dict(self._hearings)
        other._met, other._solid = copy(self._met), dict(self._solid)
        return other

    def meet(self, entry: Entry, answer: Evidence | None) -> Sequence[str]:
        """Take in a question, or with no `answer` just its solution. Says which concepts changed."""
        taught, concepts = taught_by(form_of(entry)), concepts_of(entry)
        for number, concept in enumerate(concepts):
            belief, topic, bearing = self.belief(concept), self._topic_of[concept], IN_PASSING if number else 1.0
            if answer is None:
                self.beliefs[concept] = belief.after_reading(self.now.at, self.now.study_day, taught * bearing)
                continue
            self.beliefs[concept] = belief.after_answer(answer, taught * bearing, bearing)
            self._met[topic] = [concept, *(other for other in self._met[topic] if other != concept)]
            self._hearings[topic] = self._hear(topic)
        if answer is None:
            return concepts
        topics, self._ability = {self._topic_of[concept] for concept in concepts}, ability_given(self._hearings)
        self.levels |= {topic: level_of(self._hearings[topic], self._ability) for topic in topics}
        self._solid = {}
        return [concept for concept, topic in self._topic_of.items() if topic in topics]
