"""Classifiers on points in the plane."""

from typing import Any, NamedTuple

import numpy as np

from parcial_cli.exercise.figure import Axis, Plot
from parcial_cli.experiments.arrays import Array, Classifier, regions, scatter
from parcial_cli.experiments.datasets import PLANE_AXIS, PLANE_X, PLANE_Y, Split
from parcial_cli.notation.writing import decimal


class Fitted(NamedTuple):
    predict: Classifier
    train_accuracy: float
    validation_accuracy: float


class FittedSvm(NamedTuple):
    model: Fitted
    support: Array  # whether each training point is a support vector


def _fitted(estimator: Any, data: Split) -> Fitted:
    predict = estimator.fit(*data.train).predict
    train, validation = (float((predict(x) == y).mean()) for x, y in data)
    return Fitted(predict, train, validation)


def rbf_svm(data: Split, gamma: float, c: float) -> FittedSvm:
    from sklearn.svm import SVC

    # The default tolerance stops early enough to miscount the support vectors.
    svm = SVC(gamma=gamma, C=c, tol=1e-8)
    return FittedSvm(_fitted(svm, data), np.isin(np.arange(len(data.train.y)), svm.support_))


def decision_tree(data: Split, leaves: int) -> Fitted:
    from sklearn.tree import DecisionTreeClassifier

    return _fitted(DecisionTreeClassifier(max_leaf_nodes=leaves, random_state=0), data)


def random_forest(data: Split, trees: int) -> Fitted:
    from sklearn.ensemble import RandomForestClassifier

    return _fitted(RandomForestClassifier(trees, random_state=0), data)


def logistic_regression(data: Split) -> Fitted:
    from sklearn.linear_model import LogisticRegression

    return _fitted(LogisticRegression(), data)


def boundary_plot(model: Fitted) -> Plot:
    painted = regions(model.predict, PLANE_X, PLANE_Y, ("predice 0", "predice 1"))
    return Plot((painted,), PLANE_AXIS, PLANE_AXIS)


def svm_plot(data: Split, svm: FittedSvm) -> Plot:
    """The regions, the training points with the support vectors singled out, and both accuracies."""
    x, y = data.train
    others = [scatter(x[(y == group) & ~svm.support], group, f"clase {group}", "faint") for group in (0, 1)]
    support = [scatter(x[(y == group) & svm.support], group, "vector de soporte", "strong") for group in (0, 1)]
    train, validation = (decimal(100 * score, 0) for score in (svm.model.train_accuracy, svm.model.validation_accuracy))
    note = f"entr. {train} % · val. {validation} %\nsoportes: {svm.support.sum()} de {len(y)}"
    plane = boundary_plot(svm.model)
    # The coordinates say nothing here, and three panels need their room.
    bare = Axis(span=plane.x.span, ticks=())
    return Plot((*others, *support, *plane.layers), bare, bare, note=note)
