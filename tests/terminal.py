"""`parcial` in a real pseudo-terminal, with its screen emulated."""

import os
import signal
import sys
import threading
import time

import pexpect
import pyte

PATIENCE = 60


class Terminal:
    def __init__(self, *args, columns=80, rows=24):
        environment = {name: value for name, value in os.environ.items() if name not in ("COLUMNS", "LINES")}
        environment["TERM"] = "xterm-256color"
        self._screen = pyte.Screen(columns, rows)
        self._stream, self.transcript = pyte.Stream(self._screen), ""
        command = ["-m", "parcial_cli", *map(str, args)]
        self.process = pexpect.spawn(
            sys.executable, command, env=environment, dimensions=(rows, columns), encoding="utf-8"
        )
        self.process.delaybeforesend = None

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.close(force=True)

    @property
    def screen(self):
        return "\n".join(line.rstrip() for line in self._screen.display)

    def _read(self):
        try:
            output = self.process.read_nonblocking(65_536, 0.05)
        except pexpect.TIMEOUT:
            return True
        except pexpect.EOF:
            return False
        self.transcript += output
        self._stream.feed(output)
        return True

    def until(self, condition):
        deadline = time.monotonic() + PATIENCE
        while not condition():
            assert self._read() or condition(), self.screen
            assert time.monotonic() < deadline, self.screen

    def see(self, expected):
        self.until(lambda: expected in self.screen)

    def type(self, keys):
        self.process.send(keys)

    def press(self, key):
        """For a prompt that takes one key, and drops what came before it was listening."""
        assert self.process.waitnoecho(PATIENCE)
        self.type(key)

    def paste(self, keys):
        """From a thread, since the program cannot take more input while its output goes unread."""
        threading.Thread(target=self.process.send, args=(keys,), daemon=True).start()

    def resize(self, columns, rows):
        """The screen starts blank, so that whatever shows next was drawn for the new size."""
        self._screen.resize(rows, columns)
        self._screen.erase_in_display(2)
        self.process.setwinsize(rows, columns)

    def kill(self):
        self.process.kill(signal.SIGKILL)
        self.process.wait()

    def status(self):
        self.until(lambda: not self._read())
        return self.process.wait()
