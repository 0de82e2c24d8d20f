import sqlite3
from contextlib import closing, nullcontext

import pytest
from samples import answer, entries

from parcial_cli.errors import UserError
from parcial_cli.store.log import open_log

POOL = entries(["svm"], 3)


def test_a_commit_is_synced_so_as_to_survive_a_power_cut(path):
    with open_log(path, writable=True) as log:
        settings = [log.database.run(f"PRAGMA {name}")[0][0] for name in ("journal_mode", "synchronous", "fullfsync")]
    assert settings == ["delete", 3, 1]  # 3 is EXTRA


def run_sql(path, sql):
    with closing(sqlite3.connect(path, isolation_level=None)) as connection:
        connection.execute(sql)


def scribble(path):
    data = path.read_bytes()
    path.write_bytes(data[:4096] + b"\xff" * 4096 + data[8192:])


DAMAGE = {
    "newer": (lambda path: run_sql(path, "PRAGMA user_version = 99"), "más nueva"),
    "foreign": (lambda path: run_sql(path, "PRAGMA application_id = 1"), "dañado"),
    "text": (lambda path: path.write_bytes(b"not a database " * 500), "dañado"),
    "one byte": (lambda path: path.write_bytes(b"x"), "dañado"),
    "truncated": (lambda path: path.write_bytes(path.read_bytes()[:9000]), "dañado"),
    "scribbled": (scribble, "dañado"),
}


@pytest.mark.parametrize("writable", [False, True])
@pytest.mark.parametrize("damage", DAMAGE)
def test_a_newer_or_damaged_file_is_refused_by_path_and_left_untouched(path, damage, writable):
    with open_log(path, writable=True) as log:
        log.append([answer(POOL[0], 1)])
    spoil, said = DAMAGE[damage]
    spoil(path)
    before = path.read_bytes()
    with pytest.raises(UserError, match=said) as refusal, open_log(path, writable=writable):
        pass
    assert str(path) in str(refusal.value)
    assert path.read_bytes() == before


def test_a_full_disk_is_reported_and_keeps_what_was_saved(path):
    with open_log(path, writable=True) as log:
        log.append([answer(POOL[0], 1)])
        log.database.run("PRAGMA max_page_count = 1")
        with pytest.raises(UserError, match="lleno"):
            log.append([answer(POOL[1], 1), answer(POOL[2], 1, typed="x" * 100_000)])
    with open_log(path) as log:
        assert list(log.memories()) == [("b", POOL[0].id)]


def test_a_home_that_cannot_be_made_is_reported(tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(UserError, match="PARCIAL_HOME"), open_log(tmp_path / "file" / "db", writable=True):
        pass


@pytest.mark.parametrize("damaged", [False, True])
def test_a_large_file_is_written_only_if_it_is_sound(path, damaged):
    with open_log(path, writable=True) as log:
        log.append([answer(POOL[0], 1)])
    run_sql(path, "CREATE TABLE padding AS SELECT zeroblob(1500000)")
    if damaged:
        data = path.read_bytes()
        path.write_bytes(data[:1_000_000] + b"\xff" * 100_000 + data[1_100_000:])
    before = path.read_bytes()
    with open_log(path, writable=True) as log, pytest.raises(UserError, match="dañado") if damaged else nullcontext():
        log.append([answer(POOL[1], 1)])
    assert (path.read_bytes() == before) == damaged
