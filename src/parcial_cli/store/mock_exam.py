"""The answers and clock of a mock exam that is still open."""

import msgspec

from parcial_cli.store.database import Database
from parcial_cli.study.events import Seconds

Place = tuple[int, int]  # an exercise and one of its parts, from 0


class MockExamState(msgspec.Struct):
    seconds: list[Seconds]  # spent on each exercise
    place: Place = (0, 0)
    flagged: set[int] = set()


class MockExamStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    def sessions(self) -> list[str]:
        """Of the open exams, oldest first: two terminals may each have started one."""
        return [session for (session,) in self._database.run("SELECT sitting FROM open_exam ORDER BY rowid")]

    def state(self, session: str) -> MockExamState | None:
        """None once it is closed. A damaged one has no clock, which costs none of the answers."""
        rows = self._database.run("SELECT CAST(progress AS BLOB) FROM open_exam WHERE sitting = ?", (session,))
        try:
            return msgspec.json.decode(rows[0][0], type=MockExamState) if rows else None
        except (msgspec.DecodeError, UnicodeError):
            return MockExamState([])

    def start(self, session: str, state: MockExamState) -> None:
        with self._database.transaction():
            self._database.run("INSERT INTO open_exam VALUES (?, ?)", (session, msgspec.json.encode(state).decode()))

    def save(self, session: str, state: MockExamState, changed: dict[Place, str]) -> None:
        """A row per part, so that a second terminal cannot wipe answers it never saw."""
        with self._database.transaction():
            encoded = msgspec.json.encode(state).decode()
            self._database.run("UPDATE open_exam SET progress = ? WHERE sitting = ?", (encoded, session))
            rows = [(session, *place, typed) for place, typed in changed.items()]
            self._database.run_each("REPLACE INTO exam_answer VALUES (?, ?, ?, ?)", rows)

    def answers(self, session: str) -> dict[Place, str]:
        rows = self._database.run(
            "SELECT item, part, CAST(typed AS BLOB) FROM exam_answer WHERE sitting = ?", (session,)
        )
        return {(item, part): typed.decode(errors="replace") for item, part, typed in rows}

    def clear(self, session: str) -> None:
        with self._database.transaction():
            self._database.run("DELETE FROM open_exam WHERE sitting = ?", (session,))
            self._database.run("DELETE FROM exam_answer WHERE sitting = ?", (session,))
