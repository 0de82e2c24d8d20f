"""The names of the interactive demos, known without importing any of them."""

from importlib import import_module
from typing import TYPE_CHECKING

from parcial_cli.vocabulary import resolve

if TYPE_CHECKING:
    from parcial_cli.demos.demo import Demo

_MODULES = {
    "complejidad": "complexity",
    "kfold": "folds",
    "umbral": "threshold",
    "descenso": "descent",
    "corte": "split",
    "impureza": "impurity",
    "varianza": "variance",
    "bootstrap": "bootstrap",
    "boosting": "boosting",
    "svm": "svm",
    "forward": "forward",
    "densa": "dense",
    "filtro": "filtering",
    "conv": "convolution",
    "agrupamiento": "clustering",
    "dbscan": "dbscan",
    "pca": "direction",
    "componentes": "components",
    "coseno": "similarity",
    "fuga": "leakage",
}
NAMES = tuple(_MODULES)
ALIASES = {
    "complejidad": "sobreajuste polinomio",
    "kfold": "k-fold validacion-cruzada",
    "impureza": "gini entropia",
    "bootstrap": "oob",
    "svm": "rbf",
    "conv": "convolucion",
    "agrupamiento": "clustering kmedias k-medias kmeans jerarquico",
}


def named(typed: str) -> str:
    return resolve(typed, NAMES, "la maqueta", ALIASES)


def load(typed: str) -> "Demo":
    demo: Demo = import_module(f"parcial_cli.demos.{_MODULES[named(typed)]}").DEMO
    return demo
