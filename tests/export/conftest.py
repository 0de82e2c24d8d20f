import json
from html.parser import HTMLParser

import pytest

TRICKY = (
    r"<b>no</b> #x $5 `$$b$$ \(x\)` {{x}} ]]> [sound:x.mp3] [latex]y[/latex] "
    "{1:NM:=2} a~b &amp; f(y) *c* @@PLUGINFILE@@ \\"
)


class _Shown(HTMLParser):
    def __init__(self):
        super().__init__()
        self.pieces = []

    def handle_data(self, data):
        self.pieces.append(data)


@pytest.fixture
def text_nodes():
    """The runs of text that a browser would show for some HTML."""

    def parse(html):
        parser = _Shown()
        parser.feed(html)
        parser.close()
        return parser.pieces

    return parse


@pytest.fixture
def tricky():
    return TRICKY


@pytest.fixture
def bank_file(tmp_path):
    quoted = json.dumps(TRICKY)
    file = tmp_path / "banco.yaml"
    file.write_text(
        f"""
banco: prueba
tema: bagging
ficha: {{titulo: Votar, idea: {quoted}}}
preguntas:
  - id: voto
    tipo: vf
    enunciado: El voto achica el sesgo.
    veredicto: falso
    respuesta: Falso, baja la varianza.
    rubrica: {{ideas: [{{idea: Promediar estabiliza, frases: [baja la varianza]}}]}}
  - {{id: raro, tipo: opciones, enunciado: {quoted}, opciones: [{quoted}, Otra], respuesta: Otra}}
  - {{id: mitad, tipo: cuenta, tema: redes, enunciado: ¿Sigmoide en 0?, respuesta: "0,5"}}
  - {{id: impureza, tipo: cuenta, tema: arboles, cuenta: gini}}
""",
        encoding="utf-8",
    )
    return file


@pytest.fixture
def export(parcial, bank_file, tmp_path):
    """Export the bank above, and give the file."""

    def exporting(kind, *options):
        target = tmp_path / f"salida.{kind}"
        run = parcial("--banco", bank_file, "exportar", kind, "--salida", target, "--sobrescribir", *options)
        assert run.status == 0, run.err
        return target

    return exporting
