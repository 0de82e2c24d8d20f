"""Array types, and the step from numpy results to figure data."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from parcial_cli.exercise.figure import Emphasis, Point, Points, Regions, Span

Array = NDArray[Any]
Random = np.random.Generator
Classifier = Callable[[Array], Array]  # rows of points → a class for each

NOISE = -1  # the label of a point in no cluster
_PLACES = 4


def pairs(xs: Iterable[float], ys: Iterable[float]) -> tuple[Point, ...]:
    """Plain floats, rounded so that stored figures stay small."""
    return tuple((round(float(x), _PLACES), round(float(y), _PLACES)) for x, y in zip(xs, ys, strict=True))


def scatter(points: Array, group: int | None = 0, label: str = "", emphasis: Emphasis = "plain") -> Points:
    return Points(pairs(points[:, 0], points[:, 1]), group, label, emphasis)


def cluster_layers(points: Array, labels: Array) -> tuple[Points, ...]:
    return tuple(
        scatter(points[labels == label], None, "ruido", "error")
        if label == NOISE
        else scatter(points[labels == label], label, f"grupo {label + 1}")
        for label in sorted(set(labels.tolist()), key=lambda label: (label == NOISE, label))
    )


def regions(
    predict: Classifier, x: Span, y: Span, labels: Sequence[str] = (), size: tuple[int, int] = (64, 40)
) -> Regions:
    """Ask a classifier at the middle of each pixel; `size` is (columns, rows)."""
    columns, rows = size
    across = x[0] + (np.arange(columns) + 0.5) / columns * (x[1] - x[0])
    down = y[1] - (np.arange(rows) + 0.5) / rows * (y[1] - y[0])
    classes = predict(np.column_stack([np.tile(across, rows), np.repeat(down, columns)]))
    digits = classes.astype(int).reshape(rows, columns).tolist()
    return Regions(tuple("".join(map(str, row)) for row in digits), x, y, tuple(labels))
