"""The `memory` and `tally` tables: kept in step with the log, and rebuilt when stale or damaged."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence

import msgspec
from msgspec.structs import astuple

from parcial_cli.store import schema
from parcial_cli.store.database import DamagedFile, Database
from parcial_cli.study.events import Event, Key, QuestionEvent
from parcial_cli.study.summary import RULES, Memory, Tally, summarise

ByQuestion = Mapping[Key, Sequence[QuestionEvent]]


class _DayChange(msgspec.Struct):
    attempts: int = 0
    graded: float = 0.0
    credit: float = 0.0
    seconds: float = 0.0

    def add(self, tally: Tally, sign: int) -> None:
        self.attempts += sign * tally.attempts
        self.graded += sign * tally.graded
        self.credit += sign * tally.credit
        self.seconds += sign * tally.seconds


def by_question(events: Iterable[Event]) -> dict[Key, list[QuestionEvent]]:
    grouped: defaultdict[Key, list[QuestionEvent]] = defaultdict(list)
    for event in events:
        if isinstance(event, QuestionEvent):
            grouped[event.bank, event.id].append(event)
    return dict(grouped)


def read(database: Database) -> tuple[list[Memory], list[Tally]] | None:
    """None if other rules made them, or they cannot be read, or they disagree."""
    try:
        with database.guard():
            if not are_current(database):
                return None
            # One statement, so that another terminal cannot write between the two tables.
            ((bodies, rows),) = database.run(
                """SELECT (SELECT '[' || coalesce(group_concat(body), '') || ']' FROM memory),
                (SELECT '[' || coalesce(group_concat(
                    printf('[%s,%s,%s,%s,%s]', day, attempts, graded, credit, seconds)), '') || ']' FROM tally)"""
            )
            memories, days = msgspec.json.decode(bodies, type=list[Memory]), msgspec.json.decode(rows, type=list[Tally])
    except DamagedFile:
        return None
    if sum(memory.attempts for memory in memories) != sum(day.attempts for day in days):
        return None
    return memories, sorted((day for day in days if day.attempts), key=lambda day: day.day)


def are_current(database: Database) -> bool:
    tables = {name for (name,) in database.run("SELECT name FROM sqlite_master")}
    return schema.SUMMARY_TABLES.keys() <= tables and database.run("SELECT * FROM summary_rules") == [(RULES,)]


def rebuild(database: Database, events: ByQuestion) -> None:
    for table, columns in schema.SUMMARY_TABLES.items():
        database.run(f"DROP TABLE IF EXISTS {table}")
        database.run(f"CREATE TABLE {table} ({columns})")
    database.run("INSERT INTO summary_rules VALUES (?)", (RULES,))
    update(database, {}, events)


def update(database: Database, before: ByQuestion, after: ByQuestion) -> None:
    """Given all the events of the questions that changed, as they were and as they are."""
    changes: defaultdict[int, _DayChange] = defaultdict(_DayChange)
    for events in before.values():
        for tally in summarise(events).tallies:
            changes[tally.day].add(tally, -1)
    memories = []
    for key, events in after.items():
        summary = summarise(events)
        memories.append((*key, msgspec.json.encode(summary.memory).decode()))
        for tally in summary.tallies:
            changes[tally.day].add(tally, 1)
    database.run_each("REPLACE INTO memory VALUES (?, ?, ?)", memories)
    database.run_each(
        """INSERT INTO tally VALUES (?, ?, ?, ?, ?) ON CONFLICT (day) DO UPDATE SET
        attempts = attempts + excluded.attempts, graded = graded + excluded.graded,
        credit = credit + excluded.credit, seconds = seconds + excluded.seconds""",
        [(day, *astuple(change)) for day, change in changes.items() if any(astuple(change))],
    )
