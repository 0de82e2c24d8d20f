import numpy as np
from calculations.oracles.helpers import both_classes, options, reals
from scipy.spatial import distance
from sklearn import decomposition, metrics


def pca(rng):
    data = reals(rng, 20, 5)
    full = decomposition.PCA().fit(data)
    kept = decomposition.PCA(0.8).fit(data).n_components_
    expected = {"componentes": kept, "proporciones": full.explained_variance_ratio_}
    yield [*rng.permutation(full.explained_variance_), "--umbral", "80%"], expected
    yield [*full.singular_values_, "--umbral", 0.8, "--singulares"], expected


def proyeccion(rng):
    data = reals(rng, 20, 5)
    first = decomposition.PCA(1).fit(data)
    score = first.transform(data[:1])
    arguments = options(x=data[0], media=first.mean_, direccion=3 * first.components_[0])
    yield arguments, {"score": score.item(), "reconstruccion": first.inverse_transform(score)[0]}


def coseno(rng):
    a, b = reals(rng, 2, 3)
    yield [a, b], {"coseno": 1 - distance.cosine(a, b)}


def jaccard(rng):
    a, b, letters = both_classes(rng, 8), both_classes(rng, 8), np.array(list("abcdefgh"))
    yield [" ".join(letters[a == 1]), ", ".join(letters[b == 1])], {"jaccard": metrics.jaccard_score(a, b)}
