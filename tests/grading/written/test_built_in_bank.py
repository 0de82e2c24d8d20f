"""The built-in bank's written parts, against model-labelled answers left out of their examples."""

import json
import subprocess
import sys
from functools import cache
from pathlib import Path
from random import Random

import pytest
from msgspec.structs import replace

from parcial_cli.exercise.examples import Examples
from parcial_cli.grading.written.judge import grade_text
from parcial_cli.grading.written.lexicon import lexicon_for
from parcial_cli.grading.written.verdict import read_verdict
from parcial_cli.grading.written.wording import wording
from parcial_cli.grading.written.words import forms_of
from parcial_cli.questions.library import open_library

HERE = Path(__file__).parent
library = cache(open_library)


@cache
def parts():
    questions = map(library().question, library().entries)
    return {(part.question, part.name): part for question in questions for part in question.written_parts()}


def graded(question, typed, name="respuesta"):
    part = parts()[question, name]
    return grade_text(part, typed, library().reference(part))


def with_verdict(part, reason):
    return {None: "", True: "V, ", False: "F, "}[part.verdict] + reason


def graded_unseen(question, typed, name="respuesta"):
    """Without the examples worded like it, which would settle its grade."""
    part = parts()[question, name]
    reference = library().reference(part)

    def unlike(examples):
        own = wording(reason_of(part, typed))
        return tuple(each for each in examples if wording(reason_of(part, getattr(each, "text", each))) != own)

    known = reference.examples
    others = Examples(right=unlike(known.right), partial=unlike(known.partial), wrong=unlike(known.wrong))
    return grade_text(part, typed, replace(reference, examples=others))


def reason_of(part, answer):
    return answer if part.verdict is None else read_verdict(answer)[1]


def test_every_part_has_36_examples_and_no_length_tells_their_mark():
    longer = []
    for name, part in parts().items():
        examples = library().reference(part).examples
        assert len(examples) >= 36, name
        assert min(len(examples.right), len(examples.wrong)) >= 12, name
        assert all(not isinstance(each, str) and each.ideas for each in examples.partial), name
        right, wrong = ([len(getattr(e, "text", e)) for e in each] for each in (examples.right, examples.wrong))
        longer.append(sum(one > other for one in right for other in wrong) / len(right) / len(wrong))
    assert 0.4 < sum(longer) / len(longer) < 0.62


def test_the_weights_are_not_stale():
    check = subprocess.run(
        [sys.executable, HERE.parents[2] / "tools" / "fit_grader.py", "--check"], capture_output=True
    )
    assert (check.returncode, check.stderr) == (0, b"")


def test_labelled_answers():
    cases = map(json.loads, (HERE / "samples.jsonl").read_text(encoding="utf-8").splitlines())
    rows = [
        (case["etiqueta"], graded_unseen(case["id"], case["respuesta"], case.get("parte", "respuesta")))
        for case in cases
    ]
    decided = [grade.state == label for label, grade in rows if grade.state != "dudosa"]
    right = [grade.state for label, grade in rows if label == "correcta"]
    assert sum(grade.state == "correcta" != label for label, grade in rows) <= 1
    assert sum(decided) >= 0.97 * len(decided) >= 0.97 * 0.7 * len(rows)
    assert right.count("correcta") >= 0.7 * len(right)
    assert all(grade.reason for _, grade in rows if grade.state != "ilegible")


def test_neither_a_hint_nor_the_statement_passes():
    for (question, name), part in Random(0).sample(sorted(parts().items()), 60):
        for given in (part.context, f"no es cierto que {part.context}", *library().reference(part).hints):
            assert graded(question, with_verdict(part, given), name).state != "correcta", (question, given)
        assert graded(question, part.answer, name).state == "correcta"


def test_an_answer_to_a_question_on_other_concepts_does_not_pass():
    random, concepts = Random(0), {entry.id: {*entry.concepts} for entry in library().entries}
    plain = [part for part in parts().values() if not part.question.startswith("codigo")]
    for part in random.sample(plain, 25):
        for other in random.sample(
            [each for each in plain if not concepts[each.question] & concepts[part.question]], 20
        ):
            reason = reason_of(other, other.answer)
            assert graded(part.question, with_verdict(part, reason), part.name).state != "correcta", (part, reason)


@pytest.mark.parametrize(
    ("question", "typed"),
    [
        ("boosting-que-reduce", "bagging -> variance / boosting -> bias"),
        ("seleccion-cero-con-lasso", "V, con una penalización enorme todos los coeficientes quedan en cero"),
        (
            "boosting-sesgo-del-stump",
            "F, cada stump nuevo corrige lo que los anteriores erraron, entonces el sesgo va bajando",
        ),
    ],
)
def test_a_right_answer_is_accused_of_nothing(question, typed):
    grade = graded_unseen(question, typed)
    assert (grade.state, grade.mistake) == ("correcta", None)


def test_a_pasted_hint_and_a_denied_statement_say_nothing():
    (hint, *_) = library().reference(parts()["bagging-voto-sesgo", "respuesta"]).hints
    statement = parts()["arboles-la-raiz", "respuesta"].context
    for grade in (
        graded("bagging-voto-sesgo", f"F, {hint}"),
        graded("arboles-la-raiz", f"F, no es cierto que {statement}"),
    ):
        assert (grade.state, grade.reason) == ("incorrecta", "repite")


def test_only_the_ideas_that_are_there_get_a_tick():
    single = "el enlace simple une por el par de puntos más cercano y por eso encadena, queda una escalera"
    ticked = {
        each.idea for each in graded_unseen("clustering-figura-dos-dendrogramas", single, "motivo").ideas if each.found
    }
    assert not any("Ward" in idea for idea in ticked)
    swapped = (
        "equivariante es que la salida no cambia si muevo la entrada, e invariante es que la salida se mueve igual"
    )
    assert not any(each.found for each in graded_unseen("cnn-equivariancia", swapped).ideas)


def test_no_course_term_is_filler_by_sharing_a_stem():
    lexicon = lexicon_for(library().glossary)
    terms = ("validación", "salida", "coseno", "contrario", "pureza", "moda")
    assert [term for term in terms if lexicon.is_filler(lexicon.senses(forms_of(term)[0]))] == []
