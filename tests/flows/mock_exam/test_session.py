from parcial_cli.flows.mock_exam.session import MockExam, start_exam, unfinished_exam
from parcial_cli.questions.library import open_library

PARAPHRASE = "Falso, el carrusel de zanahorias amaina con la bufanda"


def marks(small):
    return small("progreso", "--json").json["simulacros"]


def test_nothing_is_revealed_until_it_is_handed_in(small):
    run = small("simulacro", typed=["F, baja la varianza", ":pista", "9"])
    assert not any(word in run.out for word in ("Correcta", "Incorrecta", "Se cancela", "Pensá"))
    assert small("progreso", "--json").json["intentos"] == 0


def test_answers_can_be_changed_and_the_mark_feeds_mastery(small):
    run = small("simulacro", typed=["V, obvio", ":marcar", ":ant", "F", "baja la varianza", "1", "1"])
    assert "Nota: 70/100" in run.out
    assert "drill --tema redes" in " ".join(run.out.split())
    assert small("progreso", "--json").json["intentos"] == 3
    assert "Nota: 70/100" in small("simulacro", "--ver", 1).out


def test_an_unreadable_number_is_flagged_at_once(small):
    assert "Enter de nuevo" in " ".join(small("simulacro", typed=[":saltar", "3/0"]).out.split())


def test_it_resumes_with_the_same_exercises_and_answers_after_the_bank_changes(small, bank):
    small("simulacro", typed=["F, baja la varianza", "1"])
    bank.write_text("tema: x\npreguntas: [{id: z, tipo: abierta, enunciado: Otra, explicacion: Otra}]", "utf-8")
    assert "Nota: 70/100" in small("simulacro", typed=["1"]).out


def test_self_assessed_points_are_told_apart_and_wait_to_be_confirmed(small):
    small("simulacro", typed=[PARAPHRASE, ":entregar"])
    assert [(mark["nota"], mark["sin_confirmar"]) for mark in marks(small)] == [(0, 40)]
    assert "40 autoevaluados" in small("simulacro", typed=["1 c"]).out
    assert [(mark["nota"], mark["autoevaluados"]) for mark in marks(small)] == [(40, 40)]


def test_starting_over_needs_asking(small):
    small("simulacro", typed=["F, baja la varianza"])
    assert "Retomás" in small("simulacro", "--corto").out
    assert "Nota: 0/100" in small("simulacro", "--nuevo", typed=[":entregar"]).out


def test_the_clock_runs_only_while_it_is_being_sat(log, bank):
    library, time = open_library(bank), [0.0]
    started = start_exam(library, log, short=False, minutes=None, seed=1)
    exam = MockExam(log, started.paper, started.state, library.reference, timer=lambda: time[0])
    time[0] = 50
    exam.start_clock()
    time[0] = 150
    exam.save("a medias")
    resumed = unfinished_exam(log, library.reference)
    assert (resumed.seconds_left, resumed.answers, resumed.paper) == (500, {(0, 0): "a medias"}, exam.paper)


def test_the_cover_is_announced_before_any_exercise_is_built(log, bank, monkeypatch):
    library, seen = open_library(bank), []
    build = library.exercise
    monkeypatch.setattr(library, "exercise", lambda entry, seed: seen.append(entry) or build(entry, seed))
    paper = start_exam(library, log, short=False, minutes=7, seed=1, announce=seen.append).paper
    assert seen[0] == ([item.points for item in paper.items], 7, paper.note)


def test_two_terminals_on_one_exam_keep_both_answers_and_hand_in_once(log, bank):
    library = open_library(bank)
    first = start_exam(library, log, short=False, minutes=None, seed=1)
    second = unfinished_exam(log, library.reference)
    first.save("F, baja la varianza")
    second.go((1, 0))
    second.save("1")
    first.hand_in()
    second.hand_in()
    assert len(log.attempts_of_session(first.id)) == 2


def test_the_built_in_exam_can_be_aced_with_the_printed_answers(parcial, log):
    parcial("simulacro", "--semilla", 3)
    exam = unfinished_exam(log, open_library().reference)
    keys = [" ".join(exam.part(place).answer.split()) for place in exam.places]
    assert "Nota: 100/100 puntos (0 autoevaluados)" in parcial("simulacro", typed=keys).out


def test_the_review_starts_with_the_points_lost(small):
    out = small("simulacro", "--semilla", 1, typed=["F, baja la varianza", "9", ":entregar"]).out
    review = out[: out.index("Nota:")]
    assert review.rindex("Ejercicio 2") < review.rindex("Ejercicio 3") < review.rindex("Ejercicio 1")


def test_the_official_exam_is_set_only_where_a_bank_has_one(parcial, small, log):
    assert "no trae un «simulacro_oficial»" in small("simulacro", "--oficial").err
    assert parcial("simulacro", "--oficial", "--corto").status == 2
    assert "11 ejercicios, 100 puntos" in parcial("simulacro", "--oficial").out


def test_within_an_exercise_the_review_starts_with_the_missed_part(parcial, log):
    parcial("simulacro", "--oficial")
    parts = unfinished_exam(log, open_library().reference).paper.items[3].exercise.parts
    typed = [":ir 4", *(part.answer for part in parts[:-1]), "abc"[parts[-1].key - 1], ":entregar"]
    out = parcial("simulacro", typed=typed).out
    assert out.rindex("(5/5) Si ε sube") < out.rindex("(1/5) ¿Qué puntos son núcleo?")
