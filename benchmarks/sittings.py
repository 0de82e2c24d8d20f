"""A student at a real terminal, who thinks before each key. A wait runs from that key until the next prompt."""

import json
import os
import pty
import re
import select
import subprocess
import tempfile
import termios
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from random import Random
from typing import NamedTuple

from timing import TERMINAL, Job

THOUGHT = 3  # seconds
_PATIENCE = 120
# prompt_toolkit turns bracketed paste on as it draws a prompt, and off as it leaves it.
_PROMPT_OPENS, _PROMPT_CLOSES = b"\x1b[?2004h", b"\x1b[?2004l"
_ESCAPE = re.compile(r"\x1b\[[\d;?]*[a-zA-Z]")


class Wait(NamedTuple):
    what: str
    ms: float
    at: str  # the question last asked


class Sitting:
    def __init__(self, terminal: int, prompter: Path) -> None:
        self._terminal, self._prompter = terminal, prompter
        self.waits: list[Wait] = []
        self.over = False
        self._read(after=b"")

    @property
    def asked(self) -> dict:
        return json.loads(self._prompter.read_text(encoding="utf-8") or "{}")

    def _chunk(self, patience: float) -> bytes:
        try:
            return os.read(self._terminal, 65_536) if select.select([self._terminal], [], [], patience)[0] else b""
        except OSError:  # the program has ended
            self.over = True
            return b""

    def _read(self, after: bytes) -> None:
        self._output, deadline = b"", time.monotonic() + _PATIENCE
        while not self.over and _PROMPT_OPENS not in self._output[max(0, self._output.find(after)) :]:
            self._output += self._chunk(1)
            assert time.monotonic() < deadline, self.screen

    def _pause(self, seconds: float) -> None:
        deadline = time.monotonic() + seconds
        while not self.over and (left := deadline - time.monotonic()) > 0:
            self._output += self._chunk(left)

    @property
    def screen(self) -> str:
        """What was printed since the last key."""
        return " ".join(_ESCAPE.sub(" ", self._output.decode(errors="replace")).split())

    def press(self, what: str, typed: str = "", key: str = "\r") -> None:
        self._pause(THOUGHT / 2)
        if self.over:
            return
        os.write(self._terminal, typed.encode())
        self._pause(THOUGHT / 2)
        start = time.perf_counter()
        os.write(self._terminal, key.encode())
        self._read(after=_PROMPT_CLOSES)
        if not self.over:
            self.waits.append(Wait(what, (time.perf_counter() - start) * 1000, self.asked.get("id", "")))
        self._pause(0.1)


@contextmanager
def _sitting(job: Job) -> Iterator[Sitting]:
    ours, theirs = pty.openpty()
    termios.tcsetwinsize(theirs, (24, 80))
    with tempfile.NamedTemporaryFile() as prompter:
        environment = os.environ | TERMINAL | job.environment | {"PROMPTER": prompter.name}
        with subprocess.Popen(job.command, stdin=theirs, stdout=theirs, env=environment) as process:
            os.close(theirs)
            try:
                yield (sitting := Sitting(ours, Path(prompter.name)))
                assert not sitting.over or process.wait() == 0, sitting.screen
            finally:
                process.kill()
                os.close(ours)


Student = Callable[[Sitting, Random], None]


def sit(student: Student, job: Job, seed: int) -> list[Wait]:
    with _sitting(job) as sitting:
        student(sitting, Random(seed))
    return sitting.waits


def _settle(sitting: Sitting, what: str) -> bool:
    """Give the grade that the program asks for, if it does."""
    keys = [key for key, sign in (("c", "c: confirmar"), ("b", "b: bien")) if sign in sitting.screen]
    for key in keys:
        sitting.press(what, key=key)
    return bool(keys)


def drill(sitting: Sitting, rng: Random) -> None:
    first = True
    while not sitting.over:
        if _settle(sitting, "next"):
            continue
        if "Enter para seguir" in sitting.screen:
            sitting.press("next")
        elif rng.random() < 0.25 and not first:
            sitting.press("feedback", ":nose")
        else:
            written = sitting.asked["written"]
            sitting.press("first grade" if first else "grade" if written else "feedback", sitting.asked["answer"])
        first = False


def quick(sitting: Sitting, rng: Random) -> None:
    while not sitting.over:
        sitting.press("quick", key=rng.choice("bbm") if "b: bien" in sitting.screen else " ")


def mock_exam(sitting: Sitting, rng: Random) -> None:
    sitting.press("exam")
    while "Un número va" not in sitting.screen:
        sitting.press("exam", sitting.asked["answer"])
    sitting.press("hand in", ":entregar")


def lessons(sitting: Sitting, rng: Random) -> None:
    for _ in range(30):
        if not _settle(sitting, "lesson"):
            sitting.press("lesson", "" if "Enter para" in sitting.screen else sitting.asked.get("answer", ""))


DRILL_COMMANDS = (":ayuda", ":pista", ":ver", ":figura", ":explicar", ":buscar qué es el sesgo", ":maqueta")
DRILL_COMMANDS += (":paso", ":deshacer", ":saltar", ":suspender", ":nose")
EXAM_COMMANDS = (":sig", ":ant", ":ir 3", ":marcar", ":borrar", ":lista")
_WAYS_BACK = {":explicar": (":saltar", "\r"), ":buscar": ("", "\r"), ":maqueta": ("", "q")}


def drill_commands(sitting: Sitting, rng: Random) -> None:
    for command in DRILL_COMMANDS:
        sitting.press(name := command.split()[0], command)
        if name in _WAYS_BACK:
            sitting.press("", *_WAYS_BACK[name])


def exam_commands(sitting: Sitting, rng: Random) -> None:
    sitting.press("")
    for command in EXAM_COMMANDS:
        sitting.press(command.split()[0], command)
