"""The event log, and the summaries kept in step with it."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from datetime import date
from pathlib import Path
from typing import TypeVar

import msgspec

from parcial_cli.store import summaries
from parcial_cli.store.database import DamagedFile, Database
from parcial_cli.study.attempts import Attempt, attempts_in
from parcial_cli.study.clock import Moment
from parcial_cli.study.events import BaseEvent, DailyMinutesSet, Event, ExamDateSet, Key, QuestionEvent, Stamp, new_uuid
from parcial_cli.study.summary import Memory, Tally

_E = TypeVar("_E", bound=BaseEvent)
_T = TypeVar("_T")
_TICK = 0.001


def _json(value: object) -> str:
    return msgspec.json.encode(value).decode()


class Log:
    def __init__(self, database: Database) -> None:
        self.database = database

    def stamp(self, session: str, now: Moment) -> Stamp:
        ((latest,),) = self.database.run("SELECT coalesce(max(position), 0) FROM event")
        return Stamp(uuid=new_uuid(), session=session, at=now.at, offset=now.offset, order=max(now.at, latest + _TICK))

    def append(self, events: Sequence[Event]) -> int:
        """Add those not yet in the log, all or none, and say how many they were."""
        with self.database.transaction():
            if not summaries.are_current(self.database):
                self.rebuild_summaries()
            arriving = summaries.by_question(events)
            before = self._events_of(arriving)
            ((changes,),) = self.database.run("SELECT total_changes()")
            self.database.run_each("INSERT OR IGNORE INTO event VALUES (?, ?, ?, ?, ?, ?, ?)", map(_row, events))
            ((added,),) = self.database.run("SELECT total_changes() - ?", (changes,))
            joined = {key: [*before.get(key, ()), *new] for key, new in arriving.items()}
            summaries.update(self.database, before, joined if added == len(events) else self._events_of(arriving))
        return int(added)

    def _events_of(self, keys: Iterable[Key]) -> summaries.ByQuestion:
        return summaries.by_question(event for key in keys for event in self._events("bank = ? AND question = ?", key))

    def rebuild_summaries(self) -> None:
        with self.database.transaction():
            summaries.rebuild(self.database, summaries.by_question(self._events("bank IS NOT NULL", ())))

    def _summaries(self) -> tuple[list[Memory], list[Tally]]:
        if (found := summaries.read(self.database)) is None:
            self.database.detach_if_read_only()
            self.rebuild_summaries()
            found = summaries.read(self.database)
        if found is None:
            raise DamagedFile(self.database.path)
        return found

    def memories(self) -> dict[Key, Memory]:
        return {(memory.bank, memory.id): memory for memory in self._summaries()[0]}

    def days(self) -> list[Tally]:
        return self._summaries()[1]

    def attempts(self, key: Key) -> list[Attempt]:
        return attempts_in(self._events("bank = ? AND question = ?", key))

    def attempts_of_session(self, session: str) -> list[Attempt]:
        return attempts_in(self._events("sitting = ? AND +bank IS NOT NULL", (session,)))

    def of_type(self, kind: type[_E], session: str | None = None) -> list[_E]:
        """Events that are about no question, oldest first."""
        sql = "SELECT body FROM event WHERE bank IS NULL AND kind = ? AND sitting = coalesce(?, sitting)"
        events = self._decode(sql, (kind.__struct_config__.tag, session), kind)
        return sorted(events, key=lambda event: (event.stamp.order, event.stamp.uuid))

    def exam_date(self) -> date | None:
        settings = self.of_type(ExamDateSet)
        return settings[-1].day if settings else None

    def daily_minutes(self) -> float | None:
        settings = self.of_type(DailyMinutesSet)
        return settings[-1].minutes if settings else None

    def lines(self) -> list[str]:
        """Every event's JSON, oldest first."""
        return [body for (body,) in self.database.run("SELECT body FROM event ORDER BY position, uuid")]

    def _events(self, condition: str, values: Sequence[object]) -> list[Event]:
        with self.database.guard():
            joined = self._joined(f"SELECT body FROM event WHERE {condition}", values)
            return msgspec.json.decode(joined, type=list[Event])

    def _decode(self, sql: str, values: Sequence[object], kind: type[_T]) -> list[_T]:
        with self.database.guard():
            return [msgspec.json.decode(body, type=kind) for (body,) in self.database.run(sql, values)]

    def _joined(self, sql: str, values: Sequence[object] = ()) -> str:
        return f"[{','.join(str(body) for (body,) in self.database.run(sql, values))}]"


def _row(event: Event) -> tuple[object, ...]:
    key = (event.bank, event.id) if isinstance(event, QuestionEvent) else (None, None)
    stamp = event.stamp
    return (stamp.uuid, event.__struct_config__.tag, stamp.session, stamp.order, *key, _json(event))


@contextmanager
def open_log(path: Path, *, writable: bool = False) -> Iterator[Log]:
    """Only a writable log creates the file."""
    database = Database(path, writable=writable)
    try:
        yield Log(database)
    finally:
        database.close()
