import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from parcial_cli.exercise.examples import Thresholds
from parcial_cli.grading.written.calibration import calibrate, safe_thresholds


@given(st.integers(0, 1000), st.integers(1, 600))
def test_a_threshold_lets_under_one_in_a_hundred_pass(seed, size):
    random = np.random.default_rng(seed)
    marks = random.choice([0, 2], size)
    scores = np.clip(random.normal(np.where(marks == 0, 0.9, 0.4), 0.25), 0, 1)
    thresholds = safe_thresholds(np.column_stack([scores, np.zeros(size), 1 - scores]), marks)
    wrong = scores[marks == 2]
    assert (wrong >= thresholds.right).sum() <= 0.01 * len(wrong)
    assert len(wrong) >= 99 or thresholds.right == Thresholds().right


@pytest.mark.parametrize(("clear", "passes"), [(40, False), (150, True)])
def test_a_threshold_that_few_right_answers_reach_is_not_kept(clear, passes):
    marks = np.repeat([0, 2], 200)
    right = np.where(np.arange(400) < clear, 0.999, 0.5)
    inputs = np.column_stack([np.log([right, np.full(400, 1e-4), 1 - right]).T, np.ones(400), np.zeros((400, 4))])
    assert (calibrate(inputs, marks).thresholds.right <= 1) == passes
