"""The names of the calculations, known without importing any of them."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from parcial_cli.calculations.framework.declaration import Calculation

_DECLARED_IN = {
    "basics.metrics": "metricas umbral",
    "basics.descent": "descenso",
    "basics.scaling": "estandarizar",
    "basics.risk": "riesgo minimos-cuadrados",
    "basics.bayes": "bayes brechas",
    "trees.impurity": "gini entropia error",
    "trees.split": "ganancia",
    "trees.best_split": "corte",
    "trees.pruning": "poda",
    "ensembles.averaging": "varianza oob",
    "ensembles.adaboost": "adaboost voto",
    "ensembles.gradient_boosting": "gradient-boosting",
    "svm": "rbf hinge margen",
    "networks.forward": "forward",
    "networks.backprop": "backprop",
    "networks.dense": "densa",
    "networks.probabilities": "softmax entropia-cruzada",
    "networks.convolution": "conv pooling",
    "networks.architecture": "cnn campo",
    "networks.filtering": "filtro",
    "clustering.kmeans": "kmedias",
    "clustering.dbscan": "dbscan",
    "clustering.hierarchical": "jerarquico",
    "clustering.silhouette": "silhouette",
    "representations.pca": "pca proyeccion",
    "representations.similarity": "coseno jaccard",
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
    module = import_module(f"parcial_cli.calculations.{_MODULES[name]}")
    calculation: Calculation = getattr(module, name.upper().replace("-", "_"))
    return calculation
