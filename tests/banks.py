"""Small banks for the tests of loading and of `parcial banco`."""

from base64 import b64decode

PNG = b64decode("iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAAAAAA6fptVAAAACklEQVR4nGNoAAAAggCBd81ytgAAAABJRU5ErkJggg==")
HEAD = "tema: redes\npreguntas:\n"

TRUE_FALSE = """\
  - id: mia-dropout
    tipo: vf
    enunciado: Dropout también apaga unidades al predecir.
    veredicto: falso
    explicacion: Solo actúa durante el entrenamiento.
"""

CHOICE = """\
  - id: mia-relu
    tipo: opciones
    enunciado: ¿ReLU tiene parámetros que se aprendan?
    opciones: [Sí, No]
    respuesta: No
"""

CALCULATIONS = """\
  - id: mia-sigmoide
    tipo: cuenta
    enunciado: ¿Cuánto vale la sigmoide en 0?
    respuesta: 0,5
  - id: mia-densa
    tipo: cuenta
    cuenta: densa   # new numbers every time
"""

BLUEPRINT = """\
simulacro:
  minutos: 7,5
  temas: [Redes neuronales]
  secciones:
    - {tipo: V/F, etiqueta: Difícil, cantidad: 1, puntos: 2.5}
"""

SMALL = HEAD + TRUE_FALSE + CHOICE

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


def write(path, content=SMALL):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return path
