"""A soft-margin SVM for a few dozen points. Solving it here spares the second that importing scikit-learn takes."""

from typing import NamedTuple

import numpy as np

from parcial_cli.experiments.arrays import Array

_MOST_STEPS = 100
_TOLERANCE = 1e-10


class Dual(NamedTuple):
    """The decision function is kernel @ weights + bias."""

    weights: Array
    bias: float
    support: Array


def rbf_kernel(points: Array, others: Array, gamma: float) -> Array:
    squares = (points**2).sum(axis=1)[:, None] + (others**2).sum(axis=1) - 2 * points @ others.T
    return np.asarray(np.exp(-gamma * squares))


def solve_dual(kernel: Array, signs: Array, c: float) -> Dual:
    """Minimise ½αᵀQα − Σα with signsᵀα = 0 and 0 ≤ α ≤ C, by a primal-dual interior-point method."""
    n, q = len(signs), kernel * np.outer(signs, signs)
    # Both stay positive. Row 0 is the lower bound (α; how far past the margin), row 1 the upper (C − α; the violation).
    room = np.array([np.full(n, min(c / 2, 1)), np.full(n, c - min(c / 2, 1))])
    prices, bias = np.ones((2, n)), 0.0
    system = np.block([[q, signs[:, None]], [signs, 0]])
    for _ in range(_MOST_STEPS):
        gap, excess = (room * prices).mean(), q @ room[0] + bias * signs - 1
        if gap < _TOLERANCE:
            break
        barrier, stiffness = 0.1 * gap / room, prices / room
        system[range(n), range(n)] = q.diagonal() + stiffness.sum(axis=0)
        newton = np.linalg.solve(system, np.append(barrier[0] - barrier[1] - excess, -signs @ room[0]))
        room_step = np.array([newton[:n], -newton[:n]])
        price_step = barrier - prices - stiffness * room_step
        length = 0.99 / max(1, (-room_step / room).max(), (-price_step / prices).max())
        room, prices, bias = room + length * room_step, prices + length * price_step, bias + length * newton[n]
    return Dual(room[0] * signs, float(bias), room[0] > prices[0])
