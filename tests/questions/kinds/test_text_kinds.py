import pytest

from parcial_cli.exercise.examples import Examples
from parcial_cli.exercise.rubric import Glossary, Idea, Rubric
from parcial_cli.grading.grader import grade
from parcial_cli.questions.kinds.choice import DeclaredOption, MultipleChoice
from parcial_cli.questions.kinds.open_ended import OpenEnded, OpenPart
from parcial_cli.questions.kinds.true_false import TrueFalse
from parcial_cli.questions.kinds.written_faults import written_faults

RUBRIC = Rubric((Idea("baja la varianza", ("baja varianza",)),))


def texts(blocks):
    return [block.text for block in blocks]


def choice(*options, answer, **keys):
    return MultipleChoice(id="q", statement="¿Cuál?", options=options, answer=answer, **keys)


def orders(question):
    return {tuple(texts(question.build(seed).parts[0].options)) for seed in range(40)}


@pytest.mark.parametrize(
    ("keys", "solution"),
    [
        ({}, ["Falso."]),
        ({"explanation": "Solo al entrenar."}, ["Falso. Solo al entrenar."]),
        ({"answer": "Falso, no lo hace.", "explanation": "Más."}, ["Falso, no lo hace.", "Más."]),
        ({"answer": "Verdadero positivo es otra cosa."}, ["Falso. Verdadero positivo es otra cosa."]),
    ],
)
def test_a_true_false_answer_opens_with_its_verdict(keys, solution):
    question = TrueFalse(id="q", statement="Afirmación.", verdict=False, **keys)
    content = question.build(0)
    (part,) = content.parts
    assert (part.answer, part.verdict, part.context) == (solution[0], False, "Afirmación.")
    assert texts(content.solution) == solution
    assert not list(question.load_faults())


def test_an_open_question_in_parts():
    parts = (
        OpenPart(name="uno", prompt="¿Qué baja?", answer="Baja la varianza.", rubric=RUBRIC),
        OpenPart(name="dos", prompt="¿Y?", answer="Nada.", rubric=RUBRIC),
    )
    question = OpenEnded(id="q", statement="Promediás.", parts=parts, explanation="Por eso.")
    content = question.build(0)
    assert [part.context for part in content.parts] == ["Promediás. ¿Qué baja?", "Promediás. ¿Y?"]
    assert texts(content.solution) == ["¿Qué baja?", "Baja la varianza.", "¿Y?", "Nada.", "Por eso."]
    assert [bool([*written_faults(part, Examples(), Glossary())]) for part in question.written_parts()] == [False, True]


@pytest.mark.parametrize(
    ("keys", "said"),
    [
        ({}, "Agregá «respuesta»"),
        ({"parts": (OpenPart(name="a", prompt="b", answer="c"),) * 2}, "más de una parte"),
        ({"parts": (OpenPart(name="a", prompt="b", answer="c"),), "answer": "x"}, "dentro de cada parte"),
    ],
)
def test_open_question_faults(keys, said):
    (fault,) = OpenEnded(id="q", statement="¿Qué?", **keys).load_faults()
    assert said in fault.message


def test_without_a_rubric_the_student_decides():
    content = OpenEnded(id="q", statement="¿Qué?", explanation="Esto.").build(0)
    graded = grade(content.parts, ["baja la varianza"])
    assert (graded.state, graded.suggested, texts(content.solution)) == ("dudosa", None, ["Esto."])


@pytest.mark.parametrize(
    "options", [("Sí", "No"), ("B", "A", "C"), ("c", "ambas", "a"), ("3", "1", "2"), ("σ", "Σ"), ("3:1", "1:3", "b)")]
)
def test_only_the_printed_answer_of_a_choice_is_right(options):
    for answer in options:
        question = choice(*options, answer=answer)
        assert not list(question.load_faults())
        for seed in range(8):
            (part,) = question.build(seed).parts
            assert part.options[part.key].text == answer
            assert grade([part], [part.answer]).state == "correcta"


def test_options_are_shuffled_by_the_seed():
    question = choice("uno", "dos", "tres", answer="Dos.")
    assert len(orders(question)) == 6
    assert question.build(5) == question.build(5)


def test_options_that_depend_on_their_place_keep_it():
    last = "Ninguna de las anteriores"
    assert orders(choice("uno", "dos", last, answer="uno")) == {("uno", "dos", last), ("dos", "uno", last)}
    assert orders(choice("uno", "dos", "a) y b)", answer="uno")) == {("uno", "dos", "a) y b)")}
    assert orders(choice("uno", "dos", answer="uno", shuffled=False)) == {("uno", "dos")}


def test_a_choice_solution_says_why_each_distractor_fails():
    question = choice(
        "uno", DeclaredOption("dos", "fallaste", "Sobra."), answer="uno", explanation="Así.", shuffled=False
    )
    content = question.build(0)
    assert texts(content.solution) == ["a) uno", "Así.", "¿Por qué no b) «dos»? Sobra."]
    assert grade(content.parts, ["b"]).parts[0].mistake == "fallaste"
