import re
import sys

import pytest
import yaml
from banks import BLUEPRINT, CALCULATIONS, HEAD, SMALL, TRUE_FALSE, write

from parcial_cli.questions.loading.sources import built_in_root
from parcial_cli.vocabulary import KIND_TITLES


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def bank(tmp_path):
    return write(tmp_path / "mio.yaml")


def own_ids(parcial):
    return [row["id"] for row in parcial("banco", "listar", "--json").json if row["banco"] != "parcial"]


def test_listing(parcial, bank):
    shared = {"tema": "redes", "banco": "mio", "etiquetas": [], "conceptos": []}
    assert parcial("--banco", bank, "banco", "listar", "--json").json == [
        {"id": "mia-dropout", "tipo": "vf", "veredicto": False, **shared},
        {"id": "mia-relu", "tipo": "opciones", **shared},
    ]
    shown = parcial("--banco", bank, "banco", "listar", "--tipo", "V/F").out
    assert "mia-dropout" in shown
    assert "mia-relu" not in shown
    assert {row["tema"] for row in parcial("banco", "listar", "--json", "--tema", "Árboles").json} == {"arboles"}
    assert parcial("banco", "listar", "--tema", "nada").status == 2


def test_validation_lists_every_fault_with_file_and_line(parcial, tmp_path):
    rubric = "    respuesta: Falso, nunca.\n    rubrica: {ideas: [{idea: i, frases: baja varianza}]}\n"
    write(tmp_path / "b" / "a.yaml", SMALL.replace("respuesta: No", "respuesta: Tal vez"))
    write(tmp_path / "b" / "b.yaml", HEAD + TRUE_FALSE + TRUE_FALSE.replace("dropout", "otra") + rubric)
    write(tmp_path / "b" / "c.yaml", BLUEPRINT.replace("Redes neuronales", "rdes"))
    run = parcial("banco", "validar", "b")
    assert run.status == 1
    assert set(re.findall(r"^b.(\w\.yaml:\d+): ", run.out, re.M)) == {"a.yaml:12", "b.yaml:3", "b.yaml:13", "c.yaml:1"}
    assert parcial("--banco", "b", "banco", "validar") == run


def test_validation_of_nothing(parcial, tmp_path):
    assert parcial("banco", "validar", write(tmp_path / "vacio.yaml", "")).status == 1
    run = parcial("banco", "validar", "falta.yaml")
    assert (run.status, "no existe" in run.err) == (2, True)


def test_a_part_of_the_built_in_bank_is_validated_with_its_glossary(parcial):
    assert parcial("banco", "validar", built_in_root() / "svm" / "nucleo.yaml").status == 0


@pytest.mark.skipif(sys.platform == "win32", reason="Windows forbids such names")
def test_control_characters_never_reach_the_terminal(parcial, tmp_path):
    sound = write(tmp_path / "a\x1b[2J.yaml")
    faulty = write(tmp_path / "b\x1b[2J.yaml", SMALL + '"\\e]0;x\\a": "\\x9b"\n')
    runs = [parcial("banco", "validar", path) for path in (sound, faulty)]
    runs += [parcial("--banco", path, "banco", "listar") for path in (sound, faulty)]
    assert [run.status for run in runs] == [0, 1, 0, 2]
    assert not any(re.search("[\x1b\x07\x9b]", run.out + run.err) for run in runs)


def test_the_starter_validates_and_is_never_overwritten(parcial, tmp_path):
    assert parcial("banco", "nuevo").status == 0
    starter = tmp_path / "mi-banco.yaml"
    with_blueprint = re.sub(r"(?m)^# (?=simulacro:|  minutos|  secciones|    - )", "", starter.read_text("utf-8"))
    assert "\nsimulacro:" in with_blueprint
    assert parcial("banco", "validar", starter).status == 0
    assert parcial("banco", "validar", write(starter, with_blueprint)).status == 0
    assert parcial("banco", "nuevo", "mi-banco").status == 2
    assert starter.read_text("utf-8") == with_blueprint


def test_adding_editing_and_removing(parcial, bank):
    assert parcial("banco", "agregar", "mio.yaml").status == 0
    assert "ya estaba" in parcial("banco", "agregar", bank).out
    assert own_ids(parcial) == ["mia-dropout", "mia-relu"]
    write(bank, "banco: otro\n" + HEAD + TRUE_FALSE)
    assert own_ids(parcial) == ["mia-dropout"]
    assert parcial("banco", "quitar", "otro").status == 0
    assert (own_ids(parcial), bank.exists()) == ([], True)
    assert [parcial("banco", "quitar", name).status for name in ("mio", "parcial")] == [2, 2]


@pytest.mark.parametrize(
    ("name", "content", "said"),
    [
        ("roto.yaml", SMALL.replace("falso", "x"), "No se agregó"),
        ("otra/mio.yaml", SMALL.replace("mia-", "tuya-"), "Ya agregaste un banco «mio»"),
        ("parcial.yaml", SMALL.replace("mia-", "tuya-"), "Ya hay un banco llamado «parcial»"),
        ("copia.yaml", SMALL, "Comparte 2 ids con el banco «mio»"),
    ],
)
def test_a_faulty_or_clashing_bank_is_not_added(parcial, bank, tmp_path, name, content, said):
    parcial("banco", "agregar", bank)
    run = parcial("banco", "agregar", write(tmp_path / name, content))
    assert (run.status, said in run.err) == (2, True)
    assert own_ids(parcial) == ["mia-dropout", "mia-relu"]


@pytest.mark.parametrize("spoil", [lambda path: path.unlink(), lambda path: write(path, "[")], ids=["gone", "broken"])
def test_a_spoilt_bank_locks_nobody_out(parcial, bank, spoil):
    parcial("banco", "agregar", bank)
    spoil(bank)
    run = parcial("banco", "listar", "--json")
    assert run.json
    assert "parcial banco quitar mio" in run.err
    assert parcial("banco", "quitar", "mio.yaml").status == 0
    assert "mio" not in parcial("banco", "listar").err


def test_a_moved_bank_can_be_added_again(parcial, bank, tmp_path):
    parcial("banco", "agregar", bank)
    bank.unlink()
    assert parcial("banco", "agregar", write(tmp_path / "otra" / "mio.yaml")).status == 0
    assert own_ids(parcial) == ["mia-dropout", "mia-relu"]


def test_a_damaged_list_of_banks_is_a_warning(parcial, home):
    write(home / "bancos.json", b"\xff{")
    run = parcial("banco", "listar", "--json")
    assert run.json
    assert "bancos.json" in run.err


def test_the_schema_has_the_keys_of_each_kind(parcial):
    schema = parcial("banco", "esquema").json
    item = schema["properties"]["preguntas"]["anyOf"][0]["anyOf"][0]["items"]
    kinds = {rule["if"]["properties"]["tipo"]["const"]: rule["then"] for rule in item["allOf"]}
    assert list(kinds) == item["properties"]["tipo"]["enum"] == list(KIND_TITLES)
    assert set(kinds["vf"]["required"]) == {"id", "enunciado", "veredicto"}
    for question in yaml.safe_load(SMALL + CALCULATIONS)["preguntas"]:
        kind = kinds[question["tipo"]]
        assert set(kind["required"]) <= set(question) <= set(kind["properties"])
    verdict = kinds["vf"]["properties"]["veredicto"]["pattern"]
    assert [bool(re.search(verdict, word)) for word in ("Falso", "V", "quizás")] == [True, True, False]


@pytest.mark.parametrize(
    ("declared", "tag", "told"),
    [
        ("[{id: a, titulo: A, requiere: [gini]}]", "a, gini", None),
        ("[]", "inventado", None),
        ("[{id: a, titulo: A, requiere: [ginni]}]", "a", "¿Quisiste decir «gini»?"),
        ("[{id: a, titulo: A, requiere: [b]}, {id: b, titulo: B, requiere: [a]}]", "a", "en círculo"),
        ("[{id: margenes, titulo: A}]", "margenez", "¿Quisiste decir «margenes»?"),
    ],
)
def test_validar_checks_concepts(parcial, tmp_path, declared, tag, told):
    question = f"{{id: suma, tipo: cuenta, enunciado: ¿Cuánto es 1 más 1?, respuesta: 2, conceptos: [{tag}]}}"
    (path := tmp_path / "mio.yaml").write_text(f"tema: svm\nconceptos: {declared}\npreguntas: [{question}]\n", "utf-8")
    run = parcial("banco", "validar", path)
    assert run.status == (1 if told else 0), run.out
    assert (told or "") in " ".join((run.out + run.err).split())
