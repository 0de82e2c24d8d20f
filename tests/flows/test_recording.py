"""What the student has just been shown earns nothing that study day, by any route."""

from samples import answer, later, progress

from parcial_cli.exercise.entry import Entry

RIGHT = "F, baja la varianza"


def mastery(small):
    return next(topic["dominio"] for topic in small("progreso", "--json").json["temas"] if topic["tema"] == "bagging")


def test_copying_a_solution_neither_earns_nor_mends_until_another_day(small, next_day):
    small("drill", "--id", "voto", typed=[":nose"])
    missed = mastery(small)
    for _ in range(4):
        small("drill", "--id", "voto", typed=[RIGHT])
    assert mastery(small) == missed
    assert "Falso, baja la varianza." in small("repaso", "--errores").out
    next_day()
    small("drill", "--id", "voto", typed=[RIGHT])
    assert mastery(small) > missed + 0.1
    assert "Falso, baja la varianza." not in small("repaso", "--errores").out


def test_hints_then_skipping_leave_no_clean_first_sight(small):
    small("drill", "--id", "voto", typed=[":pista", ":saltar"])
    small("drill", "--id", "voto", typed=[RIGHT])
    assert mastery(small) is None


def test_a_hint_that_is_paid_for_still_earns(small):
    small("drill", "--id", "voto", typed=[":pista", RIGHT])
    assert mastery(small) is not None


def test_giving_up_then_undoing_leaves_no_clean_first_sight(small):
    small("drill", "--id", "voto", "--id", "uno", typed=[":nose", ":deshacer"])
    small("drill", "--id", "voto", typed=[RIGHT])
    assert mastery(small) is None


def test_ver_spoils_the_day_even_as_the_first_command(small):
    small("ver", "voto")
    small("drill", "--id", "voto", typed=[RIGHT])
    assert mastery(small) is None


def test_the_page_of_mistakes_spoils_the_day(small, next_day):
    small("drill", "--id", "voto", typed=[":nose"])
    next_day()
    small("repaso", "--errores")
    before = mastery(small)
    small("drill", "--id", "voto", typed=[RIGHT])
    assert mastery(small) == before


def test_a_script_is_not_new_for_having_another_seed():
    script = Entry("b", "guion", "svm", "codigo", varies=True)
    now = progress([script], [answer(script, 0, seed=1), answer(script, 1, later(minutes=9), seed=2)])
    assert [item.credit for item in now.memory(script).evidence] == [0]


def test_the_feedback_of_corregir_spoils_the_day(small):
    small("corregir", "voto", "V, baja el sesgo")
    assert small("progreso", "--json").json["intentos"] == 0
    small("drill", "--id", "voto", typed=[RIGHT])
    assert mastery(small) is None


def test_a_search_inside_another_question_spoils_the_one_it_quotes(small):
    assert "ver voto" in small("drill", "--id", "uno", typed=[":buscar bagging baja la varianza", ":salir"]).out
    small("drill", "--id", "voto", typed=[RIGHT])
    assert mastery(small) is None


def test_the_review_of_a_mock_exam_spoils_what_was_left_blank(small):
    assert "Falso, baja la varianza." in small("simulacro", typed=[":entregar"]).out
    small("drill", "--id", "voto", typed=[RIGHT])
    assert mastery(small) is None


def test_reopening_a_mock_exam_spoils_that_day(small, next_day):
    small("simulacro", typed=[":nose", ":entregar"])
    next_day()
    small("simulacro", "--ver", 1)
    before = mastery(small)
    small("drill", "--id", "voto", typed=[RIGHT])
    assert mastery(small) == before
