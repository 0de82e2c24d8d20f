"""The event log, and the summaries kept in step with it."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from datetime import date
from pathlib import Path
from typing import TypeVar

import msgspec

from parcial_cli.store.database import Database
from parcial_cli.study.attempts import Attempt, attempts_in
from parcial_cli.study.clock import Moment
from parcial_cli.study.events import BaseEvent, Event, ExamDateSet, Key, QuestionEvent, Stamp, new_uuid
from parcial_cli.study.summary import Memory, Tally, remember, tallies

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
        keys = {(event.bank, event.id) for event in events if isinstance(event, QuestionEvent)}
        with self.database.transaction():
            before = {key: list(tallies(self.attempts(key))) for key in keys}
            ((changes,),) = self.database.run("SELECT total_changes()")
            self.database.run_each("INSERT OR IGNORE INTO event VALUES (?, ?, ?, ?, ?, ?, ?)", map(_row, events))
            ((added,),) = self.database.run("SELECT total_changes() - ?", (changes,))
            for key in keys if added else ():
                self._summarise(key, before[key])
        return int(added)

    def _summarise(self, key: Key, replaced: Iterable[Tally]) -> None:
        attempts = self.attempts(key)
        if attempts:
            self.database.run("REPLACE INTO memory VALUES (?, ?, ?)", (*key, _json(remember(attempts))))
        else:
            self.database.run("DELETE FROM memory WHERE bank = ? AND question = ?", key)
        self.database.run_each(
            """INSERT INTO tally VALUES (?, ?, ?, ?, ?) ON CONFLICT (day) DO UPDATE SET
            attempts = attempts + excluded.attempts, graded = graded + excluded.graded,
            credit = credit + excluded.credit, seconds = seconds + excluded.seconds""",
            [
                (tally.day, sign * tally.attempts, sign * tally.graded, sign * tally.credit, sign * tally.seconds)
                for sign, group in ((-1, replaced), (1, tallies(attempts)))
                for tally in group
            ],
        )

    def rebuild_summaries(self) -> None:
        with self.database.transaction():
            self.database.run("DELETE FROM memory")
            self.database.run("DELETE FROM tally")
            for key in self.database.run("SELECT DISTINCT bank, question FROM event WHERE bank IS NOT NULL"):
                self._summarise(key, ())

    def memories(self) -> dict[Key, Memory]:
        try:
            memories = msgspec.json.decode(self._joined("SELECT body FROM memory"), type=list[Memory])
        except msgspec.DecodeError:
            self.rebuild_summaries()
            memories = self._decode("SELECT body FROM memory", (), Memory)
        return {(memory.bank, memory.id): memory for memory in memories}

    def days(self) -> list[Tally]:
        return [Tally(*row) for row in self.database.run("SELECT * FROM tally WHERE attempts > 0 ORDER BY day")]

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
