from random import Random

import pytest

from parcial_cli.questions.kinds.option_order import shuffled_order


def orders(*options, remarks=()):
    return {tuple(shuffled_order(options, remarks, Random(seed))) for seed in range(40)}


@pytest.mark.parametrize(
    "last",
    [
        *("Las respuestas a) y c) son correctas", "A y C son correctas", "Ambas, a y b", "Tanto (a) como (b)"),
        *(
            "Las opciones 1 y 2",
            "Todas salvo la b",
            "Las dos primeras",
            "La primera y la segunda",
            "Las dos anteriores",
        ),
        *("Lo mismo que b), pero más lento", "Solo A", "A y C, pero no B", "Son correctas A y B"),
        *("Valen tanto a como c", "Lo anterior, más poda"),
    ],
)
def test_options_that_name_others_are_not_shuffled(last):
    assert orders("uno", "dos", last) == {(0, 1, 2)}


def test_nor_are_those_that_an_explanation_names():
    assert orders("uno", "dos", remarks=["La opción b confunde sesgo y varianza."]) == {(0, 1)}


@pytest.mark.parametrize(
    "summary",
    ["Ninguna de las respuestas anteriores", "Todas son correctas", "Todo lo anterior", "Ninguna de ellas", "Ambas."],
)
def test_nothing_crosses_an_option_that_sums_up(summary):
    assert orders("uno", "dos", summary, "tres") == {(0, 1, 2, 3), (1, 0, 2, 3)}


@pytest.mark.parametrize(
    "text", ["f(a) + (a + b)", "La primera capa", "Da una respuesta a cada fila", "Todas las filas pesan"]
)
def test_other_options_move(text):
    assert len(orders("uno", "dos", text)) == 6
