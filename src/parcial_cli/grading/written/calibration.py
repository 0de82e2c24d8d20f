"""What a bank's held-out examples show: how to adjust the probabilities, and from where deciding is safe."""

from collections.abc import Sequence
from random import Random

import numpy as np
from msgspec.structs import astuple
from numpy.typing import ArrayLike, NDArray

from parcial_cli.exercise.examples import Calibration, Thresholds
from parcial_cli.grading.written.answer_key import AnswerKey
from parcial_cli.grading.written.marks import MARKS, PARTIAL, RIGHT, WRONG, MarkedAnswer
from parcial_cli.grading.written.signals import Measurer
from parcial_cli.grading.written.weights import Array, Signals, softmax, weights

WRONG_PASSED, _RIGHT_FAILED, _MISMARKED = 0.01, 0.005, 0.02  # the most allowed, as shares
_FOLDS = 6
_FEWEST_TO_ADJUST, _FEWEST_DECIDED = 100, 20
_NEVER = Thresholds().right
# Where some examples could not be read. Unlike `Calibration()`, it does not let a rubric's phrases decide either.
DAMAGED_EXAMPLES = Calibration(Thresholds(right=np.inf, partial=np.inf, wrong=np.inf))

# An adjustment is linear in these inputs: the log-probability of each mark, a 1, and four signals, scaled.
_SCALES = {"words size": 1, "whole right": 4, "near right": 10, "terms holds right": 4}
# Its bounds: a row for each input, a column for each mark.
# Without them, minimal pairs held out would teach that resembling a right answer is a bad sign.
_ZERO, _FREE, _TRUSTED_LESS, _IN_FAVOUR = (0, 0), (None, None), (-0.8, 0), (0, None)
_BOUNDS = (
    *(_TRUSTED_LESS, _ZERO, _ZERO),
    *(_ZERO, _TRUSTED_LESS, _ZERO),
    *(_ZERO, _ZERO, _TRUSTED_LESS),
    *(_FREE, _FREE, _FREE),
    *(_FREE, _FREE, _FREE),
    *(_IN_FAVOUR, _ZERO, _ZERO),
    *(_IN_FAVOUR, _ZERO, _ZERO),
    *(_IN_FAVOUR, _ZERO, _ZERO),
)


def adjustment_inputs(answers: Sequence[Signals]) -> Array:
    """A row for each of some answers to one part."""
    logs = np.log(weights().mark_probabilities(answers) + 1e-4)
    scaled = [[scale * signals[name] for name, scale in _SCALES.items()] for signals in answers]
    return np.column_stack([logs, np.ones(len(answers)), scaled])


def held_out_inputs(key: AnswerKey, hints: Sequence[str], examples: Sequence[MarkedAnswer]) -> Array:
    """Each example's row, had it been typed by a student and its fold not been there."""
    order = Random(0).sample(range(len(examples)), len(examples))
    inputs = np.zeros((len(examples), len(_BOUNDS) // len(MARKS)))
    for fold in filter(None, (order[start::_FOLDS] for start in range(_FOLDS))):
        measurer = Measurer(key, hints, [example for at, example in enumerate(examples) if at not in fold])
        inputs[fold] = adjustment_inputs([measurer.measure(examples[at].text).signals for at in fold])
    return inputs


def adjusted_probabilities(inputs: Array, adjustment: ArrayLike) -> Array:
    return softmax(inputs[:, :3] + (inputs @ np.array(adjustment) if np.size(adjustment) else 0))


def calibrate(inputs: Array, marks: NDArray[np.int_]) -> Calibration:
    """The weights were learned on short answers to another bank; with enough examples, this one corrects them."""
    if len(marks) < _FEWEST_TO_ADJUST:
        return Calibration()
    adjustment = _fit_adjustment(inputs, marks)
    probabilities = adjusted_probabilities(inputs, adjustment)
    kept = []
    for mark, threshold in zip(MARKS, astuple(safe_thresholds(probabilities, marks)), strict=True):
        # One that few deserving answers reach rests on a thin tail, which new answers cross too often.
        deserving = probabilities[marks == mark, mark]
        kept.append(threshold if (deserving >= threshold).sum() >= len(deserving) / 3 else _NEVER)
    return Calibration(Thresholds(*kept), tuple(map(tuple, adjustment.tolist())))


def _fit_adjustment(inputs: Array, marks: NDArray[np.int_]) -> Array:
    """A logistic regression with an L2 penalty, within the bounds."""
    from scipy.optimize import minimize

    def loss_and_slope(flat: Array) -> tuple[float, Array]:
        probabilities = adjusted_probabilities(inputs, flat.reshape(-1, 3))
        slope = inputs.T @ (probabilities - np.eye(3)[marks])
        return flat @ flat - np.log(probabilities[range(len(marks)), marks]).sum(), 2 * flat + slope.ravel()

    fitted: Array = minimize(loss_and_slope, np.zeros(len(_BOUNDS)), jac=True, bounds=_BOUNDS).x
    return fitted.reshape(-1, 3)


def safe_thresholds(
    probabilities: Array, marks: NDArray[np.int_], wrong_passed: float = WRONG_PASSED, least: float = 0.8
) -> Thresholds:
    """The lowest thresholds, from `least` up, at which these answers show that deciding is safe."""
    return Thresholds(
        right=_lowest_safe(probabilities[:, RIGHT], marks == RIGHT, marks != RIGHT, wrong_passed, least),
        partial=_lowest_safe(probabilities[:, PARTIAL], marks == PARTIAL, marks == RIGHT, _RIGHT_FAILED, least),
        wrong=_lowest_safe(probabilities[:, WRONG], marks == WRONG, marks == RIGHT, _RIGHT_FAILED, least),
    )


def _lowest_safe(
    scores: Array, deserved: NDArray[np.bool_], harmful: NDArray[np.bool_], allowed: float, least: float
) -> float:
    """A new answer is as likely as any of these n to score highest, so k above the line means a risk of (k+1)/(n+1)."""
    most_above = int(allowed * (harmful.sum() + 1)) - 1
    if most_above < 0:
        return _NEVER
    floor = max(least, np.nextafter(np.sort(scores[harmful])[-most_above - 1], np.inf))
    order = np.argsort(-scores)[: (scores >= floor).sum()]
    safe = order[np.cumsum(~deserved[order]) <= _MISMARKED * np.arange(1, len(order) + 1)]
    return float(scores[safe[-1]]) if len(safe) >= _FEWEST_DECIDED else _NEVER
