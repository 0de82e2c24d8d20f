"""Simulated students. Neither law of forgetting is the product's, and nothing may be changed to suit the scheduler."""

from collections import Counter
from collections.abc import Callable, Sequence
from itertools import pairwise
from math import exp, log
from random import Random
from statistics import mean

from parcial_cli.exercise.blueprint import Blueprint, Section
from parcial_cli.exercise.entry import Entry

Exposure = tuple[float, float]  # a day, and how much it taught, up to 1
Forgetting = Callable[[Sequence[Exposure], float, float], float]  # given the concept's ease and the day

# With the solution read.
MINUTES = {
    "vf": 1.2,
    "opciones": 0.8,
    "abierta": 1.5,
    "formula": 1,
    "cuenta": 3,
    "figura": 3,
    "codigo": 6,
    "diseno": 10,
}
GUESS = 0.25  # on multiple choice
TAUGHT_BY_CHOICE = TAUGHT_IN_PASSING = 0.5  # the second, of a question's other concepts
TAUGHT_BY_REPEAT = 0.7  # a question seen before, with nothing new in it
CRAFTS = ("codigo", "figura", "cuenta", "diseno")  # kinds that take a skill of their own, which only they train
CRAFT_HALVES_AFTER = 4  # exercises
TRANSFER = 0.002  # with unrelated questions, the share of what is unknown in a topic that each answer in it teaches


def half_life(exposures: Sequence[Exposure], ease: float, day: float) -> float:
    """Exponential forgetting. A review lengthens the half-life more the more had been forgotten."""
    life, height = 3 * ease, 0.9 * exposures[0][1]
    for (earlier, _), (later, taught) in pairwise(exposures):
        kept = 2 ** (-(later - earlier) / life)
        height = height * kept + taught * (0.9 - height * kept)
        life *= 1 + taught * (0.2 + 4 * (1 - kept))
    return float(height * 2 ** (-(day - exposures[-1][0]) / life))


def power_law(exposures: Sequence[Exposure], ease: float, day: float) -> float:
    """ACT-R's base-level activation: every exposure leaves a trace that decays as a power of time."""
    activation = log(ease * sum(taught * (day - time + 0.001) ** -0.5 for time, taught in exposures))
    return 1 / (1 + exp(-(activation + 0.5) / 0.4))


def form(entry: Entry) -> str:
    return "diseno" if "diseno" in entry.tags else entry.kind


class ConceptStudent:
    """Starts knowing 15 % to 75 % of the concepts, more in some topics. Every answer is followed by its solution."""

    def __init__(self, entries: Sequence[Entry], forgetting: Forgetting, rng: Random) -> None:
        self.entries, self.forgetting = entries, forgetting
        topics = {concept: entry.topic for entry in entries for concept in entry.concepts}
        topics |= {entry.concepts[0]: entry.topic for entry in entries}
        ability = rng.uniform(0.15, 0.75)
        levels = {topic: ability + rng.uniform(-0.3, 0.3) for topic in sorted(set(topics.values()))}
        self.known = {concept: rng.random() < levels[topic] for concept, topic in topics.items()}
        quickness = rng.gauss(0, 0.3)
        self.ease = {concept: exp(quickness + rng.gauss(0, 0.4)) for concept in topics}
        self.difficulty = {entry: rng.gauss(0, 0.6) for entry in entries}  # in log odds
        self.clumsiness = {craft: rng.uniform(0, 0.3) for craft in CRAFTS}
        slowness = rng.gauss(0, 0.25)
        self.pace = {kind: minutes * exp(slowness + rng.gauss(0, 0.2)) for kind, minutes in MINUTES.items()}
        self.exposures: dict[str, list[Exposure]] = {}
        self.practised: Counter[str] = Counter()
        self.asked: set[Entry] = set()

    def recall(self, concept: str, day: float) -> float:
        exposures = self.exposures.get(concept)
        retained = self.forgetting(exposures, self.ease[concept], day) if exposures else 0.0
        return 1 - (0.1 if self.known[concept] else 0.9) * (1 - retained)

    def chance(self, entry: Entry, day: float) -> float:
        main, *others = (self.recall(concept, day) for concept in entry.concepts)
        recall = min(0.999, 0.6 * main + 0.4 * mean(others) if others else main)
        right = 1 / (1 + (1 - recall) / recall * exp(self.difficulty[entry]))
        right *= 1 - self.clumsiness.get(form(entry), 0) * 2 ** (-self.practised[form(entry)] / CRAFT_HALVES_AFTER)
        return GUESS + (1 - GUESS) * right if entry.kind == "opciones" else right

    def minutes(self, entry: Entry, rng: Random) -> float:
        return self.pace[form(entry)] * exp(rng.gauss(0, 0.3))

    def study(self, entry: Entry, day: float) -> None:
        taught = TAUGHT_BY_CHOICE if entry.kind == "opciones" else 1.0
        if entry in self.asked and entry.kind not in ("cuenta", "figura"):
            taught *= TAUGHT_BY_REPEAT
        for number, concept in enumerate(entry.concepts):
            self.exposures.setdefault(concept, []).append((day, taught * (TAUGHT_IN_PASSING if number else 1)))
        self.practised[form(entry)] += 1
        self.asked.add(entry)

    def mark(self, blueprint: Blueprint, day: float) -> float:
        """The mean over mock exams, out of 100: in each section, any topic is as likely, then any of its questions."""
        return sum(s.count * s.points * self._section_score(s, blueprint.topics, day) for s in blueprint.sections)

    def _section_score(self, section: Section, topics: Sequence[str], day: float) -> float:
        by_topic: dict[str, list[float]] = {}
        for entry in self.entries:
            if entry.topic in topics and form(entry) == (section.kind or section.tag):
                by_topic.setdefault(entry.topic, []).append(self.chance(entry, day))
        return mean(map(mean, by_topic.values()))


class QuestionStudent:
    """Each question stands alone, and all cost and count the same. Starts knowing 10 % to 90 % of each topic."""

    def __init__(self, entries: Sequence[Entry], forgetting: Forgetting, rng: Random) -> None:
        self.forgetting = forgetting
        levels = {topic: rng.uniform(0.1, 0.9) for topic in sorted({entry.topic for entry in entries})}
        self.known = {entry: rng.random() < levels[entry.topic] for entry in entries}
        self.ease = {entry: exp(rng.gauss(0, 0.4)) for entry in entries}
        self.answers_in = dict.fromkeys(levels, 0)
        self.studied: dict[Entry, list[Exposure]] = {}

    def chance(self, entry: Entry, day: float) -> float:
        unknown = (0.1 if self.known[entry] else 0.9) * (1 - TRANSFER) ** self.answers_in[entry.topic]
        retained = self.forgetting(self.studied[entry], self.ease[entry], day) if entry in self.studied else 0.0
        return 1 - unknown * (1 - retained)

    def study(self, entry: Entry, day: float) -> None:
        self.studied.setdefault(entry, []).append((day, 1.0))
        self.answers_in[entry.topic] += 1

    def mark(self, blueprint: Blueprint | None, day: float) -> float:
        return 100 * mean(self.chance(entry, day) for entry in self.known)
