import itertools

import numpy as np
from calculations.oracles.helpers import both_classes, options, reals, slope
from scipy import stats
from sklearn import metrics, preprocessing


def descenso(rng):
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


def classifier_metrics(y, flagged):
    precision, recall, f1, _ = metrics.precision_recall_fscore_support(y, flagged, average="binary", zero_division=0)
    return {"precision": precision, "recall": recall, "f1": f1, "accuracy": metrics.accuracy_score(y, flagged)}


def scored_cases(rng):
    return both_classes(rng, 9), rng.integers(0, 6, 9) / 10, rng.integers(0, 7) / 10


def metricas(rng):
    y, scores, threshold = scored_cases(rng)
    vn, fp, fn, vp = metrics.confusion_matrix(y, scores >= threshold).ravel()
    yield options(vp=vp, fp=fp, fn=fn, vn=vn), classifier_metrics(y, scores >= threshold)


def umbral(rng):
    y, scores, threshold = scored_cases(rng)
    expected = {**classifier_metrics(y, scores >= threshold), "auc": metrics.roc_auc_score(y, scores)}
    yield options(y=y, puntajes=scores, umbral=threshold), expected


def estandarizar(rng):
    scaler = preprocessing.StandardScaler().fit(x := reals(rng, 6, 1))
    yield list(x[:, 0]), {"z": scaler.transform(x)[:, 0], "media": scaler.mean_[0], "desvio": scaler.scale_[0]}


def riesgo(rng):
    y, predicted = reals(rng, 2, 5)
    yield options(y=y, pred=predicted), {"riesgo": metrics.mean_squared_error(y, predicted)}
    y, predicted = rng.integers(-1, 2, (2, 7))
    yield options(y=y, pred=predicted, perdida="0-1"), {"riesgo": metrics.zero_one_loss(y, predicted)}


def minimos_cuadrados(rng):
    x, y = reals(rng, 2, 6)
    line = stats.linregress(x, y)
    yield options(x=x, y=y), {"pendiente": line.slope, "ordenada": line.intercept}


def bayes(rng):
    px, py = rng.multinomial(100, [0.25] * 4) / 100, rng.random(4).round(2)
    errors = [px @ np.where(rule, 1 - py, py) for rule in itertools.product([False, True], repeat=4)]
    yield options(px=px, py=py), {"error": min(errors)}


def brechas(rng):
    errors = np.sort(rng.random(3))
    gaps = dict(zip(("aproximacion", "estimacion"), np.diff(errors), strict=True))
    yield options(bayes=errors[0], oraculo=errors[1], modelo=errors[2]), gaps
