"""Training and validation error as a model grows."""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np

from parcial_cli.exercise.figure import Axis, Line, Plot
from parcial_cli.experiments.arrays import Array, pairs
from parcial_cli.experiments.datasets import Split

_MOST_MARKED = 15


class Curves(NamedTuple):
    steps: Array  # depths, stages, epochs…
    train: Array
    validation: Array


def both_inputs(data: Split) -> Array:
    """The training rows, then the validation rows: what `squared_errors` expects predictions for."""
    return np.concatenate([data.train.x, data.validation.x])


def squared_errors(data: Split, predictions: Array, steps: Iterable[int]) -> Curves:
    """`predictions` has a row per step, over `both_inputs(data)`."""
    n = len(data.train.y)
    squares = (predictions - np.concatenate([data.train.y, data.validation.y])) ** 2
    return Curves(np.array(list(steps)), squares[:, :n].mean(axis=1), squares[:, n:].mean(axis=1))


def curves_plot(curves: Curves, steps: str, error: str = "error cuadrático", top: float | None = None) -> Plot:
    marked = len(curves.steps) <= _MOST_MARKED
    return Plot(
        (
            Line(pairs(curves.steps, curves.train), 0, "entrenamiento", marked=marked),
            Line(pairs(curves.steps, curves.validation), 1, "validación", marked=marked),
        ),
        Axis(steps, format="whole"),
        Axis(error, (0, top or float(max(curves.train.max(), curves.validation.max())))),
    )
