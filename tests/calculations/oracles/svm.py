import numpy as np
import pytest
from calculations.oracles.helpers import both_classes, options, reals
from scipy.spatial import distance
from sklearn import metrics, svm


def rbf(rng):
    a, b = reals(rng, 2, 3)
    yield [a, b, "--gamma", 0.07], {"kernel": metrics.pairwise.rbf_kernel([a], [b], gamma=0.07).item()}


def hinge(rng):
    y, scores = 2 * both_classes(rng, 6) - 1, reals(rng, 6)
    loss = metrics.hinge_loss(y, scores)
    yield options(y=y, f=scores), {"media": loss, "suma": 6 * loss, "perdidas": np.clip(1 - y * scores, 0, None)}


def margen(rng):
    pair = reals(rng, 2, 3)  # with one point of each class, the margin is their distance
    weights = svm.SVC(kernel="linear", C=1e6).fit(pair, [0, 1]).coef_[0]
    yield list(weights), {"ancho": 2 / np.linalg.norm(weights)}
    assert 2 / np.linalg.norm(weights) == pytest.approx(distance.euclidean(*pair), rel=1e-3)
