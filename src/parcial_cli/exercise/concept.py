"""An idea of the syllabus that questions test, with the YAML keys that authors write."""

from msgspec import Struct, field


class Concept(Struct, frozen=True, forbid_unknown_fields=True):
    id: str
    title: str = field(name="titulo")
    topic: str = field(name="tema", default="")  # the loader fills it in from the file's
    prerequisites: tuple[str, ...] = field(name="requiere", default=())
