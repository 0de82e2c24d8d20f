"""Opening the file safely, and transactions."""

import os
import sqlite3
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from threading import Thread
from typing import Any

import msgspec

from parcial_cli.errors import UserError, describe
from parcial_cli.store import schema

_BUSY_SECONDS = 30
_QUICK_CHECK = "PRAGMA quick_check(1)"
_QUICK_TO_VERIFY = 1_000_000  # bytes; a larger file is verified before its first write instead
_WRITE_FAILURES = {
    "SQLITE_FULL": "el disco está lleno",
    "SQLITE_READONLY": "no hay permiso de escritura",
    "SQLITE_CANTOPEN": "no se puede abrir el archivo o crear otro en su carpeta",
    "SQLITE_BUSY": "otro programa lo tiene bloqueado",
    "SQLITE_IOERR": "el disco falló o está lleno",
}


class DamagedFile(UserError):
    def __init__(self, path: Path) -> None:
        super().__init__(
            f"{path} está dañado o no es un archivo de progreso. No lo toqué: rescatá lo sano con "
            "«parcial datos exportar copia.jsonl», movelo a otra carpeta y seguí con "
            "«parcial datos importar copia.jsonl»."
        )


class _EarlyCheck:
    """Checks a large file while the student reads, so that the first answer does not wait for it."""

    def __init__(self, path: Path) -> None:
        self._connection, self._sound = sqlite3.connect(path, check_same_thread=False), False
        self._thread = Thread(target=self._check, daemon=True)
        self._thread.start()

    def _check(self) -> None:
        with suppress(sqlite3.Error, UnicodeError):
            self._sound = self._connection.execute(_QUICK_CHECK).fetchall() == [("ok",)]

    def passed(self) -> bool:
        """It waits for the result. False also if the file could not be checked."""
        self._thread.join()
        return self._sound

    def close(self) -> None:
        while self._thread.is_alive():  # an interruption is lost if the check has yet to begin
            self._connection.interrupt()
            self._thread.join(0.001)
        self._connection.close()


class Database:
    """Every commit reaches the disk before it returns. A newer or damaged file is refused and never written."""

    def __init__(self, path: Path, *, writable: bool, rescuing: bool = False) -> None:
        """When `rescuing`, the file is neither verified nor upgraded, and can only be read."""
        self.path, self._verified = path, False
        self._early: _EarlyCheck | None = None
        if writable:
            self._require_writable()
        on_disk = writable or (path.exists() and path.stat().st_size > 0)
        with self.guard():
            self._connection = sqlite3.connect(
                path if on_disk else ":memory:", timeout=_BUSY_SECONDS, isolation_level=None
            )
        try:
            if rescuing:
                self.run("PRAGMA query_only = ON")
                self.run("PRAGMA writable_schema = ON")  # or SQLite reads nothing of a file that was cut short
                self._checked_version()
            else:
                self._prepare(verify=on_disk and path.stat().st_size < _QUICK_TO_VERIFY)
            if writable and not self._verified:
                with self.guard():
                    self._early = _EarlyCheck(path)
        except BaseException:
            self.close()
            raise

    def close(self) -> None:
        if self._early:
            self._early.close()
        self._connection.close()

    def _require_writable(self) -> None:
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise self._cannot_save(describe(error)) from None
        if self._is_read_only():
            raise self._cannot_save(_WRITE_FAILURES["SQLITE_READONLY"])

    def _is_read_only(self) -> bool:
        return not all(os.access(path, os.W_OK) for path in (self.path.parent, self.path) if path.exists())

    def detach_if_read_only(self) -> None:
        """Go on with a copy in memory, so that a file that cannot be brought up to date can still be reported on."""
        if self._is_read_only():
            copy = sqlite3.connect(":memory:", isolation_level=None)
            with self.guard():
                self._connection.backup(copy)
            self.close()
            self._connection = copy

    def _prepare(self, *, verify: bool) -> None:
        version = self._checked_version()
        if verify:
            self._verify()
        # Deleting the journal is what commits, and only EXTRA syncs that.
        self.run("PRAGMA synchronous = EXTRA")
        self.run("PRAGMA fullfsync = ON")  # on macOS, a plain fsync stops at the drive's cache
        self.run("PRAGMA cache_size = -131072")  # KiB at most, so that a large import writes each page once
        if version < schema.VERSION:
            self.detach_if_read_only()
            with self.transaction():
                version = self._checked_version()  # again, since another process may have upgraded it
                for upgrade in schema.UPGRADES[version:]:
                    for statement in upgrade:
                        self.run(statement)
                self.run(f"PRAGMA application_id = {schema.APPLICATION_ID}")
                self.run(f"PRAGMA user_version = {schema.VERSION}")

    def _checked_version(self) -> int:
        """It refuses a newer or foreign file."""
        ((owner, version, tables),) = self.run(
            "SELECT *, (SELECT count(*) FROM sqlite_master) FROM pragma_application_id, pragma_user_version"
        )
        if version > schema.VERSION:
            raise UserError(f"{self.path} es de una versión más nueva de parcial. No lo toqué: actualizá el programa.")
        # SQLite takes a file of one byte for an empty database.
        stub = not tables and self.path.is_file() and 0 < self.path.stat().st_size < 100
        if stub or (owner != schema.APPLICATION_ID and (tables or version)) or (tables and version < 1):
            raise DamagedFile(self.path)
        return int(version)

    def _verify(self) -> None:
        if not (self._verified or (self._early and self._early.passed()) or self.run(_QUICK_CHECK) == [("ok",)]):
            raise DamagedFile(self.path)
        self._verified = True

    def run(self, sql: str, values: Sequence[object] = ()) -> list[Any]:
        with self.guard():
            return self._connection.execute(sql, values).fetchall()

    def run_each(self, sql: str, rows: Iterable[Sequence[object]]) -> int:
        """Says how many rows it changed."""
        with self.guard():
            return self._connection.executemany(sql, rows).rowcount

    @contextmanager
    def transaction(self) -> Iterator[None]:
        """All or nothing; an inner one joins the outer."""
        if self._connection.in_transaction:
            yield
            return
        self._verify()
        try:
            self.run("BEGIN IMMEDIATE")
            yield
            self.run("COMMIT")
        finally:
            with self.guard():
                self._connection.rollback()

    @contextmanager
    def guard(self) -> Iterator[None]:
        """Turn a failure of SQLite, or of decoding what it holds, into a message."""
        try:
            yield
        except (sqlite3.ProgrammingError, sqlite3.IntegrityError):
            raise
        except (sqlite3.DatabaseError, msgspec.DecodeError, UnicodeError, RecursionError) as error:
            code = getattr(error, "sqlite_errorname", "")
            reason = next((why for prefix, why in _WRITE_FAILURES.items() if code.startswith(prefix)), None)
            raise (self._cannot_save(reason) if reason else DamagedFile(self.path)) from error

    def _cannot_save(self, reason: str) -> UserError:
        return UserError(
            f"No puedo guardar tu progreso en {self.path}: {reason}. "
            "Lo ya guardado sigue ahí; con PARCIAL_HOME podés usar otra carpeta."
        )
