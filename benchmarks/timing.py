"""Wall time and peak memory of whole processes."""

import os
import pty
import select
import subprocess
import sys
import termios
import time
from collections.abc import Mapping
from dataclasses import dataclass, field
from statistics import median
from typing import NamedTuple

_RSS_PER_MIB = 2**20 if sys.platform == "darwin" else 2**10
# With SSH_CONNECTION and no display, `:figura` opens no browser.
TERMINAL = {"TERM": "xterm-256color", "COLUMNS": "80", "LINES": "24", "SSH_CONNECTION": "benchmark"}
TERMINAL |= dict.fromkeys(("DISPLAY", "WAYLAND_DISPLAY", "PARCIAL_LLM_URL"), "")


class Timing(NamedTuple):
    ms: float
    mib: float


@dataclass
class Job:
    """Timed to its exit; or to printing `until`; or else, `on_terminal`, to taking the keyboard."""

    command: list[str]
    environment: dict[str, str] = field(default_factory=dict)
    until: bytes | None = None
    on_terminal: bool = False

    def run(self) -> Timing:
        environment = os.environ | TERMINAL | self.environment
        if self.on_terminal:
            return self._run_on_terminal(environment)
        start = time.perf_counter()
        with subprocess.Popen(self.command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, env=environment) as process:
            assert process.stdin and process.stdout
            output = b""
            while self.until and not output.rstrip(b"\n").endswith(self.until):
                chunk = os.read(process.stdout.fileno(), 65_536)
                assert chunk, f"{self.command} never printed {self.until!r}"
                output += chunk
            shown = time.perf_counter()
            process.stdin.close()
            process.stdout.read()
            _, status, usage = os.wait4(process.pid, 0)
            assert status == 0, f"{self.command} failed"
        end = shown if self.until else time.perf_counter()
        return Timing((end - start) * 1000, usage.ru_maxrss / _RSS_PER_MIB)

    def _run_on_terminal(self, environment: Mapping[str, str]) -> Timing:
        ours, theirs = pty.openpty()
        start = time.perf_counter()
        with subprocess.Popen(self.command, stdin=theirs, stdout=theirs, env=environment) as process:
            output = b""
            while self.until not in output if self.until else termios.tcgetattr(theirs)[3] & termios.ICANON:
                assert process.poll() is None, f"{self.command} never took the keyboard"
                if select.select([ours], [], [], 0.001)[0]:
                    output += os.read(ours, 65_536)
            elapsed = time.perf_counter() - start
            process.kill()
        os.close(ours)
        os.close(theirs)
        return Timing(elapsed * 1000, 0)


def interleaved(jobs: Mapping[str, Job], rounds: int) -> dict[str, Timing]:
    """Medians, after a warm-up. The jobs take turns, so that a busy moment weighs on all alike."""
    runs = [{name: job.run() for name, job in jobs.items()} for _ in range(rounds + 1)][1:]
    return {name: Timing(*map(median, zip(*(run[name] for run in runs), strict=True))) for name in jobs}
