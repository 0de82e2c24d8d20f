"""Small banks and histories for tests of everything above the bank."""

from datetime import datetime

from parcial_cli.exercise.entry import Entry
from parcial_cli.study.clock import Moment
from parcial_cli.study.events import Answered, PartResult, Stamp, new_uuid
from parcial_cli.study.progress import Progress
from parcial_cli.study.summary import summarise
from parcial_cli.study.syllabus import Syllabus

BANK = """
banco: prueba
tema: bagging
preguntas:
  - id: voto
    tipo: vf
    enunciado: El voto de un bagging achica el sesgo.
    veredicto: falso
    respuesta: Falso, baja la varianza.
    rubrica:
      ideas: [{idea: Baja la varianza, frases: [baja la varianza]}]
      errores: [{error: invertiste el efecto, frases: [sube la varianza], explicacion: Promediar estabiliza.}]
    pista: [Pensá en los componentes del error., No es el sesgo.]
    explicacion: Se cancela lo que cambia con la muestra.
  - id: libre
    tipo: abierta
    enunciado: ¿Qué guarda X[train_idx]?
    explicacion: Las filas de entrenamiento.
  - {id: uno, tipo: cuenta, tema: redes, enunciado: ¿Cuánto es 3 menos 2?, respuesta: 1}
  - {id: dos, tipo: cuenta, tema: redes, enunciado: ¿Cuánto es 1 más 1?, respuesta: 2}
  - {id: tres, tipo: cuenta, tema: svm, enunciado: ¿Cuánto es 1 más 2?, respuesta: 3}
  - {id: cuatro, tipo: cuenta, tema: svm, enunciado: ¿Cuánto es 2 más 2?, respuesta: 4}
  - {id: corte, tipo: cuenta, tema: arboles, cuenta: gini}
  - id: partes
    tipo: abierta
    tema: pca
    enunciado: Vas a usar PCA.
    partes:
      - nombre: antes
        consigna: ¿Qué hacés antes?
        respuesta: Estandarizar.
        rubrica: {ideas: [{idea: Estandarizar, frases: [estandarizar]}]}
      - nombre: criterio
        consigna: ¿Qué busca?
        respuesta: La mayor varianza.
        rubrica: {ideas: [{idea: La mayor varianza, frases: [mayor varianza]}]}
simulacro:
  minutos: 10
  temas: [bagging, redes]
  secciones:
    - {tipo: vf, cantidad: 1, puntos: 40}
    - {tipo: cuenta, cantidad: 2, puntos: 30}
"""


def moment(text):
    when = datetime.fromisoformat(text)
    return Moment(when.timestamp(), int(when.utcoffset().total_seconds()))


NOON = moment("2027-11-01T12:00-03:00")


def later(start=NOON, *, days=0, minutes=0):
    return Moment(start.at + days * 86_400 + minutes * 60, start.offset)


def stamp(when=NOON, session=None):
    return Stamp(uuid=new_uuid(), session=session or new_uuid(), at=when.at, offset=when.offset, order=when.at)


def answer(entry, score, when=NOON, *, session=None, seed=0, **result):
    state = result.pop("state", "correcta" if score == 1 else "parcial" if score else "incorrecta")
    return Answered(
        stamp=stamp(when, session),
        bank=entry.bank,
        id=entry.id,
        topic=entry.topic,
        kind=entry.kind,
        seed=seed,
        varies=entry.varies,
        parts=(PartResult(name="respuesta", state=state, score=score, **result),),
    )


def entries(topics, each=20, kinds=("vf", "abierta", "opciones", "cuenta")):
    return [Entry("b", f"{topic}-{n}", topic, kinds[n % len(kinds)]) for topic in topics for n in range(each)]


def progress(pool, answers=(), when=NOON, exam=None, lessons=(), **syllabus):
    by_question = {}
    for event in answers:
        by_question.setdefault((event.bank, event.id), []).append(event)
    memories = {key: summarise(events).memory for key, events in by_question.items()}
    return Progress(pool, memories, when, exam, lessons, Syllabus(pool, **syllabus))


def stored_lines(log):
    """Every event's JSON, oldest first."""
    return [body for (body,) in log.database.run("SELECT body FROM event ORDER BY position, uuid")]
