"""The same points under different definitions of a group."""

from collections.abc import Callable
from functools import cache
from typing import NamedTuple

import numpy as np
from msgspec.structs import replace

from parcial_cli.demos.demo import TREND, Challenge, Demo, Knob, Scene, Stop, Values, evenly_spaced, whole_numbers
from parcial_cli.exercise.figure import Axis, Bars, Figure, Line, Plot, Points, Rule
from parcial_cli.experiments import clusters, datasets
from parcial_cli.experiments.arrays import Array, Random
from parcial_cli.experiments.clusters import NOISE
from parcial_cli.experiments.datasets import Sample
from parcial_cli.experiments.plots import PLANE_AXIS, cluster_layers, pairs, scatter
from parcial_cli.notation.writing import decimal
from parcial_cli.text import counted

_SHAPES: dict[str, Callable[[Random], Sample]] = {
    "nucleo-y-arco": datasets.core_and_arc,
    "anillos": datasets.rings,
    "lunas": datasets.moons,
    "nubes": lambda rng: datasets.blobs(rng, [24, 24, 24], 0.27),
}
_KMEANS, _DBSCAN = "k-medias", "dbscan"
_LINKAGES = {"enlace-simple": "single", "ward": "ward"}
_MIN_POINTS, _MOST_GROUPS, _MOST_STEPS = 3, 6, 20
_PLANE = Axis(span=(-2.4, 2.4), ticks=PLANE_AXIS.ticks)


class _Grouping(NamedTuple):
    labels: Array
    evidence: Plot  # what the method looks at to decide
    remark: str
    centroids: tuple[Points, ...] = ()


@cache
def _sample(shape: str) -> Sample:
    import sklearn.cluster  # noqa: F401  # whatever the first method, it loads before the first key and not on one

    return _SHAPES[shape](np.random.default_rng(2))


@cache
def _kmeans_run(shape: str, k: int, start: int) -> list[clusters.Partition]:
    points = _sample(shape).x
    return list(clusters.kmeans_steps(points, np.random.default_rng(start).permutation(points)[:k]))


def _same_groups(labels: Array, others: Array) -> bool:
    return NOISE not in labels and bool(((labels[:, None] == labels) == (others[:, None] == others)).all())


def _kmeans(shape: str, k: int, step: int, start: int) -> _Grouping:
    run, sample = _kmeans_run(shape, k, start), _sample(shape)
    now, true_inertia = run[step - 1], clusters.inertia(*sample)
    evidence = Plot(
        (
            Line(pairs(range(1, len(run) + 1), (each.inertia for each in run)), None, marked=True),
            Rule("x", step),
            Rule("y", true_inertia, "inercia de las formas"),
        ),
        Axis("paso", (0.5, len(run) + 0.5), format="whole"),
        Axis("inercia", (0, 1.15 * max(run[0].inertia, true_inertia))),
    )
    inertia = f"Inercia {decimal(now.inertia, 1)}"
    if step < len(run):
        remark = f"{inertia}, y todavía baja: cada paso reasigna los puntos y recalcula los centroides."
    elif _same_groups(now.labels, sample.y):
        remark = f"{inertia}. Con grupos compactos, el centroide más cercano alcanza."
    elif k != len(set(sample.y.tolist())):
        remark = f"{inertia}. Devuelve los K grupos que le pidas, existan o no."
    elif now.inertia < true_inertia:
        remark = f"{inertia}, menor que la de las formas ({decimal(true_inertia, 1)}): busca grupos compactos."
    else:
        remark = f"{inertia}, mayor que la de las formas: quedó en un mínimo local. Probá otro inicio."
    return _Grouping(now.labels, evidence, remark, (scatter(now.centroids, None, "centroide", "centre"),))


def _dbscan(points: Array, eps: float) -> _Grouping:
    labels, reach = clusters.dbscan(points, eps, _MIN_POINTS), clusters.neighbour_distances(points, _MIN_POINTS)
    evidence = Plot(
        (Line(pairs(range(1, len(points) + 1), np.sort(reach)), None), Rule("y", eps, "ε", 1)),
        Axis("puntos, ordenados", format="whole"),
        Axis("ε para ser núcleo", (0, 1.5)),
    )
    noise = int((labels == NOISE).sum())
    remark = (
        f"Con mpts = {_MIN_POINTS} deja {counted(noise, 'punto')} como ruido. Une zonas densas, de cualquier forma."
    )
    return _Grouping(labels, evidence, remark)


def _hierarchical(points: Array, method: str, k: int) -> _Grouping:
    tree = clusters.dendrogram(points, _LINKAGES[method])
    heights = [height for _, _, height in tree.merges[::-1][: _MOST_GROUPS + 1]]
    evidence = Plot(
        (Bars(pairs(range(1, len(heights) + 1), heights), None), Rule("y", sum(heights[k - 2 : k]) / 2, "corte", 1)),
        Axis("grupos tras la fusión", (0.5, len(heights) + 0.5), format="whole"),
        Axis("altura de la fusión"),
    )
    if method == "ward":
        remark = "Ward fusiona lo que menos agranda la varianza interna: prefiere grupos compactos."
    else:
        remark = "El enlace simple une por el par de puntos más cercano: sigue cadenas de vecinos."
    return _Grouping(clusters.cut_into(tree, k), evidence, remark)


def _scene(shape: str, method: str, k: int, eps: float, step: int, start: int) -> Scene:
    sample = _sample(shape)
    if method == _KMEANS:
        grouping = _kmeans(shape, k, step, start)
    elif method == _DBSCAN:
        grouping = _dbscan(sample.x, eps)
    else:
        grouping = _hierarchical(sample.x, method, k)
    found, shapes = len(set(grouping.labels.tolist()) - {NOISE}), len(set(sample.y.tolist()))
    if _same_groups(grouping.labels, sample.y):
        verdict = f"Recupera las {shapes} formas."
    else:
        verdict = f"No recupera tal cual las {shapes} formas; arma {counted(found, 'grupo')}."
    # One legend entry for them all: DBSCAN can find a dozen groups.
    layers = (
        layer if layer.group is None else replace(layer, label="grupos")
        for layer in cluster_layers(sample.x, grouping.labels)
    )
    plane = Plot((*layers, *grouping.centroids), _PLANE, _PLANE, equal_aspect=True)
    return Scene(Figure((plane, grouping.evidence)), f"{verdict} {grouping.remark}")


def _only(*methods: str) -> Callable[[Values], int | None]:
    """For a knob that only these methods use."""
    return lambda values: None if values["metodo"] in methods else 0


def _steps_taken(values: Values) -> int:
    return len(_kmeans_run(values["datos"], values["k"], values["inicio"])) if values["metodo"] == _KMEANS else 0


DEMO = Demo(
    title="Los mismos datos, distintos grupos",
    topic="clustering",
    knobs=(
        Knob("datos", "datos", tuple(_SHAPES), "nucleo-y-arco"),
        Knob("metodo", "método", (_KMEANS, _DBSCAN, *_LINKAGES), _KMEANS),
        Knob("k", "grupos K", whole_numbers(2, _MOST_GROUPS), 2, _only(_KMEANS, *_LINKAGES)),
        Knob("eps", "radio ε", evenly_spaced(0.1, 1.5, 0.1), 0.5, _only(_DBSCAN)),
        Knob("paso", "paso", whole_numbers(1, _MOST_STEPS), _MOST_STEPS, _steps_taken),
        Knob("inicio", "inicio", whole_numbers(1, 8), 1, _only(_KMEANS)),
    ),
    draw=_scene,
    tour=(
        Stop("k-medias reparte según el centroide más cercano: corta el arco con una recta.", {"metodo": _KMEANS}),
        Stop("DBSCAN avanza de vecino en vecino por las zonas densas: separa núcleo y arco.", {"metodo": _DBSCAN}),
        Stop("Si ε es muy grande, junta todo en un solo grupo.", {"eps": 1.5}),
        Stop("El enlace simple también sigue cadenas de puntos cercanos.", {"metodo": "enlace-simple"}),
        Stop("Ward busca grupos compactos, como k-medias, y vuelve a partir el arco.", {"metodo": "ward"}),
        Stop("Con nubes redondas, en cambio, ese supuesto es el correcto.", {"datos": "nubes", "k": 3}),
    ),
    challenges=(
        Challenge(
            setting={"datos": "anillos"},
            move=("metodo", "dbscan"),
            question="k-medias no separa estos dos anillos. ¿Los separa DBSCAN?",
            options=("Sí", "No: tienen el mismo centro"),
            key="a",
            why="DBSCAN no usa centros: avanza de vecino en vecino mientras haya densidad, y entre los anillos hay un "
            "hueco. k-medias, con dos centroides, solo puede cortar con una recta.",
        ),
        Challenge(
            setting={"datos": "nubes", "k": 3},
            move=("k", 6),
            question="Hay 3 nubes. Si le pedís 6 grupos a k-medias, ¿qué pasa con la inercia?",
            options=TREND,
            key="b",
            why="Baja de 9,4 a 5,4, aunque los grupos sean peores: con más centroides, cada punto tiene uno más cerca. "
            "Por eso K no se elige por la menor inercia.",
        ),
        Challenge(
            setting={"metodo": "dbscan"},
            move=("eps", 1.5),
            question="Si el radio ε sube de 0,5 a 1,5, ¿qué pasa con la cantidad de grupos?",
            options=TREND,
            key="b",
            why="Queda 1 solo. El radio ya cruza el hueco entre el núcleo y el arco, y todo lo que se conecta por "
            "puntos núcleo es un mismo grupo.",
        ),
    ),
)
