import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from parcial_cli.exercise.examples import Examples
from parcial_cli.exercise.parts import TextPart
from parcial_cli.exercise.rubric import Idea, Misconception, Rubric
from parcial_cli.grading.written.judge import grade_text
from parcial_cli.grading.written.scoring import grade_by_ideas
from parcial_cli.questions.kinds.written_faults import written_faults

RUBRIC = Rubric(
    (
        Idea("Bagging baja la varianza", ("bagging baja la varianza", "bagging varianza")),
        Idea("Boosting baja el sesgo", ("boosting baja el sesgo", "boosting sesgo")),
    ),
    (Misconception("culpaste al ruido", ("bagging baja el ruido",), "Nadie lo toca."),),
    ("bagging en paralelo",),
)
OPEN = TextPart(
    name="respuesta",
    prompt="",
    answer="Bagging baja la varianza y boosting baja el sesgo.",
    rubric=RUBRIC,
    context="¿Qué ataca el bagging y qué el boosting?",
)
CLAIM = replace(OPEN, answer=f"Falso. {OPEN.answer}", verdict=False, context="Bagging y boosting atacan lo mismo.")
RIGHT = "bagging reduce la varianza, boosting el sesgo"


@pytest.mark.parametrize(
    ("typed", "state"),
    [
        (RIGHT, "correcta"),
        ("el primero la varianza y el otro el sesgo", "correcta"),
        ("varianza y sesgo respectivamente", "correcta"),
        (f"{RIGHT}. bagging va en paralelo", "dudosa"),
        (f"bagging no baja el ruido. {RIGHT}", "dudosa"),
        ("bagging baja la varianza", "parcial"),
        ("bagging baja la varianza, boosting no me acuerdo", "parcial"),
        ("bagging no baja la varianza", "incorrecta"),
        ("bagging en paralelo", "dudosa"),
        (OPEN.context, "incorrecta"),
        ("no sé", "incorrecta"),
        (f"{RIGHT}, y por eso nunca hace falta validar", "dudosa"),
        ("bagging varianza o sesgo, boosting sesgo o varianza", "dudosa"),
        ("bagging varianza boosting sesgo árboles ensamble", "dudosa"),
        ("boosting y bagging bajan la varianza", "dudosa"),
        ("  ", "ilegible"),
        ("?!", "ilegible"),
        ("varianza " * 300, "ilegible"),
    ],
)
def test_states(typed, state, reference):
    assert grade_text(OPEN, typed, reference).state == state


def test_shows_the_words_that_earned_each_idea(reference):
    grade = grade_text(OPEN, "Creo que Bagging achica la variance", reference)
    assert [(idea.found, idea.words) for idea in grade.ideas] == [(True, "Bagging achica la variance"), (False, "")]
    assert grade.suggested == "parcial"


def test_names_and_explains_a_misconception(reference):
    grade = grade_text(OPEN, "bagging achica el ruido", reference)
    assert (grade.suggested, grade.mistake) == ("incorrecta", "culpaste al ruido")
    assert grade.message == "Escribiste «bagging achica el ruido». Nadie lo toca."


def test_swapped_subjects_get_no_tick(reference):
    grade = grade_text(OPEN, "bagging sesgo, boosting varianza", reference)
    assert (grade.suggested, [idea.found for idea in grade.ideas]) == ("incorrecta", [False, False])


def test_a_doubt_scores_nothing_and_carries_a_guess(reference):
    grade = grade_text(OPEN, f"{RIGHT} de a poquitito, como una posta", reference)
    assert (grade.state, grade.guess, grade.score) == ("dudosa", "correcta", 0)


@pytest.mark.parametrize(
    ("typed", "state", "message"),
    [
        (f"F, {RIGHT}", "correcta", ""),
        (RIGHT, "ilegible", "V o F"),
        (f"V, {RIGHT}", "incorrecta", "es falsa"),
        ("F", "incorrecta", "El veredicto está bien"),
        ("F, bagging baja el ruido", "incorrecta", "El veredicto está bien"),
    ],
)
def test_true_or_false(typed, state, message, reference):
    grade = grade_text(CLAIM, typed, reference)
    assert grade.state == state
    assert message in grade.message


@pytest.mark.parametrize(("typed", "state"), [("F, por algo", "dudosa"), ("F", "incorrecta"), ("V, eso", "incorrecta")])
def test_without_a_rubric_only_the_verdict_is_judged(typed, state, reference):
    grade = grade_text(replace(CLAIM, rubric=None), typed, reference)
    assert (grade.state, grade.guess) == (state, None)


def test_each_idea_is_an_equal_share():
    assert grade_by_ideas(OPEN, [True, True]).state == "correcta"
    assert grade_by_ideas(OPEN, [False, True]).score == 0.5
    assert grade_by_ideas(OPEN, [False, False]).state == "incorrecta"
    assert grade_by_ideas(OPEN, [True, True], false_claim=True).score == 0
    assert grade_by_ideas(replace(OPEN, rubric=None), [True]).state == "correcta"
    assert grade_by_ideas(replace(OPEN, rubric=None), []).state == "incorrecta"


PIECES = "no sin sino ni y o , . que el otro primero más menos baja sube sesgo bagging boosting se al respectivamente"


@given(st.text(max_size=60) | st.lists(st.sampled_from(PIECES.split()), max_size=12).map(" ".join))
def test_nothing_passes_without_naming_the_variance(reference, typed):
    assert grade_text(OPEN, typed, reference).state != "correcta"
    assert grade_text(CLAIM, f"F {typed}", reference).state != "correcta"


@given(st.sampled_from([", ", ". ", " y ", " porque ", " "]), st.sampled_from(["", "no ", "siempre "]), st.booleans())
def test_an_unknown_claim_is_never_passed(reference, joint, lead, first):
    pieces = [f"{lead}elimina los atípicos", RIGHT]
    assert grade_text(OPEN, joint.join(pieces if first else pieces[::-1]), reference).state != "correcta"


def with_phrase(phrase):
    first, second = RUBRIC.ideas
    return replace(OPEN, rubric=replace(RUBRIC, ideas=(replace(first, phrases=(*first.phrases, phrase)), second)))


@pytest.mark.parametrize(
    ("part", "samples", "key", "words"),
    [
        (replace(OPEN, answer="Bagging baja la varianza."), [], "respuesta", "«Boosting baja el sesgo»"),
        (replace(OPEN, answer=f"{RIGHT}. Bagging baja el ruido."), [], "respuesta", "«culpaste al ruido»"),
        (CLAIM, [RIGHT], "incorrectas", "pasa como correcta"),
        (replace(OPEN, context=RIGHT), [], "rubrica", "Repetir el enunciado"),
        (with_phrase("es lo que hay"), [], "rubrica", "nunca coincide"),
        (with_phrase("bagging calma/baja_los_nervios"), [], "rubrica", "«baja_los_nervios»"),
    ],
)
def test_tells_the_author_what_to_mend(part, samples, key, words, glossary):
    (fault,) = written_faults(part, Examples(wrong=tuple(samples)), glossary)
    assert fault.key == key
    assert words in fault.message


def test_a_sound_rubric_has_no_faults(glossary):
    assert list(written_faults(OPEN, Examples(wrong=("bagging sesgo, boosting varianza",)), glossary)) == []
