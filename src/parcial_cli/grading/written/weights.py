"""The learned weights that turn signals into probabilities. `tools/fit_grader.py` writes them."""

from collections.abc import Sequence
from functools import cache, cached_property
from math import log1p
from pathlib import Path

import msgspec
import numpy as np
from msgspec import Struct

from parcial_cli.exercise.examples import Thresholds
from parcial_cli.grading.written.resemblance import Array, Signals

_MANY_EXAMPLES = 36
WEIGHTS_FILE = Path(__file__).with_name("weights.json")


def softmax(scores: Array) -> Array:
    odds = np.exp(scores - scores.max(axis=1, keepdims=True))
    shares: Array = odds / odds.sum(axis=1, keepdims=True)
    return shares


class Network(Struct, dict=True):
    """ReLU layers and a softmax. A layer has a row for each input, and a last one for the bias."""

    signals: list[str]
    layers: list[list[list[float]]]

    @cached_property
    def _matrices(self) -> list[Array]:
        return [np.array(layer) for layer in self.layers]

    def probabilities(self, rows: Sequence[Signals]) -> Array:
        return self.apply(np.array([[row[name] for name in self.signals] for row in rows], float))

    def apply(self, values: Array) -> Array:
        for depth, matrix in enumerate(self._matrices):
            values = (np.maximum(values, 0) if depth else values) @ matrix[:-1] + matrix[-1]
        return softmax(values)


class Weights(Struct):
    bank: str  # a digest of what they were fitted on
    probe: list[float]  # what the signals then gave on a few answers
    thresholds: Thresholds  # the built-in bank's
    phrase_thresholds: Thresholds  # for what a rubric's phrases prove, where a bank has earned none
    rich: Network  # right, partial, wrong; for a part with a rubric and many examples
    poor: Network  # the same for any other
    ideas: Network  # missing, held; of a partial answer

    def marks(self, rows: Sequence[Signals]) -> Array:
        """The probability of each mark, for answers to one part."""
        is_rich = rows[0]["ideas"] and rows[0]["examples"] >= log1p(_MANY_EXAMPLES)
        return (self.rich if is_rich else self.poor).probabilities(rows)


@cache
def weights() -> Weights:
    return msgspec.json.decode(WEIGHTS_FILE.read_bytes(), type=Weights)
