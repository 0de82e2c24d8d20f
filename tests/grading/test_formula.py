import pytest
from msgspec.structs import replace

from parcial_cli.exercise.examples import no_reference
from parcial_cli.exercise.parts import FormulaMistake, FormulaPart
from parcial_cli.flows.marking import grade_safely
from parcial_cli.grading.grader import grade_part


def formula(answer, **domains):
    symbols = tuple((name,) for name in domains)
    return FormulaPart(name="f", prompt="", answer=answer, symbols=symbols, domains=tuple(domains.values()))


HINGE = formula("max(0; 1-y*f)", y="signo", f="real")
LEFT_OUT = formula("(1-1/n)^n", n="entero")
RELU = formula("max(0; x)", x="real")
SIGMOID = formula("1/(1+exp(-z))", z="real")
SLOPE = formula("1-tanh(x)^2", x="real")


@pytest.mark.parametrize(
    ("part", "typed"),
    [
        *((HINGE, typed) for typed in ("(1-y*f + |1-y*f|)/2", "-min(0; y*f-1)", "L = max(0; 1-y*f) = 1 - min(1; y f)")),
        *((LEFT_OUT, typed) for typed in ("(1-1/n)^n ≈ 0,368", "P = ((n-1)/n)^n → 1/e ≈ 36,8 %", "exp(n ln(1-1/n)) ")),
        *(
            (SIGMOID, typed)
            for typed in ("e^z/(1+e^z)", "(1+tanh(z/2))/2", "e^z (1 - 1/(1+e^-z))", "min(1; 1/(1+e^-z))")
        ),
        *((SLOPE, typed) for typed in ("1-tanh^2(x)", "1 − tanh²(x)", "4/(e^x+e^-x)^2")),
        (RELU, "(x + sqrt(x^2))/2"),
        (formula("floor((d-r)/s)+1", d="entero", r="entero", s="entero"), "ceil((d-r+1)/s)"),
    ],
)
def test_equivalent_forms_are_right(part, typed):
    assert grade_part([part], [typed]).state == "correcta"


@pytest.mark.parametrize(
    ("part", "typed"),
    [
        (HINGE, "min(max(0;1-y*f);4)"),
        (HINGE, "min(max(0;1-y*f);1e50)"),
        (RELU, "min(max(0; x); 6)"),
        (RELU, "max(0; x; -x-1000)"),
        (RELU, "max(0; x) + max(0; 0,0001 - |x - 7|)"),
        (RELU, "max(0; x) + floor(|x|/5000)"),
        (LEFT_OUT, "(1-1/min(n; 500))^min(n; 500)"),
        (LEFT_OUT, "(1-1/n) ≈ 0,368"),
        (LEFT_OUT, "0,368"),
        (formula("-ln(p)", p="proporcion"), "-ln(max(p; 1e-6))"),
        (formula("s", s="positivo"), "max(s; 1e-5)"),
    ],
)
def test_a_difference_anywhere_is_wrong(part, typed):
    assert grade_part([part], [typed]).state == "incorrecta"


def test_sides_that_disagree_are_asked_again():
    assert grade_part([LEFT_OUT], ["(1-1/n)^n ≈ 1 - 1/n"]).state == "ilegible"


VARIANCE = FormulaPart(
    name="f",
    prompt="",
    answer="ρ*σ^2 + (1-ρ)*σ^2/B",
    symbols=(("ρ",), ("σ", "s"), ("B",)),
    domains=("proporcion", "positivo", "entero"),
    mistakes=(FormulaMistake("slip", "", "σ^2/B"),),
)


@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        ("rho*s^2 + (1-rho)*s^2/B", "correcta"),
        ("Var = ρσ² + (1−ρ)σ²/B", "correcta"),
        ("sigma2 (1 + (b-1) rho)/b", "correcta"),
        ("rho*s^2 + (1-rho)*s^2/B + 1e-12", "incorrecta"),
        ("s^2/B", "incorrecta"),
        ("q*s", "ilegible"),
        ("9^9^9^9^s", "ilegible"),
    ],
)
def test_symbols_have_several_spellings(typed, expected):
    assert grade_part([VARIANCE], [typed]).state == expected


@pytest.mark.parametrize(
    ("typed", "expected"),
    [
        ("-ln(y*p + (1-y)*(1-p))", "correcta"),
        ("L ← -log(p^y (1-p)^(1-y); e)", "correcta"),
        ("-ln(p)", "incorrecta"),
        ("-y*ln(p)/y", "incorrecta"),
    ],
)
def test_a_binary_symbol_is_only_ever_0_or_1(typed, expected):
    key = "-y*ln(p) - (1-y)*ln(1-p)"
    part = FormulaPart(name="f", prompt="", answer=key, symbols=(("y",), ("p",)), domains=("binario", "proporcion"))
    assert grade_part([part], [typed]).state == expected


def test_a_key_that_cannot_be_read_is_not_blamed_on_the_student():
    grade = grade_safely([replace(LEFT_OUT, answer="(1 -")], ["(1-1/n)^n"], no_reference)
    assert (grade.state, grade.message.startswith("Falló el corrector")) == ("dudosa", True)
