"""Model-written wrong or partial answers, made of each rubric's own words."""

import json
from pathlib import Path

from parcial_cli.grading.written.judge import grade_text
from parcial_cli.questions.library import open_library


def test_no_near_miss_is_passed():
    library = open_library()
    lines = Path(__file__).with_name("near_misses.jsonl").read_text(encoding="utf-8").splitlines()
    states = {}
    for case in map(json.loads, lines):
        part = library.exercise(library.find(case["id"]), 0).parts[0]
        states[case["respuesta"]] = grade_text(part, case["respuesta"], library.glossary()).state
    assert len(states) > 50
    assert {typed: state for typed, state in states.items() if state in ("correcta", "ilegible")} == {}


def test_a_bar_parts_two_labelled_claims(parcial):
    typed = "bagging -> variance / boosting -> bias"
    assert parcial("corregir", "boosting-que-reduce", typed, "--json").json["estado"] == "correcta"
