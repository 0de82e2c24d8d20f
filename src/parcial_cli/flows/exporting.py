"""Choosing and building the exercises that an export carries."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from random import Random

from msgspec.structs import replace

from parcial_cli.errors import UserError
from parcial_cli.exercise.blueprint import Blueprint
from parcial_cli.exercise.entry import Entry
from parcial_cli.exercise.exercise import SEEDS, Exercise
from parcial_cli.questions.library import Library
from parcial_cli.study.clock import Moment
from parcial_cli.study.mock_exam import even_blueprint, plan_exam
from parcial_cli.study.progress import Progress


def matching(library: Library, topics: Collection[str], kinds: Collection[str]) -> list[Entry]:
    """By topic, in the course's order. An empty filter lets everything through."""
    entries = [e for e in library.entries if (not topics or e.topic in topics) and (not kinds or e.kind in kinds)]
    if not entries:
        raise UserError("Ninguna pregunta cumple esos filtros." if library.entries else "El banco no tiene preguntas.")
    return sorted(entries, key=lambda entry: library.topics.index(entry.topic))


def variants_of(library: Library, entry: Entry, count: int, seed: int) -> Iterator[tuple[Exercise, int]]:
    """Up to `count` different exercises, each with its number. A number always stands for the same seed."""
    seen = []
    for number in range(1, (count if entry.varies else 1) + 1):
        exercise = library.exercise_as_written(entry, seed + number - 1)
        if (asked := (exercise.statement, [part.prompt for part in exercise.parts])) not in seen:
            seen.append(asked)
            yield exercise, number


def paper_blueprint(library: Library, topics: Sequence[str], kinds: Sequence[str], *, short: bool) -> Blueprint:
    """The bank's own, unless the filters leave some of its sections without questions."""
    progress = _no_history(matching(library, topics, kinds))
    own = library.blueprint(short)
    if own and not kinds:
        own = replace(own, topics=tuple(topics) or own.topics)
        planned = len(plan_exam(own, progress, {}, Random(0)))
        if planned >= (sum(section.count for section in own.sections) if topics else 1):
            return own
    pool = progress.entries if topics else progress.examined
    return replace(even_blueprint(pool, short=short), topics=tuple({entry.topic for entry in pool}))


def papers(
    library: Library, entries: Sequence[Entry], blueprint: Blueprint, count: int, seed: int
) -> Iterator[list[tuple[Exercise, float]]]:
    """Each paper's exercises and their points. A later paper leans to the topics that the earlier ones left out."""
    rng, progress = Random(seed), _no_history(entries)
    asked: Counter[str] = Counter()
    for _ in range(count):
        plan = plan_exam(blueprint, progress, asked, rng)
        asked.update(entry.topic for entry, _ in plan)
        yield [(library.exercise(entry, rng.randrange(SEEDS)), points) for entry, points in plan]


def _no_history(entries: Sequence[Entry]) -> Progress:
    return Progress(entries, {}, Moment(0), None)
