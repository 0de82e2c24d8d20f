"""The calculations by name: every constant annotated `Calculation`, found without importing any."""

import re
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from parcial_cli.calculations.framework.declaration import Calculation

_FOLDER = Path(__file__).parent
_DECLARATION = re.compile(rb"\n([A-Z_]+): Calculation = ")
# Reading every module as text takes a millisecond; importing them takes fifty.
_MODULES = {
    constant.decode().lower().replace("_", "-"): ".".join(path.relative_to(_FOLDER).with_suffix("").parts)
    for path in sorted(_FOLDER.rglob("*.py"))
    for constant in _DECLARATION.findall(path.read_bytes())
}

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
    return calculation._replace(name=name)
