"""What teaches a concept, with the YAML keys that authors write."""

from typing import Annotated

from msgspec import Meta, Struct, field

MAX_SCREENS = 3
Screen = Annotated[str, Meta(min_length=1, max_length=5000)]  # in the markup of `questions/lessons/markup.py`


class Lesson(Struct, frozen=True, forbid_unknown_fields=True):
    concept: str = field(name="concepto")
    screens: Annotated[tuple[Screen, ...], Meta(min_length=1, max_length=MAX_SCREENS)] = field(name="pantallas")
    check: str | None = field(name="pregunta", default=None)  # a question's id
    demo: str | None = field(name="maqueta", default=None)
    aliases: tuple[str, ...] = field(name="alias", default=())
    doubts: tuple[str, ...] = field(name="dudas", default=())  # as students would type them
