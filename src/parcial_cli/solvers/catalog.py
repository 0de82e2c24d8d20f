"""The names of the calculations, known without importing any of them."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from parcial_cli.solvers.declaration import Calculation

_DECLARED_IN = {
    "metrics": "metricas umbral",
    "descent": "descenso",
    "scaling": "estandarizar",
    "risk": "riesgo minimos-cuadrados",
    "bayes": "bayes brechas",
    "impurity": "gini entropia error",
    "split": "ganancia",
    "best_split": "corte",
    "pruning": "poda",
    "averaging": "varianza oob",
    "adaboost": "adaboost voto",
    "gradient_boosting": "gradient-boosting",
    "svm": "rbf hinge margen",
    "forward": "forward",
    "backprop": "backprop",
    "dense": "densa",
    "probabilities": "softmax entropia-cruzada",
    "convolution": "conv pooling",
    "architecture": "cnn campo",
    "filtering": "filtro",
    "kmeans": "kmedias",
    "dbscan": "dbscan",
    "hierarchical": "jerarquico",
    "silhouette": "silhouette",
    "pca": "pca proyeccion",
    "similarity": "coseno jaccard",
    "searches": "subconjuntos ajustes",
}
_MODULES = {name: module for module, names in _DECLARED_IN.items() for name in names.split()}

NAMES = tuple(_MODULES)
ALIASES = {
    "entropia": "entropy",
    "kmedias": "kmeans k-means k-medias",
    "silhouette": "silueta",
    "oob": "bootstrap",
    "conv": "convolucion",
    "pooling": "pool",
    "metricas": "f1 precision recall accuracy",
    "umbral": "auc",
}


def load(name: str) -> "Calculation":
    """Import one module and return its constant: `GRADIENT_BOOSTING` for `gradient-boosting`."""
    module = import_module(f"parcial_cli.solvers.{_MODULES[name]}")
    calculation: Calculation = getattr(module, name.upper().replace("-", "_"))
    return calculation
