import base64
import json
import sqlite3
import zipfile
from xml.etree.ElementTree import fromstring

import pytest
from banks import HEAD, PNG, write
from hypothesis import given
from hypothesis import strategies as st

from parcial_cli.notation.latex import pieces
from parcial_cli.questions.texts import without_latex

BANK = rf"""{HEAD}  - id: foto
    tipo: opciones
    enunciado: 'Por $5, ¿cuánto da $\frac{{a+b}}{{2}} < x^2$?'
    imagen: fotos/red.png
    opciones: ['$\alpha$', '$\beta$', Nada]
    respuesta: ['$\alpha$', '$\beta$']
    mezclar: no
"""


@pytest.mark.parametrize(
    ("written", "shown"),
    [
        (r"$\dfrac{2x - 4}{3} = 6$", "(2x - 4)/3 = 6"),
        (r"\(\frac{1}{1+e^{-x}}\)", "1/(1+e⁻ˣ)"),
        (r"$ x^2 $ cuesta 5 $ o 6 $", "x² cuesta 5 $ o 6 $"),
        (r"Vale:$$x^2$$si $$y$$.", "Vale: x² si y."),
        (r"$\frac12 x$ y $\frac{a}{b}^2$", "(1/2) x y (a/b)²"),
        (r"$O(n \log n)$, $\sqrt{x+1}$, $x^{a+b}$", "O(n log n), √(x+1), x^(a+b)"),
        (r"$\sum_{i=1}^n \|w_i\|^2 \neq 5\%$", "Σᵢ₌₁ⁿ ‖wᵢ‖² ≠ 5%"),
        (r"$\text{max_depth} \le \binom{n}{k}$", "max_depth ≤ C(n, k)"),
        (r"$\begin{pmatrix}1&2\\3&4\end{pmatrix}$", "[1, 2; 3, 4]"),
        ("```\nx = '$a$'\n```", "x = '$a$'"),
    ],
)
def test_latex_reads_as_text_that_means_the_same(written, shown):
    assert without_latex(written) == shown


@pytest.mark.parametrize(
    "text",
    [
        *("Cuesta $5 y el otro $10.", "US$5-US$10", "entre $5-$10", "5$ o 10$", "$5 por hora, o 40$", "($) o ($)"),
        *("$HOME/$USER", "df$a + df$b", "`$x^2$`", r"C:\datos\nuevo", r"\(\d+\)", r"\$x\$"),
        *(r"$\inventado{x}$", r"$\frac{1}$", r"$\underbrace{a}_{b}$"),
    ],
)
def test_money_code_and_unknown_commands_stay_as_written(text):
    assert without_latex(text) == text


@given(st.lists(st.sampled_from([*"$${}^_ x2`&\n", r"\(", r"\)", r"\frac", r"\sqrt", r"\text", r"\hat", "\\"])))
def test_any_text_is_split_whole_and_shown_without_marks(tokens):
    text = "".join(tokens)
    assert "".join(piece.written for piece in pieces(text)) == text
    assert not set(without_latex(f"${text}$")) & set("\0\1\2")


@pytest.fixture
def pictured(tmp_path):
    write(tmp_path / "banco/fotos/red.png", PNG)
    return write(tmp_path / "banco/b.yaml", BANK)


def test_the_terminal_gets_text_and_the_name_of_the_image(parcial, pictured):
    shown = parcial("--banco", pictured, "ver", "foto").out
    assert "Por $5, ¿cuánto da (a+b)/2 < x²?" in shown
    assert "a) α" in shown
    assert "«red.png»" in shown


def test_moodle_gets_mathematics_the_image_and_several_right_options(parcial, pictured, tmp_path):
    parcial("--banco", pictured, "exportar", "moodle", "--salida", tmp_path / "m.xml")
    question = fromstring((tmp_path / "m.xml").read_bytes())[1]
    assert r"<span>$</span>5, ¿cuánto da \(\frac{a+b}{2} &lt; x^2\)?" in question.findtext("questiontext/text")
    assert base64.b64decode(question.findtext("questiontext/file")) == PNG
    assert question.findtext("single") == "false"
    answers = [(answer.findtext("text"), answer.get("fraction")) for answer in question.iter("answer")]
    assert answers == [(r"\(\alpha\)", "50"), (r"\(\beta\)", "50"), ("Nada", "-100")]


def test_anki_gets_mathematics_and_the_image(parcial, pictured, tmp_path):
    parcial("--banco", pictured, "exportar", "anki", "--salida", tmp_path / "a.apkg")
    with zipfile.ZipFile(tmp_path / "a.apkg") as package:
        name = json.loads(package.read("media"))["0"]
        assert package.read("0") == PNG
        collection = sqlite3.connect(package.extract("collection.anki2", tmp_path))
    (fields,) = collection.execute("select flds from notes").fetchone()
    collection.close()
    assert r"\(\frac{a+b}{2} &lt; x^2\)" in fields
    assert f'<img src="{name}"' in fields


def test_the_pdf_holds_the_image_and_refuses_a_damaged_one(parcial, pictured, tmp_path):
    export = ("--banco", pictured, "exportar", "pdf", "--salida", tmp_path / "p.pdf", "--sobrescribir")
    assert parcial(*export).status == 0
    assert b"/Image" in (tmp_path / "p.pdf").read_bytes()
    write(pictured.parent / "fotos/red.png", PNG[:20])
    assert "dañada" in parcial(*export).err


@pytest.mark.parametrize(
    ("name", "said"),
    [
        ("../afuera.png", "fuera de la carpeta"),
        ("enlace.png", "fuera de la carpeta"),
        ("falta.png", "no existe"),
        ("b.yaml", "no es PNG"),
        ("fotos", "no es un archivo común"),
    ],
)
def test_an_image_is_a_picture_inside_the_folder(parcial, pictured, tmp_path, name, said):
    (pictured.parent / "enlace.png").symlink_to(write(tmp_path / "afuera.png", PNG))
    run = parcial("banco", "validar", write(pictured, BANK.replace("fotos/red.png", name)))
    assert run.status == 1
    assert "b.yaml:6: [foto]" in run.out
    assert said in run.out


def test_figura_gives_the_image_and_a_page_for_several(parcial, pictured, monkeypatch, home):
    monkeypatch.setattr("parcial_cli.ui.figure._has_display", lambda: False)
    assert str(pictured.parent / "fotos/red.png") in parcial("--banco", pictured, "drill", typed=[":figura"]).out
    write(pictured.parent / "plano.svg", "<svg xmlns='http://www.w3.org/2000/svg'/>")
    write(pictured, BANK.replace("fotos/red.png", "[fotos/red.png, plano.svg]\n    imagen_solucion: otra.png"))
    out = parcial("--banco", pictured, "drill", typed=[":figura"]).out
    (page,) = home.rglob("figura-*.html")
    assert str(page) in out
    assert page.read_text(encoding="utf-8").count("<img") == 2
