"""Which examples have which features of one bag, and how alike that makes them and an answer."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from parcial_cli.grading.written.features import Bag
from parcial_cli.grading.written.weights import Array

Rows = NDArray[np.intp]  # where an answer's features are in a table


class FeatureTable:
    """A row for each feature and a column for each example. The last row stands for every feature that none has."""

    def __init__(self, bags: Sequence[Bag], is_true: NDArray[np.bool_]) -> None:
        self._features, rows = np.unique(np.concatenate(bags), return_inverse=True)
        self.has = has = np.zeros((len(self._features) + 1, len(bags)), np.float32)
        has[rows, np.repeat(np.arange(len(bags)), [len(bag) for bag in bags])] = 1
        self.in_true, self.in_wrong = has[:, is_true].sum(1), has[:, ~is_true].sum(1)
        # Positive for a feature that is commoner in true examples than in wrong ones.
        self.odds = np.log((self.in_true + 0.5) / (self.in_wrong + 0.5) * ((~is_true).sum() + 1) / is_true.sum())
        rarity = np.log((len(bags) + 1) / (has.sum(1) + 1)) + 1
        self.by_rarity = _Weighted(has, rarity)
        self.by_odds = _Weighted(has, np.abs(self.odds) + 0.2)
        self.only_wrong = _Weighted(has, rarity * (self.in_true == 0))

    def look_up(self, bag: Bag) -> Rows:
        rows = np.searchsorted(self._features, bag)
        rows[np.append(self._features, 0)[rows] != bag] = -1
        return rows


class Overlaps(NamedTuple):
    """What an answer has in common with each example, as a share of the one and of the other."""

    of_answer: Array
    of_example: Array


class _Weighted:
    """The table with a weight for each feature."""

    def __init__(self, has: NDArray[np.float32], weights: Array) -> None:
        self._has, self._weights = has, (weights**2).astype(np.float32)
        self._sizes = self._weights @ has + 1e-6

    def kernel(self) -> Array:
        """The cosine between every two examples."""
        kernel: Array = (self._has.T * self._weights) @ self._has / np.sqrt(np.outer(self._sizes, self._sizes))
        return kernel.astype(float)

    def overlaps(self, rows: Rows) -> Overlaps:
        shared = (self._weights[rows] @ self._has[rows]).astype(float)
        return Overlaps(shared / (self._weights[rows].sum() + 1e-6), shared / self._sizes)

    def cosines(self, rows: Rows) -> Array:
        of_answer, of_example = self.overlaps(rows)
        return np.sqrt(of_answer * of_example)
