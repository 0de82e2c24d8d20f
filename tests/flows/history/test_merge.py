import json
import random

import msgspec
import pytest
from samples import answer, entries, later, stamp, stored_lines

from parcial_cli import paths
from parcial_cli.flows.history import file as history_file
from parcial_cli.store.log import open_log
from parcial_cli.study.clock import Moment
from parcial_cli.study.events import ExamDateSet

POOL = entries(["svm", "pca"], each=3)


def store(events):
    with open_log(paths.database(), writable=True) as log:
        log.append(events)


def stored():
    with open_log(paths.database()) as log:
        return stored_lines(log)


def text_of(events):
    return history_file.history_text([msgspec.json.encode(event).decode() for event in events])


def answers(count=4, **result):
    return [
        answer(POOL[n % len(POOL)], n % 2.0, later(days=-n), **{"typed": "ñandú ≈", **result}) for n in range(count)
    ]


@pytest.fixture
def load(parcial, tmp_path):
    def importing(content):
        file = tmp_path / "entrada.jsonl"
        file.write_bytes(content.encode() if isinstance(content, str) else content)
        return parcial("datos", "importar", file)

    return importing


@pytest.fixture
def sat_exam(parcial, small, tmp_path, monkeypatch):
    """The records of a history with a mock exam, made on another machine."""
    with monkeypatch.context() as elsewhere:
        elsewhere.setenv("PARCIAL_HOME", str(tmp_path / "otra"))
        small("simulacro", "--semilla", 1, typed=["Falso, baja la varianza.", "1", "1", ":entregar", "s"])
        parcial("datos", "exportar", tmp_path / "examen.jsonl")
    records = [json.loads(line) for line in (tmp_path / "examen.jsonl").read_text(encoding="utf-8").splitlines()]
    assert [record.get("evento") for record in records] == [None, "simulacro", *["respuesta"] * 3, "entrega"]
    return records


def joined(records):
    return "\n".join(map(json.dumps, records))


def test_progress_moves_to_another_machine(parcial, small, tmp_path, monkeypatch):
    store([*answers(), ExamDateSet(stamp=stamp(), day=later(days=9).date)])
    before, file = small("progreso", "--json").json, tmp_path / "h.jsonl"
    assert parcial("datos", "exportar", file).status == 0
    monkeypatch.setenv("PARCIAL_HOME", str(tmp_path / "otra"))
    assert "4 respuestas" in parcial("datos", "importar", file).out
    assert small("progreso", "--json").json == before
    assert before["intentos"] == 4


def test_importing_merges_and_the_second_time_changes_nothing(load):
    events = answers(6)
    store(events[:4])
    assert "2 respuestas" in load(text_of(events[2:])).out
    file = paths.database().read_bytes()
    assert "nada nuevo" in load(text_of(events[2:])).out
    assert (len(stored()), paths.database().read_bytes()) == (6, file)


def test_an_empty_history_goes_there_and_back(parcial, tmp_path):
    assert parcial("datos", "exportar", tmp_path / "h").status == 0
    assert "nada nuevo" in parcial("datos", "importar", tmp_path / "h").out


SAVED_AS = {
    "crlf": lambda text: text.replace("\n", "\r\n"),
    "cr": lambda text: text.replace("\n", "\r"),
    "bom": lambda text: "\ufeff" + text,
    "blank lines": lambda text: "\n" + text.replace("\n", "  \n\n"),
    "no final newline": str.rstrip,
    "twice, each with a bom": lambda text: ("\ufeff" + text) * 2,
    "reversed": lambda text: "\n".join(reversed(text.splitlines())),
    "rewritten as ascii": lambda text: joined(map(json.loads, text.splitlines())),
}


@pytest.mark.parametrize("saved", SAVED_AS.values(), ids=SAVED_AS)
def test_ways_of_saving_give_the_same_history(load, saved):
    text = text_of(answers())
    assert load(saved(text)).status == 0
    assert sorted(stored()) == sorted(text.splitlines()[1:])


def test_two_overlapping_exports_merge_when_joined_and_shuffled(load):
    events = answers(6)
    lines = (text_of(events[:4]) + text_of(events[2:])).splitlines()
    random.Random(1).shuffle(lines)
    assert "6 respuestas" in load("\n".join(lines)).out


def test_no_cut_of_a_file_is_accepted(load):
    text = text_of(answers(2)).rstrip()
    cuts = {*range(0, len(text), 23), *(index + 1 for index, letter in enumerate(text) if letter == "\n")}
    assert {load(text[:cut]).status for cut in cuts} == {2}
    assert stored() == []


def last(text, old, new):
    return new.join(text.rsplit(old, 1))


FAULTS = [
    (lambda text: text.replace('"version":2', '"version":3').replace("respuesta", "otra"), "más nueva"),
    (lambda text: text.split("\n", 1)[1], "encabezado"),
    (lambda text: "", "vacío"),
    (lambda text: text.replace('"eventos":4', '"eventos":"4"'), "línea 1: el valor de «eventos»"),
    (lambda text: last(text, ',"puntaje":1.0', ""), "línea 5: a una respuesta correcta le falta"),
    (lambda text: text.encode("utf-16"), "UTF-8"),
    (lambda text: text.encode("latin-1", "replace"), "UTF-8"),
    (lambda text: text + text.rsplit("\n", 2)[0], "7 de 8"),
    (lambda text: text + "\nhola", "línea 7: está cortada o no es JSON"),
    (lambda text: text + "[1]", "línea 6: no es un registro"),
    (lambda text: text + '{"x":' + "[" * 100_000, "línea 6"),
    (lambda text: last(text, '"puntaje":1', '"puntaje":7'), "línea 5: el valor de «partes[0].puntaje»"),
    (lambda text: last(text, '"tema"', '"tena"'), "línea 5: sobra el campo «tena»"),
    (lambda text: last(text, '"semilla":0,', ""), "línea 5: falta el campo «semilla»"),
    (lambda text: last(text, '"semilla":0', '"semilla":-1'), "línea 5: el valor de «semilla»"),
    (lambda text: text + text.splitlines()[1].replace("ñandú", "otra"), "línea 6: el registro tiene el mismo uuid"),
    (lambda text: text_of([answer(POOL[0], 1, Moment(2e11))]), "línea 2: la fecha"),
]


@pytest.mark.parametrize(("spoil", "told"), FAULTS, ids=[told for _, told in FAULTS])
def test_a_fault_is_named_and_nothing_is_imported(load, spoil, told):
    store(answers(1))
    before = stored()
    run = load(spoil(text_of(answers())))
    assert (run.status, stored()) == (2, before)
    assert told in run.err


def test_an_event_cannot_replace_one_already_kept(load):
    events = answers()
    store(events[-1:])
    run = load(last(text_of(events), "ñandú", "otra"))
    assert "línea 5" in run.err
    assert "uno de tu historial" in run.err
    assert len(stored()) == 1


def test_a_file_past_the_limit_is_refused(load, monkeypatch):
    monkeypatch.setattr(history_file, "MAX_MEGABYTES", 1)
    assert "límite de 1 MB" in load(text_of(answers()) + "\n" * 10**6).err


def test_own_history_with_control_characters_is_no_conflict(parcial, tmp_path):
    store(answers(typed="a\tb\x1b[A\u2028c\x85"))
    parcial("datos", "exportar", tmp_path / "h")
    assert "nada nuevo" in parcial("datos", "importar", tmp_path / "h").out


def test_an_imported_exam_reopens_without_its_control_characters(load, small, sat_exam):
    output = {"type": "output", "text": "antes\x1b]0;x\x07\x9b2Jdespués"}
    sat_exam[1]["ejercicios"][0]["ejercicio"]["statement"].append(output)
    assert "1 simulacro" in load(joined(sat_exam)).out
    shown = small("simulacro", "--ver", 1).out
    assert "antes]0;x2Jdespués" in shown


def exercise_in(records):
    return records[1]["ejercicios"][0]["ejercicio"]


NO_SUCH_OPTION = {"type": "choice", "name": "a", "prompt": "", "answer": "a", "options": [{"text": "x"}], "key": 3}
NO_SUCH_LEAF = {"type": "figure", "panels": [{"type": "dendrogram", "merges": [[0, 9, 1.0]]}]}
BROKEN_EXAMS = {
    "no parts": lambda records: exercise_in(records).update(parts=[]),
    "key outside the options": lambda records: exercise_in(records).update(parts=[NO_SUCH_OPTION]),
    "undrawable figure": lambda records: exercise_in(records).update(solution=[NO_SUCH_LEAF]),
    "more answers than parts": lambda records: records[2]["partes"].append({"nombre": "b", "estado": "dudosa"}),
    "fewer exercises than handed in": lambda records: records[1]["ejercicios"].pop(),
    "too many ideas": lambda records: exercise_in(records)["parts"][0].update(rubric={"ideas": [{"idea": "x"}] * 40}),
    "no paper": lambda records: records[1]["sello"].update(tanda="otra"),
}


@pytest.mark.parametrize("spoil", BROKEN_EXAMS.values(), ids=BROKEN_EXAMS)
def test_an_exam_that_could_not_be_reopened_is_refused(load, sat_exam, spoil):
    spoil(sat_exam)
    run = load(joined(sat_exam))
    assert (run.status, stored()) == (2, [])
    assert "simulacro" in run.err
