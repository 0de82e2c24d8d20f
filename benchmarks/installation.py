"""The program and its peers in two new environments, and the four situations in which it is timed."""

import json
import os
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

from timing import Job

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent


class Situation(NamedTuple):
    title: str
    large: bool
    history: bool


PLAIN, HISTORY, LARGE, BOTH = SITUATIONS = (
    Situation("Built-in bank", False, False),
    Situation("With 100,000 attempts", False, True),
    Situation("Ten times the bank", True, False),
    Situation("Both", True, True),
)


class Installation:
    def __init__(self, work: Path) -> None:
        self.work, self.data = work, work / "data"
        self.python, self.peer_python = work / "ours/bin/python", work / "peers/bin/python"

    def set_up(self) -> None:
        for python, packages in ((self.python, [f"{ROOT}[pdf]"]), (self.peer_python, ["anki", "math-verify"])):
            if not python.exists():
                subprocess.run([sys.executable, "-m", "venv", python.parent.parent], check=True)
                self._install(python, "--constraint", str(ROOT / "constraints.txt"), *packages)
        self._install(self.python, "--force-reinstall", "--no-deps", str(ROOT))
        shutil.rmtree(self.data, ignore_errors=True)
        self.data.mkdir()
        self.probe(self.python, "workloads.py", str(self.data))
        self.probe(self.peer_python, "peers.py", "collect", str(self.data / "cards.anki2"))
        time.sleep(2.5)  # the bank cache distrusts files changed in the last two seconds
        for situation in SITUATIONS:
            if situation.history:
                shutil.copytree(self.data / "history", self.home(situation))
            if situation == BOTH:  # its index takes a while
                shutil.copytree(self.home(LARGE) / "cache", self.home(BOTH) / "cache")
            self.parcial("buscar sesgo", situation).run()

    def _install(self, python: Path, *arguments: str) -> None:
        subprocess.run([python, "-m", "pip", "install", "--quiet", *arguments], check=True, capture_output=True)

    def probe(self, python: Path, script: str, *arguments: str) -> dict[str, float]:
        environment = os.environ | {"PARCIAL_HOME": str(self.data / "probe"), "PYTHONPATH": ""}
        output = subprocess.check_output([python, HERE / script, *arguments], env=environment)
        return dict(json.loads(output or "{}"))

    def home(self, situation: Situation) -> Path:
        return self.data / f"home-{SITUATIONS.index(situation)}"

    def new_home(self, like: Situation | None = None) -> Path:
        home = Path(tempfile.mkdtemp(dir=self.data))
        return shutil.copytree(self.home(like), home, dirs_exist_ok=True) if like else home

    def parcial(self, line: str, situation: Situation = PLAIN, home: Path | None = None, **how: object) -> Job:
        environment = {
            "PARCIAL_HOME": str(home or self.home(situation)),
            "PYTHONPATH": str(self.data / "tenfold") if situation.large else "",
        }
        arguments = [word.format(data=self.data) for word in line.split()]
        return Job([str(self.work / "ours/bin/parcial"), *arguments], environment, **how)  # type: ignore[arg-type]

    def prompted(self, line: str, situation: Situation, home: Path) -> Job:
        job = self.parcial(line, situation, home)
        job.command[:1] = str(self.python), str(HERE / "prompter.py")
        return job
