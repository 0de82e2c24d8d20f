"""The calculations by name: every `@calculation`, found without importing any."""

import re
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING

from parcial_cli.vocabulary import resolve

if TYPE_CHECKING:
    from parcial_cli.calculations.framework.declaration import Calculation

_FOLDER = Path(__file__).parent
_DECLARATION = re.compile(rb'\n@calculation\("([^"]+)"')
# Reading every module as text takes a millisecond; importing them takes fifty.
_MODULES = {
    name.decode(): ".".join(path.relative_to(_FOLDER).with_suffix("").parts)
    for path in sorted(_FOLDER.rglob("*.py"))
    for name in _DECLARATION.findall(path.read_bytes())
}

NAMES = tuple(_MODULES)
DECLARED: dict[str, "Calculation"] = {}  # those whose module has been imported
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


def load(typed: str) -> "Calculation":
    """By its name or an alias. It imports that one's module alone."""
    name = resolve(typed, NAMES, "la cuenta", ALIASES)
    import_module(f"parcial_cli.calculations.{_MODULES[name]}")
    return DECLARED[name]
