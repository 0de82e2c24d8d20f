"""Where user state lives. `PARCIAL_HOME` moves all of it."""

import os
from pathlib import Path


def home() -> Path:
    if chosen := os.environ.get("PARCIAL_HOME"):
        return Path(chosen).expanduser()
    from platformdirs import user_data_path

    return user_data_path("parcial", appauthor=False)


def database() -> Path:
    return home() / "progreso.sqlite3"


def cache() -> Path:
    return home() / "cache"
