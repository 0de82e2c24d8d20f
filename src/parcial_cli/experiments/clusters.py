"""Clustering methods on rows of points. Labels count from 0."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from parcial_cli.exercise.figure import Dendrogram
from parcial_cli.experiments.arrays import Array, Random

NOISE = -1  # the label of a point in no cluster


class Partition(NamedTuple):
    labels: Array
    centroids: Array
    inertia: float


def _distances(points: Array, others: Array) -> Array:
    return np.asarray(np.linalg.norm(points[:, None] - others, axis=2))


def inertia(points: Array, labels: Array) -> float:
    groups = (points[labels == label] for label in set(labels.tolist()))
    return float(sum(((group - group.mean(axis=0)) ** 2).sum() for group in groups))


def kmeans_steps(points: Array, centroids: Array) -> Iterator[Partition]:
    """Each step assigns the points and then moves the centroids, until no point changes group.

    scikit-learn does not show its steps, and a fit for each is too slow for a redraw and warns of empty groups.
    """
    labels = np.full(len(points), NOISE)
    while ((nearest := _distances(points, centroids).argmin(axis=1)) != labels).any():
        labels = nearest
        members = labels == np.arange(len(centroids))[:, None]
        sizes = members.sum(axis=1, keepdims=True)
        centroids = np.where(sizes > 0, members @ points / np.maximum(sizes, 1), centroids)
        yield Partition(labels, centroids, inertia(points, labels))


def kmeans(rng: Random, points: Array, k: int, starts: int = 3) -> Partition:
    from sklearn.cluster import KMeans

    best = KMeans(k, n_init=starts, tol=0, random_state=rng.integers(2**32)).fit(points)
    return Partition(best.labels_, best.cluster_centers_, float(best.inertia_))


def silhouette(points: Array, labels: Array) -> float:
    from sklearn.metrics import silhouette_score

    return float(silhouette_score(points, labels))


def neighbour_distances(points: Array, min_points: int) -> Array:
    """The least ε that makes each point a core point; the point counts as its own first neighbour."""
    return np.sort(_distances(points, points), axis=1)[:, min_points - 1]


def dbscan(points: Array, eps: float, min_points: int) -> Array:
    from sklearn.cluster import DBSCAN

    return np.asarray(DBSCAN(eps, min_samples=min_points).fit_predict(points))


def dendrogram(points: Array, linkage: str) -> Dendrogram:
    """`linkage` is SciPy's name for it: single, complete, average or ward."""
    from scipy.cluster import hierarchy

    merges = hierarchy.linkage(points, linkage)
    return Dendrogram(tuple((int(left), int(right), round(float(height), 4)) for left, right, height, _ in merges))


def cut_into(tree: Dendrogram, groups: int) -> Array:
    """The labels left by undoing the last merges, the largest group first."""
    leaves = len(tree.merges) + 1
    members = {leaf: [leaf] for leaf in range(leaves)}
    for node, (left, right, _) in enumerate(tree.merges[: leaves - groups], leaves):
        members[node] = members.pop(left) + members.pop(right)
    labels = np.empty(leaves, dtype=int)
    for label, group in enumerate(sorted(members.values(), key=len, reverse=True)):
        labels[group] = label
    return labels
