"""The answers and clock of a mock exam that is still open."""

import msgspec

from parcial_cli.store.database import Database

Place = tuple[int, int]  # an exercise and one of its parts, from 0


class Progress(msgspec.Struct):
    seconds: list[float]  # spent on each exercise
    place: Place = (0, 0)
    flagged: set[int] = set()


class ExamDesk:
    def __init__(self, database: Database) -> None:
        self._database = database

    def open_exam(self) -> tuple[str, Progress] | None:
        for sitting, progress in self._database.run("SELECT sitting, progress FROM open_exam ORDER BY rowid LIMIT 1"):
            with self._database.guard():
                return sitting, msgspec.json.decode(progress, type=Progress)
        return None

    def start(self, sitting: str, progress: Progress) -> None:
        with self._database.transaction():
            self._database.run("INSERT INTO open_exam VALUES (?, ?)", (sitting, msgspec.json.encode(progress).decode()))

    def save(self, sitting: str, progress: Progress, changed: dict[Place, str]) -> None:
        """A row per part, so that a second terminal cannot wipe answers it never saw."""
        with self._database.transaction():
            encoded = msgspec.json.encode(progress).decode()
            self._database.run("UPDATE open_exam SET progress = ? WHERE sitting = ?", (encoded, sitting))
            rows = [(sitting, *place, typed) for place, typed in changed.items()]
            self._database.run_each("REPLACE INTO exam_answer VALUES (?, ?, ?, ?)", rows)

    def answers(self, sitting: str) -> dict[Place, str]:
        rows = self._database.run("SELECT item, part, typed FROM exam_answer WHERE sitting = ?", (sitting,))
        return {(item, part): typed for item, part, typed in rows}

    def clear(self, sitting: str) -> None:
        with self._database.transaction():
            self._database.run("DELETE FROM open_exam WHERE sitting = ?", (sitting,))
            self._database.run("DELETE FROM exam_answer WHERE sitting = ?", (sitting,))
