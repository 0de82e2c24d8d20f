"""What there is to learn, and how many of the exam's points hang on each concept and each form of exercise."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cached_property
from typing import NamedTuple

from parcial_cli.exercise.blueprint import Blueprint, Section
from parcial_cli.exercise.concept import Concept
from parcial_cli.exercise.entry import Entry
from parcial_cli.vocabulary import BEYOND_NOTES, DESIGN, OFFICIAL, ONLY_WHEN_NAMED, TOPIC_TITLES, TRICKY

MAIN_SHARE = 0.6  # of a question with several concepts
# The real exam is not the bank's: this share of a topic's points may fall on any of its concepts.
_BEYOND_THE_BANK = 0.3
_PASSED_DOWN = 0.1  # of a concept's points, to each of its prerequisites
_LEAST_WORTH = 0.25  # of the mean concept's


def concepts_of(entry: Entry) -> tuple[str, ...]:
    return entry.concepts or (f"#{entry.id}",)


def form_of(entry: Entry) -> str:
    """Its kind, except that a design question is a form of its own."""
    return DESIGN if DESIGN in entry.tags else entry.kind


def is_key(entry: Entry) -> bool:
    return OFFICIAL in entry.tags or TRICKY in entry.tags


def shares_of(concepts: Sequence[str]) -> Iterable[tuple[str, float]]:
    main, *others = concepts
    return [(main, MAIN_SHARE if others else 1.0), *((other, (1 - MAIN_SHARE) / len(others)) for other in others)]


class Family(NamedTuple):
    """Questions that teach and test the same, so that choosing costs no more in a larger bank."""

    concepts: tuple[str, ...]
    topic: str
    form: str
    entries: list[Entry]


def families_of(entries: Iterable[Entry]) -> list[Family]:
    grouped: defaultdict[object, list[Entry]] = defaultdict(list)
    for entry in entries:
        grouped[entry.concepts or entry.id, entry.topic, entry.kind, entry.tags].append(entry)
    return [Family(concepts_of(alike[0]), alike[0].topic, form_of(alike[0]), alike) for alike in grouped.values()]


class Syllabus:
    def __init__(
        self,
        entries: Sequence[Entry],
        declared: Mapping[str, Concept] | None = None,
        blueprint: Blueprint | None = None,
        has_lesson: Callable[[str], bool] = lambda concept: False,
    ) -> None:
        self.entries, self.declared, self.blueprint, self.has_lesson = entries, declared or {}, blueprint, has_lesson

    @cached_property
    def families(self) -> list[Family]:
        return families_of(self.entries)

    def families_among(self, pool: Sequence[Entry]) -> list[Family]:
        topics = {entry.topic for entry in pool}
        whole = [family for family in self.families if family.topic in topics]
        return whole if sum(len(family.entries) for family in whole) == len(pool) else families_of(pool)

    @cached_property
    def topic_of(self) -> dict[str, str]:
        """Every concept that is asked. One that is not declared belongs where it is first the main one."""
        topics = {concept: family.topic for family in reversed(self.families) for concept in family.concepts}
        topics |= {family.concepts[0]: family.topic for family in reversed(self.families)}
        return {c: self.declared[c].topic if c in self.declared else topic for c, topic in topics.items()}

    @cached_property
    def asked_in(self) -> dict[str, list[str]]:
        """The main concepts of each topic's questions."""
        asked: dict[str, dict[str, None]] = {}
        for family in self.families:
            asked.setdefault(family.topic, {})[family.concepts[0]] = None
        return {topic: list(concepts) for topic, concepts in asked.items()}

    def title(self, concept: str) -> str:
        declared = self.declared.get(concept)
        return declared.title if declared else concept.replace("-", " ").capitalize()

    def prerequisites(self, concept: str) -> tuple[str, ...]:
        return self.declared[concept].prerequisites if concept in self.declared else ()

    @cached_property
    def points(self) -> dict[str, dict[str, float]]:
        """The points expected on each form and concept, out of 100."""
        examined = [family for family in self.families if family.topic not in ONLY_WHEN_NAMED] or self.families
        topics = self.blueprint.topics if self.blueprint else ()
        pool = [family for family in self.families if family.topic in topics] or examined
        fitting = [
            (section, families)
            for section in (self.blueprint.sections if self.blueprint else ())
            if (families := [f for f in pool if section.kind in (None, f.entries[0].kind) and _offers(f, section)])
        ] or [(Section(1, 100), pool)]
        points: defaultdict[str, defaultdict[str, float]] = defaultdict(lambda: defaultdict(float))
        total = sum(section.count * section.points for section, _ in fitting)
        for section, families in fitting if pool else ():
            self._spread(100 * section.count * section.points / total, section, families, points)
        return {form: dict(concepts) for form, concepts in points.items()}

    def _spread(
        self, share: float, section: Section, families: Sequence[Family], points: Mapping[str, dict[str, float]]
    ) -> None:
        """A section's points: over its topics, then over each one's questions."""
        sizes: defaultdict[str, int] = defaultdict(int)
        for family in families:
            sizes[family.topic] += len(family.entries)
        weights = {topic: self.blueprint.weight(topic, section) if self.blueprint else 1.0 for topic in sizes}
        scale = share / sum(weights.values())
        loose: defaultdict[tuple[str, str], float] = defaultdict(float)
        for family in families:
            worth = scale * weights[family.topic] * len(family.entries) / sizes[family.topic]
            loose[family.form, family.topic] += worth * _BEYOND_THE_BANK
            for concept, part in shares_of(family.concepts):
                points[family.form][concept] += worth * part * (1 - _BEYOND_THE_BANK)
        for (form, topic), worth in loose.items():
            for concept in self.asked_in[topic]:
                points[form][concept] += worth / len(self.asked_in[topic])

    @cached_property
    def form_points(self) -> dict[str, float]:
        return {form: sum(concepts.values()) for form, concepts in self.points.items()}

    @cached_property
    def concept_points(self) -> dict[str, float]:
        total: defaultdict[str, float] = defaultdict(float)
        for concepts in self.points.values():
            for concept, points in concepts.items():
                total[concept] += points
        return dict(total)

    @cached_property
    def topic_points(self) -> dict[str, float]:
        total: defaultdict[str, float] = defaultdict(float)
        for concept, points in self.concept_points.items():
            total[self.topic_of[concept]] += points
        return dict(total)

    @cached_property
    def worth(self) -> dict[str, float]:
        """What each concept is worth studying: its points, and some of those that it is a prerequisite of."""
        mean = 100 / max(1, len(self.concept_points))
        # A topic of the student's own bank was added to be studied, even if the blueprint does not know of it.
        worth = {
            concept: self.concept_points.get(concept, 0.0 if topic in TOPIC_TITLES else mean) + _LEAST_WORTH * mean
            for concept, topic in self.topic_of.items()
        }
        for concept, points in self.concept_points.items():
            for earlier in filter(worth.__contains__, self.prerequisites(concept)):
                worth[earlier] += _PASSED_DOWN * points
        return worth


def _offers(family: Family, section: Section) -> bool:
    return (
        any(fits(entry, section) for entry in family.entries) if section.questions else fits(family.entries[0], section)
    )


def fits(entry: Entry, section: Section) -> bool:
    if section.questions:
        return entry.id in section.questions
    if section.kind not in (None, entry.kind) or (BEYOND_NOTES in entry.tags and section.tag != BEYOND_NOTES):
        return False
    return section.tag in entry.tags if section.tag else section.kind is None or DESIGN not in entry.tags
