"""What the demos that fit a curve share: their two panels, and where a step stands against the best one."""

from typing import Literal

import numpy as np

from parcial_cli.exercise.figure import Axis, Line, Plot, Points, Rule
from parcial_cli.experiments.arrays import Array
from parcial_cli.experiments.curves import Curves
from parcial_cli.experiments.datasets import Sample, wave
from parcial_cli.experiments.plots import pairs
from parcial_cli.notation.writing import fixed

CURVE_X = np.linspace(0, 1, 161)  # where a fitted curve is drawn


def fit_plot(train: Sample, predictions: Array, name: str, *, truth: bool = True) -> Plot:
    """`predictions` are over CURVE_X."""
    layers = (
        Line(pairs(CURVE_X, wave(CURVE_X)), None, "curva real", dashed=True),
        Line(pairs(CURVE_X, predictions), 2, name),
        Points(pairs(train.x, train.y), 0, "datos"),
    )
    return Plot(layers if truth else layers[1:], Axis("x", (0, 1)), Axis("y", (-2, 2)))


def errors_plot(curves: Curves, at: int, steps: Axis, top: float) -> Plot:
    """Both errors, with a rule on the step in position `at`."""
    # Where they run together, colour alone would tell them apart.
    lines = (
        Line(pairs(curves.steps, curves.train), 0, "error de entr.", dashed=True, letter="E"),
        Line(pairs(curves.steps, curves.validation), 1, "error de val.", letter="V"),
    )
    note = f"entr. {fixed(float(curves.train[at]), 3)} · val. {fixed(float(curves.validation[at]), 3)}"
    return Plot((*lines, Rule("x", float(curves.steps[at]))), steps, Axis("error cuadrático", (0, top)), note=note)


def quality_at(curves: Curves, at: int, slack: float) -> Literal["under", "near", "over"]:
    """`slack` is how far above the least validation error, as a share of it, still counts as near."""
    if curves.validation[at] <= curves.validation.min() * (1 + slack):
        return "near"
    return "under" if at < curves.validation.argmin() else "over"


def best_step(curves: Curves) -> tuple[int, str]:
    """The step with the least validation error, and that error as written."""
    return int(curves.steps[curves.validation.argmin()]), fixed(float(curves.validation.min()), 3)
