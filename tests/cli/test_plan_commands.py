import re

import pytest
from terminal import Terminal

from parcial_cli import paths
from parcial_cli.flows.background import Background
from parcial_cli.flows.drill import Drill
from parcial_cli.flows.drill_request import DrillRequest
from parcial_cli.questions.library import open_library
from parcial_cli.store.log import open_log


def test_plan_fills_its_minutes_names_no_concept_and_records_nothing(parcial):
    plan = parcial("plan", "--minutos", 30, "--semilla", 1, "--json").json
    assert (plan["minutos"], plan["nota"]) == (30, None)
    assert 28 <= sum(question["minutos"] for question in plan["preguntas"]) <= 30
    shown, library = parcial("plan", "--minutos", 30, "--semilla", 1).out, open_library()
    for question in plan["preguntas"]:
        assert question["motivo"] in shown
        assert question["id"] not in shown
        assert library.concepts[library.find(question["id"]).concepts[0]].title not in shown
    assert not paths.database().exists()


def test_a_long_plan_keeps_its_first_questions_on_screen():
    with Terminal("plan") as terminal:
        assert terminal.status() == 0
        assert all(shown in terminal.screen for shown in ("Una tanda de 60 min", " más: ", "drill --minutos 60"))


@pytest.mark.parametrize("answer", [":nose", ":salir"])
def test_finishing_a_step_of_the_day_offers_the_next_and_leaving_it_does_not(tmp_path, answer):
    bank = tmp_path / "una.yaml"
    bank.write_text("{tema: sumas, preguntas: [{id: a, tipo: cuenta, enunciado: Uno más uno, respuesta: 2}]}", "utf-8")
    with Terminal("--banco", bank) as terminal:
        terminal.see("Enter empieza lo primero")
        terminal.press("\r")
        terminal.see("Uno más uno")
        terminal.type(f"{answer}\r")
        if answer == ":nose":
            terminal.see("Enter para seguir")
            terminal.type("\r")
            terminal.see("Enter sigue")
            terminal.press("q")
        assert terminal.status() == 0
        assert ("De tu lista de hoy sigue" in terminal.screen) == (answer == ":nose")


def test_following_the_list_leaves_half_the_day_for_questions(parcial):
    parcial("examen", "--minutos-por-dia", 20)
    parcial("drill", "--diagnostico", typed=[":nose"] * 15)
    taken = 0
    while lesson := re.search(r"Una lección +parcial aprender (\S+)", parcial().out):
        parcial("aprender", lesson[1])
        taken += 1
    assert taken == 3


def test_a_drill_opens_with_what_the_plan_showed(parcial):
    first = parcial("plan", "--semilla", 1, "--json").json["preguntas"][0]
    assert first["motivo"] in parcial("drill", "--semilla", 1, typed=[":nose"]).out
    with open_log(paths.database()) as log:
        assert [id for _, id in log.memories()] == [first["id"]]


def test_the_daily_minutes_size_the_plan(small):
    assert "25 min" in small("examen", "mañana", "--minutos-por-dia", 25).out
    assert "Para hoy: 25 min" in small().out
    assert small("plan", "--json").json["minutos"] == 25
    assert "--minutos-por-dia" in small("examen", "--minutos-por-dia", 0).err


def test_a_drill_on_one_concept_shows_in_the_report(parcial):
    parcial("drill", "--concepto", "xor", "-n", 2, typed=[":nose"] * 2)
    weakest = next(concept for concept in parcial("progreso", "--json").json["conceptos"] if concept["id"] == "xor")
    assert weakest["dominio"] < 0.3
    assert weakest["titulo"] in " ".join(parcial("progreso").out.split())
    assert "xor" in {concept for entry in parcial("banco", "listar", "--json").json for concept in entry["conceptos"]}


def test_a_suspended_question_stays_away_until_restored(small):
    def planned():
        return {question["id"] for question in small("plan", "--json").json["preguntas"]}

    small("drill", "--id", "uno", typed=[":suspender"])
    assert "uno" not in planned()
    assert "uno" in small("suspendidas").out.split()
    assert small("suspendidas", "--restaurar", "dos").status == 2
    small("suspendidas", "--restaurar", "uno")
    assert "uno" in planned()


def test_the_next_slow_exercise_is_built_while_the_student_reads(tmp_path, monkeypatch):
    monkeypatch.setattr(Background, "soon", lambda self, task: task())
    monkeypatch.setattr(Background, "prepare_kinds", lambda self, kinds: None)
    library = open_library()
    with open_log(tmp_path / "db", writable=True) as log:
        drill = Drill(library, log, DrillRequest(kinds=["formula"]))
        turn = drill.next_turn()
        drill.prepare_next()
        drill.give_up(turn, whole=True)
        drill.close(turn)
        monkeypatch.setattr(library, "exercise", None)  # building one now would raise
        assert drill.next_turn().exercise.kind == "formula"
