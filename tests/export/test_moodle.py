import base64
import html
import json
import re
from xml.etree import ElementTree

import pytest
from hypothesis import given
from hypothesis import strategies as st

from parcial_cli.exercise.blocks import Text
from parcial_cli.exercise.exercise import Exercise
from parcial_cli.exercise.figure import Figure, Plot, Points
from parcial_cli.exercise.parts import ChoicePart, ListPart, Mistake, NumberPart, Option, TextPart
from parcial_cli.export.moodle.document import moodle_xml
from parcial_cli.export.wording import ExportedVariant
from parcial_cli.grading.grader import grade_part


def questions(*parts, statement=()):
    exercise = Exercise(
        statement=statement, parts=parts, solution=(Text("Resuelto."),), bank="b", id="q", topic="svm", kind="x", seed=0
    )
    return ElementTree.fromstring(moodle_xml([ExportedVariant(exercise, 1)]))[1:]


def number(key, *mistakes, **more):
    return NumberPart(name="n", prompt="¿Cuánto?", answer=str(key), key=key, mistakes=mistakes, **more)


def marked(part, typed):
    """As Moodle marks a numerical question: by the first answer within its tolerance."""
    (question,) = questions(part)
    for answer in question.findall("answer"):
        if abs(float(answer.findtext("text")) - typed) <= float(answer.findtext("tolerance")) + 1e-14 * abs(typed):
            return int(answer.get("fraction")), answer.findtext("feedback/text")
    return 0, ""


def embedded(question):
    """Cloze fields as Moodle splits them: (weight, type, [(percent, answer, feedback)])."""
    return [
        (int(weight), kind, [alternative(text) for text in body.split("~")])
        for weight, kind, body in re.findall(r"\{(\d+):(\w+):(.*?)(?<!\\)\}", question.findtext("questiontext/text"))
    ]


def alternative(text):
    percent, answer, feedback = re.fullmatch(r"%(\d+)%(.+?)(?:(?<!\\)(?<!&amp;)#(.*))?", text).groups("")
    return int(percent), html.unescape(answer), html.unescape(feedback)


def test_questions_go_under_their_topic_with_the_right_type(export):
    file = export("moodle", "--variantes", 2)
    assert file.read_bytes().startswith(b"<?xml")
    quiz = ElementTree.parse(file).getroot()
    listed = [(q.get("type"), q.findtext("name/text") or q.findtext("category/text")) for q in quiz]
    assert listed == [
        ("category", "$course$/top/Parcial/Árboles/impureza"),
        ("numerical", "impureza"),
        ("numerical", "impureza (variante 2)"),
        ("category", "$course$/top/Parcial/Bagging y bosques"),
        ("essay", "voto"),
        ("multichoice", "raro"),
        ("category", "$course$/top/Parcial/Redes neuronales"),
        ("numerical", "mitad"),
    ]
    assert "Promediar estabiliza" in quiz[4].findtext("graderinfo/text")
    assert [a.findtext("text") for a in quiz[5].findall("answer[@fraction='100']")] == ["Otra"]


UNWEIGHTED = Mistake("no ponderaste", "Pesá cada hijo.", (0.25,))
IN_NATS = Mistake("usaste ln", "", (0.6518,), convention=True)


@pytest.mark.parametrize(
    ("typed", "percent", "feedback"),
    [
        (0.14286, 100, ""),
        (0.14, 100, ""),
        (0.142, 100, ""),
        (0.145, 50, "Casi: llevá más decimales."),
        (0.1, 0, ""),
        (0.25, 0, "No ponderaste. Pesá cada hijo."),
        (0.65, 50, "Usaste ln."),
    ],
)
def test_a_real_number_is_marked_by_our_rules(typed, percent, feedback):
    assert marked(number(1 / 7, UNWEIGHTED, IN_NATS), typed) == (percent, feedback)


def test_a_count_is_exact():
    part = number(34944, count=True)
    assert [marked(part, typed)[0] for typed in (34943, 34944, 34945)] == [0, 100, 0]


def test_a_mistake_close_to_the_key_is_not_right():
    assert marked(number(100.2, Mistake("olvidaste el sesgo", "", (100.1,))), 100.1)[0] == 0
    assert marked(number(1 / 7, Mistake("erraste", "", (0.1401,))), 0.14) == (50, "Casi: llevá más decimales.")


def test_one_significant_digit_is_not_enough_for_a_small_key():
    assert [marked(number(0.0014), typed)[0] for typed in (0.001, 0.0014)] == [0, 100]


@given(st.floats(0.002, 500), st.sampled_from([1, -1]), st.floats(0.9, 1.1), st.floats(0.5, 1.5), st.integers(1, 5))
def test_moodle_never_gives_full_marks_where_we_do_not(size, sign, off, slip, places):
    key = sign * size
    part = number(key, *([Mistake("erraste", "", (key * slip,))] if abs(slip - 1) > 1e-6 else []))
    for value in (key, key * off, key * slip):
        typed = f"{value:.{places}f}"
        if marked(part, float(typed))[0] == 100:
            spellings = (typed, f"{float(typed):g}", f"{float(typed):.2f}", f"{typed}0")
            states = {grade_part([part], [s]).state for s in spellings if float(s) == float(typed)}
            assert "correcta" in states


def test_a_list_shares_its_weight_among_its_items():
    wrong = Mistake("no normalizaste", "", (1, 4, 3))
    listed = ListPart(name="p", prompt="", answer="", key=(1, 2, 3), count=True, mistakes=(wrong,))
    (question,) = questions(number(7, count=True), listed)
    assert question.get("type") == "cloze"
    assert embedded(question) == [
        (30, "NUMERICAL", [(100, "7:0", "")]),
        (10, "NUMERICAL", [(100, "1:0", "")]),
        (10, "NUMERICAL", [(100, "2:0", ""), (0, "4:0", "No normalizaste.")]),
        (10, "NUMERICAL", [(100, "3:0", "")]),
    ]


def test_text_stays_text_even_inside_a_cloze(tricky, text_nodes):
    choice = ChoicePart(name="c", prompt=tricky, answer="b", options=(Option(tricky, tricky), Option("=1")), key=1)
    (question,) = questions(choice, number(1), statement=(Text(tricky),))
    (_, _, options), _ = embedded(question)
    shown = [(percent, "".join(text_nodes(text)), "".join(text_nodes(why))) for percent, text, why in options]
    assert shown == [(0, f"a) {tricky}", tricky), (100, "b) =1", "")]
    source = question.findtext("questiontext/text")
    assert "".join(text_nodes(source)).count(tricky) == 2
    assert "@@PLUGINFILE@@" not in source


def test_written_parts_become_an_essay_and_both_questions_carry_the_figure():
    figure = Figure((Plot((Points(((0, 0), (1, 1))),)),))
    why = TextPart(name="t", prompt="¿Por qué?", answer="Porque sí.")
    first, second = questions(number(2), why, statement=(figure,))
    assert [first.get("type"), second.get("type")] == ["numerical", "essay"]
    assert ["Resuelto" in q.findtext("generalfeedback/text") for q in (first, second)] == [False, True]
    for text in (first.find("questiontext"), second.find("questiontext")):
        (file,) = text.findall("file")
        assert f'src="@@PLUGINFILE@@/{file.get("name")}"' in text.findtext("text")
        assert base64.b64decode(file.text).startswith(b"<svg")


def worth(question):
    """As Moodle's importer has it: a cloze ignores `defaultgrade`."""
    if question.get("type") == "cloze":
        return sum(weight for weight, _, _ in embedded(question))
    return float(question.findtext("defaultgrade", "1"))


@pytest.mark.parametrize("size", [1, 2, 7, 16, 70])
def test_every_question_is_worth_the_same(size):
    listed = ListPart(name="p", prompt="", answer="", key=tuple(range(size)), count=True)
    cloze, essay = questions(number(7, weight=0.3), listed, TextPart(name="t", prompt="", answer="Sí."))
    assert worth(cloze) == worth(essay) == (worth(*questions(number(7))) if size < 60 else 120)
    assert min(weight for weight, _, _ in embedded(cloze)) >= 1


def test_a_question_with_decimals_asks_for_the_point_that_every_language_reads():
    asked = [questions(*parts)[0] for parts in ([number(0.375)], [number(0.375), number(1)], [number(3, count=True)])]
    assert ["punto decimal" in question.findtext("questiontext/text") for question in asked] == [True, True, False]


def test_a_mistake_without_an_explanation_is_told_once(export, bank_file):
    wrong = "{error: olvidaste dividir, respuesta: '4'}"
    question = f"{{id: m, tipo: cuenta, enunciado: Mitad de 4, respuesta: '2', errores: [{wrong}]}}"
    bank_file.write_text(f"tema: redes\npreguntas: [{question}]", encoding="utf-8")
    feedback = ElementTree.parse(export("moodle")).findtext(".//answer[@fraction='0']/feedback/text")
    assert feedback == "Olvidaste dividir."


@pytest.mark.parametrize(("right", "wrong"), [(3, 7), (2, 11), (13, 13), (20, 6), (2, 24), (21, 5)])
def test_shares_of_many_options_are_on_moodles_list(parcial, tmp_path, right, wrong):
    names = [f"texto {number}" for number in range(right + wrong)]
    question = {"id": "q", "tipo": "opciones", "enunciado": "¿Cuáles?", "opciones": names, "respuesta": names[:right]}
    bank, file = tmp_path / "b.yaml", tmp_path / "b.xml"
    bank.write_text(json.dumps({"banco": "b", "tema": "svm", "preguntas": [question]}))
    assert parcial("--banco", bank, "exportar", "moodle", "--salida", file).status == 0
    exported = ElementTree.parse(file).getroot()[-1]
    if right > 20:
        assert exported.get("type") == "essay"
        assert all(name in exported.findtext("questiontext/text") for name in names)
        return
    shares = [float(answer.get("fraction")) for answer in exported.findall("answer")]
    assert {round(abs(share), 3) for share in shares} <= {round(100 / n, 3) for n in (*range(1, 11), 20)}
    assert sum(share for share in shares if share > 0) == pytest.approx(100, abs=1e-3)
    assert sum(shares) < 1e-3
