import io
import json
import re
import sqlite3
import time
import zipfile
from contextlib import closing

import pytest

from parcial_cli.exercise.exercise import Exercise
from parcial_cli.exercise.figure import Figure, Plot, Points
from parcial_cli.exercise.parts import NumberPart
from parcial_cli.export.anki import anki_package
from parcial_cli.export.wording import ExportedVariant


def query(package, sql):
    with zipfile.ZipFile(package) as archive, closing(sqlite3.connect(":memory:")) as connection:
        connection.deserialize(archive.read("collection.anki2"))
        return connection.execute(sql).fetchall()


def notes(package):
    """Each note's fields, by guid."""
    return {guid: fields.split("\x1f") for guid, fields in query(package, "SELECT guid, flds FROM notes")}


def edit(bank_file):
    bank_file.write_text(bank_file.read_text(encoding="utf-8").replace("achica", "reduce"), encoding="utf-8")


def with_figure():
    figure = Figure((Plot((Points(((0, 0), (1, 1))),)),))
    part = NumberPart(name="n", prompt="¿Cuántos?", answer="2", key=2)
    exercise = Exercise(
        statement=(figure,), parts=(part,), solution=(), bank="b", id="f", topic="svm", kind="x", seed=0
    )
    return anki_package([ExportedVariant(exercise, 1)], 1e9)


def test_notes_keep_their_identity_through_edits_filters_and_seeds(export, bank_file):
    first = notes(export("anki", "--variantes", 3))
    assert len(first) == 6  # only the calculation varies
    edit(bank_file)
    edited = notes(export("anki", "--variantes", 3, "--semilla", 40))
    assert {guid: fields[0] for guid, fields in edited.items()} == {guid: fields[0] for guid, fields in first.items()}
    ((guid, fields),) = notes(export("anki", "--tema", "rf", "--tipo", "vf")).items()
    assert "reduce" in fields[2]
    assert "achica" in first[guid][2]


def test_ids_are_those_of_earlier_releases(export):
    package = export("anki", "--tipo", "vf")
    assert query(package, "SELECT guid, mid, did FROM notes JOIN cards ON nid = notes.id") == [
        ("qGvt->.0Zt", 1738204551, 237880072899)
    ]


def test_the_answer_is_only_on_the_back(export):
    ((_, _, front, back),) = notes(export("anki", "--tipo", "vf")).values()
    assert "baja la varianza" in back
    assert "varianza" not in front


def test_text_stays_text(export, tricky, text_nodes):
    ((_, _, front, _),) = notes(export("anki", "--tipo", "opciones")).values()
    assert "".join(text_nodes(front)).count(tricky) == 2
    assert not re.search(r"\[sound|\[latex|\{\{|<b>", front)
    assert not any("\\(" in node or "$$" in node for node in text_nodes(front))


def test_pictures_travel_in_the_package():
    package = io.BytesIO(with_figure())
    ((_, _, front, _),) = notes(package).values()
    with zipfile.ZipFile(package) as archive:
        assert json.loads(archive.read("media")) == {"0": re.search('src="(.+?)"', front)[1]}
        assert archive.read("0").startswith(b"<svg")


def test_a_real_collection_updates_instead_of_doubling(export, bank_file, tmp_path, monkeypatch, tricky, text_nodes):
    anki = pytest.importorskip("anki.collection")
    with closing(anki.Collection(str(tmp_path / "collection.anki2"))) as collection:

        def take(package):
            collection.import_anki_package(anki.ImportAnkiPackageRequest(package_path=str(package)))
            return collection.note_count(), collection.card_count(), len(collection.decks.all_names_and_ids())

        package = export("anki", "--variantes", 3)
        assert take(package) == take(package) == (6, 6, 5)
        edit(bank_file)
        with monkeypatch.context() as later:
            later.setattr(time, "time", lambda now=time.time(): now + 60)  # noqa: B008
            package = export("anki", "--variantes", 3)
        assert take(package) == (6, 6, 5)
        assert (len(collection.find_notes("reduce")), len(collection.find_notes("achica"))) == (1, 0)
        card = collection.get_card(collection.find_cards("Id:raro")[0])
        assert tricky in "".join(text_nodes(card.question()))
        assert card.question_av_tags() == []
        package.write_bytes(with_figure())
        take(package)
        checked = collection.media.check()
        assert (list(checked.missing), list(checked.unused)) == ([], [])
        assert len(list((tmp_path / "collection.media").glob("*.svg"))) == 1
