"""Regression on one attribute: polynomials, trees, bagging and boosting. Training x is sorted, with no repeats.

Each function predicts at the points `at`; those that grow a model return a row of predictions per step.
"""

from itertools import pairwise

import numpy as np

from parcial_cli.figures.arrays import Array, Random
from parcial_cli.figures.datasets import Sample


def polynomial(train: Sample, degree: int, at: Array) -> Array:
    """Least squares, for x from 0 to 1."""

    def powers(x: Array) -> Array:
        # Chebyshev polynomials span the same fits as plain powers, and stay well conditioned.
        return np.cos(np.outer(np.arccos(2 * x - 1), np.arange(degree + 1)))

    return np.asarray(powers(at) @ np.linalg.lstsq(powers(train.x), train.y)[0])


def _best_cut(y: Array) -> int:
    """How many points go left in the split that lowers the squared error most."""
    left = np.arange(1, len(y))
    excess = np.cumsum(y)[:-1] - left * y.sum() / len(y)
    return int(np.argmax(excess**2 / (left * (len(y) - left)))) + 1


def _leaves(x: Array, edges: list[int], at: Array) -> Array:
    """The leaf that each point falls in; `edges` holds where each leaf starts, and len(x)."""
    cuts = np.array(edges[1:-1], dtype=int)
    return np.searchsorted((x[cuts - 1] + x[cuts]) / 2, at)


def tree_by_depth(train: Sample, depth: int, at: Array) -> Array:
    """A row for each depth from 1."""
    x, y = train
    edges, rows = [0, len(x)], []
    for _ in range(depth):
        edges = sorted(edges + [start + _best_cut(y[start:end]) for start, end in pairwise(edges) if end - start > 1])
        means = np.add.reduceat(y, edges[:-1]) / np.diff(edges)
        rows.append(means[_leaves(x, edges, at)])
    return np.array(rows)


def boosted_stumps(train: Sample, stages: int, rate: float, at: Array) -> Array:
    """A row for each stage from 0, which is the mean."""
    x, y = train
    residuals, rows = y - y.mean(), [np.full(len(at), y.mean())]
    for _ in range(stages):
        cut = _best_cut(residuals)
        left, right = rate * residuals[:cut].sum() / cut, rate * residuals[cut:].sum() / (len(x) - cut)
        residuals[:cut] -= left
        residuals[cut:] -= right
        rows.append(rows[-1] + np.where(at <= (x[cut - 1] + x[cut]) / 2, left, right))
    return np.array(rows)


def bagged_trees(rng: Random, train: Sample, trees: int, at: Array) -> Array:
    """A row for each number of full trees from 1: their average."""
    x, y = train
    members = []
    for drawn in rng.integers(0, len(x), (trees, len(x))):
        # A full tree ends with one leaf for each distinct point of its bootstrap sample.
        seen = np.flatnonzero(np.bincount(drawn))
        members.append(y[seen][_leaves(x[seen], list(range(len(seen) + 1)), at)])
    return np.asarray(np.cumsum(members, axis=0) / np.arange(1, trees + 1)[:, None])
