import numpy as np
from calculations.oracles.helpers import options, reals
from scipy.cluster.hierarchy import linkage
from scipy.spatial import distance
from sklearn import cluster, metrics


def kmedias(rng):
    points = reals(rng, 15, 2)
    arguments = options(puntos=points, centroides=points[:3])
    model = cluster.KMeans(3, init=points[:3], n_init=1, tol=0).fit(points)
    yield arguments, {"inercia": model.inertia_, "grupos": model.labels_ + 1, "centroides": model.cluster_centers_}
    groups = metrics.pairwise_distances_argmin(points, points[:3])
    moved = cluster.KMeans(3, init=points[:3], n_init=1, max_iter=1).fit(points).cluster_centers_
    inertia = ((points - moved[groups]) ** 2).sum()
    yield [*arguments, "--pasos", 1], {"inercia": inertia, "grupos": groups + 1, "centroides": moved}


def dbscan(rng):
    for points in (rng.integers(0, 40, (16, 1)), rng.integers(0, 10, (25, 2))):
        model = cluster.DBSCAN(eps=2, min_samples=rng.integers(1, 5)).fit(points)
        noise = np.flatnonzero(model.labels_ < 0)
        border = np.setdiff1d(np.flatnonzero(model.labels_ >= 0), model.core_sample_indices_)
        roles = {"nucleo": model.core_sample_indices_ + 1, "frontera": border + 1, "ruido": noise + 1}
        # In tenths, where floats would fail the comparison at exactly ε.
        yield options(puntos=points / 10, eps=0.2, mpts=model.min_samples), {**roles, "grupos": model.labels_ + 1}


def points_or_distances(points):
    return options(puntos=points), options(distancias=distance.squareform(distance.pdist(points)))


def jerarquico(rng):
    points = reals(rng, 11, 2)
    for source in points_or_distances(points):
        for ours, theirs in {"simple": "single", "completo": "complete", "promedio": "average", "ward": "ward"}.items():
            yield [*source, "--enlace", ours], {"alturas": linkage(points, theirs)[:, 2]}


def silhouette(rng):
    points, groups = reals(rng, 11, 2), rng.permutation([1, 1, 2, 3, *rng.integers(1, 3, 7)])
    each = metrics.silhouette_samples(points, groups)
    for source in points_or_distances(points):
        yield [*source, "--grupos", groups], {"silhouette": each.mean(), "por_punto": each}
