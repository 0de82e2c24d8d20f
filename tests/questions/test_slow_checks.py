"""`banco validar` repeats a slow check whenever anything that it depends on has changed, and only then."""

import pytest
from banks import CALCULATIONS, HEAD, PNG, TRUE_FALSE, write

from parcial_cli.questions import slow_checks, validation
from parcial_cli.questions.loading import cache, parse_cache
from parcial_cli.questions.loading.sources import built_in_root, find_sources

RUBRIC = "    respuesta: Falso, solo al entrenar.\n    rubrica: {ideas: [{idea: i, frases: solo al gimnasiar}]}\n"
GLOSSARY = "glosario: {sinonimos: {entrenar: [gimnasiar]}}\n"


@pytest.fixture
def folder(tmp_path):
    write(tmp_path / "mio" / "a.yaml", HEAD + TRUE_FALSE + CALCULATIONS)
    return tmp_path / "mio"


@pytest.fixture
def checked(monkeypatch):
    ids, check = [], validation._question_faults
    monkeypatch.setattr(validation, "_question_faults", lambda one, *rest: ids.append(one.id) or check(one, *rest))
    return ids


def test_only_the_edited_question_is_checked_again(parcial, folder, checked):
    assert parcial("banco", "validar", folder).status == 0
    write(folder / "a.yaml", HEAD + TRUE_FALSE + CALCULATIONS.replace("en 0", "en cero"))
    assert parcial("banco", "validar", folder).status == 0
    assert checked == ["mia-dropout", "mia-sigmoide", "mia-densa", "mia-sigmoide"]


def test_a_cached_file_is_what_parsing_it_gives(monkeypatch):
    contents = [source.read() for source in find_sources(built_in_root())]
    parsed = list(map(parse_cache.cached_parser(contents, "archivos"), contents))
    monkeypatch.delattr(parse_cache, "parse_file")
    assert list(map(parse_cache.cached_parser(contents, "archivos"), contents)) == parsed


def test_another_version_of_the_program_checks_everything(parcial, folder, checked, monkeypatch):
    parcial("banco", "validar", folder)
    monkeypatch.setattr(cache, "program_stamp", lambda: 0)
    parcial("banco", "validar", folder)
    assert len(checked) == 6


@pytest.mark.parametrize(
    ("file", "content"),
    [
        ("ejemplos/mia-dropout.yaml", "respuesta: {correctas: [no apaga], incorrectas: [no apaga]}"),
        ("g.yaml", GLOSSARY.replace("gimnasiar", "ajustar")),
        ("i.png", b"no picture"),
        ("l.yaml", "lecciones: [{concepto: gini, pantallas: ['@figura ninguna']}]"),
    ],
)
def test_a_fault_that_another_file_brings_is_found_every_time(parcial, folder, file, content):
    write(folder / "a.yaml", HEAD + TRUE_FALSE + RUBRIC + "    imagen: i.png\n")
    write(folder / "g.yaml", GLOSSARY)
    write(folder / "i.png", PNG)
    write(folder / "l.yaml", "lecciones: [{concepto: gini, pantallas: [Hola.]}]")
    assert (run := parcial("banco", "validar", folder)).status == 0, run.out
    write(folder / file, content)
    assert [parcial("banco", "validar", folder).status for _ in range(2)] == [1, 1]


def test_several_processes_find_what_one_does(parcial, folder, monkeypatch):
    write(folder / "b.yaml", HEAD + TRUE_FALSE.replace("mia-", "otra-") + RUBRIC)
    alone = parcial("banco", "validar", folder)
    monkeypatch.setattr(slow_checks, "_WORTH_SHARING", 0)
    monkeypatch.setattr(slow_checks.os, "cpu_count", lambda: 2)
    assert (alone.status, parcial("banco", "validar", folder)) == (1, alone)
