from functools import partial

import numpy as np
from calculations.oracles.helpers import both_classes, options, reals
from scipy import stats
from sklearn import tree


def node_impurity(counts, measure):
    labels = np.repeat(range(len(counts)), counts)
    if measure == "error":
        return np.mean(labels != stats.mode(labels).mode)
    criterion = {"gini": "gini", "entropia": "entropy"}[measure]
    return tree.DecisionTreeClassifier(criterion=criterion).fit(np.zeros((len(labels), 1)), labels).tree_.impurity[0]


def one_node(rng, measure):
    counts = [rng.integers(3, 30), *rng.integers(0, 12, rng.integers(1, 4))]
    yield counts, {measure: node_impurity(counts, measure)}


gini = partial(one_node, measure="gini")
entropia = partial(one_node, measure="entropia")
error = partial(one_node, measure="error")


def ganancia(rng):
    children = rng.integers(0, 9, (rng.integers(2, 4), 3)) + np.array([5, 0, 0])
    for measure in ("gini", "entropia", "error"):
        before = node_impurity(children.sum(0), measure)
        after = np.average([node_impurity(child, measure) for child in children], weights=children.sum(1))
        arguments = [",".join(map(str, child)) for child in children]
        yield [*arguments, "--impureza", measure], {"padre": before, "ponderada": after, "reduccion": before - after}


def corte(rng):
    x = rng.integers(-8, 9, 14)
    for model, y, flags in (
        (tree.DecisionTreeClassifier(max_depth=1), both_classes(rng, 14), []),
        (tree.DecisionTreeClassifier(max_depth=1, criterion="entropy"), both_classes(rng, 14), ["--impureza=entropia"]),
        (tree.DecisionTreeRegressor(max_depth=1), reals(rng, 14), ["--regresion"]),
    ):
        fitted = model.fit(x[:, None], y).tree_
        gain = fitted.impurity[0] - np.average(fitted.impurity[1:], weights=fitted.n_node_samples[1:])
        threshold = {"umbral": fitted.threshold[0]} if "--regresion" in flags else {}  # classes can tie
        yield [*options(x=x, y=y), *flags], {"reduccion": gain, **threshold}


def poda(rng):
    path = tree.DecisionTreeRegressor().cost_complexity_pruning_path(x := reals(rng, 12, 1), y := reals(rng, 12))
    leaves = tree.DecisionTreeRegressor(ccp_alpha=path.ccp_alphas[-2:].mean()).fit(x, y).get_n_leaves()
    arguments = options(error_hoja=path.impurities[-1], error_subarbol=path.impurities[-2], hojas=leaves)
    yield arguments, {"alfa": path.ccp_alphas[-1]}
