import time

import pytest

from parcial_cli import paths
from parcial_cli.store.log import open_log


@pytest.fixture
def log():
    with open_log(paths.database(), writable=True) as opened:
        yield opened


@pytest.fixture
def next_day(monkeypatch):
    """Call it to move the clock to the following study day."""
    tomorrow = time.time() + 86_400 + 3600
    return lambda: monkeypatch.setattr("parcial_cli.study.clock.time.time", lambda: tomorrow)
