import pytest

from parcial_cli.exercise.parts import (
    ListPart,
    Mistake,
    NumberPart,
)
from parcial_cli.grading.grader import grade_part
from parcial_cli.grading.numeric import lacks_decimals
from parcial_cli.notation import writing


def number(key, *slips, name="x", **rest):
    mistakes = tuple(Mistake("slip", "", (value,)) for value in slips)
    return NumberPart(name=name, prompt="", answer=writing.decimal(key), key=key, mistakes=mistakes, **rest)


def state(part, typed):
    return grade_part([part], [typed]).state


@pytest.mark.parametrize(
    ("part", "typed", "expected"),
    [
        (number(45 / 98), "0,46", "correcta"),
        (number(45 / 98), "0,45", "parcial"),
        (number(45 / 98), "0,5", "ilegible"),
        (number(45 / 98), "0,4", "incorrecta"),
        (number(1 / 6), "0,2", "ilegible"),
        (number(1 / 6, 0.2), "0,2", "incorrecta"),
        (number(1250.0), "1.250", "ilegible"),
        (number(1250.0), "2.500/2", "ilegible"),
        (number(1250.0), "1.350", "ilegible"),
        (number(1.25), "1.250", "correcta"),
        (number(10, count=True), "10,000", "ilegible"),
        (number(10, count=True), "11,000", "ilegible"),
        (number(9000, count=True), "11,000", "incorrecta"),
        (number(2.5), "1,350", "incorrecta"),
        (number(10, count=True), "10 %", "ilegible"),
        (number(8**-0.5), "1/2√2", "ilegible"),
        (ListPart(name="l", prompt="", answer="", key=(1250.0, 1.125)), "1.250; 1,125", "ilegible"),
        (number(45 / 98), "", "ilegible"),
        (number(2.675), "2,68", "correcta"),
        (number(0.0004), "0", "incorrecta"),
        (number(0.0004), "0,00", "incorrecta"),
        (number(0.00044), "0,0004", "correcta"),
        (number(0.0179), "0,017", "correcta"),
        (number(3.208, 3.2), "3,2", "ilegible"),
        (number(3.208, 3.2), "3,200", "incorrecta"),
        (number(1e-16 / 3), "0", "incorrecta"),
        (number(2.0**-50), "0", "incorrecta"),
        (number(0.0), "sqrt(2)^2 - 2", "correcta"),
        (number(12560, count=True), "12561", "incorrecta"),
        (number(2**1000, count=True), "2^1000", "correcta"),
        (number(2**1000, count=True), str(2**1000), "correcta"),
        (number(8, count=True), "2^1000", "ilegible"),
    ],
)
def test_numbers(part, typed, expected):
    assert state(part, typed) == expected


def test_a_percentage_without_its_sign_is_named():
    assert "porcentaje" in grade_part([number(45 / 98)], ["45,92"]).mistake


def test_too_few_decimals_is_told_apart_from_other_reasons_to_ask_again():
    assert lacks_decimals(grade_part([number(1 / 6)], ["0,2"]))
    assert not lacks_decimals(grade_part([number(1250.0)], ["1.250"]))


def test_a_matrix_keeps_its_shape():
    part = ListPart(name="m", prompt="", answer="", key=(1, 2, 3, 4, 5, 6), columns=2)
    assert state(part, "1 2 | 3 4 | 5 6") == "correcta"
    assert state(part, "1 2 3 | 4 5 6") == "ilegible"
    assert state(part, "1 2 | 3 4 | 6 5") == "incorrecta"


@pytest.mark.parametrize(
    ("answers", "expected"),
    [(["0,3", "0,2"], "correcta"), (["0", "0,5"], "incorrecta"), (["0,5", "0"], "incorrecta")],
)
def test_follow_through(answers, expected):
    assert grade_part([number(0.375, name="a"), number(0.125, follows="1/2 - a")], answers).state == expected
