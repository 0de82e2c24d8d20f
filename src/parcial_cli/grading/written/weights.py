"""The learned weights that turn signals into probabilities. `tools/fit_grader.py` writes them."""

from collections.abc import Sequence
from functools import cache, cached_property
from math import log1p
from pathlib import Path
from typing import Any

import msgspec
import numpy as np
from msgspec import Struct
from numpy.typing import NDArray

from parcial_cli.exercise.examples import Thresholds

Array = NDArray[np.float64]
Signals = dict[str, float]  # by the names that the weights know them by
_MANY_EXAMPLES = 36
WEIGHTS_FILE = Path(__file__).with_name("weights.json")


def softmax(scores: Array) -> Array:
    odds = np.exp(scores - scores.max(axis=1, keepdims=True))
    shares: Array = odds / odds.sum(axis=1, keepdims=True)
    return shares


class Trees(Struct, dict=True):
    """Boosted trees, one for each mark in turn, as lists over all their nodes. A leaf leads to itself."""

    roots: list[int]
    signal: list[int]
    split: list[float]
    low: list[int]
    high: list[int]
    value: list[float]

    @cached_property
    def _arrays(self) -> list[NDArray[Any]]:
        return [np.array(each) for each in msgspec.structs.astuple(self)]

    def scores(self, values: Array) -> Array:
        roots, signal, split, low, high, value = self._arrays
        rows = np.arange(len(values))[:, None]
        nodes = np.tile(roots, (len(values), 1))  # for each answer, where it is in each tree
        while (low[nodes] != nodes).any():
            nodes = np.where(values[rows, signal[nodes]] <= split[nodes], low[nodes], high[nodes])
        scores: Array = value[nodes].reshape(len(values), -1, 3).sum(axis=1)
        return scores


class Classifier(Struct, dict=True):
    """A network with one hidden ReLU layer, whose log-odds are averaged with the trees' if it has any."""

    signals: list[str]
    layers: list[list[list[float]]]  # a row for each input, and a last one for the bias
    trees: Trees | None = None

    @cached_property
    def _matrices(self) -> list[Array]:
        return [np.array(layer) for layer in self.layers]

    def probabilities(self, rows: Sequence[Signals]) -> Array:
        return self.apply(np.array([[row[name] for name in self.signals] for row in rows], float))

    def apply(self, values: Array) -> Array:
        first, last = self._matrices
        hidden = np.maximum(values @ first[:-1] + first[-1], 0)
        scores = hidden @ last[:-1] + last[-1]
        return softmax((scores + self.trees.scores(values)) / 2 if self.trees else scores)


class Weights(Struct):
    bank: str  # a digest of what they were fitted on
    probe: list[float]  # what the signals then gave on a few answers
    thresholds: Thresholds  # the built-in bank's
    phrase_thresholds: Thresholds  # for what a rubric's phrases prove, where a bank has earned none
    rich: Classifier  # right, partial, wrong; for a part with a rubric and many examples
    poor: Classifier  # the same for any other
    ideas: Classifier  # missing, held; of a partial answer

    def mark_probabilities(self, rows: Sequence[Signals]) -> Array:
        """For answers to one part."""
        is_rich = rows[0]["ideas"] and rows[0]["examples"] >= log1p(_MANY_EXAMPLES)
        return (self.rich if is_rich else self.poor).probabilities(rows)


@cache
def weights() -> Weights:
    return msgspec.json.decode(WEIGHTS_FILE.read_bytes(), type=Weights)
