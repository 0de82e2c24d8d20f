"""Small synthetic data sets. The flat ones fit inside PLANE on both axes."""

from typing import NamedTuple

import numpy as np

from parcial_cli.experiments.arrays import Array, Random

PLANE = (-2.5, 2.5)


class Sample(NamedTuple):
    x: Array
    y: Array


class Split(NamedTuple):
    train: Sample
    validation: Sample


def _split(sample: Sample, train: int) -> Split:
    return Split(Sample(sample.x[:train], sample.y[:train]), Sample(sample.x[train:], sample.y[train:]))


def rotated(points: Array, angle: float) -> Array:
    cos, sin = np.cos(angle), np.sin(angle)
    return np.asarray(points @ np.array([[cos, sin], [-sin, cos]]))


def wave(x: Array, turns: float = 1) -> Array:
    """The true curve behind `noisy_wave`, for x from 0 to 1."""
    return np.sin(2 * np.pi * turns * x)


def noisy_wave(rng: Random, n: int, noise: float, validation: int = 300, turns: float = 1) -> Split:
    """Regression on one attribute. Training points are sorted and spread over the whole range."""
    x = np.concatenate([(np.arange(n) + rng.uniform(0.1, 0.9, n)) / n, rng.uniform(0, 1, validation)])
    return _split(Sample(x, wave(x, turns) + rng.normal(0, noise, len(x))), n)


def curved_classes(
    rng: Random, n: int, flipped: float, *, share: float = 0.4, validation: int = 300, diagonal: bool = False
) -> Split:
    """Two classes in the plane, split by a parabola, or by a gentle arc along a `diagonal`.

    `share` is class 1's, and `flipped` of the labels are wrong.
    """
    side = int(np.ceil(np.sqrt(n)))
    # One training point to a tile, so that few hide each other on screen.
    tiles = np.column_stack(np.divmod(rng.permutation(side * side)[:n], side))
    unit = np.vstack([(tiles + rng.uniform(0.15, 0.85, (n, 2))) / side, rng.uniform(0, 1, (validation, 2))])
    points = (unit - 0.5) * 4.9
    angle = (rng.integers(4) + rng.uniform(0.35, 0.65)) * np.pi / 2 if diagonal else rng.uniform(0, 2 * np.pi)
    across, along = rotated(points, angle).T
    depth = along - (0.15 if diagonal else 0.9) * across**2
    classes = depth > np.quantile(depth, 1 - share)
    wrong = np.concatenate([rng.permutation(size) < round(flipped * size) for size in (n, validation)])
    return _split(Sample(points, (classes ^ wrong).astype(int)), n)


def _arc(rng: Random, n: int, radius: float, turn: float, noise: float) -> Array:
    angles = (np.arange(n) + rng.uniform(0.2, 0.8, n)) / n * turn * 2 * np.pi
    return np.asarray(radius * np.column_stack([np.cos(angles), np.sin(angles)]) + rng.normal(0, noise, (n, 2)))


def _labelled(*groups: Array) -> Sample:
    return Sample(np.vstack(groups), np.repeat(np.arange(len(groups)), [len(group) for group in groups]))


def core_and_arc(rng: Random) -> Sample:
    core, arc = rng.uniform(-0.4, 0.4, (24, 2)), _arc(rng, 46, 1.75, 0.68, 0.05)
    return _labelled(core, rotated(arc, rng.uniform(0, 2 * np.pi)))


def rings(rng: Random) -> Sample:
    return _labelled(_arc(rng, 22, 0.65, 1, 0.04), _arc(rng, 56, 1.75, 1, 0.04))


def moons(rng: Random) -> Sample:
    upper, lower = (_arc(rng, 36, 1.55, 0.5, 0.05) - (0.75, 0.5) for _ in range(2))
    mirror = (rng.choice([-1, 1]), 1)
    return _labelled(upper * mirror, -lower * mirror)


def thinning_trail(rng: Random, n: int) -> Array:
    """Points along a gentle curve, with gaps that tend to widen."""
    gaps, headings = np.linspace(0.3, 1, n) * rng.uniform(0.9, 1.1, n), np.cumsum(rng.normal(0, 0.3, n))
    return np.cumsum(gaps[:, None] * np.column_stack([np.cos(headings), np.sin(headings)]), axis=0)


def with_outliers(rng: Random, points: Array, count: int) -> Array:
    """Add points in `count` of the plane's four corners."""
    corners = rng.permutation(np.array([(-1, -1), (-1, 1), (1, -1), (1, 1)]))[:count]
    return np.vstack([points, corners * rng.uniform(2.25, 2.45, (count, 2))])


def blobs(rng: Random, sizes: list[int], spread: float) -> Sample:
    """Round groups in the plane, around a circle."""
    centres = rotated(_arc(rng, len(sizes), 1.6, 1, 0.05), rng.uniform(0, 2 * np.pi))
    return _labelled(*(rng.normal(centre, spread, (size, 2)) for centre, size in zip(centres, sizes, strict=True)))


def distant_blobs(rng: Random, sizes: list[int], spread: float) -> Sample:
    """Round groups, one dimension for each, so that every pair is about as far apart."""
    centres = np.diag(rng.uniform(2.6, 3.4, len(sizes)))
    return _labelled(
        *(rng.normal(centre, spread, (size, len(sizes))) for centre, size in zip(centres, sizes, strict=True))
    )


def tilted_cloud(rng: Random, n: int, angle: float, spreads: tuple[float, float] = (1.05, 0.3)) -> Array:
    """A centred cloud that is longest in the direction of `angle`, in radians."""
    cloud = rotated(rng.normal(0, 1, (n, 2)).clip(-2, 2) * spreads, angle)
    return np.asarray(cloud - cloud.mean(axis=0))


def sparse_signal(rng: Random, n: int, attributes: int, useful: int, noise: float, validation: int = 200) -> Split:
    """Linear regression where only the first `useful` attributes matter; the signal has variance 1."""
    x = rng.normal(0, 1, (n + validation, attributes))
    return _split(Sample(x, x[:, :useful].sum(axis=1) / np.sqrt(useful) + rng.normal(0, noise, len(x))), n)


def as_classes(data: Split) -> Split:
    """Class 1 where the response is positive."""
    return Split(*(Sample(sample.x, (sample.y > 0).astype(int)) for sample in data))


def pure_noise(rng: Random, n: int, attributes: int) -> Sample:
    """Two equal classes that no attribute predicts."""
    return Sample(rng.normal(0, 1, (n, attributes)), np.arange(n) * 2 // n)


def scored_cases(rng: Random, n: int, positives: int, separation: float) -> Sample:
    """A classifier's probability for each case (x) and its true class (y)."""
    y = (np.arange(n) < positives).astype(int)
    evidence = rng.normal(separation * y, 1)
    log_odds = separation * (evidence - separation / 2) + np.log(positives / (n - positives))
    return Sample(1 / (1 + np.exp(-log_odds)), y)
