"""A teacher's bank, with example answers and no phrases."""

from collections import Counter
from pathlib import Path

import pytest
import yaml
from banks import write

from parcial_cli.exercise.examples import Examples
from parcial_cli.questions.examples import read_examples
from parcial_cli.questions.library import open_library
from parcial_cli.questions.loading.sources import built_in_root

SMALL = """tema: bagging
preguntas:
  - id: promedio
    tipo: abierta
    enunciado: ¿Qué logra promediar muchos árboles?
    respuesta: Baja la varianza y deja el sesgo igual.
    correctas: [reduce la varianza, los errores al azar se cancelan, el modelo queda más estable]
    parciales: [algo pasa con la varianza]
    incorrectas: [baja el sesgo, sube la varianza, entrena más rápido]
"""


@pytest.fixture
def grade(parcial):
    return lambda bank, *answer: parcial("--banco", bank, "corregir", *answer, "--json").json["partes"][0]


def test_a_few_examples_only_suggest(tmp_path, parcial, grade):
    bank = write(tmp_path / "mio.yaml", SMALL)
    unseen = grade(bank, "promedio", "se reduce mucho la varianza")
    assert (unseen["estado"], unseen["sugerido"], unseen["motivo"]) == ("dudosa", "correcta", "banco-sin-umbral")
    assert grade(bank, "promedio", "Reduce la varianza.")["motivo"] == "igual-a-un-ejemplo"
    assert grade(bank, "promedio", "algo pasa con la varianza")["puntaje"] == 0.5
    assert grade(bank, "promedio", "BAJA EL SESGO")["estado"] == "incorrecta"
    checked = parcial("banco", "validar", bank)
    assert (checked.status, "[promedio] Sugiere bien" in checked.out, "solo sugiere" in checked.out) == (0, True, True)


def well_stocked_questions():
    """Ten built-in ones, with no rubric and with the examples that were written blind, as students would."""
    library, questions = open_library(), []
    for entry in [each for each in library.entries if each.kind == "vf" and each.topic == "pca"][:10]:
        (part,) = library.question(entry).written_parts()
        sets, _ = read_examples(library.question(entry), built_in_root() / "pca")
        examples = sum(sets[part.name][1:], Examples())
        right, wrong = ([getattr(e, "text", e) for e in each] for each in (examples.right, examples.wrong))
        question = {"id": entry.id, "tipo": "vf", "enunciado": part.context, "veredicto": part.verdict}
        questions.append(question | {"respuesta": part.answer, "correctas": right, "incorrectas": wrong})
    return questions


def test_enough_examples_earn_a_threshold_and_a_wrong_label_is_pointed_out(tmp_path, parcial, grade):
    questions = well_stocked_questions()
    questions[0]["correctas"].append("los gatos duermen al sol")
    bank = write(tmp_path / "mio.yaml", yaml.safe_dump({"tema": "pca", "preguntas": questions}, allow_unicode=True))
    report = " ".join(parcial("banco", "validar", bank).out.split())
    assert "solo sugiere" not in report
    assert "Figura como correcta y parece incorrecta: «los gatos duermen al sol»" in report
    reworded = [grade(bank, each["id"], f"{each['respuesta']} Eso creo.") for each in questions]
    assert sum(each["estado"] == "correcta" for each in reworded) >= 7
    assert "incorrecta" not in {each["estado"] for each in reworded}


def test_examples_may_have_their_own_file_and_its_faults_are_located(tmp_path, parcial, grade):
    bank = write(tmp_path / "mio" / "a.yaml", SMALL).parent
    write(bank / "ejemplos" / "promedio.yaml", "respuesta:\n  correctas: [se calman los saltos]\n")
    assert grade(bank, "promedio", "se calman los saltos")["estado"] == "correcta"
    write(bank / "ejemplos" / "promedio.yaml", "respuesta:\n  corectas: [x]\n")
    assert "promedio.yaml:2" in parcial("banco", "validar", bank).out
    write(bank / "ejemplos" / "otra.yaml", SMALL)
    assert "otra.yaml: En «ejemplos» va un archivo por pregunta" in parcial("banco", "validar", bank).out


@pytest.mark.parametrize(
    "damaged", ["respuesta:\n  incorectas: [{}]", "respuesta:\n  incorrectas: [{}", "otra: {{incorrectas: [{}]}}"]
)
def test_what_a_damaged_file_calls_wrong_does_not_pass(tmp_path, grade, damaged):
    rubric = {"ideas": [{"idea": "La inercia baja siempre", "frases": ["inercia baja siempre"]}]}
    question = {"id": "q", "tipo": "abierta", "enunciado": "¿Sirve elegir K por inercia?", "rubrica": rubric}
    question["respuesta"] = "La inercia baja siempre al subir K."
    bank = write(tmp_path / "mio" / "a.yaml", yaml.safe_dump({"tema": "clustering", "preguntas": [question]})).parent
    typed = "la inercia baja siempre"
    assert grade(bank, "q", typed)["estado"] == "correcta"
    write(bank / "ejemplos" / "q.yaml", f"respuesta:\n  incorrectas: [{typed}]")
    assert grade(bank, "q", typed)["estado"] == "incorrecta"
    write(bank / "ejemplos" / "q.yaml", damaged.format(typed))
    graded = grade(bank, "q", typed)
    assert (graded["estado"], "banco validar" in graded["mensaje"]) == ("dudosa", True)


def test_a_damaged_file_leaves_the_whole_bank_without_thresholds(tmp_path, grade):
    first, *others = questions = well_stocked_questions()
    bank = write(tmp_path / "mio" / "a.yaml", yaml.safe_dump({"tema": "pca", "preguntas": questions})).parent
    write(bank / "ejemplos" / f"{others[0]['id']}.yaml", "respuesta: [")
    assert grade(bank, first["id"], f"{first['respuesta']} Eso creo.")["estado"] == "dudosa"


def test_the_example_files_are_not_all_read_again_for_each_part(tmp_path, monkeypatch):
    (question,) = yaml.safe_load(SMALL)["preguntas"]
    questions = [question | {"id": f"q{number}"} for number in range(8)]
    bank = write(tmp_path / "mio" / "a.yaml", yaml.safe_dump({"tema": "bagging", "preguntas": questions})).parent
    for each in questions:
        write(bank / "ejemplos" / f"{each['id']}.yaml", "respuesta:\n  correctas: [se calman los saltos]\n")
    library, reads, read_bytes = open_library(bank), Counter(), Path.read_bytes
    monkeypatch.setattr(Path, "read_bytes", lambda path: reads.update([path.name]) or read_bytes(path))
    for entry in library.entries:
        library.reference(*library.question(entry).written_parts())
    assert 1 <= reads["q0.yaml"] <= 3


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ("baja el sesgo, Reduce la varianza", "dos notas distintas"),
        ("{texto: baja el sesgo, error: nada}", "no está en la rúbrica"),
        ("{texto: baja el sesgo, ideas: [3]}", "«ideas» lleva"),
    ],
)
def test_a_faulty_example_is_reported(tmp_path, parcial, change, words):
    checked = parcial("banco", "validar", write(tmp_path / "mio.yaml", SMALL.replace("baja el sesgo,", f"{change},")))
    assert (checked.status, words in checked.out) == (1, True)


@pytest.mark.parametrize(
    ("key", "typed"), [("-3", "3"), ("x-y", "x y"), ("2*3", "2 3"), ("a < b", "a > b"), ("1,5", "1 5")]
)
def test_signs_tell_an_answer_from_an_example(tmp_path, grade, key, typed):
    question = {"id": "q", "tipo": "abierta", "enunciado": "¿Cuánto?", "respuesta": key, "correctas": [key]}
    bank = write(tmp_path / "mio.yaml", yaml.safe_dump({"tema": "pca", "preguntas": [question]}))
    assert [grade(bank, "q", answer)["estado"] for answer in (key, typed)] == ["correcta", "dudosa"]
