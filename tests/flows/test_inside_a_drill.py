"""Help without leaving a drill, second tries, and the quick drill."""

import sys
from xml.etree import ElementTree

import pytest

from parcial_cli import paths
from parcial_cli.store.log import open_log

BANK = """
banco: horno
tema: masas
conceptos: [{id: levado, titulo: El levado}, {id: amasado, titulo: El amasado}]
preguntas:
  - id: horas
    tipo: cuenta
    conceptos: [levado]
    enunciado: ¿Cuántas horas leva?
    respuesta: 2
    pista: Más de una.
    explicacion: La levadura tarda un par de horas.
    errores: [{respuesta: 120, error: diste minutos, explicacion: Son 2 horas.}]
  - {id: sal, tipo: vf, enunciado: La sal apura., veredicto: falso, respuesta: La frena., explicacion: Seca la masa.}
  - {id: molde, tipo: opciones, enunciado: ¿Molde?, opciones: [De lata, De papel], respuesta: De lata}
lecciones:
  - {concepto: levado, maqueta: descenso, pantallas: [La levadura infla la masa.]}
  - {concepto: amasado, dudas: [por qué el bollo se pega a la mesada], pantallas: [Plegar el bollo forma el gluten.]}
"""
DOUBT = "no entiendo por qué el bollo se pega a la mesada"


@pytest.fixture
def oven(parcial, tmp_path):
    path = tmp_path / "horno.yaml"
    path.write_text(BANK, encoding="utf-8")
    return lambda *args, typed=(): parcial("--banco", path, *args, typed=typed)


@pytest.fixture
def pausing(monkeypatch):
    """The drill goes as on a terminal, but reads lines."""
    monkeypatch.setattr("parcial_cli.ui.drill.screens.interactive", lambda: True)
    monkeypatch.setattr("parcial_cli.flows.drill.Drill.prepare", lambda *_: None)


def recorded(question):
    with open_log(paths.database()) as log:
        return log.attempts(("horno", question))


@pytest.mark.parametrize(
    ("command", "shown"),
    [
        (":explicar", "infla la masa"),
        (":explicar amasado", "forma el gluten"),
        (f":buscar {DOUBT} 2 veces", "Sin salir de acá: :explicar amasado"),
        (":maqueta", "Descenso por gradiente"),
        (":maqueta gini", "Impureza de un nodo"),
    ],
)
def test_help_comes_back_to_the_question_and_costs_one_hint(oven, command, shown):
    out = oven("drill", "--id", "horas", typed=[command, command, "2"]).out
    assert "¿Cuántas horas leva?" in out[out.rindex(shown) :]
    assert out.count("Cuenta como ayuda") == 1
    assert [attempt.outcome.credit for attempt in recorded("horas")] == [pytest.approx(0.8)]


def test_a_lesson_does_not_use_up_a_hint(oven):
    assert "Pista 1/1: Más de una" in oven("drill", "--id", "horas", typed=[":explicar", ":pista", "2"]).out
    assert recorded("horas")[0].outcome.credit == pytest.approx(0.6)


def test_help_that_shows_nothing_is_free(oven):
    asked = [":explicar", ":maqueta", ":maqueta zzz", ":buscar", ":buscar ornitorrinco", ":figura", "de lata"]
    out = oven("drill", "--id", "molde", typed=asked).out
    assert all(each in out for each in ("no tiene lección", "no tiene maqueta", "No encontré", "no tiene figura"))
    assert recorded("molde")[0].outcome.credit == 1


def test_a_search_keeps_back_the_questions_own_explanation(oven):
    asked = [":buscar la sal seca la masa"]
    assert "Seca la masa" in oven("drill", "--id", "molde", typed=asked).out
    assert "Seca la masa" not in oven("drill", "--id", "sal", typed=asked).out


def test_after_the_feedback_text_is_searched_and_help_is_free(oven, pausing):
    out = oven("drill", "--id", "horas", typed=["2", DOUBT, ":explicar", ""]).out
    assert "par de horas" in out[out.index("forma el gluten") : out.index("infla la masa")]
    assert recorded("horas")[0].outcome.credit == 1


def test_a_mock_exam_gives_no_help(small):
    out = small("simulacro", typed=[":explicar", ":buscar bagging", ":maqueta svm", ":figura", ":salir"]).out
    assert (out.count("En el simulacro no vale"), out.count("no tiene figura")) == (3, 1)


def test_a_second_try_names_the_slip_keeps_the_solution_back_and_earns_half(oven, pausing):
    before, after = oven("drill", "--id", "horas", typed=["120", "1/0", "2", ""]).out.split("> 2\n")
    assert "Parece que diste minutos" in before
    assert "Son 2 horas" not in before and "par de horas" not in before
    assert "Son 2 horas" in after and "Puntaje: 50 %" in after
    (attempt,) = recorded("horas")
    assert (attempt.outcome.credit, attempt.parts[0].mistake) == (0.5, "diste minutos")


@pytest.mark.parametrize("then", ["", "7", ":nose", ":paso", ":saltar", ":salir"])
def test_a_second_try_missed_or_declined_leaves_the_answer_wrong(oven, pausing, then):
    out = oven("drill", "--id", "horas", typed=["120", then, "2"]).out
    assert out.count("Probá otra vez") == 1
    assert ("par de horas" in out) == (then != ":salir")
    assert [(attempt.outcome.credit, attempt.outcome.missed) for attempt in recorded("horas")] == [(0, True)]


def test_later_parts_follow_the_second_try(parcial, pausing):
    keys = [part["respuesta"] for part in parcial("ver", "boosting-cuenta-voto", "--json").json["partes"]]
    wrong_class = "-1" if keys[1] == "1" else "1"
    typed = [f"-({keys[0]})", keys[0], wrong_class, ""]
    out = parcial("drill", "--id", "boosting-cuenta-voto", "--semilla", 0, typed=typed).out
    assert out.count("Probá otra vez") == 1  # of two classes, the other would be free
    assert "Puntaje: 25 %" in out


def test_undoing_after_a_slip_was_named_gives_no_clean_first_try(parcial, pausing):
    keys = [part["respuesta"] for part in parcial("ver", "boosting-cuenta-voto", "--json").json["partes"]]
    run = parcial("drill", "--id", "boosting-cuenta-voto", "--semilla", 0, typed=["77", ":deshacer", *keys])
    progress = parcial("progreso", "--json").json
    assert ("Probá otra vez" in run.out, progress["intentos"]) == (True, 1)
    assert all(topic["dominio"] is None for topic in progress["temas"])


def test_a_choice_has_no_second_try(oven, pausing):
    assert "Probá otra vez" not in oven("drill", "--id", "molde", typed=["de papel", ""]).out


def test_the_model_answer_is_shown_once_after_a_self_check(oven):
    out = oven("drill", "--id", "sal", typed=["F, el carrusel amaina", "b"]).out
    assert (out.count("La frena."), out.count("Seca la masa.")) == (1, 1)


@pytest.mark.parametrize(("key", "score"), [("b", 1), ("P", 0.5), ("m", 0)])
def test_a_quick_drill_reveals_and_takes_the_students_own_grade(oven, key, score):
    before, after = oven("drill", "--rapido", "--id", "sal", typed=["", "", key]).out.split("Solución")
    assert "La sal apura" in before and "La frena" not in before and "La frena" in after
    assert [(part.score, part.by) for part in recorded("sal")[0].parts] == [(score, "estudiante")]


def test_a_quick_drill_leaves_out_what_needs_paper_unless_asked(oven):
    assert "horas" not in oven("drill", "--rapido", typed=[":saltar"] * 9).out
    assert "horas" in oven("drill", "--rapido", "--tipo", "cuenta").out
    assert recorded("sal") == []


def test_a_figure_is_saved_as_one_picture_and_no_browser_opens_without_a_display(parcial, tmp_path, monkeypatch):
    opened, saved = [], tmp_path / "f.svg"
    assert parcial("ver", "svm-figura-gamma", "--guardar", saved).status == 0
    monkeypatch.setattr("parcial_cli.ui.figure.subprocess.Popen", lambda command, **_: opened.append(command[-1]))
    out = parcial("drill", "--id", "svm-figura-gamma", "--semilla", 0, typed=[":figura"]).out
    (path,) = paths.cache().glob("*.svg")
    assert f"  {path}" in out.splitlines() and not opened
    assert path.read_bytes() == saved.read_bytes()
    picture = ElementTree.parse(saved)
    assert {"A", "B", "C", "vector de soporte"} <= {each.text for each in picture.iterfind(".//{*}text")}
    monkeypatch.setenv("DISPLAY", ":0")
    monkeypatch.delenv("SSH_CONNECTION")
    parcial("drill", "--id", "svm-figura-gamma", "--semilla", 0, typed=[":figura"])
    assert opened == [path.as_uri()]


def test_saving_a_figure_that_is_not_there_writes_nothing(oven, tmp_path):
    run = oven("ver", "sal", "--guardar", tmp_path / "f.svg")
    assert (run.status, "no tiene figura" in run.err, (tmp_path / "f.svg").exists()) == (2, True, False)


@pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")
def test_on_a_terminal_a_quick_answer_takes_two_keys_and_a_demo_comes_back(oven, tmp_path):
    from terminal import Terminal

    with Terminal("--banco", tmp_path / "horno.yaml", "drill", "--rapido", "--id", "horas") as terminal:
        steps = [("Pensala", " "), ("¿Cómo te fue?", ":"), ("> :", "maqueta\r"), ("d desafío", "d")]
        steps += [("tu predicción", "a\r"), ("✓ Acertaste", "q"), ("d desafío", "q"), ("¿Cómo te fue?", "b")]
        for shown, keys in steps:
            terminal.see(shown)
            terminal.type(keys)
        assert terminal.status() == 0
    assert recorded("horas")[0].outcome.credit == 1
