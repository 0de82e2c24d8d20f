"""One file of a bank: its schema, and the questions and faults found in it."""

import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import cache, lru_cache
from itertools import count
from typing import Any

from msgspec import Struct, field
from msgspec.structs import replace

from parcial_cli.demos.catalog import NAMES as DEMO_NAMES
from parcial_cli.errors import UserError
from parcial_cli.exercise.blueprint import Blueprint, Weights
from parcial_cli.exercise.concept import Concept
from parcial_cli.exercise.lesson import Lesson
from parcial_cli.exercise.rubric import Glossary
from parcial_cli.exercise.sheet import Sheet
from parcial_cli.questions.faults import Fault, advice
from parcial_cli.questions.kinds.base import Question
from parcial_cli.questions.kinds.registry import question_class
from parcial_cli.questions.loading.schema_reader import INVALID, Reader, shape_of
from parcial_cli.questions.loading.yaml_tree import Node, Report, compose
from parcial_cli.text import quoted
from parcial_cli.vocabulary import KIND_TITLES, TOPIC_TITLES, resolve_kind, resolve_topic, slug

MAX_FAULTS = 1000  # per file
ID_PATTERN = r"^[\w][\w.-]{0,99}$"


class BankFile(Struct, frozen=True, forbid_unknown_fields=True):
    name: str = field(name="banco", default="")
    topic: str = field(name="tema", default="")
    questions: tuple[Any, ...] = field(name="preguntas", default=())  # read one by one, each by its kind
    concepts: tuple[Concept, ...] = field(name="conceptos", default=())
    lessons: tuple[Lesson, ...] = field(name="lecciones", default=())
    sheet: Sheet | None = field(name="ficha", default=None)
    glossary: Glossary | None = field(name="glosario", default=None)
    blueprint: Blueprint | None = field(name="simulacro", default=None)
    short_blueprint: Blueprint | None = field(name="simulacro_corto", default=None)
    official_blueprint: Blueprint | None = field(name="simulacro_oficial", default=None)

    def blueprints(self) -> dict[str, Blueprint]:
        """Those that it declares, by YAML key."""
        by_key = {
            "simulacro": self.blueprint,
            "simulacro_corto": self.short_blueprint,
            "simulacro_oficial": self.official_blueprint,
        }
        return {key: blueprint for key, blueprint in by_key.items() if blueprint}


class Placed(Struct, frozen=True):
    """A question as found in its file; `question` is None if it has faults."""

    id: str
    kind: str
    line: int
    key_lines: dict[str, int]
    question: Question | None

    def locate(self, fault: Fault) -> tuple[int, str]:
        return self.key_lines.get(fault.key or "", self.line), _labelled(self.id, fault.message)


class ParsedFile(Struct, frozen=True):
    declared: BankFile = BankFile()
    key_lines: dict[str, int] = {}
    questions: tuple[Placed, ...] = ()
    faults: tuple[tuple[int, str], ...] = ()  # line and message


Parser = Callable[[bytes], ParsedFile]


class _TooManyFaults(Exception):
    pass


@lru_cache(maxsize=512)
def parse_file(data: bytes) -> ParsedFile:
    faults: dict[tuple[int, str], None] = {}  # in order, each once
    reports = count(1)

    def report(line: int, message: str) -> None:
        if next(reports) > MAX_FAULTS:
            faults[0, "Tiene demasiados problemas para seguir revisándolo. Corregí estos y validá de nuevo."] = None
            raise _TooManyFaults
        faults[line, message] = None

    parsed = ParsedFile()
    with suppress(_TooManyFaults):
        if root := compose(data, report):
            parsed = _read_file(root, report)
    return replace(parsed, faults=tuple(faults))


def _read_file(root: Node, report: Report) -> ParsedFile:
    if not isinstance(root.value, dict):
        report(root.line, "El archivo tiene que empezar con «tema: …» y «preguntas:», y debajo la lista de preguntas.")
        return ParsedFile()
    declared = Reader(report).sound_part(root.value, BankFile)
    lines = {key: node.line for key, node in root.value.items()}
    topic = normal_topic(declared.topic)
    if declared.sheet:
        for message in _sheet_faults(declared.sheet, topic):
            report(lines["ficha"], message)
    questions = [placed for node in declared.questions if (placed := _read_question(node, topic, report))]
    declared = replace(
        declared,
        topic=topic,
        questions=(),
        concepts=tuple(replace(one, topic=normal_topic(one.topic) or topic) for one in declared.concepts),
        blueprint=_normal_blueprint(declared.blueprint, lines.get("simulacro", 0), report),
        short_blueprint=_normal_blueprint(declared.short_blueprint, lines.get("simulacro_corto", 0), report),
        official_blueprint=_normal_blueprint(declared.official_blueprint, lines.get("simulacro_oficial", 0), report),
    )
    return ParsedFile(declared, lines, tuple(questions))


@cache
def normal_topic(name: str) -> str:
    try:
        return resolve_topic(name, TOPIC_TITLES)
    except UserError:
        return slug(name)


def faults_of(check: Iterator[Fault]) -> Iterator[Fault]:
    """A check that raises is one more fault: it must not hide the faults of other questions."""
    try:
        yield from check
    except Exception as error:
        yield Fault(f"No se pudo armar la pregunta ({type(error).__name__}: {str(error)[:200]}). Revisá sus datos.")


def _read_question(node: Node, file_topic: str, report_in_file: Report) -> Placed | None:
    if not isinstance(node.value, dict):
        report_in_file(node.line, "Cada pregunta empieza con «- id: …» y sigue con sus otras claves, alineadas.")
        return None
    written = {key: child.value for key, child in node.value.items() if isinstance(child.value, str)}
    identifier = written.get("id", "")
    key_lines = {key: child.line for key, child in node.value.items()}
    sound = True

    def report(line: int, message: str) -> None:
        nonlocal sound
        sound = False
        report_in_file(line, _labelled(identifier, message))

    if identifier and not re.fullmatch(ID_PATTERN, identifier):
        report(key_lines["id"], "Un id lleva hasta 100 letras, números y guiones, sin espacios: «redes-dropout».")
    if not (topic := normal_topic(written.get("tema", "")) or file_topic):
        report(node.line, "Falta el tema. Agregá «tema: …» a la pregunta o al principio del archivo.")
    kind, question = "", INVALID
    if not written.get("tipo"):
        report(node.line, f"Falta la clave «tipo». Puede ser: {', '.join(KIND_TITLES)}.")
    else:
        try:
            kind = resolve_kind(written["tipo"])
            question = Reader(report).read(node, shape_of(question_class(kind)), "preguntas")
        except UserError as error:
            report(key_lines["tipo"], str(error))
    if question is not INVALID:
        question = replace(question, topic=topic, tags=tuple(dict.fromkeys(slug(tag) for tag in question.tags)))
        for message in demo_faults(question.demo):
            report(key_lines["maqueta"], message)
        for fault in faults_of(question.load_faults()):
            report(key_lines.get(fault.key or "", node.line), fault.message)
    return Placed(identifier, kind, node.line, key_lines, question if sound else None)


def _labelled(identifier: str, message: str) -> str:
    return f"[{identifier[:100]}] {message}" if identifier else message


def demo_faults(*names: str | None) -> Iterator[str]:
    for name in names:
        if name is not None and name not in DEMO_NAMES:
            yield f"No existe la maqueta {quoted(name)}. {advice(name, DEMO_NAMES)}"


def _sheet_faults(sheet: Sheet, topic: str) -> Iterator[str]:
    if not topic:
        yield "La ficha no tiene tema. Agregá «tema: …» al principio del archivo."
    yield from demo_faults(*sheet.demos)
    for table in sheet.tables:
        for number, row in enumerate(table.rows, 1):
            if len(row) != len(table.header):
                yield (
                    f"La fila {number} de la tabla {quoted(table.title)} tiene {len(row)} celdas y hay "
                    f"{len(table.header)} columnas. Una celda con comas va entre comillas."
                )


def _normal_blueprint(blueprint: Blueprint | None, line: int, report: Report) -> Blueprint | None:
    if blueprint is None:
        return None
    try:
        sections = tuple(
            replace(
                section,
                kind=section.kind and resolve_kind(section.kind),
                tag=section.tag and slug(section.tag),
                weights=_normal_weights(section.weights),
            )
            for section in blueprint.sections
        )
    except UserError as error:
        report(line, str(error))
        return None
    topics = tuple(map(normal_topic, blueprint.topics))
    return replace(blueprint, sections=sections, topics=topics, weights=_normal_weights(blueprint.weights))


def _normal_weights(weights: Weights) -> Weights:
    return {normal_topic(topic): weight for topic, weight in weights.items()}
