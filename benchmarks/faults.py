"""Kills drills and mock exams at random moments, and checks that nothing acknowledged is lost.

Run: python benchmarks/faults.py [KILLS]
"""

import os
import re
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from random import Random

import msgspec

from parcial_cli.store.log import Log, open_log
from parcial_cli.store.mock_exam import MockExamStore
from parcial_cli.study.attempts import attempts_in
from parcial_cli.study.events import Event

QUESTIONS = 60
BANK = "banco: b\ntema: t\npreguntas:\n" + "".join(
    f"  - {{id: q{number}, tipo: cuenta, enunciado: Cuenta {number}, respuesta: 1}}\n" for number in range(QUESTIONS)
)
# An answer is acknowledged once anything follows its echo.
ACKNOWLEDGED = re.compile(r"^> (\d+)\n(?=.)", re.MULTILINE | re.DOTALL)


def killed(folder: Path, arguments: list[str], answers: range, rng: Random) -> set[str]:
    """Run until a random moment, and return the answers acknowledged by then."""
    (folder / "typed").write_text("".join(f"{answer}\n" for answer in answers), encoding="utf-8")
    command = [sys.executable, "-m", "parcial_cli", "--banco", str(folder / "bank.yaml"), *arguments]
    with (folder / "typed").open() as typed, (folder / "shown").open("w") as shown:
        process = subprocess.Popen(command, stdin=typed, stdout=shown, env=os.environ | {"PARCIAL_HOME": str(folder)})
        # Mostly once it is under way, but also while it opens the file.
        while rng.random() > 0.002 and not (folder / "shown").stat().st_size and process.poll() is None:
            time.sleep(0.001)
        time.sleep(rng.uniform(0, 0.15))
        assert process.poll() in (None, 0), "it failed by itself"
        process.kill()
        process.wait()
    return set(ACKNOWLEDGED.findall((folder / "shown").read_text(encoding="utf-8", errors="replace")))


def stored(log: Log) -> set[str]:
    attempts = attempts_in(msgspec.json.decode(line, type=Event) for line in log.lines())
    desk = MockExamStore(log.database)
    unfinished = desk.answers(found[0]).values() if (found := desk.open_exam()) else ()
    return {*unfinished, *(part.typed for attempt in attempts for part in attempt.parts)}


def main(kills: int = 200) -> None:
    rng, acknowledged, lost = Random(0), 0, 0
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        (folder / "bank.yaml").write_text(BANK, encoding="utf-8")
        for kill in range(1, kills + 1):
            arguments = ["simulacro"] if kill % 2 else ["drill", "-n", str(QUESTIONS)]
            answers = killed(folder, arguments, range(kill * 100, kill * 100 + QUESTIONS), rng)
            with open_log(folder / "progreso.sqlite3", writable=True) as log:
                assert log.database.run("PRAGMA integrity_check") == [("ok",)]
                acknowledged, lost = acknowledged + len(answers), lost + len(answers - stored(log))
                summary = log.memories()
                log.rebuild_summaries()
                assert log.memories() == summary
    print(f"{kills} kills: {acknowledged} answers acknowledged, {lost} lost; the database was sound after each")
    sys.exit(bool(lost))


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
