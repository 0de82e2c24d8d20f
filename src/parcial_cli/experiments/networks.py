"""A network with one hidden layer."""

import numpy as np

from parcial_cli.experiments.curves import Curves, both_inputs
from parcial_cli.experiments.datasets import Split


def train_network(data: Split, units: int, rate: float, epochs: int, seed: int) -> Curves:
    """Cross-entropy at each epoch from 0, by full-batch gradient descent. `seed` sets the initial weights."""
    rng = np.random.default_rng(seed)
    x, y, n = both_inputs(data), np.concatenate([data.train.y, data.validation.y]), len(data.train.y)
    x = np.column_stack([x, np.ones(len(x))])
    hidden_weights = rng.normal(0, 1 / np.sqrt(x.shape[1]), (x.shape[1], units))
    output_weights, bias = rng.normal(0, 0.05, units), 0.0
    logits = []
    for _ in range(epochs + 1):
        hidden = np.tanh(x @ hidden_weights)
        logits.append(hidden @ output_weights + bias)
        step = rate * ((1 + np.tanh(logits[-1][:n] / 2)) / 2 - y[:n]) / n
        hidden_weights -= x[:n].T @ (np.outer(step, output_weights) * (1 - hidden[:n] ** 2))
        output_weights -= step @ hidden[:n]
        bias -= step.sum()
    losses = np.logaddexp(0, np.array(logits) * (1 - 2 * y))
    return Curves(np.arange(epochs + 1), losses[:, :n].mean(axis=1), losses[:, n:].mean(axis=1))
