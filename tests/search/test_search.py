import json

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from samples import stored_lines

from parcial_cli import paths
from parcial_cli.questions.library import open_library
from parcial_cli.search import indexing
from parcial_cli.search.results import search
from parcial_cli.store.log import open_log


@pytest.mark.parametrize(
    "typed", ["kneading", "AMAZADO", "amsaado", "no entiendo xq se me pega el bollo", "amasar", "bollomesada"]
)
def test_a_lesson_is_found_as_students_type(cooking, typed):
    best = cooking("buscar", typed, "--json").json[0]
    assert [best[key] for key in ("tipo", "id", "tema", "titulo")] == ["leccion", "amasado", "masas", "El amasado"]


def test_it_shows_the_passage_that_answers_and_where_to_go(cooking):
    page = cooking("buscar", "amasado", "con", "agua", "hirviendo", "-1").out
    assert "se arruina [b]todo[/b]" in page
    assert "gluten" not in page
    assert "aprender amasado" in page


def test_it_says_when_it_has_nothing(cooking):
    assert cooking("buscar", "qwzx", "--json").json == []
    assert "No encontré nada" in cooking("buscar", "¿qué es?").out


def test_bare_numbers_find_nothing_even_where_a_lesson_has_them_side_by_side(cooking, edit):
    edit("Es trigo molido.", "Se reparte 80/20.")
    assert cooking("buscar", "80", "20", "--json").json == []


def test_an_explanation_can_be_kept_back(course):
    library = open_library(course)
    assert search(library, "sal fermentacion")[0].id == "p-sal"
    assert "p-sal" not in [hit.id for hit in search(library, "sal fermentacion", without={"p-sal"})]


def test_the_index_is_kept_until_a_bank_changes(cooking, edit, monkeypatch):
    assert cooking("buscar", "centeno", "--json").json == []
    with monkeypatch.context() as patch:
        patch.delattr(indexing, "build_index")
        assert cooking("buscar", "kneading", "--json").json
    edit("pantallas: [Es trigo", "alias: [centeno], pantallas: [Es trigo")
    assert cooking("buscar", "centeno", "--json").json[0]["id"] == "harina"


@settings(max_examples=10, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.text(max_size=30))
def test_any_text_is_a_query_and_no_result_repeats(course, noise):
    hits = search(open_library(course), f"levado {noise}")
    assert len({(hit.kind, hit.id) for hit in hits}) == len(hits)


def test_a_quoted_explanation_is_recorded_as_help(cooking):
    cooking("drill", "--id", "p-levado", typed=["2"])
    assert "La frena" in cooking("buscar", "sal", "fermentacion").out
    with open_log(paths.database()) as log:
        assert [event["id"] for event in map(json.loads, stored_lines(log)) if event["evento"] == "ayuda"] == ["p-sal"]


def test_repaso_finds_the_place_of_a_concept(parcial):
    page = parcial("repaso", "equivariancia").out
    assert page.index("Redes convolucionales") < page.index("equivaria") < page.index("La idea")
    assert "¿Quisiste decir «boosting»?" in parcial("repaso", "bosting").err


def test_built_in_results_are_varied_and_stay_on_the_syllabus():
    library = open_library()
    hits = search(library, "que pasa si el lerning rate es muy grande")
    assert (hits[0].kind, hits[0].id) == ("leccion", "tasa-de-aprendizaje")
    assert len({hit.concept for hit in hits[:3]}) == 3
    assert {"cuenta", "maqueta"} <= {hit.kind for hit in search(library, "gini")}
    assert search(library, "maqueta de svm")[0].kind == "maqueta"
    for query in ("receta de milanesas", "quien gano el mundial 2022", "la revolucion francesa"):
        assert search(library, query) == []
