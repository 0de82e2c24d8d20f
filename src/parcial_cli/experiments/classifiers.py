"""Classifiers on points in the plane."""

from collections.abc import Callable
from typing import Any

import numpy as np
from msgspec import Struct

from parcial_cli.experiments.arrays import Array
from parcial_cli.experiments.datasets import Split


class FittedClassifier(Struct, frozen=True):
    predict: Callable[[Array], Array]  # from rows of points to a class for each
    train_accuracy: float
    validation_accuracy: float


class FittedSvm(FittedClassifier, frozen=True):
    support: Array  # whether each training point is a support vector


def _fitted(estimator: Any, data: Split) -> FittedClassifier:
    predict = estimator.fit(*data.train).predict
    train, validation = (float((predict(x) == y).mean()) for x, y in data)
    return FittedClassifier(predict, train, validation)


def rbf_svm(data: Split, gamma: float, c: float) -> FittedSvm:
    from sklearn.svm import SVC

    # The default tolerance stops early enough to miscount the support vectors.
    svm = SVC(gamma=gamma, C=c, tol=1e-8)
    model = _fitted(svm, data)
    support = np.isin(np.arange(len(data.train.y)), svm.support_)
    return FittedSvm(model.predict, model.train_accuracy, model.validation_accuracy, support)


def decision_tree(data: Split, leaves: int) -> FittedClassifier:
    from sklearn.tree import DecisionTreeClassifier

    return _fitted(DecisionTreeClassifier(max_leaf_nodes=leaves, random_state=0), data)


def random_forest(data: Split, trees: int) -> FittedClassifier:
    from sklearn.ensemble import RandomForestClassifier

    return _fitted(RandomForestClassifier(trees, random_state=0), data)


def logistic_regression(data: Split) -> FittedClassifier:
    from sklearn.linear_model import LogisticRegression

    return _fitted(LogisticRegression(), data)
