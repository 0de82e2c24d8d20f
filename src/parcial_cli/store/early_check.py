"""Checks a large file while the student reads, so that the first answer does not wait for it."""

import sqlite3
from contextlib import suppress
from pathlib import Path
from threading import Thread

QUICK_CHECK = "PRAGMA quick_check(1)"


class EarlyCheck:
    def __init__(self, path: Path) -> None:
        self._connection, self._sound = sqlite3.connect(path, check_same_thread=False), False
        self._thread = Thread(target=self._check, daemon=True)
        self._thread.start()

    def _check(self) -> None:
        with suppress(sqlite3.Error, UnicodeError):
            self._sound = self._connection.execute(QUICK_CHECK).fetchall() == [("ok",)]

    def passed(self) -> bool:
        """It waits for the result. False also if the file could not be checked."""
        self._thread.join()
        return self._sound

    def close(self) -> None:
        while self._thread.is_alive():  # an interruption is lost if the check has yet to begin
            self._connection.interrupt()
            self._thread.join(0.001)
        self._connection.close()
