from pathlib import Path

import pytest

from parcial_cli.exercise.blocks import Code, Diff, Output, SideBySide, Text
from parcial_cli.questions.library import open_library

EXAMPLE = (Path(__file__).parent.parent / "fixtures" / "critique.yaml").read_text(encoding="utf-8")


@pytest.fixture
def bank(tmp_path):
    def write(text=EXAMPLE):
        (tmp_path / "mia.yaml").write_text(text, encoding="utf-8")
        return tmp_path / "mia.yaml"

    return write


def test_the_seed_picks_a_variant_and_its_record(bank):
    library = open_library(bank())
    exercise = library.exercise(library.find("mia-suma"), 3)
    context, code, output, _ = exercise.statement
    assert context == Text("Se promedian tres notas.")
    assert code.source.startswith("notas = [4, 6, 8]\n")
    assert code.marked_lines == ()
    assert output == Output("notas: 3\npromedio: 18.0")
    assert [part.name for part in exercise.parts] == ["diagnostico", "evidencia", "impacto", "correccion"]

    assert Code(code.source, (2,)) in exercise.solution
    assert Diff(code.source, code.source.replace("/ 1", "/ len(notas)")) in exercise.solution
    assert Text("Línea 2; 18,0. Ningún promedio de notas llega a 18,0.") in exercise.solution
    (pair,) = (block for block in exercise.solution if isinstance(block, SideBySide))
    assert (pair.left.text, pair.right.text) == (output.text, "notas: 3\npromedio: 6.0")


@pytest.mark.parametrize(
    ("old", "new", "complaint"),
    [
        ("lineas: [sum(notas)]", "lineas: [notas]", "solo en una"),
        ("lineas: [sum(notas)]", "lineas: [max(notas)]", "solo en una"),
        ("      lineas: [sum(notas)]\n", "", "lleva «cambios» y «lineas»"),
        ("donde: / 1", "donde: / 2", "no está en el código"),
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
        parcial("--banco", path, "corregir", "mia-suma", *answers),
        parcial("--banco", path, "drill", "-n", "1", typed=[":nose"] * 4),
        parcial("banco", "agregar", path),
    ]
    assert [run.status for run in runs] == [0] * len(runs)
    assert trap in runs[1].out
    assert trap in runs[3].out
    assert not (tmp_path / "ran").exists()
