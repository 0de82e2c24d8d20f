"""Principal components."""

from typing import NamedTuple

import numpy as np

from parcial_cli.experiments.arrays import Array


class Components(NamedTuple):
    directions: Array  # a unit row each, by falling variance
    variances: Array

    @property
    def shares(self) -> Array:
        return np.asarray(self.variances / self.variances.sum())


def principal_components(points: Array) -> Components:
    _, singular, directions = np.linalg.svd(points - points.mean(axis=0), full_matrices=False)
    return Components(directions, singular**2 / (len(points) - 1))


def unit_vector(angle: float) -> Array:
    return np.array([np.cos(angle), np.sin(angle)])


def variance_along(points: Array, angle: float) -> float:
    """The variance of points in the plane, projected on the direction at `angle` radians."""
    return float((points @ unit_vector(angle)).var(ddof=1))
