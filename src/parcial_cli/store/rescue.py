"""Reading the log's rows as they are, however damaged they or the file may be."""

from contextlib import closing, suppress
from pathlib import Path
from typing import NamedTuple

from parcial_cli.store.database import DamagedFile, Database

# As bytes, since one text that is not UTF-8 would fail the whole query.
_ROWS = "SELECT CAST(uuid AS BLOB), CAST(question AS BLOB), CAST(body AS BLOB) FROM event"
_LONGEST_GAP = 20_000  # unreadable rows in a run, past which the table is taken to have ended


class Row(NamedTuple):
    uuid: str
    question: str
    body: bytes


class Rescued(NamedTuple):
    rows: list[Row]
    whole: bool  # false when part of the table could not be read


def stored_rows(database: Database) -> list[Row]:
    return [_row(*columns) for columns in database.run(_ROWS)]


def rescue_rows(path: Path) -> Rescued:
    with closing(Database(path, writable=False, rescuing=True)) as database:
        if not database.run("SELECT 1 FROM sqlite_master"):
            return Rescued([], whole=True)
        with suppress(DamagedFile):
            return Rescued(stored_rows(database), whole=True)
        rows: list[Row] = []
        number = last_read = 0
        while (number := number + 1) <= last_read + _LONGEST_GAP:
            with suppress(DamagedFile):
                if found := database.run(f"{_ROWS} WHERE rowid = ?", (number,)):
                    rows.append(_row(*found[0]))
                    last_read = number
        if not rows:
            raise DamagedFile(path)
        return Rescued(rows, whole=False)


def restore_bodies(database: Database, bodies: dict[str, bytes]) -> None:
    rows = [(body.decode(), uuid) for uuid, body in bodies.items()]
    database.run_each("UPDATE event SET body = ? WHERE uuid = ?", rows)


def _row(uuid: bytes | None, question: bytes | None, body: bytes | None) -> Row:
    return Row((uuid or b"").decode(errors="replace"), (question or b"").decode(errors="replace"), body or b"")
