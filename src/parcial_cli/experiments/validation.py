"""Folds, confusion counts, and ways of choosing attributes."""

from collections.abc import Iterator

import numpy as np

from parcial_cli.calculations.basics.metrics import Confusion, confusion
from parcial_cli.experiments.arrays import Array
from parcial_cli.experiments.curves import Curves, both_inputs, error_curves
from parcial_cli.experiments.datasets import Sample, Split


def confusion_at(cases: Sample, threshold: float) -> Confusion:
    """A case is predicted positive from the threshold up."""
    return confusion(cases.y.tolist(), (cases.x >= threshold).tolist())


def folds(sample: Sample, k: int) -> Iterator[Split]:
    """Rows are dealt out in turn, so folds are stratified when the rows are sorted by class."""
    for fold in range(k):
        held = np.arange(len(sample.y)) % k == fold
        yield Split(Sample(sample.x[~held], sample.y[~held]), Sample(sample.x[held], sample.y[held]))


def _most_correlated(sample: Sample, kept: int) -> Array:
    strength = np.abs((sample.y - sample.y.mean()) @ sample.x) / sample.x.std(axis=0)
    return np.argsort(-strength)[:kept]


def selection_accuracies(sample: Sample, kept: int, k: int, *, leak: bool) -> list[float]:
    """Each fold's accuracy with a nearest-centroid classifier; with `leak`, attributes are chosen on all rows."""
    chosen_on_all = _most_correlated(sample, kept)
    scores = []
    for train, held in folds(sample, k):
        columns = chosen_on_all if leak else _most_correlated(train, kept)
        centroids = [train.x[:, columns][train.y == label].mean(axis=0) for label in (0, 1)]
        to_first, to_second = (((held.x[:, columns] - centroid) ** 2).sum(axis=1) for centroid in centroids)
        scores.append(float(((to_second < to_first) == held.y).mean()))
    return scores


def forward_selection(data: Split, most: int) -> Curves:
    """Least squares on 1 to `most` attributes, adding each time the one that lowers the training RSS most."""
    n, inputs = len(data.train.y), both_inputs(data)
    # Each attribute keeps only the part that those already chosen do not explain (Gram–Schmidt).
    unexplained = inputs - data.train.x.mean(axis=0)
    rows = [np.full(len(inputs), data.train.y.mean())]
    for _ in range(most):
        overlaps, lengths = (data.train.y - rows[-1][:n]) @ unexplained[:n], (unexplained[:n] ** 2).sum(axis=0)
        best = int(np.argmax(overlaps**2 / lengths))
        column, unexplained = unexplained[:, best], np.delete(unexplained, best, axis=1)
        rows.append(rows[-1] + column * overlaps[best] / lengths[best])
        unexplained = unexplained - np.outer(column, column[:n] @ unexplained[:n] / lengths[best])
    return error_curves(data, np.array(rows[1:]), range(1, most + 1))
