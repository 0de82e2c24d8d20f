import re
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from parcial_cli.errors import UserError
from parcial_cli.exercise.blocks import Table, Text
from parcial_cli.exercise.figure import Figure
from parcial_cli.questions.lessons.markup import GAP, Directive, read_screen
from parcial_cli.questions.lessons.screens import screen_blocks
from parcial_cli.questions.loading.sources import built_in_root, find_sources
from parcial_cli.ui.blocks import plain_text


def test_each_mark_makes_its_piece():
    screen = "# A\nva de 1 a\n7. Sigue\n\n- x\ny\n1. p\n2. q\n$ a = 1\n| k | |T| |\n| 1 | 2 |\n\n# B\n@calc oob 3"
    assert read_screen(screen) == [
        *(Text("A", "heading"), Text("va de 1 a 7. Sigue"), GAP, Text("• x y"), Text("1. p"), Text("2. q")),
        *(Text("a = 1", "math"), Table(("k", "|T|"), (("1", "2"),)), Text("B", "heading"), Directive("calc", "oob 3")),
    ]


@given(st.text("#$-|@1. ab\n'", max_size=40))
def test_any_screen_is_read_or_refused(screen):
    with suppress(UserError):
        assert set(screen) & {"a", "b"} <= set(plain_text(screen_blocks(screen)))


def test_examples_are_worked_by_the_product():
    steps, result = (plain_text(screen_blocks(f"@{mark} gini 6 2")) for mark in ("calc", "resultado"))
    assert "(6/8)²" in steps
    assert result == "parcial calc gini 6 2\nGini = 0,375"
    picture, reading = screen_blocks("@maqueta descenso eta=1,1\n@lectura")
    assert isinstance(picture, Figure)
    assert "diverge" in reading.text
    assert screen_blocks("@figura scree 1") != screen_blocks("@figura scree 2")


@pytest.mark.parametrize(
    ("old", "new", "complaint"),
    [
        ("concepto: levado", "concepto: lebado", "¿Quisiste decir «levado»?"),
        ("concepto: levado", "concepto: harina", "se repite"),
        ("pregunta: p-levado", "pregunta: p-nada", "No existe la pregunta «p-nada». Sirven: p-levado."),
        ("pregunta: p-levado", "pregunta: p-amasado", "no tiene a «levado»"),
        ("pregunta: p-levado", "pregunta: p-horneado", "necesita «horneado»"),
        ("pregunta: p-levado", "maqueta: horno", "No existe la maqueta"),
        ("[Es trigo molido.]", "[a, b, c, d]", "a lo sumo 3"),
        ("Segunda pantalla.", '"' + "$ x\\n" * 23 + '"', "sacale 2 líneas"),
        ("Segunda pantalla.", '"@calc yini 1 2"', "Pantalla 2: No existe la cuenta"),
        ("Segunda pantalla.", '"@calc gini \'1"', "comillas"),
        ("Segunda pantalla.", '"@figura codo tres"', "una semilla"),
        ("Segunda pantalla.", '"@maqueta descenso eta=77"', "no tiene el valor"),
        ("Segunda pantalla.", '"@lectura"', "va después"),
        ("Segunda pantalla.", '"@figuar codo"', "«figura»"),
        ("Segunda pantalla.", '"| a | b |\\n| 1 |"', "2 celdas"),
    ],
)
def test_validation_says_what_to_mend(parcial, course, edit, old, new, complaint):
    edit(old, new)
    run = parcial("banco", "validar", course)
    assert run.status == 1
    assert complaint in run.out


def test_the_guides_example_is_sound(parcial, tmp_path):
    guide = (Path(__file__).parents[3] / "docs" / "lecciones.md").read_text(encoding="utf-8")
    (path := tmp_path / "guia.yaml").write_text(re.search(r"```yaml\n(.*?)```", guide, re.S)[1], encoding="utf-8")
    assert "1 lección, sin problemas" in parcial("banco", "validar", path).out


def test_only_the_built_in_lessons_folder_is_left_out_of_loading(parcial, course, tmp_path):
    assert not [source for source in find_sources(built_in_root()) if b"lecciones" in source.path]
    (folder := tmp_path / "curso" / "lecciones").mkdir(parents=True)
    course.rename(folder / "uno.yaml")
    assert len(parcial("--banco", folder.parent, "banco", "listar", "--json").json) == 5


def test_an_added_bank_replaces_a_built_in_lesson(parcial, tmp_path):
    (path := tmp_path / "mia.yaml").write_text("lecciones: [{concepto: gini, pantallas: [A mi modo.]}]")
    assert parcial("banco", "agregar", path).status == 0
    assert "A mi modo." in parcial("aprender", "gini").out
