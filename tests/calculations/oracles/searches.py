import itertools

from calculations.oracles.helpers import options
from sklearn import model_selection


def subconjuntos(rng):
    p = rng.integers(1, 11)
    tried = {frozenset([*range(step), extra]) for step in range(p) for extra in range(step, p)} | {frozenset()}
    yield [p], {"adelante": len(tried), "mejor": len(list(itertools.product([0, 1], repeat=p)))}


def ajustes(rng):
    sizes, folds = rng.integers(1, 5, 3), rng.integers(2, 6)
    grid = model_selection.ParameterGrid({str(at): list(range(size)) for at, size in enumerate(sizes)})
    fits = [(point, split) for point in grid for split in model_selection.KFold(folds).split(range(9))]
    yield options(grilla=sizes, folds=folds), {"ajustes": len(fits)}
