import errno
import os

import pytest

from parcial_cli import paths
from parcial_cli.errors import UserError
from parcial_cli.files import write_files


def test_a_file_is_replaced_only_when_asked(parcial, tmp_path):
    file = tmp_path / "h.jsonl"
    file.write_bytes(b"mine")
    run = parcial("datos", "exportar", file)
    assert (run.status, file.read_bytes()) == (2, b"mine")
    assert "--sobrescribir" in run.err
    assert parcial("datos", "exportar", file, "--sobrescribir").status == 0
    assert b"parcial-historial" in file.read_bytes()


@pytest.mark.parametrize("route", ["itself", "journal", "detour", "hard link"])
def test_the_progress_file_is_never_a_target(parcial, home, route):
    parcial("examen", "mañana")
    database = paths.database()
    before = database.read_bytes()
    os.link(database, home / "link")
    target = {
        "itself": database,
        "journal": f"{database}-journal",
        "detour": home / ".." / home.name / database.name,
        "hard link": home / "link",
    }[route]
    assert "tu progreso" in parcial("datos", "exportar", target, "--sobrescribir").err
    assert database.read_bytes() == before


def test_a_folder_or_a_missing_one_is_named(parcial, tmp_path):
    assert "es una carpeta" in parcial("datos", "exportar", tmp_path, "--sobrescribir").err
    assert "no existe la carpeta" in parcial("datos", "exportar", tmp_path / "no" / "h").err


def test_a_full_disk_leaves_every_file_as_it_was(tmp_path, monkeypatch):
    old, new = tmp_path / "old", tmp_path / "new"
    old.write_bytes(b"mine")
    synced = []

    def fill_up(descriptor):
        if synced:
            raise OSError(errno.ENOSPC, "full")
        synced.append(descriptor)

    monkeypatch.setattr(os, "fsync", fill_up)
    with pytest.raises(UserError, match="el disco está lleno"):
        write_files({old: b"1", new: b"2"}, overwrite=True)
    assert (list(tmp_path.iterdir()), old.read_bytes()) == ([old], b"mine")
