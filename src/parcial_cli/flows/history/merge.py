"""Merging a history file into the log: a union, all or nothing, of events that the program can show."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from pathlib import Path

from parcial_cli.exercise.exercise import Exercise
from parcial_cli.exercise.parts import TextPart
from parcial_cli.flows.history.file import HistoryError, NumberedEvent, decode_event
from parcial_cli.store.log import Log
from parcial_cli.study.events import Answered, Event, Graded, MockExamHandedIn, MockExamStarted

Rehearsal = Callable[[Exercise], object]  # shows an exercise to nobody, and raises if it cannot be shown

# Well under what a stamp can hold, since every later event is ordered after the latest one.
_LATEST_TIME = 1e11
_LARGEST_SEED = 2**33
_MOST_IDEAS = 33  # of a rubric: the student ticks each with a key of its own


def merge_history(log: Log, path: Path, lines: Sequence[NumberedEvent], rehearse: Rehearsal) -> list[Event]:
    """Add the events that the log lacks, and return them."""
    with log.database.transaction():
        with log.database.guard():
            events = {event.stamp.uuid: event for event in map(decode_event, log.lines())}
        added: dict[str, NumberedEvent] = {}
        for line in lines:
            uuid = line.event.stamp.uuid
            if uuid not in events:
                events[uuid], added[uuid] = line.event, line
            elif events[uuid] != line.event:
                other = f"el de la línea {added[uuid].number}" if uuid in added else "uno de tu historial"
                raise HistoryError(
                    path, f"el registro tiene el mismo uuid que {other}, con otro contenido", line.number
                )
        for number, event in added.values():
            if fault := _fault(event, rehearse):
                raise HistoryError(path, fault, number)
        for involved in _mismatched_exams(events):
            if numbers := [added[event.stamp.uuid].number for event in involved if event.stamp.uuid in added]:
                raise HistoryError(path, "lo entregado en un simulacro no coincide con sus enunciados", numbers[0])
        fresh = [line.event for line in added.values()]
        log.append(fresh)
    return fresh


def _fault(event: Event, rehearse: Rehearsal) -> str | None:
    if max(event.stamp.at, event.stamp.order) > _LATEST_TIME:
        return "la fecha es imposible"
    if isinstance(event, Answered) and not 0 <= event.seed <= _LARGEST_SEED:
        return "el valor de «semilla» no es válido"
    results = event.parts if isinstance(event, Answered) else [event.result] if isinstance(event, Graded) else []
    if any(result.state == "correcta" and not result.score for result in results):
        return "a una respuesta correcta le falta su «puntaje»"
    for number, item in enumerate(event.items if isinstance(event, MockExamStarted) else (), 1):
        if not _can_be_shown(item.exercise, rehearse):
            return f"el ejercicio {number} del simulacro está dañado"
    return None


def _can_be_shown(exercise: Exercise, rehearse: Rehearsal) -> bool:
    # Types alone do not make a figure drawable or a key one of the options: trying it is the only complete check.
    try:
        rehearse(exercise)
    except Exception:
        return False
    rubrics = [part.rubric for part in exercise.parts if isinstance(part, TextPart) and part.rubric]
    return bool(exercise.parts) and all(len(rubric.ideas) <= _MOST_IDEAS for rubric in rubrics)


def _mismatched_exams(events: Mapping[str, Event]) -> Iterator[tuple[Event, ...]]:
    """Each group of events that disagree about an exam that was handed in."""
    papers: dict[str, list[MockExamStarted]] = {}
    for event in events.values():
        if isinstance(event, MockExamStarted):
            papers.setdefault(event.stamp.session, []).append(event)
    for handed in events.values():
        if not isinstance(handed, MockExamHandedIn):
            continue
        found = papers.get(handed.stamp.session, [])
        if len(found) != 1 or len(found[0].items) != len(handed.items):
            yield handed, *found
            continue
        (paper,) = found
        for asked, given in zip(paper.items, handed.items, strict=True):
            answered = events.get(given.attempt or "")
            if isinstance(answered, Answered) and len(answered.parts) != len(asked.exercise.parts):
                yield answered, handed, paper
