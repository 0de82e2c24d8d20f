"""The shape of a mock exam, with the YAML keys that authors write."""

from typing import Annotated

from msgspec import Meta, Struct, field

Weights = dict[str, Annotated[float, Meta(ge=0.01, le=100)]]  # by topic


class Section(Struct, frozen=True, forbid_unknown_fields=True):
    count: Annotated[int, Meta(ge=1, le=100)] = field(name="cantidad")
    points: Annotated[float, Meta(gt=0, le=1000)] = field(name="puntos")  # for each exercise
    kind: str | None = field(name="tipo", default=None)
    tag: str | None = field(name="etiqueta", default=None)
    weights: Weights = field(name="pesos", default_factory=dict)
    questions: tuple[str, ...] = field(name="preguntas", default=())  # only these ids, in this order


class Blueprint(Struct, frozen=True, forbid_unknown_fields=True):
    minutes: Annotated[float, Meta(gt=0, le=1440)] = field(name="minutos")
    sections: Annotated[tuple[Section, ...], Meta(min_length=1, max_length=50)] = field(name="secciones")
    topics: tuple[str, ...] = field(name="temas", default=())  # none: every topic
    note: str = field(name="nota", default="")
    weights: Weights = field(name="pesos", default_factory=dict)

    def weight(self, topic: str, section: Section) -> float:
        """How likely a topic is in a section, against 1 for a topic that neither names."""
        return section.weights.get(topic, self.weights.get(topic, 1.0))
