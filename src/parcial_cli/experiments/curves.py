"""Training and validation error as a model grows."""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np

from parcial_cli.experiments.arrays import Array
from parcial_cli.experiments.datasets import Split


class Curves(NamedTuple):
    steps: Array  # depths, stages, epochs…
    train: Array
    validation: Array

    @property
    def highest(self) -> float:
        return float(max(self.train.max(), self.validation.max()))


def both_inputs(data: Split) -> Array:
    """The training rows, then the validation rows: what `error_curves` expects predictions for."""
    return np.concatenate([data.train.x, data.validation.x])


def error_curves(data: Split, predictions: Array, steps: Iterable[int]) -> Curves:
    """Mean squared errors. `predictions` has a row per step, over `both_inputs(data)`."""
    n = len(data.train.y)
    squares = (predictions - np.concatenate([data.train.y, data.validation.y])) ** 2
    return Curves(np.array(list(steps)), squares[:, :n].mean(axis=1), squares[:, n:].mean(axis=1))
