"""The core questions against model-labelled answers that their rubrics were tuned on."""

import json
from functools import cache
from pathlib import Path

import pytest

from parcial_cli.grading.written.judge import grade_text
from parcial_cli.questions.library import open_library


def cases(name):
    lines = Path(__file__).with_name(name).read_text(encoding="utf-8").splitlines()
    return [json.loads(line) for line in lines]


@cache
def core():
    library = open_library()
    ids = sorted({case["id"] for case in cases("tuning.jsonl")})
    return {id: library.exercise(library.find(id), 0).parts[0] for id in ids}, library.glossary()


@pytest.mark.parametrize("name", ["samples.jsonl", "tuning.jsonl"])
def test_labelled_answers(name):
    parts, glossary = core()
    graded = [(case, grade_text(parts[case["id"]], case["respuesta"], glossary)) for case in cases(name)]
    decided = [grade.state == case["etiqueta"] for case, grade in graded if grade.state != "dudosa"]
    confirmed = [grade.state == "correcta" for case, grade in graded if case["etiqueta"] == "correcta"]
    assert [case for case, grade in graded if grade.state == "correcta" != case["etiqueta"]] == []
    assert sum(decided) >= 0.99 * len(decided)
    assert len(decided) >= 0.45 * len(graded)
    assert sum(confirmed) >= 0.45 * len(confirmed)
    assert sum(grade.suggested == case["etiqueta"] for case, grade in graded) >= 0.93 * len(graded)
