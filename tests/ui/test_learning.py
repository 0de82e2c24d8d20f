import re

from terminal import Terminal

from parcial_cli.flows.lessons import brings_challenges, lessons_of
from parcial_cli.questions.library import open_library


def taught(run):
    assert run.status == 0, run.err
    return re.findall(r"(?:El|La) (\w+) · 1/\d", run.out)


def test_a_lesson_ends_in_a_question_that_is_recorded(cooking):
    run = cooking("aprender", "amasado", typed=["10"])
    assert run.out.index("[b]todo[/b]") < run.out.index("Segunda pantalla") < run.out.index("¿Cuántos minutos?")
    assert "aprender harina" in run.out
    assert cooking("progreso", "--json").json["intentos"] == 1


def test_a_topic_goes_in_prerequisite_order_and_resumes(cooking):
    first = cooking("aprender", "masas", typed=["10", ":salir"])
    assert taught(first) == ["amasado", "levado"]
    assert first.out.count("La harina") == 1
    assert taught(cooking("aprender", "masas", typed=["220"])) == ["horneado"]
    assert "Para releer una" in cooking("aprender", "masas").out


def test_resuming_does_not_offer_again_the_prerequisites_passed_over(cooking, edit):
    edit("requiere: [levado]", "requiere: [levado, harina]")
    assert "La harina" in cooking("aprender", "masas", typed=["10", ":salir"]).out
    resumed = cooking("aprender", "masas", typed=["220"])
    assert taught(resumed) == ["horneado"]
    assert "La harina" not in resumed.out


def test_what_the_answers_show_to_be_known_is_skipped(cooking, edit):
    extra = "".join(f"  - {{id: l{n}, tipo: cuenta, conceptos: [levado], enunciado: x, respuesta: 2}}\n" for n in "123")
    edit("preguntas:\n", f"preguntas:\n{extra}")
    cooking("drill", "--id", "l1", "--id", "l2", "--id", "l3", "--id", "p-levado", typed=["2"] * 4)
    assert taught(cooking("aprender", "masas", typed=["10", "220"])) == ["amasado", "horneado"]


def test_alone_it_gives_each_lesson_once(cooking):
    lessons = [taught(cooking("aprender")) for _ in range(5)]
    assert lessons == [["harina"], ["amasado"], ["levado"], ["horneado"], []]


def test_a_name_is_a_topic_a_concept_or_something_to_search(cooking, small):
    assert taught(cooking("aprender", "Levado")) == ["levado"]
    assert taught(cooking("aprender", "kneading")) == ["amasado"]
    assert "¿Quisiste decir «masas»?" in cooking("aprender", "massas").err
    assert cooking("aprender", "astronomía").status == 2
    assert "no trae lecciones" in small("aprender").err


def test_in_a_terminal_one_pages_asks_and_skips(course, cooking):
    with Terminal("--banco", course, "aprender", "masas") as terminal:
        converse(
            terminal,
            ("Enter para verlas primero", ""),
            ("Es trigo molido", ":saltar"),
            ("forma el gluten", "que hace la levadura"),
            ("infla la masa", ""),
            ("Segunda pantalla", ":salir"),
        )
        assert terminal.status() == 0
    assert taught(cooking("aprender")) == ["amasado"]


def converse(terminal, *turns):
    for shown, typed in turns:
        terminal.see(shown)
        terminal.until(lambda: terminal.screen.rstrip().endswith(">"))
        terminal.type(f"{typed}\r")


def test_a_lost_reader_is_offered_an_earlier_lesson_and_comes_back(course):
    with Terminal("--banco", course, "aprender", "amasado") as terminal:
        converse(
            terminal,
            ("forma el gluten", "no entiendo"),
            (":explicar harina", ":explicar harina"),
            ("Es trigo molido", ""),
        )
        terminal.until(lambda: "forma el gluten" in terminal.screen.partition("Es trigo molido")[2])
        converse(terminal, ("forma el gluten", ":maqueta"), ("no tiene maqueta", ":salir"))
        assert terminal.status() == 0


def test_a_pictured_demo_opens_as_it_was_drawn(course, edit):
    edit("[Es trigo molido.]", '["@maqueta varianza b=200 rho=0,3"]')
    with Terminal("--banco", course, "aprender", "harina") as terminal:
        converse(terminal, (":maqueta · o tu duda", ":maqueta"))
        terminal.until(lambda: "o tu duda" not in terminal.screen and "0,7·4/200" in terminal.screen)


def test_quitting_at_a_check_resumes_there_with_the_lessons_place(course, cooking):
    assert "Lección 2 de 3 · El levado · pregunta" in cooking("aprender", "masas", typed=["10", ":salir"]).out
    with Terminal("--banco", course, "aprender", "masas") as terminal:
        converse(terminal, ("¿Cuántas horas?", "2"), ("✓ Correcta", ""), ("El calor fija", ":salir"))
        assert terminal.status() == 0
    with Terminal("--banco", course, "aprender", "masas") as terminal:
        converse(terminal, ("El calor fija", ":ayuda"), (":explicar CONCEPTO", ":salir"))
        assert "¿Cuántas horas?" not in terminal.transcript


def test_each_demos_challenges_come_once_and_after_what_they_use():
    library = open_library()
    demos = {concept: library.lesson(concept).demo for concept in lessons_of(library)}
    offers = [(demo, concept) for concept, demo in demos.items() if demo and brings_challenges(library, concept, demo)]
    assert sorted(demo for demo, _ in offers) == sorted(set(filter(None, demos.values())))
    assert list(demos).index(dict(offers)["agrupamiento"]) > list(demos).index("elegir-epsilon")


def test_a_sheet_links_to_its_lessons_and_calculations(parcial):
    page = parcial("repaso", "arboles").out
    assert "parcial aprender arboles" in page
    assert "parcial calc gini" in page
