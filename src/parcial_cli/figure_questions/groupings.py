"""Questions on which method made a grouping."""

from collections.abc import Callable

from parcial_cli.exercise.exercise import Content
from parcial_cli.exercise.figure import Axis, Figure, Plot
from parcial_cli.experiments import clusters, datasets
from parcial_cli.experiments.arrays import Array, Random
from parcial_cli.experiments.clusters import NOISE
from parcial_cli.experiments.datasets import Sample
from parcial_cli.experiments.plots import PLANE_AXIS, cluster_layers
from parcial_cli.figure_questions.attempts import attempts
from parcial_cli.figure_questions.readings import Lineup, Misreading, content
from parcial_cli.notation.writing import fixed
from parcial_cli.text import counted

_KMEANS, _DBSCAN, _SINGLE = range(3)
_EPS, _MIN_POINTS = 0.45, 3
_OUTLIERS = 2

_KMEANS_OR_SINGLE = "confundiste k-medias con enlace simple"
_DBSCAN_OR_SINGLE = "confundiste DBSCAN con enlace simple"
_STRAIGHT = "Ahí una recta parte las formas al medio, sin seguir la densidad."
_CURVED = Misreading(
    "creíste que k-medias sigue formas curvas", "Ahí un grupo sigue una forma curva, y k-medias solo corta con rectas."
)


def _figure(lineup: Lineup, points: Array, groupings: list[Array], upright: Axis = PLANE_AXIS) -> Figure:
    plots = [Plot(cluster_layers(points, labels), PLANE_AXIS, upright, equal_aspect=True) for labels in groupings]
    return Figure(lineup.panels(plots))


def _sizes(labels: Array) -> str:
    *others, last = (int((labels == label).sum()) for label in range(labels.max() + 1))
    sizes = " y ".join([*map(str, others), counted(last, "punto")])
    return f"grupos de {sizes}" + (f", y {(labels == NOISE).sum()} de ruido" if NOISE in labels else "")


def _three_methods(seed: int, shape: Callable[[Random], Sample]) -> tuple[Lineup, Figure, list[str]]:
    """With outliers, each method fails or succeeds in its own way."""
    for rng in attempts(seed):
        sample = shape(rng)
        points = datasets.with_outliers(rng, sample.x, _OUTLIERS)
        compact, dense = clusters.kmeans(rng, points, 2).labels, clusters.dbscan(points, _EPS, _MIN_POINTS)
        chained = clusters.cut_into(clusters.dendrogram(points, "single"), 2)
        found = dense.tolist() == [*sample.y.tolist(), *[NOISE] * _OUTLIERS]
        if found and chained.sum() == 1 and 0.25 < compact[:-_OUTLIERS][sample.y == 1].mean() < 0.75:
            break
    lineup = Lineup(rng, 3)
    findings = [
        f"k-medias; {_sizes(compact)}, separados por una recta.",
        f"DBSCAN; {_sizes(dense)}.",
        f"enlace simple; {_sizes(chained)}: un atípico se une último.",
    ]
    return lineup, _figure(lineup, points, [compact, dense, chained]), lineup.findings(findings)


def _statement(shape: str) -> str:
    return (
        f"{shape}, más dos atípicos. Los agrupamos con k-medias (K = 2), con DBSCAN y con enlace simple (dos grupos)."
    )


def methods_on_core_and_arc(seed: int) -> Content:
    lineup, figure, findings = _three_methods(seed, datasets.core_and_arc)
    lopsided = "Ahí un solo punto forma un grupo y todo el resto, el otro."
    kmeans = {_DBSCAN: _CURVED, _SINGLE: Misreading(_KMEANS_OR_SINGLE, lopsided)}
    dbscan = {
        _KMEANS: Misreading("confundiste DBSCAN con k-medias", _STRAIGHT),
        _SINGLE: Misreading(_DBSCAN_OR_SINGLE, lopsided),
    }
    parts = [lineup.ask("kmedias", "¿Cuál es k-medias?", kmeans), lineup.ask("dbscan", "¿Cuál es DBSCAN?", dbscan)]
    return content(_statement("Un núcleo compacto y un arco que lo rodea"), figure, parts, findings)


def methods_on_rings(seed: int) -> Content:
    lineup, figure, findings = _three_methods(seed, datasets.rings)
    noisy = "Ahí hay puntos marcados como ruido, y solo uno de los tres métodos hace eso."
    single = {_KMEANS: Misreading(_KMEANS_OR_SINGLE, _STRAIGHT), _DBSCAN: Misreading(_DBSCAN_OR_SINGLE, noisy)}
    parts = [lineup.ask("simple", "¿Cuál es el de enlace simple?", single)]
    return content(_statement("Dos anillos concéntricos"), figure, parts, findings)


def methods_on_moons(seed: int) -> Content:
    for rng in attempts(seed):
        points, moon = datasets.moons(rng)
        groupings = [clusters.kmeans(rng, points, 2).labels, clusters.dbscan(points, _EPS, _MIN_POINTS)]
        inertias = [clusters.inertia(points, labels) for labels in groupings]
        mixed = 0.15 < (groupings[_KMEANS] == moon).mean() < 0.85
        if mixed and (groupings[_DBSCAN] == moon).all() and inertias[_KMEANS] < 0.9 * inertias[_DBSCAN]:
            break
    lineup = Lineup(rng, 2)
    # Either way round, or the second key would always repeat the first.
    asked, opposite, clue = (("menor", max, "estirados"), ("mayor", min, "compactos"))[rng.integers(2)]
    wrong = inertias.index(opposite(inertias))
    natural = Misreading("creíste que la partición natural tiene menos inercia", f"Esos grupos son los más {clue}.")
    findings = [f"k-medias; inercia {fixed(inertias[_KMEANS], 1)}.", f"DBSCAN; inercia {fixed(inertias[_DBSCAN], 1)}."]
    return content(
        "Dos lunas entrelazadas, agrupadas con k-medias (K = 2) y con DBSCAN.",
        _figure(lineup, points, groupings, Axis(span=(-1.5, 1.5))),
        [
            lineup.ask("kmedias", "¿Cuál es k-medias?", {_DBSCAN: _CURVED}),
            lineup.ask("inercia", f"¿Cuál de las dos particiones tiene {asked} inercia?", {wrong: natural}),
        ],
        lineup.findings(findings),
    )
