"""The event log, and the summaries kept in step with it."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing, contextmanager
from datetime import date
from pathlib import Path
from typing import TypeVar

import msgspec

from parcial_cli import paths
from parcial_cli.store import summaries
from parcial_cli.store.database import DamagedFile, Database
from parcial_cli.study import events
from parcial_cli.study.attempts import Attempt, attempts_in
from parcial_cli.study.chronology import LOG_ORDER
from parcial_cli.study.clock import Moment, now
from parcial_cli.study.summary import Memory, Tally

_E = TypeVar("_E", bound=events.BaseEvent)
_TICK = 0.001  # seconds of `orden` between events, when the clock went back


class Log:
    def __init__(self, database: Database) -> None:
        self.database = database

    def stamp(self, session: str = "", moment: Moment | None = None) -> events.Stamp:
        """Unless told otherwise, of this moment and in a session of its own."""
        session, moment = session or events.new_uuid(), moment or now()
        ((latest,),) = self.database.run("SELECT coalesce(max(position), 0) FROM event")
        order = max(moment.at, latest + _TICK)
        return events.Stamp(uuid=events.new_uuid(), session=session, at=moment.at, offset=moment.offset, order=order)

    def append(self, batch: Sequence[events.Event]) -> int:
        """Add those not yet in the log, all or none, and say how many they were."""
        with self.database.transaction():
            if not summaries.are_current(self.database):
                self.rebuild_summaries()
            arriving = summaries.by_question(batch)
            before = self._events_of(arriving)
            added = self.database.run_each("INSERT OR IGNORE INTO event VALUES (?, ?, ?, ?, ?, ?, ?)", map(_row, batch))
            if added == len(batch):  # which spares a large import from reading them all back
                after = {key: [*before.get(key, ()), *new] for key, new in arriving.items()}
            else:
                after = self._events_of(arriving)
            summaries.update(self.database, before, after)
        return added

    def _events_of(self, keys: Iterable[events.Key]) -> dict[events.Key, list[events.QuestionEvent]]:
        return summaries.by_question(event for key in keys for event in self._events("bank = ? AND question = ?", key))

    def rebuild_summaries(self) -> None:
        with self.database.transaction():
            summaries.rebuild(self.database, summaries.by_question(self._events("bank IS NOT NULL")))

    def _summaries(self) -> tuple[list[Memory], list[Tally]]:
        if (found := summaries.read(self.database)) is None:
            self.database.detach_if_read_only()
            self.rebuild_summaries()
            found = summaries.read(self.database)
        if found is None:
            raise DamagedFile(self.database.path)
        return found

    def memories(self) -> dict[events.Key, Memory]:
        return {(memory.bank, memory.id): memory for memory in self._summaries()[0]}

    def days(self) -> list[Tally]:
        return self._summaries()[1]

    def attempts(self, key: events.Key) -> list[Attempt]:
        return attempts_in(self._events("bank = ? AND question = ?", key))

    def attempts_of_session(self, session: str) -> list[Attempt]:
        # The plus sign makes SQLite use the index of sittings, not that of questions.
        return attempts_in(self._events("sitting = ? AND +bank IS NOT NULL", (session,)))

    def of_type(self, kind: type[_E], session: str | None = None) -> list[_E]:
        """Events that are about no question, oldest first."""
        sql = "SELECT body FROM event WHERE bank IS NULL AND kind = ? AND sitting = coalesce(?, sitting)"
        rows = self.database.run(sql, (kind.__struct_config__.tag, session))
        with self.database.guard():
            return sorted((msgspec.json.decode(body, type=kind) for (body,) in rows), key=LOG_ORDER)

    def exam_date(self) -> date | None:
        settings = self.of_type(events.ExamDateSet)
        return settings[-1].day if settings else None

    def daily_minutes(self) -> float | None:
        settings = self.of_type(events.DailyMinutesSet)
        return settings[-1].minutes if settings else None

    def _events(self, condition: str, values: Sequence[object] = ()) -> list[events.Event]:
        rows = self.database.run(f"SELECT body FROM event WHERE {condition}", values)
        with self.database.guard():
            return [events.event_decoder().decode(body) for (body,) in rows]


def _row(event: events.Event) -> tuple[object, ...]:
    key = (event.bank, event.id) if isinstance(event, events.QuestionEvent) else (None, None)
    stamp, body = event.stamp, msgspec.json.encode(event).decode()
    return (stamp.uuid, event.__struct_config__.tag, stamp.session, stamp.order, *key, body)


@contextmanager
def open_log(path: Path | None = None, *, writable: bool = False) -> Iterator[Log]:
    """Only a writable log creates the file."""
    with closing(Database(path or paths.database(), writable=writable)) as database:
        yield Log(database)
