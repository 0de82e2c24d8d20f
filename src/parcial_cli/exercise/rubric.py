"""Rubrics and the glossary. Authors write these as they are, so their YAML keys are declared here."""

from msgspec import Struct, field


class Idea(Struct, frozen=True, forbid_unknown_fields=True):
    """Something a full answer says, and short phrases that say it."""

    text: str = field(name="idea")
    phrases: tuple[str, ...] = field(name="frases", default=())


class Misconception(Struct, frozen=True, forbid_unknown_fields=True):
    """A false claim to catch. Its name is what the student is told and what the log keeps."""

    name: str = field(name="error")
    phrases: tuple[str, ...] = field(name="frases")
    explanation: str = field(name="explicacion", default="")


class Rubric(Struct, frozen=True, forbid_unknown_fields=True):
    ideas: tuple[Idea, ...]
    misconceptions: tuple[Misconception, ...] = field(name="errores", default=())
    asides: tuple[str, ...] = field(name="tambien_vale", default=())  # true remarks that earn nothing


class Glossary(Struct, frozen=True, forbid_unknown_fields=True):
    synonyms: dict[str, tuple[str, ...]] = field(name="sinonimos", default_factory=dict)

    def extended(self, other: "Glossary") -> "Glossary":
        merged = {term: (*self.synonyms.get(term, ()), *words) for term, words in other.synonyms.items()}
        return Glossary(self.synonyms | merged)
