import numpy as np
from calculations.oracles.helpers import options, reals
from scipy import stats
from sklearn import ensemble


def varianza(rng):
    variance, rho, trees = rng.integers(1, 20), round(rng.random(), 2), rng.integers(1, 60)
    covariance = np.where(np.eye(trees), variance, rho * variance)
    yield options(sigma2=variance, rho=rho, b=trees), {"varianza": covariance.mean(), "piso": rho * variance}


def oob(rng):
    size = rng.integers(1, 1001)
    yield [size], {"fuera": stats.binom.pmf(0, size, 1 / size), "dentro": stats.binom.sf(0, size, 1 / size)}


def adaboost(rng):
    x, y, weights = np.arange(9)[:, None], np.array([0, 0, 0, 1, 0, 1, 0, 1, 1]), rng.integers(1, 9, 9)
    model = ensemble.AdaBoostClassifier(n_estimators=2).fit(x, y, sample_weight=weights)
    missed = model.estimators_[0].predict(x) != y
    updated = weights * np.exp(model.estimator_weights_[0] * missed)
    expected = {"alfa": model.estimator_weights_[0], "error": model.estimator_errors_[0]}
    yield options(pesos=weights, mal=np.flatnonzero(missed) + 1), {**expected, "pesos": updated / updated.sum()}


def voto(rng):
    alphas, votes = rng.random(5).round(3), rng.choice([-1, 1], 5)
    yield options(alfas=alphas, votos=votes), {"suma": alphas @ votes, "clase": np.sign(alphas @ votes)}


def gradient_boosting(rng):
    x, y = reals(rng, 9, 1), reals(rng, 9)
    model = ensemble.GradientBoostingRegressor(n_estimators=1, max_depth=2, learning_rate=0.3).fit(x, y)
    expected = {"predicciones": model.predict(x), "inicial": y.mean(), "residuos": y - y.mean()}
    yield options(y=y, hojas=model.apply(x).ravel().astype(int), eta=0.3), expected
