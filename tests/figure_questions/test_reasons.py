"""The reasons asked after each figure, graded with the bank's own rubrics."""

from functools import cache
from pathlib import Path

import pytest
import yaml

from parcial_cli.grading.written.judge import grade_text
from parcial_cli.questions.library import open_library

RIGHT = yaml.safe_load(Path(__file__).with_name("right_reasons.yaml").read_text(encoding="utf-8"))
library = cache(open_library)
every_question = pytest.mark.parametrize("question", RIGHT)


@cache
def exercise(question):
    return library().exercise(library().find(question), 0)


def states(question):
    return [
        grade_text(exercise(question).parts[-1], typed, library().reference(exercise(question).parts[-1])).state
        for typed in RIGHT[question]
    ]


@every_question
def test_a_right_reason_is_never_marked_down(question):
    assert set(states(question)) <= {"correcta", "dudosa"}


def test_most_right_reasons_need_no_confirming():
    graded = [state for question in RIGHT for state in states(question)]
    assert graded.count("correcta") > 0.7 * len(graded)


@every_question
def test_each_prompt_takes_one_line_under_the_picture_at_80_columns(question):
    assert max(len(f"(1/3) {part.prompt}") for part in exercise(question).parts) <= 80
