"""What there is to learn, and how many of the exam's points hang on each concept and each form of exercise."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cached_property

from msgspec import Struct

from parcial_cli.exercise.blueprint import Blueprint, Section
from parcial_cli.exercise.concept import Concept
from parcial_cli.exercise.entry import Entry
from parcial_cli.vocabulary import BEYOND_NOTES, DESIGN, OFFICIAL, ONLY_WHEN_NAMED, TOPIC_TITLES, TRICKY

UNNAMED = "#"  # starts the id of a concept that is just one question
_MAIN_SHARE = 0.6  # of a question with several concepts
# The real exam is not the bank's: this share of a topic's points may fall on any of its concepts.
_BEYOND_THE_BANK = 0.3
_PASSED_DOWN = 0.1  # of a concept's points, to each of its prerequisites
_LEAST_WORTH = 0.25  # of the mean concept's
_NO_BLUEPRINT = Blueprint(0, ())


def concepts_of(entry: Entry) -> tuple[str, ...]:
    """The main one first. A question with none is a concept of its own."""
    return entry.concepts or (UNNAMED + entry.id,)


def form_of(entry: Entry) -> str:
    """Its kind, except that a design question is a form of its own."""
    return DESIGN if DESIGN in entry.tags else entry.kind


def is_key(entry: Entry) -> bool:
    return OFFICIAL in entry.tags or TRICKY in entry.tags


class Family(Struct, frozen=True, gc=False):
    """Questions that teach and test the same, so that choosing costs no more in a larger bank."""

    concepts: tuple[str, ...]
    topic: str
    form: str
    entries: list[Entry]


def _families_of(entries: Iterable[Entry]) -> list[Family]:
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
        return _families_of(self.entries)

    def families_among(self, pool: Sequence[Entry]) -> list[Family]:
        """A pool is most often whole topics, which need not be grouped again."""
        topics = {entry.topic for entry in pool}
        whole = [family for family in self.families if family.topic in topics]
        return whole if sum(len(family.entries) for family in whole) == len(pool) else _families_of(pool)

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
        blueprint = self.blueprint or _NO_BLUEPRINT
        pool = (
            [family for family in self.families if family.topic in blueprint.topics]
            or [family for family in self.families if family.topic not in ONLY_WHEN_NAMED]
            or self.families
        )
        if not pool:
            return {}
        offered = [(section, families) for section in blueprint.sections if (families := _fitting(pool, section))]
        offered = offered or [(Section(1, 100), pool)]
        total = sum(section.count * section.points for section, _ in offered)
        points: defaultdict[str, defaultdict[str, float]] = defaultdict(lambda: defaultdict(float))
        for section, families in offered:
            self._spread(100 * section.count * section.points / total, section, families, points)
        return {form: dict(concepts) for form, concepts in points.items()}

    def _spread(
        self, share: float, section: Section, families: Sequence[Family], points: Mapping[str, dict[str, float]]
    ) -> None:
        """Add a section's `share` to `points`: over its topics, then over each one's questions."""
        sizes: defaultdict[str, int] = defaultdict(int)
        for family in families:
            sizes[family.topic] += len(family.entries)
        weights = {topic: (self.blueprint or _NO_BLUEPRINT).weight(topic, section) for topic in sizes}
        scale = share / sum(weights.values())
        beyond: defaultdict[tuple[str, str], float] = defaultdict(float)  # by form and topic
        for family in families:
            worth = scale * weights[family.topic] * len(family.entries) / sizes[family.topic]
            beyond[family.form, family.topic] += worth * _BEYOND_THE_BANK
            of_form, main, others = points[family.form], family.concepts[0], family.concepts[1:]
            of_form[main] += worth * (_MAIN_SHARE if others else 1.0) * (1 - _BEYOND_THE_BANK)
            for other in others:
                of_form[other] += worth * ((1 - _MAIN_SHARE) / len(others)) * (1 - _BEYOND_THE_BANK)
        for (form, topic), worth in beyond.items():
            of_form, concepts = points[form], self.asked_in[topic]
            for concept in concepts:
                of_form[concept] += worth / len(concepts)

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
            for earlier in self.prerequisites(concept):
                if earlier in worth:
                    worth[earlier] += _PASSED_DOWN * points
        return worth


def _fitting(families: Sequence[Family], section: Section) -> list[Family]:
    """A family's questions share their kind and tags, so the first speaks for all unless the section names ids."""
    of_kind = [family for family in families if section.kind in (None, family.entries[0].kind)]
    if section.questions:
        return [family for family in of_kind if any(fits(entry, section) for entry in family.entries)]
    return [family for family in of_kind if fits(family.entries[0], section)]


def fits(entry: Entry, section: Section) -> bool:
    if section.questions:
        return entry.id in section.questions
    if section.kind not in (None, entry.kind) or (BEYOND_NOTES in entry.tags and section.tag != BEYOND_NOTES):
        return False
    if section.tag:
        return section.tag in entry.tags
    return section.kind is None or DESIGN not in entry.tags
