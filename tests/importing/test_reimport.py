"""Importing an edited file, and importing what was exported."""

from random import Random

import pytest
from banks import SMALL, write

CARDS = [
    ("¿Qué reduce el bagging al promediar árboles?", "La varianza del modelo"),
    ("¿Para qué sirve el kernel de una SVM?", "Mide similitud sin calcular las coordenadas"),
    ("¿Qué hace dropout al entrenar?", "Apaga unidades al azar"),
]


def sheet(cards):
    return "pregunta\trespuesta\n" + "".join(f"{question}\t{answer}\n" for question, answer in cards)


def ids(run):
    assert run.status == 0, run.err
    return [question["id"] for question in run.questions]


def test_reworded_moved_and_inserted_questions_keep_their_ids(imported):
    first = ids(imported("a.tsv", sheet(CARDS)))
    edited = [
        ("¿Qué es una época?", "Una pasada por los datos"),
        (CARDS[2][0], "Anula una parte de las activaciones"),
        ("¿Qué es lo que reduce bagging cuando promedia árboles?", CARDS[0][1]),
        ("Explicá el truco del núcleo.", CARDS[1][1]),
    ]
    new, *again = ids(imported("a.tsv", sheet(edited)))
    assert again == [first[2], first[0], first[1]]
    assert new not in first


def test_a_title_holds_the_id_and_a_shifted_number_does_not(imported):
    first = ids(imported("a.gift", "::Q1::El bagging promedia. {T}\n\n::Codo::ReLU es lineal. {F}"))
    edited = "::Q1::PCA rota. {T}\n\n::Q2::El bagging promedia. {T}\n\n::Codo::Tiene un quiebre en cero. {T}"
    new, *again = ids(imported("a.gift", edited))
    assert again == first
    assert new not in first


def test_nothing_is_lost_unasked(imported, tmp_path):
    bank = tmp_path / "banco.yaml"
    first = ids(imported("a.tsv", sheet(CARDS)))
    before = bank.read_bytes()
    assert "perdería 1 pregunta" in imported("a.tsv", sheet(CARDS[1:])).err
    assert bank.read_bytes() == before
    edited = write(bank, before + b"banco: mio\n").read_bytes()
    assert "escritas a mano" in imported("a.tsv", sheet(CARDS)).err
    assert ids(imported("a.tsv", sheet(CARDS[1:]), "--sobrescribir")) == first[1:]
    assert (tmp_path / "banco.yaml.copia-1").read_bytes() == edited
    assert b"banco: mio" in bank.read_bytes()


def test_a_bank_written_by_hand_is_not_replaced(imported, tmp_path):
    bank = write(tmp_path / "banco.yaml", SMALL)
    assert imported("a.tsv", sheet(CARDS)).status == 2
    assert bank.read_text(encoding="utf-8") == SMALL


def test_importing_into_a_folder_does_not_rename_its_bank(imported, parcial, tmp_path):
    write(tmp_path / "curso/mias.yaml")
    imported("a.tsv", sheet(CARDS), target="curso/traidas.yaml")
    assert "Banco «curso»: 5 preguntas" in parcial("banco", "validar", tmp_path / "curso").out


def test_ids_avoid_those_of_the_banks_in_use(imported, parcial, tmp_path):
    assert ids(imported("a.gift", "::svm-kernel::Uno. {T}")) == ["svm-kernel-2"]
    assert parcial("banco", "agregar", tmp_path / "banco.yaml").status == 0
    assert ids(imported("a.gift", "::svm-kernel::Uno. {F}")) == ["svm-kernel-2"]


def test_our_moodle_export_comes_back_with_its_keys(imported, parcial, sample, tmp_path):
    first = imported("a.gift", sample("repaso.gift")).questions
    parcial("--banco", tmp_path / "banco.yaml", "exportar", "moodle", "--salida", tmp_path / "m.xml")
    back = {
        each["id"]: each for each in imported("m.xml", (tmp_path / "m.xml").read_bytes(), target="b.yaml").questions
    }

    def key(question):
        answer = question.get("respuesta")
        shape = sorted(answer) if isinstance(answer, list) else answer
        return question["tipo"], shape, question.get("veredicto"), question.get("tolerancia")

    assert sorted(map(key, first), key=str) == sorted(map(key, back.values()), key=str)


@pytest.mark.parametrize("name", ["repaso.gift", "repaso-aiken.txt", "repaso-anki.txt", "repaso.csv", "repaso.xml"])
def test_a_damaged_file_gives_a_bank_that_validates_or_a_message(imported, sample, name):
    rng = Random(name)
    for attempt in range(12):
        text = sample(name)
        for _ in range(3):
            at = rng.randrange(len(text))
            text = (
                text[:at]
                + rng.choice([*'{}=~#$\\"\t\n<:%\x1b\x85\xa0', "", "- ", "😀"])
                + text[at + rng.randrange(3) :]
            )
        run = imported(name, text, target=f"{attempt}.yaml")
        assert run.questions or (run.status == 2 and run.err)
