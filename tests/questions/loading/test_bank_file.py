import unicodedata

import pytest
from banks import BLUEPRINT, CHOICE, HEAD, SMALL, TRUE_FALSE
from hypothesis import given, settings
from hypothesis import strategies as st

from parcial_cli.questions.loading.bank_file import MAX_FAULTS, parse_file


def questions(text):
    parsed = parse_file(text.encode())
    assert parsed.faults == ()
    return [placed.question for placed in parsed.questions]


def faults(text):
    return sorted(parse_file(text if isinstance(text, bytes) else text.encode()).faults)


def test_scalars_stay_as_written():
    options = "[Sí, No, 3:1, 1e-3, 010, null, ~, 2024-01-01, 0.50]"
    (question,) = questions(HEAD + CHOICE.replace("mia-relu", "010").replace("[Sí, No]", options))
    assert (question.id, question.answer) == ("010", "No")
    assert question.options == ("Sí", "No", "3:1", "1e-3", "010", "null", "~", "2024-01-01", "0.50")


@pytest.mark.parametrize(
    "saved",
    [
        SMALL.replace("\n", "\r\n"),
        SMALL.replace("\n", "\r"),
        "\ufeff" + SMALL,
        unicodedata.normalize("NFD", SMALL),
        f"---\n{SMALL}---\n",
        SMALL.rstrip(),
        SMALL.replace(": ", ":\xa0").replace("  ", "\xa0 "),
        SMALL.replace("\n", "  \n\n"),
        SMALL.replace("falso", "F"),
        SMALL.replace("falso", "FALSO."),
        SMALL.replace("falso", "false"),
        SMALL.replace("tipo: vf", "tipo: V/F # un comentario"),
        SMALL.replace("predecir.", "predecir. # revisar"),
        SMALL.replace("redes", "Redes Neuronales"),
        SMALL.replace("enunciado: D", "enunciado: >\n      D"),
        SMALL.replace("    veredicto", "    pista:\n    veredicto"),
        SMALL.replace("    veredicto: falso", "    <<: {veredicto: falso}"),
        SMALL.replace("Dropout", "Drop\u202eout"),
    ],
)
def test_files_saved_in_other_ways_load_the_same(saved):
    assert questions(saved) == questions(SMALL)


@pytest.mark.parametrize("written", ["Verdadero", "V", "sí", "true"])
def test_true_verdicts(written):
    assert questions(SMALL.replace("falso", written))[0].verdict is True


@pytest.mark.parametrize(("written", "topic"), [("Árboles", "arboles"), ("rf", "bagging"), ("Redes 2", "redes-2")])
def test_topics_are_normalised_and_may_be_new(written, topic):
    assert questions(SMALL.replace("redes", written))[0].topic == topic


def test_a_blueprint_takes_decimal_commas_and_loose_names():
    blueprint = parse_file(BLUEPRINT.encode()).declared.blueprint
    (section,) = blueprint.sections
    assert (blueprint.minutes, blueprint.topics) == (7.5, ("redes",))
    assert (section.kind, section.tag, section.count, section.points) == ("vf", "dificil", 1, 2.5)


STATEMENT = "Dropout también apaga unidades al predecir."


@pytest.mark.parametrize(
    ("old", "new", "line", "said"),
    [
        ("enunciado: D", "enunciao: D", 5, "¿Quisiste decir «enunciado»?"),
        ("    veredicto: falso\n", "", 3, "Falta la clave «veredicto»"),
        ("    veredicto: falso\n", "    veredicto: falso\n    veredicto: V\n", 7, "ya está en la línea 6"),
        ("falso", "quizás", 6, "«verdadero» o «falso»"),
        ("tipo: vf", "tipo: abierto", 4, "¿Quisiste decir «abierta»?"),
        ("    tipo: vf\n", "", 3, "Falta la clave «tipo»"),
        ("tema: redes", "```yaml\ntema: redes", 1, "Markdown"),
        (STATEMENT, "!%c0%80 x", 5, "no puede empezar con «!»"),
        ("mia-dropout", "mia dropout", 3, "sin espacios"),
        (STATEMENT, "", 5, "está vacío"),
        (STATEMENT, "Error: usa train", 5, "entre comillas"),
        (STATEMENT, '"Dropout" apaga', 5, "entre comillas"),
        (STATEMENT, "*Dropout* apaga", 5, "entre comillas"),
        (STATEMENT, "[0, 1] es el rango", 5, "entre comillas"),
        (STATEMENT, "{{x}}", 5, "entre comillas"),
        (STATEMENT, "El # de filtros", 5, "corta el texto en «El»"),
        (STATEMENT, "Capa #3", 5, "corta el texto"),
        (STATEMENT, r'"\x1b[2J"', 5, "caracteres de control"),
        (STATEMENT, r'"el ángulo \theta"', 5, "comillas simples"),
        (STATEMENT, r'"la \sigma"', 5, "comillas simples"),
        (STATEMENT, "a\x1b[2Jb", 5, "U+001B"),
        (STATEMENT, "a\x9b2Jb", 5, "U+009B"),
        (STATEMENT, "!!python/name:os.getcwd x", 5, "no puede empezar con «!»"),
        ("    veredicto", "\tveredicto", 6, "tabulación"),
        ("    veredicto", "   veredicto", 6, "sangría"),
        ("    veredicto: falso", "    veredicto:falso", 6, "un espacio después"),
        ("    veredicto: falso", "    veredicto: falso\n    respuesta: Verdadero, sí.", 7, "veredicto contrario"),
        ("[Sí, No]", "[0,5, No]", 11, "parte el número"),
        ("[Sí, No]", "[Sí, No", 11, "mal cerrada"),
        ("[Sí, No]", "[Sí, No, no]", 11, "está repetida"),
        ("[Sí, No]", "No", 11, "al menos 2 elementos"),
        ("[Sí, No]", "\n      - No\n      - Error: usa train", 13, "entre comillas"),
        ("[Sí, No]", "\n      - No\n      - Sí\n        - A veces", 14, "une dos elementos"),
        ("[Sí, No]", "[Sí, {texto: No, error: fallaste}]", 12, "es la respuesta y lleva «error»"),
        ("respuesta: No", "respuesta: Nunca", 12, "ninguna opción"),
        ("respuesta: No\n", "respuesta: No\n---\ntema: svm\n", 14, "segundo documento"),
        ("7,5", "2 horas", 14, "va un número"),
        ("7,5", "0", 14, "mayor que 0"),
        ("cantidad: 1", "cantidad: 1.5", 17, "número entero"),
    ],
)
def test_a_fault_has_its_line_and_its_mend(old, new, line, said):
    found = faults((SMALL + BLUEPRINT).replace(old, new))
    assert any(at == line and said in message for at, message in found), found
    assert {at for at, _ in found} == {line}


def test_every_fault_is_reported_at_once_even_past_missing_quotes():
    text = SMALL.replace(STATEMENT, "Error: usa train").replace("falso", "x").replace("¿ReLU", "Ojo: ¿ReLU")
    assert [line for line, _ in faults(text.replace("respuesta: No", "respuesta: c"))] == [5, 6, 10, 12]


def test_a_question_needs_a_topic():
    assert "Falta el tema" in faults("preguntas:\n" + TRUE_FALSE)[0][1]


@pytest.mark.parametrize("encoding", ["cp1252", "utf-16", "utf-16-le"])
def test_another_encoding_is_named_as_the_cause(encoding):
    ((_, message),) = faults(SMALL.encode(encoding))
    assert "UTF-8" in message


def test_a_sheet_table_must_be_rectangular():
    sheet = "tema: svm\nficha: {titulo: T, idea: I, tablas: [{titulo: T, columnas: [a, b], filas: [[x, y, z]]}]}"
    assert "tiene 3 celdas" in faults(sheet)[0][1]


def chained_aliases(width, length):
    links = (f"a{n}: &a{n} [{', '.join([f'*a{n - 1}'] * width)}]\n" for n in range(1, length))
    return "a0: &a0 [x]\n" + "".join(links)


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("preguntas: " + "[" * 200_000, "niveles"),
        ("- " * 200_000 + "x", "niveles"),
        (chained_aliases(1, 5000), "niveles"),
        (chained_aliases(9, 12), "Los alias"),
        ("preguntas: &yo [*yo]", "no nombra nada"),
    ],
    ids=["brackets", "dashes", "alias chain", "alias expansion", "alias loop"],
)
def test_limits(text, said):
    ((_, message),) = faults(text)
    assert said in message


def test_checking_stops_when_faults_have_no_end():
    found = faults("preguntas: [" + "x, " * 5 + "]\n" + "".join(f"k{n}: x\n" for n in range(2 * MAX_FAULTS)))
    assert len(found) == MAX_FAULTS + 1
    assert "demasiados problemas" in found[0][1]


@settings(max_examples=300)
@given(st.lists(st.tuples(st.integers(0, 450), st.integers(0, 9), st.text("\n\t :-#,[]{}\"'\\&*!|>?%a1é", max_size=4))))
def test_a_mangled_file_gives_faults_or_questions_that_build(edits):
    text = SMALL + BLUEPRINT
    for start, length, inserted in edits[:4]:
        text = text[:start] + inserted + text[start + length :]
    parsed = parse_file(text.encode())
    assert all(1 <= line <= text.count("\n") + 1 for line, _ in parsed.faults)
    assert all(placed.question.build(0).parts if placed.question else parsed.faults for placed in parsed.questions)


def test_an_unknown_demo_is_a_fault_with_a_suggestion():
    question = HEAD + TRUE_FALSE.replace("    veredicto", "    maqueta: forward\n    veredicto")
    assert questions(question)[0].demo == "forward"
    ((line, message),) = faults(question.replace("forward", "foward"))
    assert "maqueta:" in question.splitlines()[line - 1]
    assert message.endswith("No existe la maqueta «foward». ¿Quisiste decir «forward»?")
    sheet = "tema: redes\nficha: {titulo: Redes, idea: Capas., maquetas: [forward, denza]}\n"
    assert faults(sheet) == [(2, "No existe la maqueta «denza». ¿Quisiste decir «densa»?")]
