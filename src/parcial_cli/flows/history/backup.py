"""The copy of a history: all that is sound in it, and an account of the rest."""

from pathlib import Path
from typing import NamedTuple

import msgspec

from parcial_cli.flows.history.soundness import Rehearsal, fault_of, mismatched_exams, stored_event
from parcial_cli.store.rescue import rescue_rows
from parcial_cli.study.chronology import LOG_ORDER
from parcial_cli.study.events import Event, MockExamHandedIn


class Backup(NamedTuple):
    lines: list[str]  # oldest first
    left_out: list[str]  # a name for each event, in Spanish
    whole: bool  # false when there may be more events, in a part of the file that cannot be read


def back_up(path: Path, rehearse: Rehearsal) -> Backup:
    rows, whole = rescue_rows(path)
    events: dict[str, Event] = {}
    lines, left_out = {}, []
    for row in rows:
        if (event := stored_event(row)) and not fault_of(event, rehearse):
            events[row.uuid], lines[row.uuid] = event, msgspec.json.format(row.body, indent=-1).decode()
        else:
            left_out.append(f"{row.uuid} (de la pregunta {row.question})" if row.question else row.uuid)
    # Without its hand-in an exam has no mark, but its answers still count.
    for involved in list(mismatched_exams(events)):
        for event in involved:
            if isinstance(event, MockExamHandedIn) and event.stamp.uuid in events:
                del events[event.stamp.uuid]
                left_out.append(f"{event.stamp.uuid} (la nota de un simulacro; sus respuestas sanas sí van)")
    return Backup([lines[event.stamp.uuid] for event in sorted(events.values(), key=LOG_ORDER)], left_out, whole)
