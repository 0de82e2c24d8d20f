"""Each solver against scikit-learn, SciPy or an independent brute force, on seeded random inputs."""

import itertools

import numpy as np
import pytest
from scipy import signal, special, stats
from scipy.cluster.hierarchy import linkage
from scipy.spatial import distance
from sklearn import cluster, decomposition, ensemble, metrics, model_selection, neural_network, preprocessing, svm, tree

from parcial_cli.calculations import catalog
from parcial_cli.calculations.framework.answers import plain

ORACLES = {}


def oracle(*names):
    """An oracle takes a random generator, and yields arguments with the results expected of them."""

    def register(function):
        ORACLES.update(dict.fromkeys(names, function))
        return function

    return register


def written(value):
    if isinstance(value, str) or np.ndim(value) == 0:
        return str(value)
    return (" | " if np.ndim(value) == 2 else "; ").join(map(written, value))


def options(**named):
    return [item for name, value in named.items() for item in (f"--{name.replace('_', '-')}", value)]


def reals(rng, *shape):
    return rng.normal(0, 2, shape).round(3)


def both_classes(rng, size):
    return rng.permutation([0, 1, *rng.integers(0, 2, size - 2)])


@pytest.mark.parametrize("name", catalog.NAMES)
def test_solver_agrees_with_its_oracle(name):
    for seed in range(12):
        for arguments, expected in ORACLES[name](np.random.default_rng(seed), name):
            worked = catalog.load(name).run([written(argument) for argument in arguments])
            for key, value in expected.items():
                got = plain(worked.result(key).value)
                assert np.shape(got) == np.shape(value), (arguments, key)
                np.testing.assert_allclose(got, value, rtol=1e-7, atol=1e-8, err_msg=f"{arguments} {key}")


def node_impurity(counts, measure):
    labels = np.repeat(range(len(counts)), counts)
    if measure == "error":
        return np.mean(labels != stats.mode(labels).mode)
    criterion = {"gini": "gini", "entropia": "entropy"}[measure]
    return tree.DecisionTreeClassifier(criterion=criterion).fit(np.zeros((len(labels), 1)), labels).tree_.impurity[0]


@oracle("gini", "entropia", "error")
def _(rng, name):
    counts = [rng.integers(3, 30), *rng.integers(0, 12, rng.integers(1, 4))]
    yield counts, {name: node_impurity(counts, name)}


@oracle("ganancia")
def _(rng, name):
    children = rng.integers(0, 9, (rng.integers(2, 4), 3)) + np.array([5, 0, 0])
    for measure in ("gini", "entropia", "error"):
        before = node_impurity(children.sum(0), measure)
        after = np.average([node_impurity(child, measure) for child in children], weights=children.sum(1))
        arguments = [",".join(map(str, child)) for child in children]
        yield [*arguments, "--impureza", measure], {"padre": before, "ponderada": after, "reduccion": before - after}


@oracle("corte")
def _(rng, name):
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


@oracle("poda")
def _(rng, name):
    path = tree.DecisionTreeRegressor().cost_complexity_pruning_path(x := reals(rng, 12, 1), y := reals(rng, 12))
    leaves = tree.DecisionTreeRegressor(ccp_alpha=path.ccp_alphas[-2:].mean()).fit(x, y).get_n_leaves()
    arguments = options(error_hoja=path.impurities[-1], error_subarbol=path.impurities[-2], hojas=leaves)
    yield arguments, {"alfa": path.ccp_alphas[-1]}


@oracle("varianza")
def _(rng, name):
    variance, rho, trees = rng.integers(1, 20), round(rng.random(), 2), rng.integers(1, 60)
    covariance = np.where(np.eye(trees), variance, rho * variance)
    yield options(sigma2=variance, rho=rho, b=trees), {"varianza": covariance.mean(), "piso": rho * variance}


@oracle("oob")
def _(rng, name):
    size = rng.integers(1, 1001)
    yield [size], {"fuera": stats.binom.pmf(0, size, 1 / size), "dentro": stats.binom.sf(0, size, 1 / size)}


@oracle("adaboost")
def _(rng, name):
    x, y, weights = np.arange(9)[:, None], np.array([0, 0, 0, 1, 0, 1, 0, 1, 1]), rng.integers(1, 9, 9)
    model = ensemble.AdaBoostClassifier(n_estimators=2).fit(x, y, sample_weight=weights)
    missed = model.estimators_[0].predict(x) != y
    updated = weights * np.exp(model.estimator_weights_[0] * missed)
    expected = {"alfa": model.estimator_weights_[0], "error": model.estimator_errors_[0]}
    yield options(pesos=weights, mal=np.flatnonzero(missed) + 1), {**expected, "pesos": updated / updated.sum()}


@oracle("voto")
def _(rng, name):
    alphas, votes = rng.random(5).round(3), rng.choice([-1, 1], 5)
    yield options(alfas=alphas, votos=votes), {"suma": alphas @ votes, "clase": np.sign(alphas @ votes)}


@oracle("gradient-boosting")
def _(rng, name):
    x, y = reals(rng, 9, 1), reals(rng, 9)
    model = ensemble.GradientBoostingRegressor(n_estimators=1, max_depth=2, learning_rate=0.3).fit(x, y)
    expected = {"predicciones": model.predict(x), "inicial": y.mean(), "residuos": y - y.mean()}
    yield options(y=y, hojas=model.apply(x).ravel().astype(int), eta=0.3), expected


@oracle("rbf", "coseno")
def _(rng, name):
    a, b = reals(rng, 2, 3)
    if name == "rbf":
        yield [a, b, "--gamma", 0.07], {"kernel": metrics.pairwise.rbf_kernel([a], [b], gamma=0.07).item()}
    else:
        yield [a, b], {"coseno": 1 - distance.cosine(a, b)}


@oracle("hinge")
def _(rng, name):
    y, scores = 2 * both_classes(rng, 6) - 1, reals(rng, 6)
    loss = metrics.hinge_loss(y, scores)
    yield options(y=y, f=scores), {"media": loss, "suma": 6 * loss, "perdidas": np.clip(1 - y * scores, 0, None)}


@oracle("margen")
def _(rng, name):
    pair = reals(rng, 2, 3)  # with one point of each class, the margin is their distance
    weights = svm.SVC(kernel="linear", C=1e6).fit(pair, [0, 1]).coef_[0]
    yield list(weights), {"ancho": 2 / np.linalg.norm(weights)}
    assert 2 / np.linalg.norm(weights) == pytest.approx(distance.euclidean(*pair), rel=1e-3)


@oracle("forward", "densa")
def _(rng, name):
    sizes = rng.integers(2, 5, 4)
    for ours, theirs in {"relu": "relu", "sigmoide": "logistic", "tanh": "tanh", "identidad": "identity"}.items():
        model = neural_network.MLPRegressor(hidden_layer_sizes=tuple(sizes[1:-1]), activation=theirs, random_state=0)
        model.partial_fit(x := reals(rng, 1, sizes[0]), reals(rng, 1, sizes[-1]))
        layers = list(zip(model.coefs_, model.intercepts_, [ours, ours, "identidad"], strict=True))
        per_layer = [w.size + b.size for w, b, _ in layers]
        arguments = [item for w, b, g in layers for item in options(w=w.T, b=b, activacion=g)]
        if name == "forward":
            yield ["--x", x[0], *arguments], {"salida": model.predict(x)[0], "parametros": sum(per_layer)}
        else:
            yield list(sizes), {"por_capa": per_layer, "parametros": sum(per_layer)}


def slope(function, at):
    """The complex step: a numerical derivative with no cancellation."""
    return function(at + 1e-20j).imag / 1e-20


@oracle("backprop")
def _(rng, name):
    (x, w, b), y = reals(rng, 3), rng.integers(0, 2)
    losses = {
        "sigmoide": lambda w: y * np.log(1 + np.exp(-w * x - b)) + (1 - y) * np.log(1 + np.exp(w * x + b)),
        "identidad": lambda w: (w * x + b - y) ** 2 / 2,
    }
    for activation, loss in losses.items():
        arguments = options(x=x, y=y, w=w, b=b, activacion=activation, eta=0.2)
        yield arguments, {"gradiente": slope(loss, w), "peso": w - 0.2 * slope(loss, w)}


@oracle("descenso")
def _(rng, name):
    functions = {
        "3(x-1)² + 2x": lambda x: 3 * (x - 1) ** 2 + 2 * x,
        "x^4/4 - x^2": lambda x: x**4 / 4 - x**2,
        "ln(1 + e^x) - tanh(x) + sqrt(x^2 + 1)": lambda x: np.log(1 + np.exp(x)) - np.tanh(x) + np.sqrt(x**2 + 1),
        "2^x + log2(x^2 + 3)": lambda x: 2**x + np.log2(x**2 + 3),
    }
    for text, function in functions.items():
        path = [round(rng.uniform(-2, 2), 2)]
        for _ in range(9):
            path.append(path[-1] - 0.05 * slope(function, path[-1]))
        yield [text, *options(x0=path[0], eta=0.05, pasos=9)], {"x": path[-1], "trayectoria": path}


@oracle("softmax")
def _(rng, name):
    for logits in (reals(rng, 4), reals(rng, 3) + 5000, 500 * reals(rng, 3)):
        yield list(logits), {"probabilidades": special.softmax(logits)}


@oracle("entropia-cruzada")
def _(rng, name):
    y, p = both_classes(rng, 5), rng.uniform(0.01, 0.99, 5).round(2)
    yield options(y=y, p=p), {"perdida": metrics.log_loss(y, p)}


def windows(array, side, stride):
    return np.lib.stride_tricks.sliding_window_view(array, (side, side), (0, 1))[::stride, ::stride]


@oracle("conv", "pooling")
def _(rng, name):
    shape, (side, stride, padding, filters) = rng.integers(6, 20, 3), rng.integers(1, 5, 4)
    image, text = np.zeros(shape), "x".join(map(str, shape))
    if name == "pooling":
        for flags, step in (([], side), (["--stride", stride], stride)):
            height, width, *_ = windows(image, side, step).shape
            yield [text, "--ventana", side, *flags], {"alto": height, "ancho": width}
        return
    seen = windows(np.pad(image, [(padding, padding)] * 2 + [(0, 0)]), side, stride)
    arguments = [text, *options(filtros=filters, kernel=side, stride=stride), "--padding"]
    counted = filters * seen[0, 0].size + filters
    yield [*arguments, padding], {"alto": seen.shape[0], "ancho": seen.shape[1], "parametros": counted}
    height, width = signal.correlate2d(image[..., 0], np.ones((side, side)), "same")[::stride, ::stride].shape
    yield [*arguments, "same"], {"alto": height, "ancho": width}


@oracle("cnn")
def _(rng, name):
    image, layers, counts = np.zeros(shape := [*rng.integers(30, 40, 2), 3]), [], []
    for filters, side, pool in rng.integers(2, 4, (2, 3)):
        weights = np.zeros((image.shape[2], side, side, filters))
        image = windows(np.tensordot(windows(image, side, 1), weights, 3), pool, pool).max((3, 4))
        layers += [f"conv:{filters}:{side}", f"pool:{pool}"]
        counts += [weights.size + filters, 0]
    counts += [image.size * 7 + 7, 7 * 2 + 2]
    yield ["x".join(map(str, shape)), *layers, "densa:7", "densa:2"], {"por_capa": counts, "parametros": sum(counts)}


@oracle("filtro")
def _(rng, name):
    image, kernel = reals(rng, 4, 5), reals(rng, *rng.integers(1, 4, 2))
    yield options(imagen=image, kernel=kernel), {"salida": signal.correlate2d(image, kernel, "valid")}


@oracle("campo")
def _(rng, name):
    kernels, strides, seen = rng.integers(1, 6, 4), rng.integers(1, 4, 4), {0}
    for kernel, stride in zip(kernels[::-1], strides[::-1], strict=True):
        seen = {at * stride + offset for at in seen for offset in range(kernel)}
    yield options(kernels=kernels, strides=strides), {"campo": max(seen) + 1}


@oracle("kmedias")
def _(rng, name):
    points = reals(rng, 15, 2)
    arguments = options(puntos=points, centroides=points[:3])
    model = cluster.KMeans(3, init=points[:3], n_init=1, tol=0).fit(points)
    yield arguments, {"inercia": model.inertia_, "grupos": model.labels_ + 1, "centroides": model.cluster_centers_}
    groups = metrics.pairwise_distances_argmin(points, points[:3])
    moved = cluster.KMeans(3, init=points[:3], n_init=1, max_iter=1).fit(points).cluster_centers_
    inertia = ((points - moved[groups]) ** 2).sum()
    yield [*arguments, "--pasos", 1], {"inercia": inertia, "grupos": groups + 1, "centroides": moved}


@oracle("dbscan")
def _(rng, name):
    for points in (rng.integers(0, 40, (16, 1)), rng.integers(0, 10, (25, 2))):
        model = cluster.DBSCAN(eps=2, min_samples=rng.integers(1, 5)).fit(points)
        noise = np.flatnonzero(model.labels_ < 0)
        border = np.setdiff1d(np.flatnonzero(model.labels_ >= 0), model.core_sample_indices_)
        roles = {"nucleo": model.core_sample_indices_ + 1, "frontera": border + 1, "ruido": noise + 1}
        # In tenths, where floats would fail the comparison at exactly ε.
        yield options(puntos=points / 10, eps=0.2, mpts=model.min_samples), {**roles, "grupos": model.labels_ + 1}


@oracle("jerarquico", "silhouette")
def _(rng, name):
    points, groups = reals(rng, 11, 2), rng.permutation([1, 1, 2, 3, *rng.integers(1, 3, 7)])
    for source in (options(puntos=points), options(distancias=distance.squareform(distance.pdist(points)))):
        if name == "silhouette":
            each = metrics.silhouette_samples(points, groups)
            yield [*source, "--grupos", groups], {"silhouette": each.mean(), "por_punto": each}
            continue
        for ours, theirs in {"simple": "single", "completo": "complete", "promedio": "average", "ward": "ward"}.items():
            yield [*source, "--enlace", ours], {"alturas": linkage(points, theirs)[:, 2]}


@oracle("pca", "proyeccion")
def _(rng, name):
    data = reals(rng, 20, 5)
    full, first = decomposition.PCA().fit(data), decomposition.PCA(1).fit(data)
    if name == "proyeccion":
        score = first.transform(data[:1])
        arguments = options(x=data[0], media=first.mean_, direccion=3 * first.components_[0])
        yield arguments, {"score": score.item(), "reconstruccion": first.inverse_transform(score)[0]}
        return
    kept = decomposition.PCA(0.8).fit(data).n_components_
    expected = {"componentes": kept, "proporciones": full.explained_variance_ratio_}
    yield [*rng.permutation(full.explained_variance_), "--umbral", "80%"], expected
    yield [*full.singular_values_, "--umbral", 0.8, "--singulares"], expected


@oracle("subconjuntos")
def _(rng, name):
    p = rng.integers(1, 11)
    tried = {frozenset([*range(step), extra]) for step in range(p) for extra in range(step, p)} | {frozenset()}
    yield [p], {"adelante": len(tried), "mejor": len(list(itertools.product([0, 1], repeat=p)))}


@oracle("jaccard")
def _(rng, name):
    a, b, letters = both_classes(rng, 8), both_classes(rng, 8), np.array(list("abcdefgh"))
    yield [" ".join(letters[a == 1]), ", ".join(letters[b == 1])], {"jaccard": metrics.jaccard_score(a, b)}


@oracle("metricas", "umbral")
def _(rng, name):
    y, scores, threshold = both_classes(rng, 9), rng.integers(0, 6, 9) / 10, rng.integers(0, 7) / 10
    flagged = scores >= threshold
    precision, recall, f1, _ = metrics.precision_recall_fscore_support(y, flagged, average="binary", zero_division=0)
    expected = {"precision": precision, "recall": recall, "f1": f1, "accuracy": metrics.accuracy_score(y, flagged)}
    if name == "umbral":
        yield options(y=y, puntajes=scores, umbral=threshold), {**expected, "auc": metrics.roc_auc_score(y, scores)}
    else:
        vn, fp, fn, vp = metrics.confusion_matrix(y, flagged).ravel()
        yield options(vp=vp, fp=fp, fn=fn, vn=vn), expected


@oracle("estandarizar")
def _(rng, name):
    scaler = preprocessing.StandardScaler().fit(x := reals(rng, 6, 1))
    yield list(x[:, 0]), {"z": scaler.transform(x)[:, 0], "media": scaler.mean_[0], "desvio": scaler.scale_[0]}


@oracle("ajustes")
def _(rng, name):
    sizes, folds = rng.integers(1, 5, 3), rng.integers(2, 6)
    grid = model_selection.ParameterGrid({str(at): list(range(size)) for at, size in enumerate(sizes)})
    fits = [(point, split) for point in grid for split in model_selection.KFold(folds).split(range(9))]
    yield options(grilla=sizes, folds=folds), {"ajustes": len(fits)}


@oracle("riesgo")
def _(rng, name):
    y, predicted = reals(rng, 2, 5)
    yield options(y=y, pred=predicted), {"riesgo": metrics.mean_squared_error(y, predicted)}
    y, predicted = rng.integers(-1, 2, (2, 7))
    yield options(y=y, pred=predicted, perdida="0-1"), {"riesgo": metrics.zero_one_loss(y, predicted)}


@oracle("minimos-cuadrados")
def _(rng, name):
    x, y = reals(rng, 2, 6)
    line = stats.linregress(x, y)
    yield options(x=x, y=y), {"pendiente": line.slope, "ordenada": line.intercept}


@oracle("bayes", "brechas")
def _(rng, name):
    px, py = rng.multinomial(100, [0.25] * 4) / 100, rng.random(4).round(2)
    errors = sorted(px @ np.where(rule, 1 - py, py) for rule in itertools.product([False, True], repeat=4))
    if name == "bayes":
        yield options(px=px, py=py), {"error": errors[0]}
    else:
        bayes, best, fitted = errors[0], errors[5], errors[11]
        gaps = dict(zip(("aproximacion", "estimacion"), np.diff([bayes, best, fitted]), strict=True))
        yield options(bayes=bayes, oraculo=best, modelo=fitted), gaps
