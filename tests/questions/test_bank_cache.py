import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest
from banks import HEAD, SMALL, TRUE_FALSE, write

from parcial_cli.questions import bank
from parcial_cli.questions.library import open_library
from parcial_cli.questions.loading import assembly, cache
from parcial_cli.questions.loading.sources import Source


@pytest.fixture
def folder(tmp_path):
    return write(tmp_path / "mio" / "a.yaml").parent


@pytest.fixture
def settled(monkeypatch):
    """Treat files as old enough for their timestamps to be trusted."""
    monkeypatch.setattr(bank, "TICK_NS", -1)


@pytest.fixture
def parses(monkeypatch):
    calls, parse = [], assembly.parse_file
    monkeypatch.setattr(assembly, "parse_file", lambda data: calls.append(data) or parse(data))
    return calls


def everything(root):
    library = open_library(root)
    return library.entries, [library.exercise(entry, 1) for entry in library.entries], library.blueprint(False)


def test_a_warm_load_imports_neither_yaml_nor_other_kinds(folder):
    everything(folder)
    script = (
        "import pathlib, sys; from parcial_cli.questions.library import open_library;"
        "library = open_library(pathlib.Path(sys.argv[1])); library.exercise(library.entries[0], 1);"
        "print(*sys.modules)"
    )
    modules = subprocess.check_output([sys.executable, "-c", script, folder], text=True).split()
    assert "parcial_cli.questions.kinds.true_false" in modules
    assert not {"yaml", "parcial_cli.questions.kinds.choice"} & set(modules)


def test_once_files_settle_they_are_not_even_read(folder, monkeypatch, parses):
    expected = everything(folder)
    monkeypatch.setattr(bank, "TICK_NS", -1)
    assert everything(folder) == expected
    monkeypatch.delattr(Source, "read")
    assert everything(folder) == expected
    assert len(parses) == 1


def test_an_edit_of_the_same_size_within_one_tick_is_noticed(folder, monkeypatch):
    (frozen,) = bank.find_sources(folder)
    monkeypatch.setattr(bank, "find_sources", lambda _: [frozen])
    monkeypatch.setattr(bank.time, "time_ns", lambda: frozen.modified_ns + 1000)
    assert open_library(folder).entries[0].verdict is False
    write(folder / "a.yaml", SMALL.replace("falso", "true "))
    assert open_library(folder).entries[0].verdict is True


def test_edited_added_and_removed_files_are_noticed(folder, settled):
    everything(folder)
    os.utime(write(folder / "a.yaml", SMALL.replace("relu", "RELU")), (1, 1))
    assert open_library(folder).entries[1].id == "mia-RELU"
    write(folder / "sub" / "b.YML", HEAD + TRUE_FALSE.replace("dropout", "otra"))
    assert len(open_library(folder).entries) == 3
    (folder / "a.yaml").unlink()
    assert [entry.id for entry in open_library(folder).entries] == ["mia-otra"]


def test_another_version_of_the_program_parses_again(folder, settled, parses, monkeypatch):
    everything(folder)
    everything(folder)
    monkeypatch.setattr(cache, "program_stamp", lambda: 0)
    everything(folder)
    assert len(parses) == 2


def test_damage_anywhere_in_the_cache_changes_nothing(folder, settled, home):
    expected = everything(folder)
    (cached,) = (home / "cache").iterdir()
    sound = cached.read_bytes()
    for position in [*range(12), *range(12, len(sound), 7)]:
        flipped = sound[:position] + bytes([sound[position] ^ 1]) + sound[position + 1 :]
        for damaged in (flipped, sound[:position], bytes(position)):
            cached.write_bytes(damaged)
            assert everything(folder) == expected


def test_an_unwritable_cache_changes_nothing(folder, home):
    write(home / "cache", "a file where the folder should be")
    assert everything(folder) == everything(folder)
    assert len(open_library(folder).entries) == 2


def test_concurrent_writers_leave_one_sound_file(folder, settled, home, parses):
    with ThreadPoolExecutor(8) as pool:
        results = list(pool.map(everything, [folder] * 16))
    parses.clear()
    assert results == [everything(folder)] * 16
    assert (len(list((home / "cache").iterdir())), parses) == (1, [])


def test_a_bank_edited_during_a_drill_never_serves_another_question(folder):
    everything(folder)
    drilling = open_library(folder)
    write(folder / "a.yaml", SMALL.replace(TRUE_FALSE, ""))
    everything(folder)
    assert drilling.question(drilling.find("mia-relu")).answer == "No"
    assert drilling.question(drilling.find("mia-dropout")).id == "mia-dropout"
