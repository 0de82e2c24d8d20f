import os
import subprocess
import sys
from pathlib import Path

import pytest

from parcial_cli.store import database

COMMAND = [sys.executable, "-m", "parcial_cli"]


def test_two_drills_at_once_on_a_new_home_lose_nothing(bank, small):
    arguments = [*COMMAND, "--banco", bank, "drill", "--id", "corte", "-n", "25"]
    drills = [subprocess.Popen(arguments, stdin=subprocess.PIPE, stdout=subprocess.DEVNULL) for _ in range(2)]
    for drill in drills:
        drill.stdin.write(b":nose\n" * 25)
        drill.stdin.close()
    assert [drill.wait() for drill in drills] == [0, 0]
    assert small("progreso", "--json").json["intentos"] == 50


@pytest.mark.parametrize("arguments", ["banco listar --json", "repaso svm", "drill"])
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
    monkeypatch.setattr(
        database.os, "access", lambda path, mode: mode != os.W_OK
    )  # permissions do not bind a root user
    run = small("drill")
    assert (run.status, run.out, "PARCIAL_HOME" in run.err) == (2, "", True)
    assert small("progreso", "--json").json["intentos"] == 1


def test_after_the_clock_goes_back_the_last_answer_is_still_the_last(small, monkeypatch):
    small("drill", "--id", "uno", typed=["1"])
    monkeypatch.setattr("parcial_cli.study.clock.time.time", lambda: 1_600_000_000.0)
    small("drill", "--id", "uno", typed=["9"])
    assert "1/1" in small("drill", "--errores").out
    assert [small(*command).status for command in ([], ["progreso"], ["repaso", "--errores"])] == [0, 0, 0]


@pytest.mark.parametrize(
    "arguments",
    ["", "progreso", "repaso comparacion", "calc dbscan --help", "drill -n 12 --semilla 1", "simulacro --corto"],
)
def test_forty_columns_are_enough(parcial, monkeypatch, arguments):
    monkeypatch.setenv("COLUMNS", "40")
    monkeypatch.setattr("parcial_cli.ui.terminal.console._console_for", lambda stream: narrow(stream))
    run = parcial(*arguments.split(), typed=[":nose"] * 12)
    assert run.status == 0
    # Commands are left whole, so that they can be pasted.
    assert [line for line in run.out.splitlines() if len(line) > 40 and "  parcial " not in line] == []


def narrow(stream):
    from rich.console import Console

    return Console(file=stream, width=40, height=24, markup=False)


@pytest.mark.parametrize("arguments", ["drill --tipo formula -n 1", "simulacro --corto", "maqueta kfold"])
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
