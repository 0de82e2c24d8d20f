"""The experiments written in numpy agree with scikit-learn and SciPy."""

import numpy as np
import pytest
from scipy.cluster import hierarchy
from sklearn import cluster, decomposition, ensemble, linear_model, metrics, svm, tree

from parcial_cli.experiments import classifiers, clusters, datasets, networks, projection, regression, validation

AT = np.linspace(0.003, 0.997, 41)


@pytest.fixture(params=range(4))
def rng(request):
    return np.random.default_rng(request.param)


@pytest.fixture
def train(rng):
    return datasets.noisy_wave(rng, 25, 0.5).train


@pytest.fixture
def points(rng):
    return datasets.blobs(rng, [15, 20, 12], 0.6).x


def test_polynomial(train):
    assert regression.polynomial(train, 4, AT) == pytest.approx(np.polyval(np.polyfit(*train, 4), AT))


def test_tree_by_depth(train):
    for depth, row in enumerate(regression.tree_by_depth(train, 8, AT), 1):
        oracle = tree.DecisionTreeRegressor(max_depth=depth).fit(train.x[:, None], train.y)
        assert row == pytest.approx(oracle.predict(AT[:, None]))


def test_boosted_stumps(train):
    oracle = ensemble.GradientBoostingRegressor(n_estimators=30, learning_rate=0.3, max_depth=1)
    staged = list(oracle.fit(train.x[:, None], train.y).staged_predict(AT[:, None]))
    assert regression.boosted_stumps(train, 30, 0.3, AT)[1:] == pytest.approx(np.array(staged))


def test_bagged_trees(train):
    samples = np.random.default_rng(9).integers(0, 25, (6, 25))
    members = [tree.DecisionTreeRegressor().fit(train.x[rows, None], train.y[rows]) for rows in samples]
    expected = np.mean([member.predict(AT[:, None]) for member in members], axis=0)
    assert regression.bagged_trees(np.random.default_rng(9), train, 6, AT)[-1] == pytest.approx(expected)


@pytest.mark.parametrize(("gamma", "c"), [(0.01, 5), (0.3, 5), (10, 5), (100, 1), (0.4, 0.15), (0.4, 10000)])
def test_support_vectors_are_the_points_on_or_inside_the_margin(rng, gamma, c):
    data = datasets.curved_classes(rng, 48, 0.1)
    found = classifiers.rbf_svm(data, gamma, c)
    margins = (2 * data.train.y - 1) * svm.SVC(gamma=gamma, C=c, tol=1e-10).fit(*data.train).decision_function(
        data.train.x
    )
    assert (margins[found.support] < 1.001).all() and (margins[~found.support] > 0.999).all()


def test_kmeans_step_by_step_ends_where_a_whole_run_does(points):
    *_, found = clusters.kmeans_steps(points, points[[0, 1, 20]])
    oracle = cluster.KMeans(3, init=points[[0, 1, 20]], tol=0).fit(points)
    assert found.labels.tolist() == oracle.labels_.tolist()
    assert [found.inertia, clusters.inertia(points, found.labels)] == pytest.approx([oracle.inertia_] * 2)


@pytest.mark.parametrize("eps", [0.2, 0.5, 0.9])
def test_neighbour_distances_tell_the_core_points(points, eps):
    oracle = cluster.DBSCAN(eps, min_samples=4).fit(points)
    core = np.flatnonzero(clusters.neighbour_distances(points, 4) <= eps)
    assert core.tolist() == oracle.core_sample_indices_.tolist()


@pytest.mark.parametrize("linkage", ["single", "ward"])
def test_cutting_a_dendrogram(points, linkage):
    expected = hierarchy.fcluster(hierarchy.linkage(points, linkage), 4, "maxclust")
    assert metrics.adjusted_rand_score(clusters.cut_into(clusters.dendrogram(points, linkage), 4), expected) == 1


def test_principal_components(points):
    found, oracle = projection.principal_components(points), decomposition.PCA().fit(points)
    assert found.variances == pytest.approx(oracle.explained_variance_)
    angle = np.arctan2(*oracle.components_[0, ::-1])
    assert projection.variance_along(points, angle) == pytest.approx(found.variances[0])


def test_forward_selection(rng):
    data = datasets.sparse_signal(rng, 30, 6, 3, 0.5)
    curves, chosen = validation.forward_selection(data, 5), []

    def error(columns, sample):
        model = linear_model.LinearRegression().fit(data.train.x[:, columns], data.train.y)
        return metrics.mean_squared_error(sample.y, model.predict(sample.x[:, columns]))

    for step in range(5):
        chosen.append(min(set(range(6)) - set(chosen), key=lambda column: error([*chosen, column], data.train)))
        assert [curves.train[step], curves.validation[step]] == pytest.approx([error(chosen, part) for part in data])


def test_a_network_learns_what_a_logistic_regression_does(rng):
    data = datasets.as_classes(datasets.sparse_signal(rng, 200, 2, 2, 0.8))
    oracle = metrics.log_loss(
        data.train.y, linear_model.LogisticRegression().fit(*data.train).predict_proba(data.train.x)
    )
    losses = networks.train_network(data, units=4, rate=0.5, epochs=200, seed=0).train
    assert (np.diff(losses) < 0).all()
    assert losses[-1] == pytest.approx(oracle, abs=0.03)


def test_confusion(rng):
    cases = datasets.scored_cases(rng, 100, 30, 1.5)
    quiet, alarms, missed, hits = metrics.confusion_matrix(cases.y, cases.x >= 0.4).ravel()
    assert validation.confusion_at(cases, 0.4) == (hits, alarms, missed, quiet)
