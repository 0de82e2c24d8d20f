"""The append-only log's events. Their JSON is a stored format: fields may be added, with defaults, never changed."""

from datetime import date
from functools import cache
from typing import Annotated, Literal
from uuid import uuid4

from msgspec import Meta, Struct, field
from msgspec.json import Decoder

from parcial_cli.exercise.exercise import Exercise
from parcial_cli.study.clock import Moment

Key = tuple[str, str]  # a bank's name and a question's written id
Share = Annotated[float, Meta(ge=0, le=1)]
Positive = Annotated[float, Meta(gt=0, le=1e9)]
Seconds = Annotated[float, Meta(ge=0, le=1e9)]
Time = Annotated[float, Meta(ge=0, le=2e11)]
Help = Literal["pista", "solucion", "explicacion"]
Decider = Literal["programa", "estudiante"]
ResultState = Literal["correcta", "parcial", "incorrecta", "dudosa", "omitida"]


def new_uuid() -> str:
    return str(uuid4())


class PartResult(Struct, frozen=True, kw_only=True, omit_defaults=True, forbid_unknown_fields=True):
    name: str = field(name="nombre")
    state: ResultState = field(name="estado")
    typed: str = field(name="respuesta", default="")
    score: Share = field(name="puntaje", default=0.0)
    weight: Positive = field(name="peso", default=1.0)
    chance: Share = field(name="azar", default=0.0)  # of being right by guessing
    mistake: str | None = field(name="error", default=None)
    ideas: tuple[str, ...] = ()  # those ticked
    by: Decider | None = field(name="decidio", default=None)
    hints: Annotated[int, Meta(ge=0, le=1000)] = field(name="pistas", default=0)
    seconds: Seconds = field(name="segundos", default=0.0)
    second_try: bool = field(name="segundo_intento", default=False)  # `score` is that try's own; its credit is less

    @property
    def decided(self) -> bool:
        return self.state not in ("dudosa", "omitida")


class Stamp(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    uuid: Annotated[str, Meta(min_length=1, max_length=100)]
    session: str = field(name="tanda")
    at: Time = field(name="utc")
    offset: Annotated[int, Meta(ge=-86_400, le=86_400)] = field(name="huso")
    order: Time = field(name="orden")  # `at`, or just past the log's latest when the clock went back

    @property
    def moment(self) -> Moment:
        return Moment(self.at, self.offset)


class BaseEvent(Struct, frozen=True, kw_only=True, tag_field="evento", forbid_unknown_fields=True):
    stamp: Stamp = field(name="sello")


class _AboutQuestion(BaseEvent, frozen=True, kw_only=True):
    bank: str = field(name="banco")
    id: str


class Answered(_AboutQuestion, frozen=True, kw_only=True, tag="respuesta"):
    topic: str = field(name="tema")
    kind: str = field(name="tipo")
    seed: int = field(name="semilla")
    varies: bool = field(name="varia")
    parts: Annotated[tuple[PartResult, ...], Meta(min_length=1)] = field(name="partes")


class Graded(_AboutQuestion, frozen=True, kw_only=True, tag="nota"):
    """A new result for one part of an attempt: a later part answered, a confirmation or an overruling."""

    attempt: str = field(name="intento")
    index: Annotated[int, Meta(ge=0)] = field(name="parte")
    result: PartResult = field(name="resultado")


class Voided(_AboutQuestion, frozen=True, kw_only=True, tag="anulacion"):
    attempt: str = field(name="intento")


class HelpShown(_AboutQuestion, frozen=True, kw_only=True, tag="ayuda"):
    """Answering this exercise later that study day earns nothing, unless the attempt itself pays for the hints."""

    what: Help = field(name="que")
    seed: int = field(name="semilla")


class Suspended(_AboutQuestion, frozen=True, kw_only=True, tag="suspension"):
    restored: bool = field(name="restaurada", default=False)


class LessonTaken(BaseEvent, frozen=True, kw_only=True, tag="leccion"):
    concept: str = field(name="concepto")
    skipped: bool = field(name="salteada", default=False)


class DailyMinutesSet(BaseEvent, frozen=True, kw_only=True, tag="minutos"):
    minutes: Annotated[float, Meta(gt=0, le=1440)] = field(name="minutos")


class ExamDateSet(BaseEvent, frozen=True, kw_only=True, tag="fecha"):
    day: date | None = field(name="fecha")


class PaperItem(Struct, frozen=True, forbid_unknown_fields=True):
    exercise: Exercise = field(name="ejercicio")
    points: Positive = field(name="puntos")
    varies: bool = field(name="varia")


class MockExamStarted(BaseEvent, frozen=True, kw_only=True, tag="simulacro"):
    """The whole paper, so that it survives bank edits and upgrades. The exam's id is its session."""

    minutes: Positive = field(name="minutos")
    note: str = field(name="nota")
    items: Annotated[tuple[PaperItem, ...], Meta(min_length=1)] = field(name="ejercicios")


class HandedItem(Struct, frozen=True, forbid_unknown_fields=True):
    attempt: str | None = field(name="intento")  # none when left blank
    points: Positive = field(name="puntos")
    seconds: Seconds = field(name="segundos")


class MockExamHandedIn(BaseEvent, frozen=True, kw_only=True, tag="entrega"):
    items: Annotated[tuple[HandedItem, ...], Meta(min_length=1)] = field(name="ejercicios")


QuestionEvent = Answered | Graded | Voided | HelpShown | Suspended
Event = QuestionEvent | LessonTaken | DailyMinutesSet | ExamDateSet | MockExamStarted | MockExamHandedIn


@cache
def event_decoder() -> "Decoder[Event]":
    """Made on first use: it has to inspect every type that an exam's exercise can hold."""
    return Decoder(Event)
