"""The choices that end a calculation, solved again from the exercise's printed words by other libraries."""

import re

import numpy as np
import pytest
from scipy.cluster import hierarchy
from scipy.spatial.distance import pdist, squareform
from sklearn.cluster import DBSCAN, KMeans

from parcial_cli.calculations import catalog
from parcial_cli.calculations.framework.variants import draw, fair_variant
from parcial_cli.exercise.blocks import Table


def numbers(text):
    return [float(found.replace(",", ".").replace("−", "-")) for found in re.findall(r"−?\d+(?:,\d+)?", text)]


def cells(content):
    (table,) = (block for block in content.statement if isinstance(block, Table))
    return [[numbers(cell) for cell in row[1:]] for row in table.rows]


def keys(content):
    return {part.name: part.key for part in content.parts}


def dbscan(content, said, asked):
    points, (eps, least), prompt = cells(content)[0], said[:2], content.parts[-1].prompt
    before, after = (DBSCAN(radius, min_samples=int(least)).fit(points) for radius in (eps, asked[0]))
    if letter := re.search(r"punto ([A-H])", prompt):
        at = ord(letter[1]) - ord("A")
        return 0 if at in after.core_sample_indices_ else 1 if after.labels_[at] >= 0 else 2
    if after.labels_.max() != before.labels_.max():
        return 0 if after.labels_.max() < before.labels_.max() else None
    return 2 if (after.labels_ == before.labels_).all() else 1


def kmeans(content, said, asked):
    points = np.array(cells(content)[0])
    if asked:
        inertia = KMeans(2, init=np.reshape(asked, (2, 1)), tol=0).fit(points).inertia_
        return {0: 0, -1: 1, 1: 2}[np.sign(round(inertia - keys(content)["inercia"], 6))]
    centroids = np.reshape(keys(content)["centroides"], (2, 2))
    nearest = 1 + np.linalg.norm(points[:, None] - centroids, axis=2).argmin(axis=1)
    return max(nearest[nearest != keys(content)["grupos"]], default=0)


def linkage(content, said, asked):
    table = np.array(cells(content))
    distances = pdist(table[0]) if len(table) == 1 else squareform(table[:, :, 0])
    cut, (height,) = content.parts[-2], numbers(content.parts[-2].prompt)
    assert cut.key == sum(each > height for each in keys(content)["alturas"])
    one, other = (ord(letter) - ord("A") for letter in re.search(r"\{(.), (.)\}", content.parts[-1].prompt).groups())
    halves = (hierarchy.fcluster(hierarchy.linkage(distances, way), 2, "maxclust") for way in ("single", "complete"))
    return sum(worth for worth, labels in enumerate(halves, 1) if labels[one] == labels[other])


def adaboost(content, said, asked):
    known = keys(content)
    if "pesos" in known:
        error = sum(known["pesos"][int(at) - 1] for at in asked)
    else:
        error = sum(known["peso_mal" if at in said[1:] else "peso_bien"] for at in asked)
    vote = round(np.log((1 - error) / error), 9)
    return 0 if vote > known["alfa"] else 1 if vote > 0 else 2 if vote == 0 else 3


def gradient_boosting(content, said, asked):
    known, ys = keys(content), np.add(keys(content)["residuos"], keys(content)["inicial"]).tolist()
    row = ys.index(asked[1])
    before = known["residuos"][row]
    after = round(before - (known["predicciones"][row] - known["inicial"]) / said[0], 9)
    return 2 if after == 0 else 3 if after * before < 0 else int(abs(after) < abs(before))


def variance(content, said, asked):
    return 2 if keys(content)["varianza"] <= asked[0] else int(said[1] * said[2] < asked[0])


def split(content, said, asked):
    too_few = np.array(cells(content)).sum(axis=(1, 2)).min() < asked[0]
    return too_few + 2 * (keys(content)["reduccion"] < asked[1])


def hinge(content, said, asked):
    loss = keys(content)["perdidas"][int(asked[0]) - 1]
    return 2 if loss == 0 else int(loss < 1)


def pca(content, said, asked):
    values = np.array([asked[1] if value == asked[0] else value for value in said])
    variances = np.sort(values ** (2 if "singulares" in content.statement[0].text else 1))[::-1]
    needed = 1 + (100 * variances.cumsum() / variances.sum() < numbers(content.parts[1].prompt)[0]).sum()
    return 1 + np.sign(needed - keys(content)["componentes"])


def convolution(content, said, asked):
    (side, _, channels, _, _, _, stride, *_), (filters, kernel, _, padding) = said, asked
    windows = len(range(0, int(side + 2 * padding - kernel + 1), int(stride)))
    parameters = filters * kernel * kernel * channels + filters
    return 2 * (windows > keys(content)["alto"]) + (parameters > keys(content)["parametros"])


SOLVERS = {
    "dbscan": (dbscan, "recta plano"),
    "kmedias": (kmeans, "un-paso hasta-converger"),
    "jerarquico": (linkage, "simple completo promedio ward matriz"),
    "adaboost": (adaboost, "primera-ronda con-pesos"),
    "gradient-boosting": (gradient_boosting, "primera-etapa"),
    "varianza": (variance, "promedio limite"),
    "ganancia": (split, "gini entropia"),
    "hinge": (hinge, "perdidas"),
    "pca": (pca, "autovalores singulares"),
    "conv": (convolution, "capa"),
}


@pytest.mark.parametrize("name", SOLVERS)
def test_the_key_follows_from_the_printed_numbers_and_every_option_takes_its_turn(name):
    solve, variants = SOLVERS[name][0], SOLVERS[name][1].split()
    drawn = [draw(catalog.load(name), seed, variants[seed % len(variants)]) for seed in range(36)]
    for content in drawn:
        said, last = numbers(content.statement[0].text), content.parts[-1]
        assert last.key == solve(content, said, numbers(last.prompt)), content
    turns = np.bincount([content.parts[-1].key for content in drawn], minlength=len(last.options))
    assert 0 < turns.min() <= turns.max() < 0.6 * len(drawn)


@pytest.mark.parametrize("name", SOLVERS)
def test_exactly_one_option_is_true(name):
    for variant in SOLVERS[name][1].split():
        for seed in range(6):
            _, _, interpretations = fair_variant(catalog.load(name), seed, variant)
            assert {sum(each.options.values()) for each in interpretations} == {1}
