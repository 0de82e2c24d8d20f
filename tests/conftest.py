import io
import json
import os
import sys
from dataclasses import dataclass

import pytest
from banks import COURSE
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True, scope="session")
def spare_home(tmp_path_factory):
    """For shared fixtures, and background work that outlives its test."""
    os.environ["PARCIAL_HOME"] = str(tmp_path_factory.mktemp("spare"))


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Every test gets its own user state and a plain 80×24 terminal."""
    monkeypatch.setenv("PARCIAL_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("PARCIAL_DEBUG", "1")
    monkeypatch.setenv("COLUMNS", "80")
    monkeypatch.setenv("LINES", "24")
    monkeypatch.setenv("SSH_CONNECTION", "tests")  # with no display either, no browser opens
    for name in ("FORCE_COLOR", "NO_COLOR", "PARCIAL_LLM_URL", "DISPLAY", "WAYLAND_DISPLAY"):
        monkeypatch.delenv(name, raising=False)
    return tmp_path / "home"


@dataclass
class Run:
    status: int
    out: str
    err: str

    @property
    def json(self):
        assert self.status == 0, self.err
        return json.loads(self.out)


@pytest.fixture
def parcial(capsys, monkeypatch):
    """Run the command line in this process: `parcial("calc", "gini", "9", "5", typed=["a line"])`."""
    from parcial_cli.cli.main import run

    def invoke(*args, typed=()):
        monkeypatch.setattr(sys, "stdin", io.StringIO("".join(f"{line}\n" for line in typed)))
        status = run([str(arg) for arg in args])
        return Run(status, *capsys.readouterr())

    return invoke


@pytest.fixture
def bank(tmp_path):
    from samples import BANK

    path = tmp_path / "prueba.yaml"
    path.write_text(BANK, encoding="utf-8")
    return path


@pytest.fixture
def small(parcial, bank):
    """`parcial` on the sample bank."""
    return lambda *args, typed=(): parcial("--banco", bank, *args, typed=typed)


@pytest.fixture
def course(tmp_path):
    path = tmp_path / "cocina.yaml"
    path.write_text(COURSE, encoding="utf-8")
    return path


@pytest.fixture
def cooking(parcial, course):
    return lambda *args, typed=(): parcial("--banco", course, *args, typed=typed)


@pytest.fixture
def edit(course):
    def replace(old, new):
        text = course.read_text(encoding="utf-8")
        assert old in text
        course.write_text(text.replace(old, new), encoding="utf-8")

    return replace
