"""The names of the interactive demos, known without importing any of them."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from parcial_cli.demos.declaration import Challenge, Demo

_DECLARED_IN = {
    "evaluation": "complejidad kfold umbral",
    "descent": "descenso",
    "trees": "corte impureza",
    "ensembles": "varianza bootstrap boosting",
    "svm": "svm",
    "networks": "forward densa",
    "convolutions": "filtro conv",
    "clustering": "agrupamiento",
    "density": "dbscan",
    "components": "pca componentes",
    "similarity": "coseno",
    "leakage": "fuga",
}
_MODULES = {name: module for module, names in _DECLARED_IN.items() for name in names.split()}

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


def load(name: str) -> "Demo":
    """Import one module and return its constant: `KFOLD` for `kfold`."""
    demo: Demo = getattr(import_module(f"parcial_cli.demos.{_MODULES[name]}"), name.upper())
    return demo


def challenges(name: str) -> "tuple[Challenge, ...]":
    from parcial_cli.demos.challenges import basics, networks, trees, unsupervised

    return (basics.CHALLENGES | trees.CHALLENGES | networks.CHALLENGES | unsupervised.CHALLENGES)[name]
