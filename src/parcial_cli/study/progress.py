"""Where a student stands: mastery by topic and concept, and what is due, given the exam date."""

import zlib
from collections import Counter
from collections.abc import Mapping, Sequence
from datetime import date
from functools import cache, cached_property

from msgspec import Struct

from parcial_cli.exercise.entry import Entry
from parcial_cli.study.clock import DAY, Moment
from parcial_cli.study.events import Key, LessonTaken
from parcial_cli.study.forms import MINUTES, FormRecord, form_records
from parcial_cli.study.student_model import Student
from parcial_cli.study.summary import Memory
from parcial_cli.study.syllabus import UNNAMED, Syllabus, concepts_of, form_of
from parcial_cli.vocabulary import ONLY_WHEN_NAMED

_WEAK_BELOW = 0.65
ENOUGH_EVIDENCE = 2.5  # clean answers; with fewer, a topic's or a form's figure is not shown
_KNOWN_FROM = 0.75
_FINAL_STRETCH = 0.5  # the share of the days left over which pulled-in reviews are spread
_DAYS_AHEAD_WITH_NO_DATE = 7


class TopicProgress(Struct, frozen=True):
    topic: str
    questions: int
    seen: int
    attempts: int
    mastery: float | None  # none until something is graded: "not yet seen" is not "weak"
    uncertain: bool = True  # too few answers to put a figure on it
    weak: bool = False


class ConceptProgress(Struct, frozen=True):
    concept: str
    title: str
    topic: str
    mastery: float | None  # none until something is graded
    points: float  # of the exam's 100

    @property
    def weak(self) -> bool:
        return self.mastery is not None and self.mastery < 0.5


class Progress:
    def __init__(
        self,
        entries: Sequence[Entry],
        memories: Mapping[Key, Memory],
        now: Moment,
        exam: date | None,
        lessons: Sequence[LessonTaken] = (),
        syllabus: Syllabus | None = None,
    ) -> None:
        self.entries, self.memories, self.now, self.exam = entries, memories, now, exam
        self.lessons, self.syllabus = lessons, syllabus or Syllabus(entries)
        self.today = now.study_day

    @property
    def days_left(self) -> int | None:
        """By the calendar: at 01:00 on its day the exam is today. None with no date, or a past one."""
        return (self.exam - self.now.date).days if self.exam and self.exam >= self.now.date else None

    @property
    def exam_at(self) -> float:
        """When what is studied has to be remembered."""
        return self.now.at + DAY * (_DAYS_AHEAD_WITH_NO_DATE if self.days_left is None else max(self.days_left, 0.25))

    def memory(self, entry: Entry) -> Memory | None:
        return self.memories.get((entry.bank, entry.id))

    @cached_property
    def examined(self) -> Sequence[Entry]:
        """What is drilled when no topic is named."""
        return [entry for entry in self.entries if entry.topic not in ONLY_WHEN_NAMED] or self.entries

    @cached_property
    def _remembered(self) -> list[tuple[Entry, Memory]]:
        return [(entry, memory) for entry in self.entries if (memory := self.memory(entry))]

    @cached_property
    def seen(self) -> list[tuple[Entry, Memory]]:
        """The questions that were answered."""
        return [(entry, memory) for entry, memory in self._remembered if memory.attempts]

    @cached_property
    def suspended(self) -> list[Entry]:
        return [entry for entry, memory in self._remembered if memory.suspended]

    @property
    def unmended_misses(self) -> list[tuple[Entry, Memory]]:
        return [(entry, memory) for entry, memory in self.seen if memory.unmended_miss and not memory.suspended]

    @property
    def lessons_today(self) -> list[LessonTaken]:
        return [lesson for lesson in self.lessons if lesson.stamp.moment.study_day == self.today]

    @cached_property
    def _history(self) -> list[tuple[Entry, Memory]]:
        """A question that left the bank still counts for the topic it had."""
        gone = self.memories.keys() - {(entry.bank, entry.id) for entry, _ in self._remembered}
        memories = [memory for key in sorted(gone) if (memory := self.memories[key]).attempts]
        return self.seen + [(Entry(m.bank, f"{m.bank}/{m.id}", m.topic, "abierta"), m) for m in memories]

    @cached_property
    def student(self) -> Student:
        return Student(self.syllabus.topic_of, self._history, self.lessons, self.now)

    @cached_property
    def forms(self) -> dict[str, FormRecord]:
        return form_records(self.seen, self.today)

    @property
    def slowness(self) -> float:
        """This student's minutes for each of the typical one's."""
        return sum(record.minutes / MINUTES[form] for form, record in self.forms.items()) / len(MINUTES)

    def minutes_for(self, entry: Entry) -> float:
        return self.forms[form_of(entry)].minutes

    @cached_property
    def due_days(self) -> dict[Entry, int]:
        """When each answered question is due. Any question on its concept reviews it, unless it was missed."""
        concept_due = cache(self._concept_due)
        due = {}
        for entry, memory in self.seen:
            if memory.suspended:
                continue
            if memory.seen_day > self.today:  # the clock went back
                due[entry] = self.today
            elif memory.unmended_miss or not memory.evidence:
                due[entry] = memory.seen_day + 1
            else:
                due[entry] = max(concept_due(concepts_of(entry)[0]), memory.seen_day + 1)
        return due

    def _concept_due(self, concept: str) -> int:
        """Pulled in, so that all that was seen returns before the exam."""
        belief = self.student.belief(concept)
        due = belief.day + belief.interval(self.student.solid(concept))
        exam_day = self.exam.toordinal() if self.exam else None
        if exam_day is None or not self.today <= exam_day <= due:
            return due
        days_between = exam_day - belief.day - 1
        if days_between < 1:
            return exam_day
        # Spread by id, so that the eve does not get everything at once.
        return exam_day - 1 - zlib.crc32(concept.encode()) % max(1, int(days_between * _FINAL_STRETCH))

    @cached_property
    def due(self) -> list[Entry]:
        return [entry for entry, day in self.due_days.items() if day <= self.today]

    def concept_mastery(self, concept: str) -> float | None:
        """None until one of its questions is graded."""
        return self.student.mastery(concept) if self.student.belief(concept).weight else None

    def knows(self, concept: str) -> bool:
        """Whether its own answers, or those of its whole topic, show it well enough to skip its lesson."""
        return concept in self.syllabus.topic_of and self.student.mastery(concept) >= _KNOWN_FROM

    @cached_property
    def concepts(self) -> list[ConceptProgress]:
        """Those that have a name: first where most points are being lost, then those not yet graded."""
        syllabus = self.syllabus
        concepts = [
            ConceptProgress(c, syllabus.title(c), topic, self.concept_mastery(c), syllabus.concept_points.get(c, 0.0))
            for c, topic in sorted(syllabus.topic_of.items())
            if not c.startswith(UNNAMED)
        ]

        def lost(each: ConceptProgress) -> float:
            return -1 if each.mastery is None else (1 - each.mastery) * syllabus.worth[each.concept]

        return sorted(concepts, key=lost, reverse=True)

    @cached_property
    def topics(self) -> dict[str, TopicProgress]:
        """Weakest first, then those not yet graded."""
        sizes, seen = Counter(entry.topic for entry in self.entries), Counter(entry.topic for entry, _ in self.seen)
        history: dict[str, list[tuple[Entry, Memory]]] = {topic: [] for topic in sizes}
        for entry, memory in self._history:
            history.setdefault(entry.topic, []).append((entry, memory))
        topics = [self._topic(topic, sizes[topic], seen[topic], pairs) for topic, pairs in history.items()]
        topics.sort(key=lambda topic: 2.0 if topic.mastery is None else topic.mastery)
        return {topic.topic: topic for topic in topics}

    def _topic(self, topic: str, size: int, seen: int, history: Sequence[tuple[Entry, Memory]]) -> TopicProgress:
        attempts = sum(memory.attempts for _, memory in history)
        answers = [answer for _, memory in history for answer in memory.evidence]
        if not (weight := sum(answer.weight for answer in answers)):
            return TopicProgress(topic, size, seen, attempts, None)
        concepts = dict.fromkeys([*self.syllabus.asked_in.get(topic, ()), *(concepts_of(e)[0] for e, _ in history)])
        mastery = sum(map(self.student.mastery, concepts)) / len(concepts)
        uncertain = weight < ENOUGH_EVIDENCE
        # On a few answers, it is weak only if they themselves went badly.
        went_well = uncertain and sum(answer.weight * answer.credit for answer in answers) >= _WEAK_BELOW * weight
        return TopicProgress(topic, size, seen, attempts, mastery, uncertain, mastery < _WEAK_BELOW and not went_well)

    @property
    def ungraded_topics(self) -> set[str]:
        """Those with no mastery yet, told without working out that of the others."""
        return self.syllabus.asked_in.keys() - {entry.topic for entry, memory in self._history if memory.evidence}

    @property
    def weak_topics(self) -> list[TopicProgress]:
        return [topic for topic in self.topics.values() if topic.weak and topic.questions]

    def recurring_mistakes(self) -> list[tuple[str, int]]:
        counts: Counter[str] = Counter()
        for memory in self.memories.values():
            for name, count in memory.mistakes:
                counts[name] += count
        return counts.most_common()
