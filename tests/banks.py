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


def write(path, content=SMALL):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return path
