import subprocess
import sys

import pytest

from parcial_cli.exercise.rubric import Glossary, Idea, Rubric
from parcial_cli.figure_questions import catalog
from parcial_cli.grading.grader import grade
from parcial_cli.questions.kinds.figure import FigureReading
from parcial_cli.questions.kinds.written_faults import written_faults
from parcial_cli.questions.library import open_library


def test_every_generator_is_in_the_bank_with_a_sound_rubric():
    library = open_library()
    questions = [library.question(entry) for entry in library.entries if entry.kind == "figura"]
    assert sorted(question.generator for question in questions) == sorted(catalog.NAMES)
    for question in questions:
        parts = question.build(1).parts
        assert grade(parts, [part.answer for part in parts], library.reference).state == "correcta", question.id
        assert not list(question.deep_faults()), question.id
        assert question.hints and question.explanation and question.demo


def test_readings_alone_earn_half():
    rubric = Rubric((Idea("El ángulo", ("ángulo",)),))
    parts = FigureReading(id="x", generator="direcciones", answer="El ángulo.", rubric=rubric).build(0).parts
    assert grade(parts, [parts[0].answer, parts[1].answer, "no sé"]).score == 0.5


def test_without_a_model_answer_only_the_reading_is_asked():
    question = FigureReading(id="x", generator="Confusión")
    assert [part.name for part in question.build(0).parts] == ["recall", "precision"]
    assert not [*question.load_faults(), *question.deep_faults()]


@pytest.mark.parametrize(
    ("fields", "advice"),
    [({"generator": "svm-gama"}, "«svm-gamma»"), ({"generator": "codo", "prompt": "¿Por qué?"}, "«respuesta»")],
)
def test_load_faults_say_how_to_mend_them(fields, advice):
    (fault,) = FigureReading(id="x", **fields).load_faults()
    assert advice in fault.message


def test_a_rubric_that_passes_a_wrong_sample_is_a_fault():
    rubric = Rubric((Idea("El codo", ("codo",)),))
    question = FigureReading(id="x", generator="codo", answer="El codo.", rubric=rubric, wrong=("El codo.",))
    (part,) = question.written_parts()
    assert [fault.key for fault in written_faults(part, question.own_examples, Glossary())] == ["incorrectas"]


def test_heavy_libraries_load_only_when_needed():
    script = """
import sys
import parcial_cli.questions.kinds.figure, parcial_cli.plotting.terminal.render
from parcial_cli.figure_questions.catalog import draw
assert "numpy" not in sys.modules
for name in ("etapas", "scree", "fuga"):
    draw(name, 0)
assert not {"scipy", "sklearn"} & set(sys.modules)
"""
    subprocess.run([sys.executable, "-c", script], check=True)
