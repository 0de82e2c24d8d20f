"""What makes events usable beyond their types. An export leaves out exactly what an import would refuse."""

from collections.abc import Callable, Iterator, Mapping, Sequence

import msgspec

from parcial_cli.exercise.exercise import Exercise
from parcial_cli.exercise.parts import TextPart
from parcial_cli.flows.history.file import decode_event
from parcial_cli.store.rescue import Row
from parcial_cli.study import events

Rehearsal = Callable[[Exercise], object]  # shows an exercise to nobody, and raises if it cannot be shown

# Well under what a stamp can hold, since every later event is ordered after the latest one.
_LATEST_TIME = 1e11
_LARGEST_SEED = 2**33
_MOST_IDEAS = 33  # of a rubric: the student ticks each with a key of its own


def stored_event(row: Row) -> events.Event | None:
    """None if it is damaged."""
    try:
        event = decode_event(row.body.decode())
    except (msgspec.DecodeError, UnicodeError, RecursionError):
        return None
    return event if event.stamp.uuid == row.uuid else None


def fault_of(event: events.Event, rehearse: Rehearsal) -> str | None:
    if event.stamp.at > _LATEST_TIME or event.stamp.order > _LATEST_TIME:
        return "la fecha es imposible"
    match event:
        case events.Answered():
            return _fault_in(event.parts) if 0 <= event.seed <= _LARGEST_SEED else "el valor de «semilla» no es válido"
        case events.Graded():
            return _fault_in([event.result])
        case events.MockExamStarted():
            for number, item in enumerate(event.items, 1):
                if not _can_be_shown(item.exercise, rehearse):
                    return f"el ejercicio {number} del simulacro está dañado"
            return None
        case (
            events.Voided()
            | events.HelpShown()
            | events.Suspended()
            | events.LessonTaken()
            | events.DailyMinutesSet()
            | events.ExamDateSet()
        ):
            return None
        case events.MockExamHandedIn():
            return None  # it can only be judged beside its paper, by `mismatched_exams`


def _fault_in(results: Sequence[events.PartResult]) -> str | None:
    for result in results:
        if result.state == "correcta" and not result.score:
            return "a una respuesta correcta le falta su «puntaje»"
    return None


def _can_be_shown(exercise: Exercise, rehearse: Rehearsal) -> bool:
    # Types alone do not make a figure drawable or a key one of the options: trying it is the only complete check.
    try:
        rehearse(exercise)
    except Exception:
        return False
    rubrics = [part.rubric for part in exercise.parts if isinstance(part, TextPart) and part.rubric]
    return bool(exercise.parts) and all(len(rubric.ideas) <= _MOST_IDEAS for rubric in rubrics)


def mismatched_exams(by_uuid: Mapping[str, events.Event]) -> Iterator[tuple[events.Event, ...]]:
    """Each group of events that disagree about an exam that was handed in."""
    papers: dict[str, list[events.MockExamStarted]] = {}
    for event in by_uuid.values():
        if isinstance(event, events.MockExamStarted):
            papers.setdefault(event.stamp.session, []).append(event)
    for handed in by_uuid.values():
        if not isinstance(handed, events.MockExamHandedIn):
            continue
        found = papers.get(handed.stamp.session, [])
        if len(found) != 1 or len(found[0].items) != len(handed.items):
            yield handed, *found
            continue
        (paper,) = found
        for asked, given in zip(paper.items, handed.items, strict=True):
            answered = by_uuid.get(given.attempt or "")
            if isinstance(answered, events.Answered) and len(answered.parts) != len(asked.exercise.parts):
                yield answered, handed, paper
