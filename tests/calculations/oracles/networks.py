import numpy as np
from calculations.oracles.helpers import both_classes, options, reals, slope
from scipy import signal, special
from sklearn import metrics, neural_network


def forward(rng):
    sizes = rng.integers(2, 5, 4)
    for ours, theirs in {"relu": "relu", "sigmoide": "logistic", "tanh": "tanh", "identidad": "identity"}.items():
        model = neural_network.MLPRegressor(hidden_layer_sizes=tuple(sizes[1:-1]), activation=theirs, random_state=0)
        model.partial_fit(x := reals(rng, 1, sizes[0]), reals(rng, 1, sizes[-1]))
        layers = list(zip(model.coefs_, model.intercepts_, [ours, ours, "identidad"], strict=True))
        arguments = [item for w, b, g in layers for item in options(w=w.T, b=b, activacion=g)]
        parameters = sum(w.size + b.size for w, b, _ in layers)
        yield ["--x", x[0], *arguments], {"salida": model.predict(x)[0], "parametros": parameters}


def densa(rng):
    sizes = rng.integers(2, 5, 4)
    model = neural_network.MLPRegressor(hidden_layer_sizes=tuple(sizes[1:-1]))
    model.partial_fit(reals(rng, 1, sizes[0]), reals(rng, 1, sizes[-1]))
    per_layer = [w.size + b.size for w, b in zip(model.coefs_, model.intercepts_, strict=True)]
    yield list(sizes), {"por_capa": per_layer, "parametros": sum(per_layer)}


def backprop(rng):
    (x, w, b), y = reals(rng, 3), rng.integers(0, 2)
    losses = {
        "sigmoide": lambda w: y * np.log(1 + np.exp(-w * x - b)) + (1 - y) * np.log(1 + np.exp(w * x + b)),
        "identidad": lambda w: (w * x + b - y) ** 2 / 2,
    }
    for activation, loss in losses.items():
        arguments = options(x=x, y=y, w=w, b=b, activacion=activation, eta=0.2)
        yield arguments, {"gradiente": slope(loss, w), "peso": w - 0.2 * slope(loss, w)}


def softmax(rng):
    for logits in (reals(rng, 4), reals(rng, 3) + 5000, 500 * reals(rng, 3)):
        yield list(logits), {"probabilidades": special.softmax(logits)}


def entropia_cruzada(rng):
    y, p = both_classes(rng, 5), rng.uniform(0.01, 0.99, 5).round(2)
    yield options(y=y, p=p), {"perdida": metrics.log_loss(y, p)}


def windows(array, side, stride):
    return np.lib.stride_tricks.sliding_window_view(array, (side, side), (0, 1))[::stride, ::stride]


def conv(rng):
    shape, (side, stride, padding, filters) = rng.integers(6, 20, 3), rng.integers(1, 5, 4)
    image, text = np.zeros(shape), "x".join(map(str, shape))
    seen = windows(np.pad(image, [(padding, padding)] * 2 + [(0, 0)]), side, stride)
    arguments = [text, *options(filtros=filters, kernel=side, stride=stride), "--padding"]
    counted = filters * seen[0, 0].size + filters
    yield [*arguments, padding], {"alto": seen.shape[0], "ancho": seen.shape[1], "parametros": counted}
    height, width = signal.correlate2d(image[..., 0], np.ones((side, side)), "same")[::stride, ::stride].shape
    yield [*arguments, "same"], {"alto": height, "ancho": width}


def pooling(rng):
    shape, (side, stride) = rng.integers(6, 20, 3), rng.integers(1, 5, 2)
    for flags, step in (([], side), (["--stride", stride], stride)):
        height, width, *_ = windows(np.zeros(shape), side, step).shape
        yield ["x".join(map(str, shape)), "--ventana", side, *flags], {"alto": height, "ancho": width}


def cnn(rng):
    image, layers, counts = np.zeros(shape := [*rng.integers(30, 40, 2), 3]), [], []
    for filters, side, pool in rng.integers(2, 4, (2, 3)):
        weights = np.zeros((image.shape[2], side, side, filters))
        image = windows(np.tensordot(windows(image, side, 1), weights, 3), pool, pool).max((3, 4))
        layers += [f"conv:{filters}:{side}", f"pool:{pool}"]
        counts += [weights.size + filters, 0]
    counts += [image.size * 7 + 7, 7 * 2 + 2]
    yield ["x".join(map(str, shape)), *layers, "densa:7", "densa:2"], {"por_capa": counts, "parametros": sum(counts)}


def filtro(rng):
    image, kernel = reals(rng, 4, 5), reals(rng, *rng.integers(1, 4, 2))
    yield options(imagen=image, kernel=kernel), {"salida": signal.correlate2d(image, kernel, "valid")}


def campo(rng):
    kernels, strides, seen = rng.integers(1, 6, 4), rng.integers(1, 4, 4), {0}
    for kernel, stride in zip(kernels[::-1], strides[::-1], strict=True):
        seen = {at * stride + offset for at in seen for offset in range(kernel)}
    yield options(kernels=kernels, strides=strides), {"campo": max(seen) + 1}
