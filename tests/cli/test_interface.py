import json
import os
import re
import subprocess
import sys

import pytest

from parcial_cli.cli.main import COMMANDS

ENGLISH = re.compile(r"\b(Usage|Options|Commands|Arguments|Show|Missing|Invalid|Error:|default|required|Try|TEXT)\b")


def process(*args, typed="", environment=None, python=()):
    command = [sys.executable, *python, "-m", "parcial_cli", *map(str, args)]
    return subprocess.run(
        command, input=typed, capture_output=True, encoding="utf-8", env=os.environ | (environment or {})
    )


@pytest.mark.parametrize("command", ["", *COMMANDS, "banco validar", "datos importar"])
def test_help_is_spanish_and_fits(parcial, command):
    run = parcial(*command.split(), "--help")
    assert run.status == 0
    assert "parcial" in run.out
    assert not ENGLISH.search(run.out)
    assert max(map(len, run.out.splitlines())) <= 80


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        ("dril", "«drill»"),
        ("drill --tema bosting", "«boosting»"),
        ("drill --tema", "necesita un valor"),
        ("drill --temas svm", "«--tema»"),
        ("drill --tipo ensayo", "No existe el tipo"),
        ("drill -n 0", "entre 1 y 1000"),
        ("drill -n diez", "número entero"),
        ("drill --minutos nan", "--minutos"),
        ("drill --errores=1", "no lleva valor"),
        ("drill boosting", "Sobran argumentos"),
        ("drill --id bagging-mtry --tema svm", "No hay preguntas"),
        ("ver", "Falta ID"),
        ("ver nada-que-ver", "No existe la pregunta"),
        ("corregir bagging-mtry a b", "lleva 1 respuesta"),
        ("corregir --lote no-existe.jsonl", "no existe"),
        ("examen 31/2", "No entiendo la fecha"),
        ("simulacro --ver 3", "No existe el simulacro"),
        ("datos", "Falta el comando"),
        ("--banco no-existe drill", "no-existe"),
    ],
)
def test_bad_usage_gets_one_spanish_line(parcial, arguments, said):
    run = parcial(*arguments.split())
    assert (run.status, run.out, run.err.count("\n")) == (2, "", 1)
    assert said in run.err
    assert not ENGLISH.search(run.err)


@pytest.mark.parametrize(
    ("typed", "title"), [("Árboles", "Árboles"), ("RF", "Bagging"), ("agrupamiento", "Clustering")]
)
def test_topics_are_found_by_their_usual_names(parcial, typed, title):
    assert f"1/10 · {title}" in parcial("drill", "--tema", typed).out


def test_the_topic_outside_the_exam_is_drilled_only_when_named(parcial):
    mixed = parcial("drill", "-n", 1000, "--tipo", "vf", typed=[":saltar"] * 1000).out
    assert "El problema de aprendizaje ·" not in mixed
    assert "El problema de aprendizaje ·" in parcial("drill", "--tema", "aprendizaje").out


def test_ver_and_corregir_agree_and_record_nothing(small, home):
    shown = small("ver", "partes", "--json").json
    assert "¿Qué busca?" in shown["enunciado"]
    graded = small("corregir", "partes", *(part["respuesta"] for part in shown["partes"]), "--json").json
    assert (graded["estado"], graded["sugerido"], graded["puntaje"]) == ("correcta", "correcta", 1)
    assert small("corregir", "uno", "-1", "--json").json["estado"] == "incorrecta"
    assert small("corregir", "libre", "algo", "--json").json["sugerido"] is None
    assert not list(home.glob("*.sqlite3"))


def test_a_batch_answers_line_for_line_past_a_bad_one(small, tmp_path):
    lines = ['{"id": "uno", "respuestas": ["1"]}', "{roto", '{"id": "dos", "respuestas": [3]}']
    (tmp_path / "lote").write_text("\r\n".join(lines), encoding="utf-8-sig", newline="")
    run = small("corregir", "--lote", tmp_path / "lote")
    assert [json.loads(line).get("estado") for line in run.out.splitlines()] == ["correcta", None, "incorrecta"]
    assert run.status == 2
    assert "línea 2" in run.err


def test_home_counts_down_and_says_what_to_run(parcial):
    assert "drill --diagnostico" in parcial().out
    parcial("examen", "en", "3", "días")
    parcial("drill", "--tema", "svm", "-n", 1, typed=[":nose"])
    screen = parcial().out
    for expected in ("Faltan 3 días", "simulacro", "parcial drill --minutos"):
        assert expected in screen
    assert "mañana" in parcial("examen", "mañana").out
    assert "ya pasó" in parcial("examen", "2020-01-01").out


@pytest.mark.parametrize("arguments", ["calc gini 9 5", "drill --tema boosting", "drill"])
def test_start_up_loads_no_heavy_library(arguments):
    run = process(*arguments.split(), python=["-X", "importtime"])
    assert run.returncode == 0
    assert " typer\n" in run.stderr
    assert not re.search(r" (sympy|numpy|sklearn|scipy|prompt_toolkit)\n", run.stderr)


def test_a_drill_opens_without_what_follows_an_answer():
    script = "import sys, parcial_cli.cli.drill; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True)
    assert not re.search(r"ui\.(feedback|self_check|drill\.(commands|help|outcome|summary))\b", loaded)


def test_a_legacy_output_encoding_does_not_crash():
    run = process("repaso", "bagging", environment={"PYTHONIOENCODING": "cp1252"})
    assert (run.returncode, "σ" in run.stdout) == (0, True)


@pytest.mark.parametrize(
    ("line", "offered"),
    [("parcial drill --tema b", "boosting"), ("parcial calc gi", "gini"), ("parcial sim", "simulacro")],
)
def test_the_shell_completes_commands_topics_and_calculations(parcial, line, offered):
    assert "_PARCIAL_COMPLETE=complete_bash" in parcial("completar", "bash").out
    asking = {"_PARCIAL_COMPLETE": "complete_bash", "COMP_WORDS": line, "COMP_CWORD": str(line.count(" "))}
    assert offered in process(environment=asking).stdout.split()


def test_an_error_that_quotes_a_name_stays_on_one_harmless_line(parcial, tmp_path):
    run = parcial("datos", "importar", tmp_path / "a\nb\x1b[2J.jsonl")
    assert (run.status, run.err.count("\n"), "\x1b" in run.err) == (2, 1, False)


@pytest.mark.parametrize(
    ("command", "typed"),
    [("", []), ("banco listar", []), ("drill -n 1", [":nose"]), ("simulacro", [":salir"]), ("repaso --errores", [])],
)
def test_suggested_commands_stay_on_the_bank_in_use(small, monkeypatch, command, typed):
    monkeypatch.setenv("COLUMNS", "300")
    small("drill", "--id", "uno", typed=["7"])
    suggested = re.findall(
        r"\bparcial\s+(--banco|drill|ver|simulacro|repaso|progreso|aprender|plan)\b",
        small(*command.split(), typed=typed).out,
    )
    assert set(suggested) == {"--banco"}
