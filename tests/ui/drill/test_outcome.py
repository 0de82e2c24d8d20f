"""What follows an answer says each thing once."""

import pytest
from terminal import Terminal

BANK = """
tema: frutas
preguntas:
  - id: roja
    tipo: opciones
    enunciado: ¿Cuál es roja?
    mezclar: no
    opciones:
      - Frutilla
      - {texto: "Banana: la madura", explicacion: Es amarilla.}
      - {texto: Kiwi, explicacion: Es verde.}
    respuesta: Frutilla
    explicacion: Tiene antocianinas.
"""


@pytest.fixture
def fruit(tmp_path):
    path = tmp_path / "frutas.yaml"
    path.write_text(BANK, encoding="utf-8")
    return path


def test_a_missed_option_is_explained_once(parcial, fruit):
    shown = parcial("--banco", fruit, "drill", "-n", "1", typed=["b"]).out
    assert shown.count("Es amarilla.") == 1
    assert "Era la a) Frutilla" in shown
    assert "¿Por qué no c) «Kiwi»? Es verde." in shown


def test_a_right_choice_keeps_the_wrong_options_for_whoever_asks(fruit):
    with Terminal("--banco", fruit, "drill", "-n", "1") as terminal:
        terminal.type("a\r")
        terminal.see(":solucion")
        assert "antocianinas" in terminal.screen
        assert "Es verde" not in terminal.screen
        terminal.type(":solucion\r")
        terminal.see("Es verde")


def test_a_diagnostic_ends_with_each_topics_results_and_a_mark(parcial):
    summary = parcial("drill", "--diagnostico", typed=[":nose"] * 15).out.partition("Resumen")[2]
    assert summary.count("✗") == 15
    assert "/100" in summary
    assert "pocos datos" not in summary
