import pytest
from banks import BLUEPRINT, CALCULATIONS, SMALL, write

from parcial_cli.errors import UserError
from parcial_cli.exercise.entry import Entry
from parcial_cli.grading.grader import grade
from parcial_cli.questions.added import save_added_banks
from parcial_cli.questions.library import open_library
from parcial_cli.questions.loading import sources
from parcial_cli.questions.loading.sources import built_in_root


def test_the_least_an_author_writes(tmp_path):
    library = open_library(write(tmp_path / "mio.yml", SMALL + CALCULATIONS))
    assert library.entries == [
        Entry("mio", "mia-dropout", "redes", "vf", verdict=False),
        Entry("mio", "mia-relu", "redes", "opciones"),
        Entry("mio", "mia-sigmoide", "redes", "cuenta"),
        Entry("mio", "mia-densa", "redes", "cuenta", varies=True),
    ]
    exercises = [library.exercise(entry, 3) for entry in library.entries]
    states = [grade(each.parts, [part.answer for part in each.parts], library.reference).state for each in exercises]
    assert states == ["dudosa", "correcta", "correcta", "correcta"]
    assert (library.blueprint(False), library.sheet("redes")) == (None, None)


def test_a_question_moved_or_reworded_keeps_its_bank_and_id(tmp_path):
    before = open_library(write(tmp_path / "mio" / "a.yaml").parent).entries
    (tmp_path / "mio" / "a.yaml").unlink()
    write(tmp_path / "mio" / "otra" / "b.yaml", SMALL.replace("también ", ""))
    write(tmp_path / "mio" / ".oculta" / "c.yaml", "[")
    assert open_library(tmp_path / "mio").entries == before
    assert open_library(write(tmp_path / "x.yaml", "banco: mio\n" + SMALL)).entries == before


def test_the_built_in_bank():
    library = open_library()
    assert {entry.bank for entry in library.entries} == {"parcial"}
    assert library.topics[:3] == ["bases", "aprendizaje", "arboles"]
    assert "general" not in library.topics
    assert library.sheet("general").title
    assert library.blueprint(short=True).minutes < library.blueprint(short=False).minutes
    assert open_library(built_in_root() / "svm").entries[0].bank == "parcial"


def test_an_added_bank_brings_its_blueprint_and_extends_the_glossary(tmp_path):
    built_in = open_library()
    path = write(tmp_path / "mio.yaml", SMALL + BLUEPRINT + "glosario: {sinonimos: {zorro: raposa}}")
    save_added_banks({"mio": path})
    assert open_library().blueprint(short=False).minutes == 7.5
    assert open_library().blueprint(short=True) == built_in.blueprint(short=True)
    for library in (open_library(), open_library(path)):
        assert library.glossary.synonyms == built_in.glossary.synonyms | {"zorro": ("raposa",)}


def test_a_near_id_is_suggested(tmp_path):
    with pytest.raises(UserError, match="¿Quisiste decir «mia-relu»"):
        open_library(write(tmp_path / "mio.yaml")).find("mia-rleu")


def test_a_faulty_bank_is_refused_whole_every_time(tmp_path):
    path = write(tmp_path / "mio.yaml", SMALL.replace("falso", "x").replace("respuesta: No", "respuesta: x"))
    for _ in ("cold", "cached"):
        with pytest.raises(UserError, match=r"mio\.yaml:6: .*1 problema más"):
            open_library(path)


@pytest.mark.parametrize(
    ("limit", "said"),
    [("MAX_FILE_MB", "varios archivos"), ("MAX_BANK_MB", "varios bancos"), ("MAX_FOLDER_ENTRIES", "solo")],
)
def test_size_limits(tmp_path, monkeypatch, limit, said):
    monkeypatch.setattr(sources, limit, 0)
    with pytest.raises(UserError, match=said):
        open_library(write(tmp_path / "mio" / "a.yaml").parent)
