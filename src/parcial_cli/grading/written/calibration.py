"""Cross-validation on a bank's examples: how it adjusts the probabilities, and the thresholds that it earns."""

from collections.abc import Sequence
from random import Random

import numpy as np
from msgspec.structs import astuple
from numpy.typing import NDArray

from parcial_cli.exercise.examples import Calibration, Thresholds
from parcial_cli.grading.written.resemblance import PARTIAL, RIGHT, WRONG, Array, Signals
from parcial_cli.grading.written.signals import Marked, Yardstick
from parcial_cli.grading.written.weights import softmax, weights

Marks = NDArray[np.int_]
FOLDS = 6
WRONG_PASSED, RIGHT_FAILED, MISMARKED = 0.01, 0.005, 0.02  # the most allowed, as shares
_FEWEST_TO_ADJUST, _FEWEST_DECIDED = 100, 20
_SCALES = {"words size": 1, "whole right": 4, "near right": 10, "terms holds right": 4}
# For each clue and mark. Minimal pairs, held out, would otherwise teach that resembling a right answer is a bad sign.
_FIXED, _FREE, _TRUSTED_LESS, _IN_FAVOUR = (0, 0), (None, None), (-0.8, 0), (0, None)
_BOUNDS = [
    *(_TRUSTED_LESS if clue == mark else _FIXED for clue in range(3) for mark in range(3)),
    *[_FREE] * 6,
    *[_IN_FAVOUR, _FIXED, _FIXED] * 3,
]
_NEVER = Thresholds().right


def clues(rows: Sequence[Signals]) -> Array:
    """For answers to one part: the log-probability of each mark, then signals that a bank may weigh its own way."""
    logs = np.log(weights().marks(rows) + 1e-4)
    return np.hstack([logs, [[1, *(_SCALES[name] * row[name] for name in _SCALES)] for row in rows]])


def adjusted(known: Array, adjustment: Array | Sequence[Sequence[float]]) -> Array:
    return softmax(known[:, :3] + (known @ np.array(adjustment) if len(adjustment) else 0))


def held_out(yardstick: Yardstick, examples: Sequence[Marked]) -> Array:
    """Each example's clues, had it been typed by a student and its fold not been there."""
    order = Random(0).sample(range(len(examples)), len(examples))
    found = np.zeros((len(examples), 4 + len(_SCALES)))
    for fold in filter(None, (order[start::FOLDS] for start in range(FOLDS))):
        gauge = yardstick.compared_with([example for at, example in enumerate(examples) if at not in fold])
        found[fold] = clues([gauge.measure(examples[at].text).signals for at in fold])
    return found


def calibrated(known: Array, marks: Marks) -> Calibration:
    """The weights were learned on short answers to another bank; with enough examples, this one corrects them."""
    if len(marks) < _FEWEST_TO_ADJUST:
        return Calibration()
    from scipy.optimize import minimize

    def loss(flat: Array) -> tuple[float, Array]:
        probabilities = adjusted(known, flat.reshape(-1, 3))
        slope = known.T @ (probabilities - np.eye(3)[marks])
        return flat @ flat - np.log(probabilities[range(len(marks)), marks]).sum(), 2 * flat + slope.ravel()

    adjustment = minimize(loss, np.zeros(len(_BOUNDS)), jac=True, bounds=_BOUNDS).x.reshape(-1, 3)
    probabilities = adjusted(known, adjustment)
    lines = enumerate(astuple(earned(probabilities, marks)))
    # A line that few deserving answers reach rests on a thin tail, which new answers cross too often.
    kept = (
        line if (probabilities[marks == mark, mark] >= line).sum() >= (marks == mark).sum() / 3 else _NEVER
        for mark, line in lines
    )
    return Calibration(Thresholds(*kept), tuple(map(tuple, adjustment.tolist())))


def earned(probabilities: Array, marks: Marks, wrong_passed: float = WRONG_PASSED, least: float = 0.8) -> Thresholds:
    """The lowest thresholds at which these answers show that deciding is safe."""
    return Thresholds(
        right=_lowest_safe(probabilities[:, RIGHT], marks == RIGHT, marks != RIGHT, wrong_passed, least),
        partial=_lowest_safe(probabilities[:, PARTIAL], marks == PARTIAL, marks == RIGHT, RIGHT_FAILED, least),
        wrong=_lowest_safe(probabilities[:, WRONG], marks == WRONG, marks == RIGHT, RIGHT_FAILED, least),
    )


def _lowest_safe(
    scores: Array, deserved: NDArray[np.bool_], harmed: NDArray[np.bool_], allowed: float, least: float
) -> float:
    """A new answer is as likely as any of these n to score highest, so k above the line means a risk of (k+1)/(n+1)."""
    spared = int(allowed * (harmed.sum() + 1)) - 1
    if spared < 0:
        return _NEVER
    floor = max(least, np.nextafter(np.sort(scores[harmed])[-spared - 1], 2))
    order = np.argsort(-scores)[: (scores >= floor).sum()]
    safe = order[np.cumsum(~deserved[order]) <= MISMARKED * np.arange(1, len(order) + 1)]
    return float(scores[safe[-1]]) if len(safe) >= _FEWEST_DECIDED else _NEVER
