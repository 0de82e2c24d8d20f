"""Regression on one attribute: polynomials, trees, bagging and boosting. Training x is sorted, with no repeats.

A model predicts at the points `at`; one that grows returns a row of predictions per step. They are written in numpy
because importing scikit-learn would add over a second to every figure and demo that uses them.
"""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np

from parcial_cli.experiments.arrays import Array, Random
from parcial_cli.experiments.curves import Curves, both_inputs, error_curves
from parcial_cli.experiments.datasets import Sample, Split


def polynomial(train: Sample, degree: int, at: Array) -> Array:
    """Least squares, for x from 0 to 1."""
    # Chebyshev polynomials span the same fits as plain powers, and stay well conditioned.
    return np.asarray(np.polynomial.Chebyshev.fit(train.x, train.y, degree, domain=(0, 1))(at))


def polynomial_errors(data: Split, degrees: Sequence[int]) -> Curves:
    predictions = [polynomial(data.train, degree, both_inputs(data)) for degree in degrees]
    return error_curves(data, np.array(predictions), degrees)


def _best_cut(y: Array) -> int:
    """How many points go left in the split that lowers the squared error most."""
    left = np.arange(1, len(y))
    excess = np.cumsum(y)[:-1] - left * y.sum() / len(y)
    return int(np.argmax(excess**2 / (left * (len(y) - left)))) + 1


def tree_by_depth(train: Sample, depth: int, at: Array) -> Array:
    """A row for each depth from 1."""
    x, y = train
    edges, rows = [0, len(x)], []
    for _ in range(depth):
        edges = sorted(edges + [start + _best_cut(y[start:end]) for start, end in pairwise(edges) if end - start > 1])
        means = np.add.reduceat(y, edges[:-1]) / np.diff(edges)
        cuts = np.array(edges[1:-1])
        rows.append(means[np.searchsorted((x[cuts - 1] + x[cuts]) / 2, at)])
    return np.array(rows)


def boosted_stumps(train: Sample, stages: int, rate: float, at: Array) -> Array:
    """A row for each stage from 0, which is the mean."""
    x, y = train
    # Residuals average zero, so a stump is a multiple of a centred step. Scaled to unit length, the step that
    # overlaps the residuals most is the best stump, and a stage takes one matrix product.
    share = np.arange(1, len(x))[:, None] / len(x)
    cuts, lengths = (x[:-1, None] + x[1:, None]) / 2, np.sqrt(len(x) * share * (1 - share))
    on_train, on_points = (((points <= cuts) - share) / lengths for points in (x, at))
    residuals, chosen, sizes = y - y.mean(), np.zeros(stages + 1, dtype=int), np.zeros(stages + 1)
    for stage in range(1, stages + 1):
        overlaps = on_train @ residuals
        chosen[stage] = best = np.abs(overlaps).argmax()
        sizes[stage] = size = rate * overlaps[best]
        residuals -= size * on_train[best]
    return np.asarray(y.mean() + np.cumsum(sizes[:, None] * on_points[chosen], axis=0))


def bagged_trees(rng: Random, train: Sample, trees: int, at: Array) -> Array:
    """A row for each number of full trees from 1: their average."""
    x, y = train
    order = np.argsort(at)
    members, in_order = np.empty((trees, len(at))), at[order]
    for member, drawn in zip(members, rng.integers(0, len(x), (trees, len(x))), strict=True):
        # A full tree ends with one leaf for each distinct point of its bootstrap sample.
        seen = np.bincount(drawn, minlength=len(x)) > 0
        member[order] = y[seen][np.searchsorted((x[seen][:-1] + x[seen][1:]) / 2, in_order)]
    return np.asarray(np.cumsum(members, axis=0) / np.arange(1, trees + 1)[:, None])
