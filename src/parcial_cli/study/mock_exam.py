"""Choosing the questions of a mock exam."""

from collections import Counter
from collections.abc import Mapping, Sequence
from random import Random

from parcial_cli.exercise.blueprint import Blueprint, Section
from parcial_cli.exercise.entry import Entry
from parcial_cli.study.clock import DAY
from parcial_cli.study.progress import Progress
from parcial_cli.study.syllabus import fits

_RECENT = 7 * DAY


def even_blueprint(entries: Sequence[Entry], *, short: bool) -> Blueprint:
    """For a bank that brings none: any questions, of equal worth."""
    count = min(len(entries), 6 if short else 12)
    return Blueprint(30 if short else 60, (Section(count, 100 / count),))


def plan_exam(
    blueprint: Blueprint, progress: Progress, earlier_topics: Mapping[str, int], rng: Random
) -> list[tuple[Entry, float]]:
    """Questions and their points, in the blueprint's order. What a bank lacks is left out and the rest rescaled."""
    pool = [entry for entry in progress.entries if entry.topic in blueprint.topics] or progress.examined
    slots = [section for section in blueprint.sections for _ in range(section.count)]
    candidates = [
        [entry for entry in pool if fits(entry, section) and entry not in progress.suspended] for section in slots
    ]
    chosen: dict[int, Entry] = {}

    def choose(free: list[Entry], section: Section) -> Entry:
        if section.questions:
            return min(free, key=lambda entry: section.questions.index(entry.id))
        weights = {entry.topic: blueprint.weight(entry.topic, section) for entry in free}
        # The least of these is each topic's with a chance in proportion to its weight.
        lots = {topic: rng.expovariate(weight) for topic, weight in weights.items()}
        asked = Counter(entry.topic for entry in chosen.values())

        def cost(entry: Entry) -> tuple[float, bool, bool, float, float]:
            memory = progress.memory(entry)
            return (
                asked[entry.topic] // weights[entry.topic],
                memory is not None and progress.now.at - memory.seen_at < _RECENT,
                earlier_topics.get(entry.topic, 0) > 0,
                lots[entry.topic],
                memory.seen_at if memory else 0.0,
            )

        rng.shuffle(free)
        return min(free, key=cost)

    def precedence(slot: int) -> tuple[bool, int]:
        """Sections that favour topics, or have few to offer, choose first, so that the others can cover the rest."""
        return not (slots[slot].weights or slots[slot].questions), len({entry.topic for entry in candidates[slot]})

    for slot in sorted(range(len(slots)), key=precedence):
        if free := [entry for entry in candidates[slot] if entry not in chosen.values()]:
            chosen[slot] = choose(free, slots[slot])
    scale = sum(section.points for section in slots) / (sum(slots[slot].points for slot in chosen) or 1)
    return [(chosen[slot], slots[slot].points * scale) for slot in sorted(chosen)]
