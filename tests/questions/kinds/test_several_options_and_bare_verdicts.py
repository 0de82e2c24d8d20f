from itertools import combinations

import pytest
from banks import HEAD, write

BANK = f"""{HEAD}\
  - id: varias
    tipo: opciones
    enunciado: ¿Cuáles regularizan?
    opciones: [Dropout, {{texto: Más capas, error: sumaste capacidad}}, L2, Más épocas, Parar antes]
    respuesta: [Dropout, L2, Parar antes]
    mezclar: no
  - {{id: seco, tipo: vf, enunciado: ReLU es lineal., veredicto: falso, justificar: no}}
"""


@pytest.fixture
def grade(parcial, tmp_path):
    bank = write(tmp_path / "b.yaml", BANK)
    return lambda id, typed: parcial("--banco", bank, "corregir", id, typed, "--json").json


@pytest.mark.parametrize(
    "typed", ["a c e", "e, c y a", "ACE", "a) c) e)", "la a, la c y la e", "L2, dropout y parar antes"]
)
def test_several_right_options_are_typed_in_any_usual_way(grade, typed):
    assert grade("varias", typed)["estado"] == "correcta"


@pytest.mark.parametrize(
    ("typed", "state", "score"),
    [
        ("a c", "parcial", 2 / 3),
        ("a b c e", "parcial", 1 / 2),
        ("a b c d e", "incorrecta", 0),
        ("b", "incorrecta", 0),
        ("a z", "ilegible", 0),
        ("cada", "ilegible", 0),
        ("a o c", "ilegible", 0),
    ],
)
def test_wrong_ticks_take_away_what_right_ones_give(grade, typed, state, score):
    graded = grade("varias", typed)
    assert (graded["estado"], graded["puntaje"]) == (state, pytest.approx(score, abs=1e-3))


def test_only_the_exact_set_is_right(grade):
    ticks = [" ".join(letters) for size in (3, 4) for letters in combinations("abcde", size)]
    assert [typed for typed in ticks if grade("varias", typed)["estado"] == "correcta"] == ["a c e"]


@pytest.mark.parametrize(
    ("typed", "state"),
    [
        *((typed, "correcta") for typed in ("F", "f", "falso", "Falso, tiene un codo", "b")),
        *((typed, "incorrecta") for typed in ("V", "verdadero", "no es falso", "a")),
        *((typed, "ilegible") for typed in ("v o f", "tiene un codo")),
    ],
)
def test_a_true_false_may_ask_for_the_verdict_alone(grade, typed, state):
    assert grade("seco", typed)["estado"] == state


def test_each_of_several_answers_must_be_an_option(parcial, tmp_path):
    run = parcial("banco", "validar", write(tmp_path / "b.yaml", BANK.replace("[Dropout, L2,", "[Dropout, L1,")))
    assert run.status == 1
    assert "«L1» no es el texto de ninguna opción" in run.out
