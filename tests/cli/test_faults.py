import os
import subprocess
import sys
from pathlib import Path

import pytest
from rich.console import Console

from parcial_cli import paths
from parcial_cli.store import database
from parcial_cli.store.log import open_log
from parcial_cli.study.events import LessonTaken

COMMAND = [sys.executable, "-m", "parcial_cli"]


def test_drills_a_lesson_and_a_plan_at_once_on_a_new_home_lose_nothing(parcial):
    drill = "drill --id arboles-cuenta-ganancia -n 25"
    typed = {drill: ":nose\n" * 25, f"{drill} --rapido": "\nb\n" * 25, "aprender gini": ":nose\n", "plan": ""}
    runs = [
        subprocess.Popen([*COMMAND, *line.split()], stdin=subprocess.PIPE, stdout=subprocess.DEVNULL) for line in typed
    ]
    for run, lines in zip(runs, typed.values(), strict=True):
        run.stdin.write(lines.encode())
        run.stdin.close()
    assert [run.wait() for run in runs] == [0, 0, 0, 0]
    assert parcial("progreso", "--json").json["intentos"] == 51
    with open_log(paths.database()) as log:
        assert [lesson.concept for lesson in log.of_type(LessonTaken)] == ["gini"]


@pytest.mark.parametrize("arguments", ["banco listar --json", "drill", "drill --rapido", "aprender gini", "plan"])
def test_a_closed_pipe_ends_quietly(arguments):
    reading, writing = os.pipe()
    os.close(reading)
    run = subprocess.run([*COMMAND, *arguments.split()], input=b"", stdout=writing, stderr=subprocess.PIPE)
    os.close(writing)
    assert b"Traceback" not in run.stderr
    assert b"Exception" not in run.stderr


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs /dev/full")
def test_output_to_a_full_disk_gets_one_line():
    with Path("/dev/full").open("w") as full:
        run = subprocess.run(
            [*COMMAND, "calc", "gini", "9", "5"], stdout=full, stderr=subprocess.PIPE, encoding="utf-8"
        )
    assert (run.returncode, run.stderr) == (2, "No pude usar la salida: el disco está lleno.\n")


def test_a_read_only_home_is_refused_before_any_question_but_can_still_be_read(small, monkeypatch):
    small("drill", "--id", "uno", typed=["1"])
    # Real permissions would not bind a root user.
    monkeypatch.setattr(database.os, "access", lambda path, mode: mode != os.W_OK)
    run = small("drill")
    assert (run.status, run.out, "PARCIAL_HOME" in run.err) == (2, "", True)
    assert small("progreso", "--json").json["intentos"] == 1


def test_a_read_only_home_refuses_lessons_and_quick_drills_but_gives_a_plan_and_a_search(parcial, monkeypatch):
    parcial("aprender", "gini", typed=[":nose"])
    before = paths.database().read_bytes()
    monkeypatch.setattr(database.os, "access", lambda path, mode: mode != os.W_OK)
    for run in (parcial("aprender", "gini"), parcial("drill", "--rapido")):
        assert (run.status, run.out, "PARCIAL_HOME" in run.err) == (2, "", True)
    assert parcial("plan", "--json").json["preguntas"]
    assert parcial("buscar", "gini", "--json").json
    assert paths.database().read_bytes() == before


@pytest.mark.parametrize(("arguments", "typed"), [("aprender gini", [":nose"]), ("drill --rapido", ["", "b"])])
def test_a_full_disk_stops_a_lesson_or_a_quick_drill_with_one_line(parcial, monkeypatch, arguments, typed):
    parcial("drill", "--id", "svm-kernel", typed=[":nose"])
    with open_log(paths.database(), writable=True) as log:  # so that any event needs new pages
        log.database.run("CREATE TABLE ballast (bytes)")
        log.database.run(
            "CREATE TRIGGER fill AFTER INSERT ON event BEGIN INSERT INTO ballast VALUES (zeroblob(99999)); END"
        )
    connect = database.sqlite3.connect

    def without_room(*args, **options):
        connection = connect(*args, **options)
        connection.execute("PRAGMA max_page_count = 1")  # it never goes below the present size
        return connection

    with monkeypatch.context() as patched:
        patched.setattr(database.sqlite3, "connect", without_room)
        run = parcial(*arguments.split(), typed=typed)
    assert (run.status, run.err.count("\n"), "lleno" in run.err, "✓ Bien" in run.out) == (2, 1, True, False)
    assert parcial("progreso", "--json").json["intentos"] == 1


@pytest.mark.parametrize("arguments", ["aprender gini", "drill --rapido"])
def test_a_pasted_megabyte_costs_nothing_in_a_lesson_or_a_quick_drill(parcial, arguments):
    run = parcial(*arguments.split(), typed=["1" * 2**20] * 2)
    assert (run.status, len(run.out) < 20_000) == (0, True)
    assert parcial("progreso", "--json").json["intentos"] == 0


def test_after_the_clock_goes_back_lessons_and_the_plan_go_on(parcial, monkeypatch):
    assert parcial("examen", "mañana", "--minutos-por-dia", 60).status == 0
    parcial("aprender", "gini", typed=[":nose"])
    monkeypatch.setattr("parcial_cli.study.clock.time.time", lambda: 1_600_000_000.0)
    parcial("drill", "--rapido", "-n", 1, typed=["", "b"])
    assert [parcial(*command).status for command in ([], ["aprender"], ["buscar", "gini"])] == [0, 0, 0]
    assert parcial("plan", "--json").json["preguntas"]
    assert parcial("progreso", "--json").json["intentos"] == 2


def test_after_the_clock_goes_back_the_last_answer_is_still_the_last(small, monkeypatch):
    small("drill", "--id", "uno", typed=["1"])
    monkeypatch.setattr("parcial_cli.study.clock.time.time", lambda: 1_600_000_000.0)
    small("drill", "--id", "uno", typed=["9"])
    assert "1/1" in small("drill", "--errores").out
    assert [small(*command).status for command in ([], ["progreso"], ["repaso", "--errores"])] == [0, 0, 0]


@pytest.mark.parametrize(
    "arguments",
    [
        *("", "progreso", "repaso comparacion", "calc dbscan --help", "drill -n 12 --semilla 1", "simulacro --corto"),
        *("plan", "buscar sesgo", "aprender arboles", "drill --rapido -n 6 --semilla 1"),
    ],
)
def test_forty_columns_are_enough(parcial, monkeypatch, arguments):
    monkeypatch.setenv("COLUMNS", "40")
    monkeypatch.setattr("parcial_cli.ui.terminal.console._console_for", narrow)
    run = parcial(*arguments.split(), typed=[":nose"] * 12)
    assert run.status == 0
    # Commands are left whole, so that they can be pasted.
    assert [line for line in run.out.splitlines() if len(line) > 40 and "  parcial " not in line] == []


def narrow(stream):
    return Console(file=stream, width=40, height=24, markup=False)


@pytest.mark.parametrize(
    "arguments", ["drill --tipo formula -n 1", "simulacro --corto", "maqueta kfold", "aprender gini"]
)
def test_nothing_needs_what_windows_lacks(arguments):
    script = (
        "import os, signal, sys\n"
        "sys.modules['termios'] = None\n"
        "vars(os).pop('fork', None), vars(signal).pop('SIGALRM', None)\n"
        "from parcial_cli.cli.main import main\n"
        "main()"
    )
    run = subprocess.run(
        [sys.executable, "-c", script, *arguments.split()], input=b"1\n:entregar\n", capture_output=True
    )
    assert (run.returncode, run.stderr) == (0, b"")
