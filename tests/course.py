"""A small bank with concepts and lessons, and its fixtures."""

import pytest

COURSE = """
banco: cocina
tema: masas
conceptos:
  - {id: harina, titulo: La harina, tema: insumos}
  - {id: horneado, titulo: El horneado, requiere: [levado]}
  - {id: amasado, titulo: El amasado, requiere: [harina]}
  - {id: levado, titulo: El levado, requiere: [amasado]}
preguntas:
  - {id: p-harina, tema: insumos, tipo: cuenta, conceptos: [harina], enunciado: "¿Cuántos ceros?", respuesta: 3}
  - {id: p-amasado, tipo: cuenta, conceptos: [amasado], enunciado: "¿Cuántos minutos?", respuesta: 10}
  - {id: p-levado, tipo: cuenta, conceptos: [levado], enunciado: "¿Cuántas horas?", respuesta: 2}
  - {id: p-horneado, tipo: cuenta, conceptos: [horneado, levado], enunciado: "¿Cuántos grados?", respuesta: 220}
  - {id: p-sal, tipo: vf, enunciado: La sal acelera la fermentación., veredicto: falso, explicacion: La frena.}
lecciones:
- {concepto: harina, pregunta: p-harina, pantallas: [Es trigo molido.]}
- concepto: amasado
  pregunta: p-amasado
  alias: [kneading]
  dudas: [por qué el bollo se pega a la mesada]
  pantallas:
  - |
    # La idea
    Estirar y plegar forma el gluten.

    # La trampa
    Con agua hirviendo se arruina [b]todo[/b].
  - Segunda pantalla.
- {concepto: levado, pregunta: p-levado, pantallas: [La levadura infla la masa.]}
- {concepto: horneado, pregunta: p-horneado, pantallas: [El calor fija la miga.]}
"""


@pytest.fixture
def course(tmp_path):
    path = tmp_path / "cocina.yaml"
    path.write_text(COURSE, encoding="utf-8")
    return path


@pytest.fixture
def cooking(parcial, course):
    return lambda *args, typed=(): parcial("--banco", course, *args, typed=typed)


@pytest.fixture
def edit(course):
    def replace(old, new):
        text = course.read_text(encoding="utf-8")
        assert old in text
        course.write_text(text.replace(old, new), encoding="utf-8")

    return replace
