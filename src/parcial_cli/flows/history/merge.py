"""Merging a history file into the log: a union, all or nothing, of events that the program can show."""

from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

import msgspec
from msgspec.structs import replace

from parcial_cli.flows.history.file import HistoryError
from parcial_cli.flows.history.settings import SettingChoice, choose_settings
from parcial_cli.flows.history.soundness import Rehearsal, fault_of, mismatched_exams, stored_event
from parcial_cli.store.log import Log
from parcial_cli.store.rescue import restore_bodies, stored_rows
from parcial_cli.study.clock import now
from parcial_cli.study.events import Event


class Merged(NamedTuple):
    added: list[Event]
    repaired: int  # events that were damaged in the log and sound in the file
    settings: list[SettingChoice]


def merge_history(log: Log, path: Path, lines: Mapping[int, Event], rehearse: Rehearsal) -> Merged:
    """Add the events that the log lacks. `lines` has the file's, by line number."""
    with log.database.transaction():
        stored = {row.uuid: stored_event(row) for row in stored_rows(log.database)}
        events = {uuid: event for uuid, event in stored.items() if event}
        settings = list(choose_settings(events.values(), lines.values(), now().at))
        new = _take_new(path, lines, events, rehearse)
        if repaired := {uuid: msgspec.json.encode(events[uuid]) for uuid in stored if uuid in new}:
            restore_bodies(log.database, repaired)
            log.rebuild_summaries()
        added = [events[uuid] for uuid in new if uuid not in repaired]
        log.append(added)
        for kept in (choice.kept for choice in settings if choice.outranked):
            # Last in the log, but with the time when it was decided, which the next merge will compare.
            log.append([replace(kept, stamp=replace(log.stamp(kept.stamp.session), at=kept.stamp.at))])
    return Merged(added, len(repaired), settings)


def _take_new(path: Path, lines: Mapping[int, Event], events: dict[str, Event], rehearse: Rehearsal) -> dict[str, int]:
    """Put in `events` those that it lacks, and give the line of each."""
    new: dict[str, int] = {}
    for number, event in lines.items():
        uuid = event.stamp.uuid
        if uuid not in events:
            if fault := fault_of(event, rehearse):
                raise HistoryError(path, fault, number)
            events[uuid], new[uuid] = event, number
        elif events[uuid] != event:
            other = f"el de la línea {new[uuid]}" if uuid in new else "uno de tu historial"
            raise HistoryError(path, f"el registro tiene el mismo uuid que {other}, con otro contenido", number)
    for involved in mismatched_exams(events):
        if numbers := [new[event.stamp.uuid] for event in involved if event.stamp.uuid in new]:
            raise HistoryError(path, "lo entregado en un simulacro no coincide con sus enunciados", numbers[0])
    return new
