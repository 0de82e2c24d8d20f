"""Where a student stands: mastery by topic, and what is due, given the exam date."""

import zlib
from collections.abc import Iterable, Mapping, Sequence
from datetime import date
from functools import cached_property
from typing import NamedTuple

from parcial_cli.exercise.entry import Entry
from parcial_cli.study.clock import Moment
from parcial_cli.study.events import Key, LessonTaken
from parcial_cli.study.summary import Evidence, Memory
from parcial_cli.vocabulary import ONLY_WHEN_NAMED

WEAK_BELOW = 0.65
_PRIOR, _PRIOR_WEIGHT = 0.5, 1.0  # so that one answer neither crowns nor condemns a topic
_FADE = 0.9  # what an answer keeps of its weight with each later one
_EVIDENCE_USED = 30
_FINAL_STRETCH = 0.5  # the share of the days left over which pulled-in reviews are spread


class TopicProgress(NamedTuple):
    topic: str
    questions: int
    seen: int
    attempts: int
    mastery: float | None  # none until something is graded: "not yet seen" is not "weak"

    @property
    def weak(self) -> bool:
        return self.mastery is not None and self.mastery < WEAK_BELOW


def mastery(evidence: Iterable[Evidence]) -> float | None:
    latest = sorted(evidence, key=lambda item: item.order, reverse=True)[:_EVIDENCE_USED]
    if not latest:
        return None
    earned, weight, fade = _PRIOR * _PRIOR_WEIGHT, _PRIOR_WEIGHT, 1.0
    for item in latest:
        earned += fade * item.weight * item.credit
        weight += fade * item.weight
        fade *= _FADE**item.weight
    return earned / weight


def due_day(memory: Memory, today: int, exam_day: int | None) -> int:
    """FSRS's date, pulled in so that all that was seen returns before the exam."""
    if memory.seen_day > today:  # the clock went back
        return today
    due = memory.seen_day + (min(memory.interval, 1) if memory.unmended_miss else memory.interval)
    if exam_day is None or exam_day < today or due < exam_day:
        return due
    days_between = exam_day - memory.seen_day - 1
    if days_between < 1:
        return exam_day
    # Spread by id, so that the eve does not get everything at once.
    return exam_day - 1 - zlib.crc32(memory.id.encode()) % max(1, int(days_between * _FINAL_STRETCH))


class Progress:
    def __init__(
        self,
        entries: Sequence[Entry],
        memories: Mapping[Key, Memory],
        now: Moment,
        exam: date | None,
        lessons: Sequence[LessonTaken] = (),
    ) -> None:
        self.entries, self.memories, self.now, self.exam = entries, memories, now, exam
        self.lessons = lessons
        self.today = now.study_day
        self._exam_day = exam.toordinal() if exam else None

    @property
    def days_left(self) -> int | None:
        """By the calendar: at 01:00 on its day the exam is today. None with no date, or a past one."""
        return (self.exam - self.now.date).days if self.exam and self.exam >= self.now.date else None

    def memory(self, entry: Entry) -> Memory | None:
        return self.memories.get((entry.bank, entry.id))

    def due_day(self, memory: Memory) -> int:
        return due_day(memory, self.today, self._exam_day)

    def is_due(self, memory: Memory) -> bool:
        return memory.seen_day != self.today and self.due_day(memory) <= self.today

    def concept_mastery(self, concept: str) -> float | None:
        """None until one of its questions is graded."""
        return mastery(item for entry, memory in self.seen if concept in entry.concepts for item in memory.evidence)

    def knows(self, concept: str) -> bool:
        """Whether the student has shown it well enough to skip its lesson."""
        return (self.concept_mastery(concept) or 0) >= WEAK_BELOW

    @cached_property
    def examined(self) -> Sequence[Entry]:
        """What is drilled when no topic is named."""
        return [entry for entry in self.entries if entry.topic not in ONLY_WHEN_NAMED] or self.entries

    @cached_property
    def seen(self) -> list[tuple[Entry, Memory]]:
        return [(entry, memory) for entry in self.entries if (memory := self.memory(entry))]

    @cached_property
    def topics(self) -> dict[str, TopicProgress]:
        """Weakest first, then those not yet graded."""
        sizes: dict[str, int] = {}
        for entry in self.entries:
            sizes[entry.topic] = sizes.get(entry.topic, 0) + 1
        current = {(entry.bank, entry.id): entry.topic for entry, _ in self.seen}
        by_topic: dict[str, list[Memory]] = {topic: [] for topic in sizes}
        for key, memory in self.memories.items():
            # A question that left the bank still counts for the topic it had.
            by_topic.setdefault(current.get(key, memory.topic), []).append(memory)
        progress = [
            TopicProgress(
                topic,
                sizes.get(topic, 0),
                sum((memory.bank, memory.id) in current for memory in memories),
                sum(memory.attempts for memory in memories),
                mastery(item for memory in memories for item in memory.evidence),
            )
            for topic, memories in by_topic.items()
        ]
        progress.sort(key=lambda progress: 2.0 if progress.mastery is None else progress.mastery)
        return {progress.topic: progress for progress in progress}

    @property
    def weak_topics(self) -> list[TopicProgress]:
        return [progress for progress in self.topics.values() if progress.weak and progress.questions]

    def recurring_mistakes(self) -> list[tuple[str, int]]:
        counts: dict[str, int] = {}
        for memory in self.memories.values():
            for name, count in memory.mistakes:
                counts[name] = counts.get(name, 0) + count
        return sorted(counts.items(), key=lambda pair: -pair[1])
