"""The results of experiments as figure data."""

from collections.abc import Iterable

import numpy as np

from parcial_cli.exercise.figure import Axis, Emphasis, Plot, Point, Points, Regions
from parcial_cli.experiments.arrays import Array
from parcial_cli.experiments.classifiers import FittedClassifier, FittedSvm
from parcial_cli.experiments.clusters import NOISE
from parcial_cli.experiments.datasets import PLANE, Sample
from parcial_cli.notation.writing import percent

PLANE_AXIS = Axis(span=PLANE, ticks=((-2, "−2"), (0, "0"), (2, "2")))


def rounded(value: float) -> float:
    """A plain float, short enough that stored figures stay small."""
    return round(float(value), 4)


def pairs(xs: Iterable[float], ys: Iterable[float]) -> tuple[Point, ...]:
    return tuple((rounded(x), rounded(y)) for x, y in zip(xs, ys, strict=True))


def scatter(points: Array, group: int | None, label: str, emphasis: Emphasis = "plain") -> Points:
    return Points(pairs(points[:, 0], points[:, 1]), group, label, emphasis)


def cluster_layers(points: Array, labels: Array) -> tuple[Points, ...]:
    found = sorted(set(labels.tolist()) - {NOISE})
    layers = [scatter(points[labels == label], label, f"grupo {label + 1}") for label in found]
    if NOISE in labels:
        layers.append(scatter(points[labels == NOISE], None, "ruido", "error"))
    return tuple(layers)


def decision_regions(model: FittedClassifier, columns: int = 64, rows: int = 40) -> Regions:
    """The class predicted at the middle of each pixel of the plane."""
    low, high = PLANE
    across = low + (np.arange(columns) + 0.5) / columns * (high - low)
    down = high - (np.arange(rows) + 0.5) / rows * (high - low)
    classes = model.predict(np.column_stack([np.tile(across, rows), np.repeat(down, columns)]))
    digits = tuple("".join(map(str, row)) for row in classes.reshape(rows, columns).tolist())
    return Regions(digits, PLANE, PLANE, ("predice 0", "predice 1"))


def svm_plot(train: Sample, svm: FittedSvm) -> Plot:
    """The regions, the training points with the support vectors singled out, and both accuracies."""
    x, y = train
    others = [scatter(x[(y == group) & ~svm.support], group, f"clase {group}", "faint") for group in (0, 1)]
    support = [scatter(x[(y == group) & svm.support], group, "vector de soporte", "strong") for group in (0, 1)]
    note = (
        f"entr. {percent(svm.train_accuracy)} · val. {percent(svm.validation_accuracy)}\n"
        f"soportes: {svm.support.sum()} de {len(y)}"
    )
    # The coordinates say nothing here, and three panels need their room.
    bare = Axis(span=PLANE, ticks=())
    return Plot((*others, *support, decision_regions(svm)), bare, bare, note=note)
