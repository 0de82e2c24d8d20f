"""Choosing the questions of a mock exam."""

from collections.abc import Mapping, Sequence
from random import Random

from parcial_cli.exercise.blueprint import Blueprint, Section
from parcial_cli.exercise.entry import Entry
from parcial_cli.study.clock import DAY
from parcial_cli.study.progress import Progress
from parcial_cli.vocabulary import DESIGN, ONLY_WHEN_NAMED

_RECENT = 7 * DAY


def even_blueprint(entries: Sequence[Entry], *, short: bool) -> Blueprint:
    """For a bank that brings none: any questions, of equal worth."""
    count = min(len(entries), 6 if short else 12)
    return Blueprint(30 if short else 60, (Section(count, 100 / count),))


def plan_exam(
    blueprint: Blueprint, progress: Progress, earlier_topics: Mapping[str, int], rng: Random
) -> list[tuple[Entry, float]]:
    """Questions and their points, in the blueprint's order. What a bank lacks is left out and the rest rescaled."""
    on_topic = [e for e in progress.entries if e.topic in blueprint.topics] if blueprint.topics else progress.examined
    pool = on_topic or [entry for entry in progress.entries if entry.topic not in ONLY_WHEN_NAMED]
    slots = [section for section in blueprint.sections for _ in range(section.count)]
    candidates = {section: [entry for entry in pool if _fits(entry, section)] for section in blueprint.sections}
    chosen: dict[int, Entry] = {}

    def cost(entry: Entry) -> tuple[int, bool, int, float]:
        memory = progress.memory(entry)
        return (
            sum(other.topic == entry.topic for other in chosen.values()),
            memory is not None and progress.now.at - memory.seen_at < _RECENT,
            earlier_topics.get(entry.topic, 0),
            memory.seen_at if memory else 0.0,
        )

    # Sections with few topics to offer choose first, so that the others can cover the rest.
    for slot in sorted(range(len(slots)), key=lambda slot: len({e.topic for e in candidates[slots[slot]]})):
        if free := [entry for entry in candidates[slots[slot]] if entry not in chosen.values()]:
            rng.shuffle(free)
            chosen[slot] = min(free, key=cost)
    scale = sum(section.points for section in slots) / (sum(slots[slot].points for slot in chosen) or 1)
    return [(chosen[slot], slots[slot].points * scale) for slot in sorted(chosen)]


def _fits(entry: Entry, section: Section) -> bool:
    if section.kind not in (None, entry.kind):
        return False
    return section.tag in entry.tags if section.tag else section.kind is None or DESIGN not in entry.tags
