import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from parcial_cli.exercise.parts import EvidencePart
from parcial_cli.grading.evidence import grade_evidence, printed_figures

SOURCE = "\n".join(
    [
        *["pass"] * 9,
        "",
        "arbol = Arbol(max_depth=50, random_state=0)",
        "r2 = arbol.score(X_train, y_train)",
        *["pass"] * 6,
    ]
)
FAULTY = EvidencePart(
    name="evidencia",
    prompt="",
    answer="línea 12; 0,9997",
    lines=(12, 11),
    figures=("0.9997", "2371"),
    source=SOURCE,
    output="atributos: 3\nfilas: 2400\nhojas: 2371\nprofundidad: 20\nR2: 0.9997\nF1: 0.84\n",
)
SOUND = replace(FAULTY, lines=(), figures=("0.84",))


@pytest.mark.parametrize(
    "typed",
    [
        "línea 12, 0,9997",
        "L12 R2=0.9997",
        "12 y 2371 hojas",
        "12; 0,9997",
        "12,0,9997",
        "línea 12-0,9997",
        "línea 12; 2.371,0",
        "linea 12,0.9997",
        "LINEA N° 12: R² = 99,97 %",
        "l.12 - 2.371 hojas",
        "0,9997 en la línea 12",
        "2371 hojas, 12",
        "líneas 11 y 12: 2371 hojas para 2400 filas",
        "líneas 10-12; 0,999",
        "línea 11 (max_depth=50, random_state=0), 2371 hojas y 2400 filas",
        "línea 12: no usa ninguna fila de test y da 0,9997; lo demás está bien",
        "arbol.score(X_train,y_train) da 0,9997",
        "li\u0301nea\u00a0１２;\u200b 0,9997.",
        "línea 12\n0,9997",
        "línea 12; 2371 hojas, con 2400 filas y profundidad 20",
        "todo bien, salvo la línea 12; 0,9997",
    ],
)
def test_the_line_and_the_figure_earn_full_marks(typed):
    assert grade_evidence(FAULTY, typed).state == "correcta"


@pytest.mark.parametrize(
    ("typed", "score", "mistake"),
    [
        ("línea 12", 0.5, "no citaste la cifra de la salida"),
        ("0,9997", 0.5, None),
        ("línea 5; 0,9997", 0.5, "señalaste otra línea"),
        ("línea 10; 0,9997", 0.5, "señalaste otra línea"),
        ("línea 12; 2400", 0.5, "citaste otra cifra"),
        ("línea 12; 0,9", 0.5, "citaste otra cifra"),
        ("línea 12; 0,9996", 0.5, "citaste otra cifra"),
        ("línea 12; -0,9997", 0.5, "citaste otra cifra"),
        ("ninguna; 0,9997", 0.5, "diste por bueno un código con un error"),
        ("ninguna o línea 12; 0,9997", 0.5, "diste por bueno un código con un error"),
        ("líneas 5 y 12; 0,9997", 0.5, "citaste líneas de más"),
        ("línea 12; 2400; 0,84; 0,9997", 0.5, "citaste cifras de más"),
        ("línea 12; 0,9997; 2400; 20; 0,84", 0.5, "citaste cifras de más"),
        ("nada; 0,9997", 0.5, "diste por bueno un código con un error"),
        ("línea 5; 2400", 0, "señalaste otra línea"),
        ("líneas 1 a 18; 3; 2400; 2371; 20; 0,9997; 0,84", 0, "citaste líneas de más"),
        ("1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18", 0, "citaste líneas de más"),
    ],
)
def test_each_half_is_earned_apart(typed, score, mistake):
    grade = grade_evidence(FAULTY, typed)
    assert (grade.score, grade.mistake) == (score, mistake)
    assert grade.message


@pytest.mark.parametrize(
    ("typed", "score"),
    [
        ("ninguna; 0,84", 1),
        ("No hay error, 84%", 1),
        ("está bien: F1 0.84", 1),
        ("Ninguna. La línea 11 parece mal pero no; 0,84", 1),
        ("ninguno; 0,84", 1),
        ("nada; 0,84", 1),
        ("no hay, 0.84", 1),
        ("todo ok 0,84", 1),
        ("está bien: la línea 12 mide como corresponde, 0,84", 1),
        ("nada", 0.5),
        ("ninguna", 0.5),
        ("0,84", 0.5),
        ("no está bien; 0,84", 0.5),
        ("línea 12; 0,84; lo demás está bien", 0.5),
        ("12; 2371", 0),
    ],
)
def test_a_sound_script_has_no_line(typed, score):
    assert grade_evidence(SOUND, typed).score == score


@pytest.mark.parametrize("typed", ["línea 12, 1 miembro de 200", "12; 1", "12 1", "1 miembro, línea 12", "12 y 1"])
def test_a_small_figure_is_not_taken_for_a_line(typed):
    part = replace(FAULTY, figures=("1",), output="filas: 900\nmiembros: 1\ntest: 0.683\n")
    assert grade_evidence(part, typed).read.startswith("línea 12; 1")
    assert grade_evidence(part, typed).state == "correcta"


def test_copying_a_short_output_whole_chooses_nothing():
    part = replace(FAULTY, output="filas: 2400\nhojas: 2371\nR2: 0.9997\n")
    assert grade_evidence(part, "línea 12; 2400; 2371; 0,9997").score == 0.5


@pytest.mark.parametrize("typed", ["", "el score", "[/]", "línea 40; 0,9997", "línea 0", "1 " * 400])
def test_what_cannot_be_read_is_asked_again(typed):
    grade = grade_evidence(FAULTY, typed)
    assert grade.state == "ilegible"
    assert "«línea 7;" in grade.message


def test_digits_in_names_are_not_figures():
    assert printed_figures("R2: -0.25, F1 0.5, PC1: 3 de 10, x_4 12%") == ["-0.25", "0.5", "3", "10", "12"]


@given(st.text() | st.lists(st.sampled_from([*"0123456789,.;-% ²٣", "línea ", " y ", " a ", "ninguna"])).map("".join))
def test_any_text_gets_a_grade(typed):
    assert grade_evidence(FAULTY, typed).score in (0, 0.5, 1)


def test_an_argument_of_the_script_is_not_a_figure_of_the_output():
    part = replace(FAULTY, figures=("50",), output="filas: 2400\nprofundidad: 50")
    assert grade_evidence(part, "línea 11: max_depth=50").score == 0.5
    assert grade_evidence(part, "línea 11: profundidad=50").score == 1


@pytest.mark.parametrize(
    ("typed", "score"),
    [
        ("L11; 2371", 1),
        ("L11; 0,9997", 1),
        ("L12; 0,9997", 1),
        ("L12; 2371", 0.5),
        ("L11 y 12; 2371", 1),
        ("2371", 0.5),
    ],
)
def test_with_two_faults_the_figure_has_to_be_that_of_the_line(typed, score):
    assert grade_evidence(replace(FAULTY, tied=(("2371", (11,)),)), typed).score == score
