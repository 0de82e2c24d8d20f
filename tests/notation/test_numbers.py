import math
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from parcial_cli.notation.errors import Unreadable
from parcial_cli.notation.lists import read_matrix
from parcial_cli.notation.numbers import read_number

REALS = {
    0.459: [
        *("0,459", "0.459", ",459", "45,9 %", "4,59e-1", "4,59×10⁻¹", "gini = 0,459", "G: 0,459", "≈ 0,459"),
        *("45/98 = 0,459", " 0,459. ", "0,459 bits", "0,4\u200b59", "０，４５９", "da 0,459", "$0{,}459$", "0,459…"),
    ],
    45 / 98: ["45/98", "45 ÷ 98", "1-(9/14)^2-(5/14)**2", "1 − [9/14]² − (5/14)²", r"\frac{45}{98}"],
    8: ["2(3+1)", "2x4", "2 × 4", "2·4", "log2(256)", "max(1; 8)", "2^3"],
    1.125: ["1.125", "1,125", "1⅛"],
    2.5: [r"2\frac{1}{2}", r"$2 \tfrac{1}{2}$", "2½", r"1\frac{5}{2}", r"5\cdot\frac{1}{2}"],
    math.tanh(2) ** 2: ["tanh^2(2)", "tanh²(2)", r"\tanh^{2}(2)", "tanh(2)^2"],
    1027500: ["1.027.500", "1,027,500"],
    1234.5: ["1.234,5", "1,234.5"],
    -4: ["-2^2", "–4"],
    1 / math.e: ["e^-1", "exp(-1)"],
    math.sqrt(0.5): ["1/√2", "√2/2"],
    math.log(2): ["ln 2", "log(2)"],
}


@pytest.mark.parametrize(("text", "value"), [(text, value) for value, texts in REALS.items() for text in texts])
def test_reals(text, value):
    assert read_number(text).value == pytest.approx(value)


@pytest.mark.parametrize("text", ["34.944", "34,944", "34 944", "34\u202f944", "34944 parámetros", "3,4944e4"])
def test_counts(text):
    assert read_number(text, count=True).value == 34944


@pytest.mark.parametrize(
    "text",
    ["", "1 2", "3/0", "nan", "1e301", "9^9^9^9", "1e999999999", "0" * 301, "(" * 99 + "1", "12 mil", "1 o 2", "ln(0)"],
)
def test_refusals(text):
    with pytest.raises(Unreadable):
        read_number(text)


@pytest.mark.parametrize("text", ["0,459 (45/98)", "45/98 (0,459)"])
def test_a_value_restated_in_brackets_is_not_a_product(text):
    with pytest.raises(Unreadable, match="sueltos"):
        read_number(text)


@pytest.mark.parametrize("text", [r"1 + 2\frac{1}{2}", "tanh^-1(0,5)", "tanh⁻¹(0,5)"])
def test_notation_with_two_meanings_is_refused(text):
    with pytest.raises(Unreadable):
        read_number(text)


def test_nothing_is_executed(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with pytest.raises(Unreadable):
        read_number("open('mark', 'w')")
    assert not (tmp_path / "mark").exists()


@given(st.text() | st.text("0129e()[]|+-*/^,.; %=x√²½"), st.booleans())
def test_any_text_is_a_finite_value_or_a_refusal(text, count):
    with suppress(Unreadable):
        assert abs(read_number(text, count=count).value) <= 1e300
    with suppress(Unreadable):
        assert all(abs(reading.value) <= 1e300 for row in read_matrix(text, count=count) for reading in row)
