from parcial_cli.store.log import open_log


def test_a_commit_is_synced_so_as_to_survive_a_power_cut(tmp_path):
    with open_log(tmp_path / "db", writable=True) as log:
        settings = [log.database.run(f"PRAGMA {name}")[0][0] for name in ("journal_mode", "synchronous", "fullfsync")]
    assert settings == ["delete", 3, 1]  # 3 is EXTRA
