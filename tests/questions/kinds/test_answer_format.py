from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from parcial_cli.export.moodle.answers import answers_to
from parcial_cli.grading.grader import grade
from parcial_cli.questions.kinds.calculation import CalculationQuestion
from parcial_cli.questions.kinds.mistake import DeclaredMistake

PERCENTAGE = {"statement": "¿Qué porcentaje queda afuera?"}


def question(answer, **fields):
    return CalculationQuestion(**{"id": "q", "statement": "?", "answer": answer} | fields)


@pytest.mark.parametrize(
    ("answer", "fields", "right", "wrong", "asked_again"),
    [
        ("3,14", {"tolerance": "0,01"}, "3,13 3,15 3,142", "3,129 3,151", "3,1"),
        ("200", {"tolerance": "5 %"}, "190 210 199,125", "189,99 211", ""),
        ("-200", {"tolerance": "5%"}, "-190 -210", "200 -211", ""),
        ("5000", {"tolerance": "50"}, "5.050 4950", "5051", ""),
        ("0", {"tolerance": "0,1"}, "-0,1 0,1", "0,11", ""),
        ("2,5", {"tolerance": "0"}, "2,50 5/2", "2,501", ""),
        ("1/6", {"decimals": 1}, "0,2 0,17 1/6", "0,1", ""),
        ("45/98", {"decimals": 4}, "0,4592 45/98", "0,4", "0,46 0,459"),
        ("10", {"decimals": 3}, "10,000 10", "10,01", ""),
        ("7/3", {"decimals": 0}, "2 2,33", "3", ""),
        ("36,8", PERCENTAGE, "36,8% 36,8 0,368", "0,368% 63,2 3680%", ""),
        ("36,8 %", {}, "36,8% 36,8 0,368 37", "0,368% 63,2%", ""),
        ("0,5 %", {}, "0,5% 0,5 0,005", "50 50%", ""),
        ("(100*a/8) %", {"variables": {"a": ("3",)}}, "37,5 37,5% 3/8", "3750", ""),
        ("a*20 %", {"variables": {"a": ("50",)}}, "10", "1000", ""),
        ("36,8", {}, "36,8", "0,368", "36,8%"),
    ],
)
def test_marks(answer, fields, right, wrong, asked_again):
    parts = question(answer, **fields).build(0).parts
    expected = {"correcta": right, "incorrecta": wrong, "ilegible": asked_again}
    states = {typed: state for state, texts in expected.items() for typed in texts.split()}
    assert {typed: grade(parts, [typed]).state for typed in states} == states


@given(
    st.fractions(-5000, 5000, max_denominator=999),
    st.sampled_from(["{}", "sqrt(abs({}))", "({}) %"]),
    st.sampled_from([None, "0", "1e-7", "0,5", "2 %"]),
    st.none() | st.integers(0, 6),
)
def test_the_answer_shown_is_right(key, form, tolerance, decimals):
    (part,) = question(form.format(Fraction(key)), tolerance=tolerance, decimals=decimals).build(0).parts
    assert grade([part], [part.answer]).state == "correcta"


def test_the_keys_are_read_from_a_bank(parcial, tmp_path):
    path = tmp_path / "b.yaml"
    entry = "{id: q, tipo: cuenta, enunciado: Un sexto., respuesta: 1/6, decimales: 2, tolerancia: 0.01}"
    path.write_text(f"tema: bases\npreguntas:\n  - {entry}\n", encoding="utf-8")
    (part,) = parcial("--banco", path, "ver", "q", "--json").json["partes"]
    assert part["respuesta"] == "0,17"
    assert part["consigna"] == "Escribí el resultado con 2 decimales; el margen es de ±0,01."


def test_bad_margins_are_reported():
    assert all(list(question("1", tolerance=text).load_faults()) for text in ("-1", "mucha", "1.000"))
    assert list(question("10", tolerance="2", mistakes=(DeclaredMistake("slip", "12"),)).deep_faults())


def test_moodle_gets_the_margin_and_the_rounding():
    (part,) = question("200", tolerance="5 %").build(0).parts
    assert [(a.value, a.percent, a.tolerance) for a in answers_to(part)] == [("200", 100, "10")]
    (part,) = question("1/6", decimals=1).build(0).parts
    assert next(a.percent for a in answers_to(part) if abs(float(a.value) - 0.2) <= float(a.tolerance)) == 100


@pytest.mark.parametrize(
    ("written", "shown"),
    [
        ("Calculá {a}^2 y {a}², con {b}.", "Calculá (−3)^2 y (−3)², con 12."),
        ("{b} - {a}, {b}·{a}, 2{b}, {a}{b}", "12 - (−3), 12·(−3), 2(12), −3(12)"),
        ("x = {a}; ({a}; {b}); 2^{b}; {{a}}", "x = −3; (−3; 12); 2^12; {{a}}"),
        (r"\frac{a}{b} + \frac{1}{2}", r"\frac{−3}{12} + \frac{1}{2}"),
        (r"\frac{{a}}{{b}} \frac{1+{b}}{b}", r"\frac{−3}{12} \frac{1+12}{12}"),
        (r"$\hat{b} = \sqrt{b} e^{a}$", r"$\hat{b} = \sqrt{12} e^{−3}$"),
    ],
)
def test_numbers_in_a_statement_keep_its_meaning(written, shown):
    asked = question("a*b", statement=written, variables={"a": ("-3",), "b": ("12",)})
    assert asked.build(0).statement[0].text == shown
    assert not list(asked.deep_faults())


def test_a_mock_exam_does_not_tell_that_a_short_answer_is_near(parcial, tmp_path):
    path = tmp_path / "b.yaml"
    exam = "simulacro: {minutos: 5, secciones: [{cantidad: 1, puntos: 100}]}"
    entry = "{id: q, tipo: cuenta, enunciado: Un sexto., respuesta: 1/6}"
    path.write_text(f"tema: bases\n{exam}\npreguntas: [{entry}]\n", encoding="utf-8")
    shown = " ".join(parcial("--banco", path, "simulacro", typed=["0,2"]).out.split())
    assert "Enter de nuevo" not in shown
    assert "Nota: 50/100" in shown
