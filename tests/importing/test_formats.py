import base64

import pytest
from banks import PNG, write

SAMPLES = ["repaso.gift", "repaso-aiken.txt", "repaso-anki.txt", "repaso.csv", "repaso.xml"]


def has(question, **keys):
    assert {key: question.get(key) for key in keys} == keys


def test_gift(imported, sample):
    run = imported("r.gift", sample("repaso.gift"))
    relu, several, verdict, gap, pi, interval, short, lasso, ridge = run.questions
    has(relu, id="relu-max", tema="redes", etiquetas=["dificil", "unidad-2"], respuesta="0")
    has(relu, enunciado=r"¿Cuánto vale $\max(0, x)$ si $x = -\frac{1}{2}$?", explicacion="Es lineal por tramos.")
    assert relu["opciones"][1:] == [{"texto": "x = -0,5", "explicacion": "Eso es la identidad."}, r"$\neq 0$"]
    has(several, respuesta=["Dropout", "L2"])
    has(verdict, enunciado="El sesgo b: se aprende.", veredicto="verdadero", justificar="falso")
    has(verdict, explicacion="Sí que se aprende.\nBien.")
    has(gap, enunciado="La sigmoide devuelve _____ y cuesta $5 o $10.", respuesta="un valor entre 0 y 1")
    has(pi, tema="calculo", respuesta="3,1420", tolerancia="0,005")
    has(pi["errores"][0], respuesta="3,5", explicacion="Lejos.", convencion="verdadero")
    assert "Mirá un círculo." in pi["explicacion"]
    has(interval, respuesta="2,5", tolerancia="1,5")
    has(short, correctas=["descenso estocástico", "gradiente estocástico"], parciales=["descenso"])
    has(lasso, enunciado="Uní.\nLasso", opciones=["L1", "L2", "L0"], respuesta="L1")
    has(ridge, respuesta="L2")
    assert "r.gift:28: No se importó. No trae respuesta" in run.out
    assert "r.gift:30: No se importó" in run.out


@pytest.mark.parametrize(
    ("written", "statement"),
    [
        (r"$$\\frac\{1\}\{2\} \= x$$", r"$$\frac{1}{2} = x$$"),
        (r"$\{1, 2\}$ y $\nabla f$", r"$\{1, 2\}$ y $\nabla f$"),
        (r"uno\ndos \{a\}", "uno\ndos {a}"),
        ("List<int> y a<b y c>d", "List<int> y a<b y c>d"),
        ("[html]<p>x &lt; 1</p><pre>if a\\:\\n  b</pre>", "x < 1\n```\nif a:\n  b\n```"),
        (r"$ \frac{a}{b} = c $ y a \neq b", r"$ \frac{a}{b} = c $ y a \neq b"),
        ("[plain]<b>x</b>", "<b>x</b>"),
    ],
)
def test_gift_text(imported, written, statement):
    assert imported("a.gift", f"{written} {{F}}").questions[0]["enunciado"] == statement


@pytest.mark.parametrize(
    ("name", "content", "reason"),
    [
        ("a.gift", "¿Suma? {=2+2=4 ~5}", "No se sabe si un «=»"),
        ("a.gift", "¿Cuál? {~x = 3 ~%100%otra}", "No se sabe si un «=»"),
        ("a.gift", "¿Cuál? {~a ~b}", "No hay opciones marcadas"),
        ("a.gift", "¿Cuál? {=a ~a}", "está repetida"),
        ("a.gift", "Una {T}\nOtra {F}", "más de un par"),
        ("a.gift", "¿Cuánto? {#1,234}", "se lee de dos maneras"),
        ("a.gift", "¿Cuánto? {#dos}", "no es un número"),
        ("a.txt", "¿Cuál?\nA. x\nB. y\nANSWER: C", "no es la letra"),
        ("a.txt", "¿Cuál?\nA. x\nC. y\nB. z\nANSWER: B", "en orden"),
        ("a.txt", "#html:true\n{{c1::a {{c2::b}}}}\t", "anidados"),
        ("a.txt", "#separator:tab\na;b", "Se separan con tabulaciones"),
        ("a.csv", "pregunta,respuesta\n¿Mitad?,0,5", "celda sin columna"),
        ("a.csv", "pregunta,A,B,respuesta\n¿Cuál?,B,A,A", "el texto de una opción o la letra"),
    ],
)
def test_a_doubtful_key_is_listed_and_never_guessed(imported, tmp_path, name, content, reason):
    run = imported(name, content)
    assert run.status == 2
    assert reason in run.out
    assert not (tmp_path / "banco.yaml").exists()


def test_a_number_with_two_right_answers_marks_neither_wrong(imported):
    has(imported("a.gift", "Raíz de 4 {#=2 =-2}").questions[0], tipo="abierta", respuesta="2 o -2")


def test_aiken(imported, sample):
    run = imported("r.txt", "Sin clave\nA. x\nB. y\n" + sample("repaso-aiken.txt"), "--tema", "rf")
    has(run.questions[0], tema="bagging", enunciado="¿Qué baja el bagging?", respuesta="La varianza")
    has(run.questions[1], opciones=["0,5", "2", "a < b"], respuesta="0,5")
    assert "r.txt:1: No se importó. Le falta" in run.out


def test_anki(imported, sample):
    run = imported("r.txt", sample("repaso-anki.txt"))
    card, first, second = run.questions
    has(card, enunciado='¿Cuál es "pura"?\na) \\(p<1\\)\nb) \\(p=1\\)', respuesta="b\nUna sola clase.")
    has(card, tema="arboles", etiquetas=["gini", "hojas", "ml"])
    has(first, enunciado="El […] define la similitud.", respuesta="kernel", explicacion="Sin calcular φ.")
    has(second, enunciado="El kernel define la [qué].", respuesta="similitud")
    assert "r.txt:8: No se importó" in run.out


def test_spreadsheet(imported, sample):
    card, number, verdict = imported("r.csv", sample("repaso.csv")).questions
    has(card, tipo="abierta", tema="bagging", respuesta="La varianza, no el sesgo", explicacion="Promedia.")
    has(number, tipo="cuenta", respuesta="0,5", tolerancia=None)
    has(verdict, tipo="vf", veredicto="falso")


def test_a_spreadsheet_with_a_title_semicolons_and_options(imported):
    run = imported("r.csv", "Repaso, unidad 1;;;\n;;;\nCorrecta;Pregunta;A;B;Autor\n\nb;¿Cuál?;1,5;2,5;yo\n")
    has(run.questions[0], opciones=["1,5", "2,5"], respuesta="2,5")
    assert "r.csv:1: Aviso. Está arriba del encabezado" in run.out
    assert "«Autor»" in run.out


def test_moodle_xml(imported, sample):
    run = imported("r.xml", sample("repaso.xml"))
    choice, verdict, number, first, second = run.questions
    has(choice, tema="svm", enunciado="¿Qué maximiza ‖w‖^(-1)?", respuesta="El margen", pista=["Es un ancho."])
    has(choice, explicacion=None, mezclar=None)
    has(verdict, veredicto="falso")
    has(number, enunciado="¿Cuánto tarda?\nRespondé en ms, sin escribir la unidad.", respuesta="1500", tolerancia="10")
    has(first, id="huecos-1", respuesta="grande")
    has(second, respuesta="3", enunciado="Con C _____ quedan [¿?] vectores.\nRespondé lo que va en [¿?].")
    assert "r.xml:4: Aviso. «La distancia» daba parte del puntaje" in run.out
    assert "r.xml:29: No se importó. El tipo «calculated»" in run.out


@pytest.mark.parametrize(
    ("kind", "statement", "pairs"),
    [("cloze", "{1:SA:=a}", ""), ("cloze", "{1:SA:=a} y {1:SA:=b}", ""), ("matching", "Uní.", "ab")],
)
def test_a_question_that_is_split_still_says_that_its_image_was_left_out(imported, kind, statement, pairs):
    pair = "<subquestion><text>{0}</text><answer><text>{0}{0}</text></answer></subquestion>"
    body = f"<questiontext><text>{statement}</text></questiontext><image>red.png</image>"
    run = imported("a.xml", f'<quiz><question type="{kind}">{body}{"".join(map(pair.format, pairs))}</question></quiz>')
    assert run.out.count("Su imagen viene en <image>") == 1


@pytest.mark.parametrize("name", SAMPLES)
def test_a_bom_crlf_and_blank_lines_change_nothing(imported, sample, name):
    saved = "\ufeff" + f"\n{sample(name)}\n\n".replace("\n", "\r\n")
    assert imported(name, saved, target="otro.yaml").questions == [
        question | {"tema": question["tema"].replace("banco", "otro")}
        for question in imported(name, sample(name)).questions
    ]


@pytest.mark.parametrize("name", SAMPLES)
def test_other_commands_point_to_the_import(parcial, sample, tmp_path, name):
    path = write(tmp_path / name, sample(name))
    for command in (("banco", "agregar", path), ("banco", "validar", path), ("--banco", path, "drill")):
        run = parcial(*command)
        assert run.status == 2
        assert "parcial banco importar" in run.err


@pytest.mark.parametrize(
    ("name", "content", "reason"),
    [
        ("a.csv", "pregunta;respuesta\n¿Qué?;sí".encode("cp1252"), "UTF-8"),
        ("a.csv", 'pregunta,respuesta\n"a,b\nc,d', "línea 2 hay comillas"),
        ("a.csv", "a,b,c\nd,e,f", "No encuentro las columnas"),
        ("a.xml", '<!DOCTYPE quiz [<!ENTITY a "b">]><quiz/>', "DOCTYPE"),
        ("a.xml", "<quiz>" + "<a>" * 200, "anidamiento"),
        ("a.xml", "<quiz>\n<question>", "línea 2"),
        ("a.txt", "Mi mazo\n#guid column:1\nx\ta\tb", "tiene que ir al principio"),
        ("a.gift", "\n", "vacío"),
        ("a.apkg", b"PK", "texto plano"),
    ],
)
def test_an_unusable_file_is_refused_with_its_cause(imported, name, content, reason):
    run = imported(name, content)
    assert run.status == 2
    assert reason in run.err


def test_a_bank_too_large_to_load_is_not_written(imported, sample, tmp_path, monkeypatch):
    monkeypatch.setattr("parcial_cli.importing.bank_import.MAX_VALUES", 10)
    assert "No entra en un solo archivo" in imported("r.csv", sample("repaso.csv")).err
    assert not (tmp_path / "banco.yaml").exists()


def test_pictures_come_from_the_file_or_its_folder_and_nowhere_else(imported, tmp_path):
    write(tmp_path / "mazo/red.png", PNG)
    write(tmp_path / "afuera.png", PNG + b"otra")
    inline = base64.b64encode(PNG + b"incrustada").decode()
    front, back = "<img src=red.png><img src=../afuera.png>", f"<img src='data:image/png;base64,{inline}'>"
    run = imported("mazo/m.txt", f"#html:true\n{front}\t{back}")
    (card,) = run.questions
    has(card, enunciado="[imagen 1][falta afuera.png]", respuesta="[imagen 2]")
    assert (tmp_path / card["imagen"]).read_bytes() == PNG
    assert (tmp_path / card["imagen_solucion"]).read_bytes() == PNG + b"incrustada"
    assert "m.txt:2: Aviso. Falta «afuera.png»" in run.out


@pytest.mark.parametrize(
    ("kind", "html", "reason"),
    [
        ("essay", "x" + "<!--" * 20_000, "sin cerrar"),
        ("essay", f"&#{'9' * 5000};", "ningún carácter"),
        ("cloze", f"{{1:SA:=&#{'9' * 5000};}}", "ningún carácter"),
        ("cloze", "{1:SA:" * 8000, "huecos"),
    ],
    ids=["comments", "entity", "entity in a gap", "gaps"],
)
def test_malformed_html_costs_only_its_question(imported, kind, html, reason):
    question = '<question type="{}"><questiontext format="html"><text><![CDATA[{}]]></text></questiontext>{}</question>'
    sound = question.format("essay", "¿Qué?" + "<p></p>" * 3, "<graderinfo><text>Eso</text></graderinfo>")
    run = imported("a.xml", f"<quiz>{question.format(kind, html, '')}{sound}</quiz>")
    assert [each["enunciado"] for each in run.questions] == ["¿Qué?"]
    assert reason in " ".join(run.out.split())
