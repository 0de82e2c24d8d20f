"""With no examples, phrases pass only an answer that says the ideas and no more."""

import pytest

from parcial_cli.exercise.parts import TextPart
from parcial_cli.exercise.rubric import Idea, Misconception, Rubric
from parcial_cli.grading.written.judge import grade_text


def question(context, answer, *ideas, asides=(), wrong=()):
    misconceptions = tuple(Misconception(phrase, (phrase,)) for phrase in wrong)
    rubric = Rubric(tuple(Idea(phrases[0], phrases) for phrases in ideas), misconceptions, asides)
    return TextPart(name="respuesta", prompt="", answer=answer, rubric=rubric, context=context)


UNITS = question("Hay ingreso y altura. ¿Qué pasa?", "El ingreso domina la varianza.", ("ingreso domina",))
INERTIA = question("¿Sirve elegir K por inercia?", "La inercia baja siempre al subir K.", ("inercia baja siempre",))
BASE = question("¿Qué falla?", "El modelo base no es débil: es un árbol completo.", ("árbol completo",))
CHAIN = question(
    "¿Cómo se deriva una red?", "Con la regla de la cadena, desde la salida hacia la entrada.", ("regla de la cadena",)
)
IMAGES = question(
    "Tenés pocas fotos. ¿Qué hacés?",
    "Uso transferencia y augmentation.",
    ("transferencia",),
    ("augmentation",),
    asides=("pesos iniciales", "mismas clases"),
)
STUMPS = question(
    "¿Por qué un bagging de stumps subajusta?",
    "Promediar no baja el sesgo.",
    ("no baja el sesgo",),
    asides=("boosting",),
)
PENALTY = question(
    "¿Qué hace regularizar?",
    "Sube el sesgo y baja la varianza.",
    ("sube el sesgo",),
    ("baja la varianza",),
    asides=("menos sobreajuste",),
)
XOR = question("¿Resuelve XOR?", "La red queda lineal.", ("queda lineal",), asides=("no relu",))
ONE_HOT = question("¿Cómo son los vectores?", "Son ortogonales entre sí.", ("vectores ortogonales",), asides=("red",))
HOLD_OUT = question(
    "¿Qué puede pasar y dónde lo medís?",
    "Sobreajusta. Lo mido con validación.",
    ("sobreajusta",),
    ("validación",),
    asides=("entrenamiento",),
)
MARGIN = question(
    "¿Sirve una SVM con margen duro si las clases se solapan?",
    "El margen blando tolera errores.",
    ("tolera errores/violaciones",),
    asides=("margen duro",),
    wrong=("margen duro tolera errores",),
)
SUPPORT = question(
    "¿Qué fija la frontera?", "La frontera depende de los vectores de soporte.", ("depende de los vectores_de_soporte",)
)


@pytest.mark.parametrize(
    ("part", "right", "twisted"),
    [
        (UNITS, "domina el ingreso", "la altura domina al ingreso"),
        (UNITS, "la varianza queda dominada por el ingreso", "la varianza domina al ingreso"),
        (INERTIA, "la inercia baja siempre", "la inercia baja siempre al bajar K"),
        (BASE, "es un árbol completo", "el modelo base es débil: es un árbol completo"),
        (CHAIN, "regla de la cadena", "regla de la cadena desde la entrada hacia la salida"),
        (IMAGES, "transferencia y augmentation", "transferencia, y augmentation para inicializar los pesos"),
        (IMAGES, "augmentation, transferencia", "augmentation. la transferencia solo sirve con las mismas clases"),
        (STUMPS, "el promedio no baja el sesgo", "boosting no baja el sesgo"),
        (STUMPS, "no baja el sesgo", "no baja el sesgo, lo sube"),
        (PENALTY, "sube el sesgo, baja la varianza y el sobreajuste", "sube el sesgo, baja la varianza, sobreajusta"),
        (BASE, "no es débil: es un árbol completo", "votan los que no la vieron al usar un árbol completo"),
        (XOR, "queda lineal", "queda lineal. con relu tampoco"),
        (UNITS, "el ingreso domina abrumadoramente", "el ingreso domina incorrectamente"),
        (ONE_HOT, "vectores ortogonales", "la red da vectores ortogonales"),
        (HOLD_OUT, "sobreajusta, uso validación", "sobreajusta en validación"),
        (HOLD_OUT, "sobreajusta, uso validación", "sobreajusta, uso validación y entrenamiento"),
        (MARGIN, "el margen blando tolera violaciones", "el margen duro, que tolera violaciones"),
        (SUPPORT, "depende de los vectores de soporte", "los vectores de soporte dependen"),
    ],
)
def test_a_twist_is_not_passed(part, right, twisted, reference):
    assert grade_text(part, right, reference).state in ("correcta", "dudosa")
    assert grade_text(part, twisted, reference).state != "correcta"


@pytest.mark.parametrize(
    ("part", "typed"),
    [(INERTIA, "la inercia baja siempre"), (BASE, "es un árbol completo"), (HOLD_OUT, "sobreajusta, uso validación")],
)
def test_the_ideas_alone_pass(part, typed, reference):
    grade = grade_text(part, typed, reference)
    assert (grade.state, grade.reason) == ("correcta", "frases")
