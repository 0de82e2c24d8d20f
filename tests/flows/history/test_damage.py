import json
import sqlite3
from contextlib import closing

import pytest
from samples import answer, entries, later

from parcial_cli import paths
from parcial_cli.store.log import open_log


def sql(statement):
    with closing(sqlite3.connect(paths.database(), isolation_level=None)) as connection:
        return connection.execute(statement).fetchall()


def spoil(kind, body):
    ((uuid,),) = sql(f"SELECT uuid FROM event WHERE kind = '{kind}' ORDER BY position DESC LIMIT 1")
    change = f"UPDATE event SET body = {body}" if body else "DELETE FROM event"
    sql(f"{change} WHERE uuid = '{uuid}'")
    return uuid


@pytest.fixture
def history(small):
    small("examen", "mañana")
    small("simulacro", "--semilla", 1, typed=["F, baja la varianza", "1", "1"])


@pytest.fixture
def copy(tmp_path):
    return tmp_path / "copia.jsonl"


DAMAGE = {
    "cut": "substr(body, 1, 40)",
    "empty": "''",
    "not UTF-8": "CAST(x'7b22ff227d' AS TEXT)",
    "binary": "x'00ff'",
    "no event": "'[1]'",
    "two events": "body || ',' || body",
    "unknown field": "json_set(body, '$.x', 1)",
    "impossible time": "json_set(body, '$.sello.utc', 1.9e11)",
    "another's uuid": "json_set(body, '$.sello.uuid', 'otro')",
    "another kind": "(SELECT body FROM event AS other WHERE other.kind != event.kind)",
}
READ_DIFFERENTLY = ("cut", "not UTF-8", "another kind")  # the others fail to decode as the first does, or decode
KINDS = ["fecha", "simulacro", "respuesta", "entrega"]
READERS = [[], ["progreso"], ["examen"], ["repaso"], ["drill", "-n", 3], ["simulacro", "--ver", 1], ["simulacro"]]


@pytest.mark.parametrize("kind", KINDS)
def test_a_damaged_event_is_named_breaks_no_command_and_the_rest_is_saved(
    history, small, copy, kind, tmp_path, monkeypatch
):
    file, ((total,),) = paths.database(), sql("SELECT count(*) FROM event")
    sound = file.read_bytes()
    for number, (name, body) in enumerate(DAMAGE.items()):
        monkeypatch.setenv("PARCIAL_HOME", str(file.parent))
        file.write_bytes(sound)
        copy.unlink(missing_ok=True)
        uuid, before = spoil(kind, body), file.read_bytes()
        run = small("datos", "exportar", copy)
        assert (run.status, uuid in run.err, file.read_bytes() == before) == (2, True, True), name
        for command in READERS if name in READ_DIFFERENTLY else ():
            run = small(*command, typed=[":nose"] * 3)
            assert run.status == 0 or "datos exportar" in run.err or "faltan los enunciados" in run.err, (name, command)
        monkeypatch.setenv("PARCIAL_HOME", str(tmp_path / str(number)))
        # A hand-in goes with its exercises.
        assert f"Sumé {total - 1 - (kind == 'simulacro')} registros" in small("datos", "importar", copy).out, name


UNDRAWABLE = [{"type": "figure", "panels": [{"type": "dendrogram", "merges": [[0, 9, 1.0]]}]}]


@pytest.mark.parametrize("handed_in", [False, True])
def test_an_exam_that_decodes_but_cannot_be_shown_is_reported_as_damage(small, handed_in):
    small("simulacro", typed=["V, obvio", ":entregar" if handed_in else ":ir 1"])
    spoil("simulacro", f"json_set(body, '$.ejercicios[0].ejercicio.statement', json('{json.dumps(UNDRAWABLE)}'))")
    run = small("simulacro", *["--ver", 1] * handed_in)
    assert (run.status, "datos exportar" in run.err) == (2, True)
    assert small("simulacro", "--nuevo").status == 0


def test_a_hand_in_whose_exercises_are_missing_does_not_spoil_the_copy(history, small, copy, monkeypatch, tmp_path):
    spoil("simulacro", None)
    assert "la nota de un simulacro" in small("datos", "exportar", copy).err
    monkeypatch.setenv("PARCIAL_HOME", str(tmp_path / "otra"))
    assert "3 respuestas" in small("datos", "importar", copy).out


def test_an_earlier_copy_is_not_replaced_by_a_partial_one_and_repairs_the_log(history, small, copy):
    before = small("progreso", "--json").json
    small("datos", "exportar", copy)
    spoil("respuesta", "''")
    spoil("entrega", "''")
    assert small("datos", "exportar", copy, "--sobrescribir").status == 2
    assert "Reparé con esa copia 2 registros" in small("datos", "importar", copy).out
    assert small("progreso", "--json").json == before


@pytest.mark.parametrize("cut", [False, True], ids=["a page overwritten", "cut short"])
def test_the_readable_pages_of_a_damaged_file_are_saved(parcial, copy, cut):
    (entry,) = entries(["svm"], 1)
    with open_log(paths.database(), writable=True) as log:
        log.append([answer(entry, 1, later(days=-n), typed=f"número {n}.") for n in range(100)])
    data = paths.database().read_bytes()
    page = data.index("número 70.".encode()) // 4096 * 4096
    paths.database().write_bytes(data[:page] + (b"" if cut else b"\xff" * 4096 + data[page + 4096 :]))
    assert "no se puede leer" in parcial("datos", "exportar", copy).err
    assert (55 if cut else 85) <= json.loads(copy.read_text("utf-8").splitlines()[0])["eventos"] < 100


@pytest.mark.parametrize("options", [[], ["--nuevo"]])
@pytest.mark.parametrize("body", [None, "''", "json_set(body, '$.ejercicios[0].ejercicio.parts', json('[]'))"])
def test_an_open_exam_without_its_exercises_gives_back_the_answers_and_makes_way(small, body, options):
    small("simulacro", typed=["F, baja la varianza"])
    spoil("simulacro", body)
    run = small("simulacro", *options, typed=[":entregar"])
    assert ("Habías escrito: «F, baja la varianza»" in run.out, "Nota: 0/100" in run.out) == (True, True)


@pytest.mark.parametrize(
    "state",
    ["'{'", "x'ff'", """'{"seconds":[0]}'""", "json_set(progress, '$.place[0]', 9)", """'{"seconds":[-1,0,0]}'"""],
)
def test_a_damaged_clock_costs_no_answer(small, state):
    small("simulacro", typed=["F, baja la varianza"])
    sql(f"UPDATE open_exam SET progress = {state}")
    assert small().status == 0
    assert "Nota: 40/100" in small("simulacro", typed=[":entregar"]).out
