"""Kills drills, quick drills, lessons, plans and mock exams at random moments: nothing acknowledged may be lost.

Run: python benchmarks/faults.py [KILLS]
"""

import json
import os
import re
import subprocess
import sys
import tempfile
import time
from collections import Counter
from itertools import cycle
from pathlib import Path
from random import Random

import msgspec

from parcial_cli.store.log import Log, open_log
from parcial_cli.store.mock_exam import MockExamStore
from parcial_cli.store.rescue import stored_rows
from parcial_cli.study.attempts import attempts_in
from parcial_cli.study.events import Event, LessonTaken

QUESTIONS = 60
# An answer is acknowledged once anything follows its echo.
ACKNOWLEDGED = re.compile(r"^> (\d+)\n(?=.)", re.MULTILINE | re.DOTALL)
COMMANDS = ("simulacro", f"drill -n {QUESTIONS}", f"drill --rapido -n {QUESTIONS}", "aprender t", "plan")


def bank(kill: int) -> str:
    """With new concepts each time, so that their lessons are still to be taken."""
    names = {number: f"c{kill}-{number}" for number in range(QUESTIONS)}
    concepts = [{"id": name, "titulo": name} for name in names.values()]
    questions = [
        {"id": f"q{number}", "tipo": "cuenta", "enunciado": f"Cuenta {number}", "respuesta": 1, "conceptos": [name]}
        for number, name in names.items()
    ]
    lessons = [{"concepto": name, "pregunta": f"q{number}", "pantallas": ["Uno."]} for number, name in names.items()]
    return json.dumps({"banco": "b", "tema": "t", "conceptos": concepts, "preguntas": questions, "lecciones": lessons})


def killed(folder: Path, line: str, typed: str, rng: Random) -> str:
    """Run until a random moment, and return what was shown by then."""
    (folder / "typed").write_text(typed, encoding="utf-8")
    command = [sys.executable, "-u", "-m", "parcial_cli", "--banco", str(folder / "bank.yaml"), *line.split()]
    with (folder / "typed").open() as keys, (folder / "shown").open("w") as shown:
        process = subprocess.Popen(command, stdin=keys, stdout=shown, env=os.environ | {"PARCIAL_HOME": str(folder)})
        # Mostly once it is under way, but also while it opens the file.
        deadline = time.monotonic() + (rng.uniform(0, 0.6) if rng.random() < 0.2 else 60)
        size = rng.randrange(3000)  # of the output, so that a slow machine gets as far as a fast one
        while time.monotonic() < deadline and (folder / "shown").stat().st_size <= size and process.poll() is None:
            time.sleep(0.001)
        time.sleep(rng.uniform(0, 0.02))
        assert process.poll() in (None, 0), "it failed by itself"
        process.kill()
        process.wait()
    return (folder / "shown").read_text(encoding="utf-8", errors="replace")


def stored(log: Log) -> tuple[set[str], int, int]:
    """What was typed, how many grades the student gave, and how many lessons were taken."""
    attempts = attempts_in(msgspec.json.decode(row.body, type=Event) for row in stored_rows(log.database))
    parts, desk = [part for attempt in attempts for part in attempt.parts], MockExamStore(log.database)
    unfinished = [typed for session in desk.sessions() for typed in desk.answers(session).values()]
    typed = {*unfinished, *(part.typed for part in parts)}
    return typed, sum(part.by == "estudiante" for part in parts), len(log.of_type(LessonTaken))


def main(kills: int = 200) -> None:
    rng, acknowledged, lost = Random(0), Counter(), 0
    grades = lessons = 0
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        for kill, line in zip(range(1, kills + 1), cycle(COMMANDS)):
            (folder / "bank.yaml").write_text(bank(kill), encoding="utf-8")
            numbers = "".join(f"{answer}\n" for answer in range(kill * 100, kill * 100 + QUESTIONS))
            shown = killed(folder, line, "\nb\n" * QUESTIONS if "--rapido" in line else numbers, rng)
            answers, graded = set(ACKNOWLEDGED.findall(shown)), shown.count("✓ Bien")
            taken = shown.count(" · pregunta ─")  # its check follows it
            acknowledged.update({"answers": len(answers), "own grades": graded, "lessons": taken})
            with open_log(folder / "progreso.sqlite3", writable=True) as log:
                assert log.database.run("PRAGMA integrity_check") == [("ok",)]
                due_grades, due_lessons = grades + graded, lessons + taken
                typed, grades, lessons = stored(log)
                lost += len(answers - typed) + max(0, due_grades - grades) + max(0, due_lessons - lessons)
                summary = log.memories()
                log.rebuild_summaries()
                assert log.memories() == summary
    counts = ", ".join(f"{count} {what}" for what, count in acknowledged.items())
    print(f"{kills} kills: {counts} acknowledged; {lost} lost; the database was sound after each")
    sys.exit(bool(lost) or not all(acknowledged.values()))


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
