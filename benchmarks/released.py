"""The scheduler of an earlier checkout, loaded beside today's. It needs `pip install fsrs`."""

import sys
from importlib import import_module
from pathlib import Path
from types import SimpleNamespace


def load_scheduler(checkout: Path) -> SimpleNamespace:
    """Of commit 937879e, such as `git worktree add ../released 937879e` gives."""
    current = {name: sys.modules.pop(name) for name in list(sys.modules) if name.split(".")[0] == "parcial_cli"}
    sys.path.insert(0, str(checkout / "src"))
    try:
        names = ("attempts", "events", "memory", "sitting", "standing", "spacing")
        return SimpleNamespace(**{name: import_module(f"parcial_cli.study.{name}") for name in names})
    finally:
        del sys.path[0]
        sys.modules.update(current)
