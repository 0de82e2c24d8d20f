"""Cross-validation on a bank's examples, and the thresholds that it earns."""

from collections.abc import Sequence
from random import Random

import numpy as np
from numpy.typing import NDArray

from parcial_cli.exercise.examples import Thresholds
from parcial_cli.grading.written.resemblance import PARTIAL, RIGHT, WRONG, Array
from parcial_cli.grading.written.signals import Marked, Yardstick
from parcial_cli.grading.written.weights import weights

Marks = NDArray[np.int_]
FOLDS = 8
WRONG_PASSED, RIGHT_FAILED, MISMARKED = 0.01, 0.005, 0.02  # the most allowed, as shares
_NEVER = Thresholds().right


def held_out(yardstick: Yardstick, examples: Sequence[Marked]) -> Array:
    """Each example's probabilities, had it been typed by a student and its fold not been there."""
    order = Random(0).sample(range(len(examples)), len(examples))
    probabilities = np.zeros((len(examples), 3))
    for fold in filter(None, (order[start::FOLDS] for start in range(FOLDS))):
        gauge = yardstick.compared_with([example for at, example in enumerate(examples) if at not in fold])
        probabilities[fold] = weights().marks([gauge.measure(examples[at].text).signals for at in fold])
    return probabilities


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
    return float(scores[safe[-1]]) if len(safe) else _NEVER
