"""What calculations and formulas share: the wrong answers that their author foresees."""

from collections.abc import Iterable

from msgspec import Struct, field


class DeclaredMistake(Struct, frozen=True, forbid_unknown_fields=True):
    name: str = field(name="error")
    answer: str = field(name="respuesta")
    explanation: str = field(name="explicacion", default="")
    convention: bool = field(name="convencion", default=False)

    @property
    def message(self) -> str:
        return self.explanation or f"{self.name[:1].upper()}{self.name[1:]}."


def keyed_answers(answer: str, mistakes: Iterable[DeclaredMistake]) -> list[tuple[str, str]]:
    """The right one and the wrong ones, each after the YAML key that it is under."""
    return [("respuesta", answer), *(("errores", mistake.answer) for mistake in mistakes)]
