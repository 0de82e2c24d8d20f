"""Clustering methods on rows of points. Labels count from 0, with NOISE for a point in no cluster."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from parcial_cli.exercise.figure import Dendrogram
from parcial_cli.experiments.arrays import NOISE, Array, Random

_MOST_STEPS = 100


class Partition(NamedTuple):
    labels: Array
    centroids: Array
    inertia: float


def distances(points: Array, others: Array) -> Array:
    return np.asarray(np.sqrt(((points[:, None] - others[None]) ** 2).sum(axis=2)))


def inertia(points: Array, labels: Array) -> float:
    groups = (points[labels == label] for label in set(labels.tolist()))
    return float(sum(((group - group.mean(axis=0)) ** 2).sum() for group in groups))


def kmeans_steps(points: Array, centroids: Array) -> Iterator[Partition]:
    """Each step assigns the points and then moves the centroids, until no point changes group."""
    labels = np.full(len(points), NOISE)
    for _ in range(_MOST_STEPS):
        nearest = distances(points, centroids).argmin(axis=1)
        if (nearest == labels).all():
            return
        labels = nearest
        members = labels == np.arange(len(centroids))[:, None]
        sizes = members.sum(axis=1, keepdims=True)
        centroids = np.where(sizes > 0, members @ points / np.maximum(sizes, 1), centroids)
        yield Partition(labels, centroids, float(((points - centroids[labels]) ** 2).sum()))


def kmeans(rng: Random, points: Array, k: int, starts: int = 3) -> Partition:
    """The best of a few runs, each from a random point and those farthest from it."""

    def run() -> Partition:
        chosen = [int(rng.integers(len(points)))]
        while len(chosen) < k:
            chosen.append(int(distances(points, points[chosen]).min(axis=1).argmax()))
        return list(kmeans_steps(points, points[chosen]))[-1]

    return min((run() for _ in range(starts)), key=lambda partition: partition.inertia)


def silhouette(points: Array, labels: Array) -> float:
    """The mean over the points, for two clusters or more; a point alone in its cluster counts 0."""
    members = labels[:, None] == np.array(sorted(set(labels.tolist())))
    sizes, totals = members.sum(axis=0), distances(points, points) @ members
    companions = members @ sizes - 1
    own = totals[members] / np.maximum(companions, 1)
    nearest = np.where(members, np.inf, totals / sizes).min(axis=1)
    return float(np.where(companions > 0, (nearest - own) / np.maximum(own, nearest), 0).mean())


def neighbour_distances(points: Array, min_points: int) -> Array:
    """The least ε that makes each point a core point; the point counts as its own first neighbour."""
    return np.sort(distances(points, points), axis=1)[:, min_points - 1]


def dbscan(points: Array, eps: float, min_points: int) -> Array:
    near = distances(points, points) <= eps
    core = near.sum(axis=1) >= min_points
    labels = np.full(len(points), NOISE)
    while (pending := np.flatnonzero(core & (labels == NOISE))).size:
        label, reached = labels.max() + 1, np.arange(len(points)) == pending[0]
        while reached.any():
            labels[reached] = label
            reached = near[reached & core].any(axis=0) & (labels == NOISE)
    return labels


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
