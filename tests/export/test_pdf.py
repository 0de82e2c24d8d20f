import re
import shutil
import subprocess
import sys
from functools import partial

import pytest
import typst

from parcial_cli.exercise.blocks import Code, Diff, Output, SideBySide, Table, Text
from parcial_cli.exercise.exercise import Exercise
from parcial_cli.exercise.sheet import Sheet
from parcial_cli.export import pdf
from parcial_cli.flows import exporting
from parcial_cli.questions.library import open_library
from parcial_cli.questions.loading.sources import built_in_root

needs_poppler = pytest.mark.skipif(not shutil.which("pdftotext"), reason="reads the PDF with pdftotext")


def text_in(file):
    read = subprocess.run(["pdftotext", "-layout", "-enc", "UTF-8", file, "-"], capture_output=True, check=True)
    return " ".join(read.stdout.decode().split())


@needs_poppler
def test_the_paper_asks_and_only_the_key_answers(export, tmp_path):
    paper, key = text_in(export("pdf", "--variantes", 2, "--semilla", 5)), text_in(tmp_path / "salida-soluciones.pdf")
    assert paper.count("4 ejercicios · 100 puntos") == paper.count("El voto achica el sesgo.") == 2
    for secret in ("baja la varianza", "Promediar estabiliza"):
        assert (secret in paper, secret in key) == (False, True)
    assert "Versión 2 · semilla 5" in paper
    assert "Versión 2 · semilla 5" in key


@needs_poppler
def test_text_stays_text(export, tricky):
    assert text_in(export("pdf", "--tipo", "opciones")).count(tricky) == 2
    assert tricky in text_in(export("pdf", "--fichas"))


@needs_poppler
def test_every_block_reaches_the_page(tmp_path):
    blocks = (
        Code("a = 1\n\nb = `#a`\n", (3,)),
        Diff("viejo\n", "nuevo\n"),
        SideBySide(Output("0.99", "Antes"), Output("0.51", "Después")),
        Table(("x", "y"), (("7",), ("8", "9"))),
    )
    exercise = Exercise(statement=blocks, parts=(), solution=(), bank="b", id="q", topic="t", kind="k", seed=0)
    (tmp_path / "a.pdf").write_bytes(pdf.exam_pdf([pdf.Paper([(exercise, 1)], 5, "", "")]))
    assert "1 a = 1 2 3 b = `#a` − viejo + nuevo Antes Después 0.99 0.51 x y 7 8 9" in text_in(tmp_path / "a.pdf")


def test_bundled_fonts_have_every_symbol_of_the_bank(monkeypatch):
    # PDF/A refuses a character that has no glyph.
    monkeypatch.setattr(typst, "compile", partial(typst.compile, ignore_system_fonts=True, pdf_standards="a-2b"))
    symbols = {letter for file in built_in_root().rglob("*.yaml") for letter in file.read_text(encoding="utf-8")}
    assert pdf.sheets_pdf([Sheet("x", " ".join(f"x{symbol}" for symbol in sorted(symbols)))]).startswith(b"%PDF")
    with pytest.raises(typst.TypstError):
        pdf.sheets_pdf([Sheet("x", "漢")])


def test_an_existing_key_stops_the_paper_too(parcial, bank_file, tmp_path):
    (tmp_path / "a-soluciones.pdf").write_bytes(b"mine")
    run = parcial("--banco", bank_file, "exportar", "pdf", "--salida", tmp_path / "a.pdf")
    assert (run.status, (tmp_path / "a.pdf").exists()) == (2, False)
    assert (tmp_path / "a-soluciones.pdf").read_bytes() == b"mine"


def test_without_typst_it_says_how_to_install_it(parcial, tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "typst", None)
    run = parcial("exportar", "pdf", "--salida", tmp_path / "a.pdf")
    assert run.status == 2
    assert 'pip install ".[pdf]"' in run.err


@pytest.mark.parametrize("kind", ["pdf", "anki", "moodle"])
def test_filters_that_match_nothing_write_nothing(parcial, bank_file, tmp_path, kind):
    run = parcial("--banco", bank_file, "exportar", kind, "--salida", tmp_path / "a", "--tipo", "codigo")
    assert (run.status, (tmp_path / "a").exists()) == (2, False)
    assert "Ninguna pregunta" in run.err


def test_the_blueprint_is_the_banks_until_filters_rule_it_out():
    library = open_library()
    assert exporting.paper_blueprint(library, [], [], short=False) == library.blueprint(False)
    blueprint = exporting.paper_blueprint(library, ["aprendizaje"], ["opciones"], short=True)
    entries = exporting.matching(library, ["aprendizaje"], ["opciones"])
    (paper,) = exporting.papers(library, entries, blueprint, 1, 0)
    assert {(exercise.topic, exercise.kind) for exercise, _ in paper} == {("aprendizaje", "opciones")}
    assert sum(points for _, points in paper) == pytest.approx(100)


@needs_poppler
def test_lessons_print_with_their_worked_examples(parcial, tmp_path):
    bank, target = tmp_path / "uno.yaml", tmp_path / "lecciones.pdf"
    bank.write_text(
        "tema: arboles\nconceptos: [{id: c, titulo: Pureza}]\n"
        "preguntas: [{id: p, tipo: cuenta, conceptos: [c], enunciado: x, respuesta: 1}]\n"
        "lecciones: [{concepto: c, pregunta: p, pantallas: ['#panic()', '@calc gini 6 2']}]"
    )
    assert parcial("--banco", bank, "exportar", "pdf", "--lecciones", "--salida", target).status == 0
    for shown in ("Pureza #panic()", "Gini = 0,375", "drill --id p"):
        assert shown in text_in(target)


@needs_poppler
def test_a_lesson_keeps_its_columns_and_a_table_with_its_announcement(tmp_path):
    drawing = [Text("iiii   x", "math"), Text("MMMM   x", "math")]
    tables = [Text("aviso"), Table(("tabla",), (("fila",),) * 8)] * 12
    target = tmp_path / "lecciones.pdf"
    target.write_bytes(pdf.lessons_pdf({"Tema": [("Título", [*drawing, *tables])]}))
    words = subprocess.run(["pdftotext", "-bbox", target, "-"], capture_output=True, text=True, check=True).stdout
    first, second = re.findall(r'xMin="([\d.]+)"[^>]*>x<', words)
    assert float(first) == pytest.approx(float(second))
    pages = words.split("<page ")[1:]
    assert len(pages) > 1
    assert all(page.count(">fila<") == 8 * page.count(">aviso<") for page in pages)


@needs_poppler
@pytest.mark.parametrize(("first", "parts_page"), [("codigo-34", 0), ("codigo-48", 1)])
def test_a_critique_takes_one_page_and_under_the_cover_the_longest_moves_its_parts_whole(tmp_path, first, parts_page):
    library = open_library()
    names = [first, *(entry.id for entry in library.entries if entry.kind == "codigo")]
    items = [(library.exercise(library.find(name), 2), 10) for name in names]
    (tmp_path / "a.pdf").write_bytes(pdf.exam_pdf([pdf.Paper(items, 5, "Una nota larga. " * 10, "")]))
    read = subprocess.run(["pdftotext", "-enc", "UTF-8", tmp_path / "a.pdf", "-"], capture_output=True, check=True)
    pages = read.stdout.decode().split("\f")[:-1]
    assert "Salida" in pages[0]
    assert all(mark in pages[parts_page] for mark in ("(1/4)", "(4/4)"))
    assert len(pages) == len(items) + parts_page
    assert all("Salida" in page and "(4/4)" in page for page in pages[parts_page + 1 :])


@pytest.mark.parametrize(
    "options",
    ["--oficial --lecciones", "--oficial --fichas", "--oficial --tema svm", "--fichas --lecciones", "--fichas --corto"],
)
def test_options_that_clash_are_refused_by_name(parcial, tmp_path, options):
    run = parcial("exportar", "pdf", "--salida", tmp_path / "a.pdf", *options.split())
    assert (run.status, list(tmp_path.glob("*.pdf"))) == (2, [])
    assert all(option in run.err for option in options.split()[:2])
