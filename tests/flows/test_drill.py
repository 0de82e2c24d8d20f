import pytest

from parcial_cli import paths
from parcial_cli.store.log import open_log

PARAPHRASE = "Falso, el carrusel de zanahorias amaina con la bufanda"


def recorded(question):
    with open_log(paths.database()) as log:
        return log.attempts(("prueba", question))


def results(question):
    return [(part.state, part.by) for attempt in recorded(question) for part in attempt.parts]


def test_a_right_answer_is_graded_explained_and_stored(small):
    run = small("drill", "--id", "voto", typed=["F, baja la varianza"])
    assert run.status == 0
    for expected in ("1/1", "Bagging", "Correcta", "«baja la varianza»", "Se cancela lo que cambia", "Resumen"):
        assert expected in run.out
    assert results("voto") == [("correcta", "programa")]


def test_a_bare_verdict_is_asked_why(small):
    assert "¿Por qué?" in small("drill", "--id", "voto", typed=["F", "baja la varianza"]).out
    assert results("voto") == [("correcta", "programa")]


def test_unreadable_input_and_blank_lines_cost_nothing(small):
    run = small("drill", "--id", "uno", typed=["", "[/]", "3/0", "x" * 1_000_000, ":otro", "1"])
    assert " ".join(run.out.split()).count("no cuenta como error") == 3
    assert [attempt.outcome.credit for attempt in recorded("uno")] == [1]


def test_each_hint_lowers_the_credit(small):
    run = small("drill", "--id", "voto", typed=[":pista", ":pista", ":pista", "F, baja la varianza"])
    assert "No hay más pistas" in run.out
    assert recorded("voto")[0].outcome.credit == pytest.approx(0.6)


def test_not_knowing_is_wrong_and_skipping_is_free(small):
    small("drill", "--id", "uno", typed=[":saltar"])
    small("drill", "--id", "partes", typed=[":nose"])
    assert results("uno") == []
    assert [state for state, _ in results("partes")] == ["incorrecta"] * 2
    assert small("progreso", "--json").json["debiles"] == ["pca"]


def test_leaving_midway_keeps_the_parts_answered(small):
    small("drill", "--id", "partes", typed=["estandarizar"])
    assert [state for state, _ in results("partes")] == ["correcta", "omitida"]


def test_undo_voids_the_previous_answer(small):
    small("drill", "--id", "uno", "--id", "dos", typed=["9", ":deshacer"])
    assert small("progreso", "--json").json["intentos"] == 0


def test_enter_never_confirms_a_doubtful_answer(small):
    run = small("drill", "--id", "voto", typed=[PARAPHRASE, "1", "", ""])
    assert "Respuesta modelo" in run.out
    assert results("voto") == [("dudosa", None)]
    assert all(topic["dominio"] is None for topic in small("progreso", "--json").json["temas"])


def test_confirmed_wording_is_ticked_next_time_but_still_asked(small):
    small("drill", "--id", "voto", typed=[PARAPHRASE, "1", "c"])
    assert "Ya lo confirmaste" in small("drill", "--id", "voto", typed=[PARAPHRASE.upper()]).out
    assert results("voto") == [("correcta", "estudiante"), ("dudosa", None)]


def test_the_student_can_overrule_a_written_grade(small):
    small("drill", "--id", "voto", "--id", "uno", typed=["F, sube la varianza", ":corregir", "1 x c"])
    assert results("voto") == [("correcta", "estudiante")]


def test_without_a_rubric_the_student_decides(small):
    assert "X[train_idx]" in small("drill", "--id", "libre", typed=["las filas [/] \x1b[2J", "p"]).out
    assert results("libre") == [("parcial", "estudiante")]


def test_a_grader_fault_is_shown_and_never_stored_as_wrong(small, monkeypatch):
    monkeypatch.setattr("parcial_cli.grading.grader.grade_part", lambda *_: 1 / 0)
    assert "Falló el corrector" in small("drill", "--id", "uno", typed=["1"]).out
    assert results("uno") == [("dudosa", None)]


def test_errores_takes_only_what_was_last_wrong(small):
    for question, typed in (("uno", "9"), ("dos", "9"), ("dos", "2"), ("tres", "3")):
        small("drill", "--id", question, typed=[typed])
    assert "1/1" in small("drill", "--errores", typed=["1"]).out
    assert "No tenés errores" in small("drill", "--errores").out


def test_a_seed_gives_what_ver_shows_and_a_count_brings_new_numbers(small):
    keys = [
        part["respuesta"]
        for seed in (5, 6)
        for part in small("ver", "corte", "--semilla", seed, "--json").json["partes"]
    ]
    small("drill", "--id", "corte", "-n", 2, "--semilla", 5, typed=keys)
    assert [attempt.outcome.score for attempt in recorded("corte")] == [1, 1]


def test_minutes_end_the_drill(small, monkeypatch):
    ticks = iter(range(0, 10_000, 20))
    monkeypatch.setattr("parcial_cli.flows.drill.time.monotonic", lambda: next(ticks))
    small("drill", "--id", "corte", "--minutos", 5, typed=[":nose"] * 50)
    assert 2 <= len(recorded("corte")) <= 6


def test_named_mistakes_reach_the_reports(small):
    for _ in range(3):
        small("drill", "--id", "voto", typed=["F, sube la varianza"])
    assert "3 veces invertiste el efecto" in small("progreso").out
    page = small("repaso", "--errores").out
    assert "F, sube la varianza" in page
    assert "Falso, baja la varianza." in page


def test_history_survives_rewording_and_moving_a_question(small, bank, parcial):
    small("drill", "--id", "uno", typed=["9"])
    moved = bank.with_name("otro.yml")
    moved.write_text(bank.read_text("utf-8").replace("3 menos 2", "5 menos 4"), "utf-8")
    assert "5 menos 4" in parcial("--banco", moved, "drill", "--errores").out


def test_a_skipped_question_does_not_cost_its_topic_a_place_in_the_diagnostic(parcial):
    parcial("drill", "--diagnostico", typed=[":saltar", ":nose"] * 15)
    progress = parcial("progreso", "--json").json
    assert (progress["intentos"], len(progress["debiles"])) == (15, 12)


def test_home_leads_to_a_drill_that_clears_what_is_due(small, next_day):
    small("drill", "--id", "uno", typed=["9"])
    assert "No tenés repasos" in small("drill", "--repasos").out
    next_day()
    assert "drill --repasos" in small().out
    assert "1/1" in small("drill", "--repasos", typed=["1"]).out
    assert "no vence ningún repaso" in small().out
