"""Rubrics and the glossary. Authors write these as they are, so their YAML keys are declared here."""

from msgspec import Struct, field


class Idea(Struct, frozen=True, forbid_unknown_fields=True):
    """Something a full answer says, and short phrases that say it."""

    text: str = field(name="idea")
    phrases: tuple[str, ...] = field(name="frases", default=())


class Misconception(Struct, frozen=True, forbid_unknown_fields=True):
    """A false claim to catch. Its name is what the student is told and what the log keeps."""

    name: str = field(name="error")
    phrases: tuple[str, ...] = field(name="frases", default=())
    explanation: str = field(name="explicacion", default="")


class Rubric(Struct, frozen=True, forbid_unknown_fields=True):
    ideas: tuple[Idea, ...]
    misconceptions: tuple[Misconception, ...] = field(name="errores", default=())
    asides: tuple[str, ...] = field(name="tambien_vale", default=())  # true remarks that earn nothing

    @property
    def phrases(self) -> list[str]:
        right = [phrase for idea in self.ideas for phrase in idea.phrases or (idea.text,)]
        return [*right, *(phrase for wrong in self.misconceptions for phrase in wrong.phrases), *self.asides]


Terms = tuple[str, ...]


class Glossary(Struct, frozen=True, forbid_unknown_fields=True):
    synonyms: dict[str, Terms] = field(name="sinonimos", default_factory=dict)
    kinds: dict[str, Terms] = field(name="incluye", default_factory=dict)  # a general term and its particular cases
    contrasts: tuple[Terms, ...] = field(name="contrastes", default=())  # terms that students swap
    opposites: tuple[Terms, ...] = field(name="opuestos", default=())  # pairs: each is the other negated
    scales: tuple[Terms, ...] = field(name="escalas", default=())  # pairs: less of one is the other
    filler: Terms = field(name="relleno", default=())  # words that claim nothing

    def extended(self, other: "Glossary") -> "Glossary":
        return Glossary(
            _merged(self.synonyms, other.synonyms),
            _merged(self.kinds, other.kinds),
            self.contrasts + other.contrasts,
            self.opposites + other.opposites,
            self.scales + other.scales,
            self.filler + other.filler,
        )


def _merged(first: dict[str, Terms], second: dict[str, Terms]) -> dict[str, Terms]:
    return first | {term: (*first.get(term, ()), *words) for term, words in second.items()}
