"""The phrase language, as docs/rubricas.md states it."""

import pytest

from parcial_cli.exercise.rubric import Glossary
from parcial_cli.grading.written.lexicon import lexicon_for
from parcial_cli.grading.written.matching import find_phrase
from parcial_cli.grading.written.passage import Passage
from parcial_cli.grading.written.phrases import compile_phrase
from parcial_cli.grading.written.words import forms_of


def says(phrase, answer, glossary):
    lexicon = lexicon_for(glossary)
    passage = Passage(answer, lexicon, frozenset(forms_of(phrase)))
    return bool(find_phrase(compile_phrase(phrase, lexicon), passage).affirmed)


@pytest.mark.parametrize(
    ("phrase", "answer"),
    [
        ("baja la varianza", "la VARIANZA se reduce"),
        ("baja la varianza", "variance ↓"),
        ("baja la varianza", "disminulle la varianca"),
        ("baja la varianza", "no baja el sesgo sino la varianza"),
        ("baja la varianza", "sube el sesgo baja la varianza"),
        ("baja la varianza", "reduce más la varianza"),
        ("baja el sesgo", "baja la varianza. Además el sesgo"),
        ("sortea atributos al azar", "al azar sortea los atributos"),
        ("tamaño del paso", "controla el tamaño del paso"),
        ("mira el orden", "el bosque no porque mira el orden"),
        ("vale 0,46/0,459", "vale 0.459"),
        ("se aleja del mínimo", "queda lejos del mínimo"),
        ("sobreajusta", "está sobreajsutando"),
        ("corte abajo", "un corte más abjo"),
        ("validación", "validacio\u0301n"),
        ("el margen baja", "al subir C el margen se achica"),
        ("boosting baja el sesgo", "bagging baja la varianza y boosting el sesgo"),
        ("dbscan ruido", "DBSCAN no lo agrupa, lo marca como ruido"),
        ("no baja el sesgo", "baja la varianza, el sesgo no"),
        ("no mira la etiqueta", "sin mirar y"),
        ("no mira la etiqueta", "ignora el target"),
        ("el sesgo queda igual", "no cambia el sesgo"),
        ("modelo simple", "un modelo menos flexible"),
        ("menor valor_absoluto/tamaño", "el de módulo más chico"),
        ("no se separa/corta", "no se puede separar"),
        ("fuga y optimista/inflado", "sale inflado. hay leakage"),
        ("divide ... estandariza", "dividir antes de escalar"),
        ("ingreso ... domina", "dominada por el ingreso"),
        ("estandarizar", "se evita estandarizando"),
        ("medir en no_vistos", "evaluar en el conjunto de test"),
        ("estima el error", "los datos que no vio sirven para estimar el error"),
    ],
)
def test_matches(phrase, answer, glossary):
    assert says(phrase, answer, glossary)


@pytest.mark.parametrize(
    ("phrase", "answer"),
    [
        ("baja la varianza", "no baja la varianza"),
        ("baja la varianza", "baja el sesgo y sube la varianza"),
        ("baja la varianza", "baja el sesgo, no la varianza"),
        ("baja el sesgo", "no baja el sesgo sino la varianza"),
        ("baja el sesgo", "sube el sesgo baja la varianza"),
        ("baja el sesgo", "baja la varianza. Y el sesgo"),
        ("sube la varianza", "con más árboles la varianza"),
        ("bagging sesgo", "bagging varianza, boosting sesgo"),
        ("varianza sin mirar la etiqueta", "por la etiqueta sin mirar la varianza"),
        ("no se separa/corta", "se separa"),
        ("dependiente", "independiente"),
        ("típico", "atípico"),
        ("altera", "altura"),
        ("lineal", "no lineal"),
        ("juntos", "en el conjunto de prueba"),
        ("prueba", "no vistos"),
        ("fuga y optimista", "hay fuga"),
        ("divide ... estandariza", "escalar antes de dividir"),
        ("ingreso ... domina", "el ingreso es dominado por la altura"),
        ("diferencia menor que el desvío", "el desvío es menor que la diferencia"),
    ],
)
def test_does_not_match(phrase, answer, glossary):
    assert not says(phrase, answer, glossary)


def test_a_bank_extends_the_glossary(glossary):
    extended = glossary.extended(Glossary({"sube": ("remonta",)}, opposites=(("convexo", "cóncavo"),)))
    assert not says("sube el error", "el error remonta", glossary)
    assert says("sube el error", "el error remonta", extended)
    assert says("sube el error", "el error aumenta", extended)
    assert says("cóncavo", "no es convexo", extended)


def test_works_with_no_glossary():
    assert says("poda el árbol", "podar los árboles", Glossary())
    assert not says("poda el árbol", "no podar los árboles", Glossary())


@pytest.mark.parametrize(
    ("phrase", "answer"),
    [
        ("media", "el error cuadrático medio"),
        ("se aleja del mínimo", "queda cerca"),
        ("paso", "lo que pasa"),
        ("linealmente separables", "los transforma linealmente y quedan separables"),
    ],
)
def test_look_alikes_do_not_match(phrase, answer, glossary):
    assert not says(phrase, answer, glossary)
