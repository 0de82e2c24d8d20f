import subprocess
import sys
from pathlib import Path

import pytest
from banks import write

from parcial_cli.exercise.blocks import Code, Diff, Output, SideBySide, Text
from parcial_cli.questions.library import open_library

EXAMPLE = (Path(__file__).parents[2] / "fixtures" / "critique.yaml").read_text(encoding="utf-8")


@pytest.fixture
def bank(tmp_path):
    return lambda text=EXAMPLE: write(tmp_path / "mia.yaml", text)


def test_the_seed_picks_a_variant_and_its_record(bank):
    library = open_library(bank())
    exercise = library.exercise(library.find("mia-suma"), 3)
    context, code, output, _ = exercise.statement
    assert context == Text("Se promedian tres notas.")
    assert code.source.startswith("notas = [4, 6, 8]\n")
    assert code.marked_lines == ()
    assert output == Output("notas: 3\npromedio: 18.0")
    assert [part.name for part in exercise.parts] == ["diagnostico", "evidencia", "impacto", "correccion"]

    assert exercise.solution[0] == Text("Diagnóstico", "heading")
    assert [block for block in exercise.solution if isinstance(block, Code)] == [Code(code.source, (2,), excerpt=True)]
    assert Diff(code.source, code.source.replace("/ 1", "/ len(notas)")) in exercise.solution
    assert Text("Línea 2; 18,0. Ningún promedio de notas llega a 18,0.") in exercise.solution
    pair, _ = (block for block in exercise.solution if isinstance(block, SideBySide))
    assert (pair.left.text, pair.right.text) == (output.text, "notas: 3\npromedio: 6.0")
    assert exercise.solution[-4:] == (
        Text("No lo arregla: dividir por 10", "heading"),
        Text("Da 1,8, y no hay diez notas."),
        Diff(code.source, code.source.replace("/ 1", "/ 10")),
        SideBySide(Output(output.text, "Antes"), Output("notas: 3\npromedio: 1.8", "Con ese cambio")),
    )


def test_the_saved_script_prints_the_recorded_output(parcial, bank, tmp_path):
    script = tmp_path / "s.py"
    run = parcial("--banco", bank(), "ver", "mia-suma", "--semilla", 1, "--guardar", script)
    assert (run.status, "No divide" in run.out) == (0, False)
    printed = subprocess.run([sys.executable, script], capture_output=True, text=True, check=True).stdout
    assert printed == "notas: 3\npromedio: 18.0\n"


def test_a_drill_tells_how_to_save_the_variant_it_showed(parcial, bank):
    run = parcial("--banco", bank(), "drill", "-n", "1", "--semilla", 3, typed=[":nose"])
    assert "ver mia-suma --semilla 3 --guardar s.py" in " ".join(run.out.split())


def test_an_edited_script_is_replaced_only_on_request(parcial, bank, tmp_path):
    script = tmp_path / "s.py"
    script.write_text("mine")
    command = ("--banco", bank(), "ver", "mia-suma", "--guardar", script)
    assert (parcial(*command).status, script.read_text()) == (2, "mine")
    assert parcial(*command, "--sobrescribir").status == 0
    assert script.read_text().startswith("notas = [7, 8]\n")


@pytest.mark.parametrize(
    ("question", "name", "options", "complaint"),
    [
        ("codigo-01", "s.txt", (), "terminar en .py"),
        ("codigo-01", "s.py", ("--json",), "no los dos"),
        ("arboles-la-raiz", "s.py", (), "no tiene código"),
    ],
)
def test_what_cannot_be_saved_is_refused(parcial, tmp_path, question, name, options, complaint):
    run = parcial("ver", question, "--guardar", tmp_path / name, *options)
    assert (run.status, complaint in run.err, (tmp_path / name).exists()) == (2, True, False)


@pytest.mark.parametrize(
    ("old", "new", "complaint"),
    [
        ("lineas: [sum(notas)]", "lineas: [notas]", "solo en una"),
        ("lineas: [sum(notas)]", "lineas: [max(notas)]", "solo en una"),
        ("      lineas: [sum(notas)]\n", "", "lleva «cambios» y «lineas»"),
        ("donde: / 1", "donde: / 2", "no está en el código"),
        ("{donde: / 1, poner: / 10}", "{donde: / 3, poner: / 10}", "no está en el código"),
        ("        intentos:\n          - |2\n            notas: 3\n            promedio: 1.8\n", "", "«intentos»"),
        ("Da $promedio_intento", "Da $media_intento", "«$media_intento» no es un valor"),
        ("cifras: [promedio]", "cifras: [media]", "alguna de las «cifras»"),
        ("[cantidad, promedio]", "[promedio]", "tiene 2 números"),
        ('      - {cuantas: dos, notas: "[7, 8]"}\n', "", "una salida por variante"),
        ("{cuantas: dos, ", "{", "«$cuantas» no es un valor"),
        ("[7, 8]", str([7] * 30), "más de 74 caracteres"),
        ("Informa la suma.}", "Informa la suma., rubrica: {ideas: [{idea: Otra, frases: [baja el sesgo]}]}}", "«Otra»"),
    ],
)
def test_validation_names_what_to_mend(parcial, bank, old, new, complaint):
    assert old in EXAMPLE
    run = parcial("banco", "validar", bank(EXAMPLE.replace(old, new)))
    assert run.status == 1
    assert complaint in " ".join((run.out + run.err).split())


def test_no_command_runs_a_banks_code(parcial, bank, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    trap = "open('ran', 'w').close()"
    armed = EXAMPLE.replace("notas = $notas", trap).replace("/ len(notas)}", f'"/ 1; {trap}"}}')
    path = bank(armed.replace("promedio > 10 >= promedio_despues", trap))
    answers = ["No divide.", "línea 2; 15,0", "Da la suma.", trap]
    runs = [
        parcial("banco", "validar", path),
        parcial("--banco", path, "ver", "mia-suma"),
        parcial("--banco", path, "ver", "mia-suma", "--guardar", "s.py"),
        parcial("--banco", path, "corregir", "mia-suma", *answers),
        parcial("--banco", path, "drill", "-n", "1", typed=[":nose"] * 4),
        parcial("banco", "agregar", path),
    ]
    assert [run.status for run in runs] == [0] * len(runs)
    assert trap in runs[1].out
    assert trap in runs[4].out
    assert not (tmp_path / "ran").exists()
