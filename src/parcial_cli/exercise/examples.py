"""Labelled answers to a written part, with the YAML keys that authors write, and all else it is graded against."""

from collections.abc import Callable
from typing import Annotated

from msgspec import Meta, Struct, field

from parcial_cli.exercise.parts import TextPart
from parcial_cli.exercise.rubric import Glossary

MOST_EXAMPLES = 200  # of each mark, in one part


class Example(Struct, frozen=True, forbid_unknown_fields=True):
    text: str = field(name="texto")
    ideas: tuple[Annotated[int, Meta(ge=1)], ...] = ()  # of a partial one: those it holds, from 1
    misconception: str = field(name="error", default="")  # of a wrong one


Answers = Annotated[tuple[str | Example, ...], Meta(max_length=MOST_EXAMPLES)]


class Examples(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    right: Answers = field(name="correctas", default=())
    partial: Answers = field(name="parciales", default=())
    wrong: Answers = field(name="incorrectas", default=())

    def __add__(self, other: "Examples") -> "Examples":
        return Examples(
            right=self.right + other.right, partial=self.partial + other.partial, wrong=self.wrong + other.wrong
        )

    def __len__(self) -> int:
        return len(self.right) + len(self.partial) + len(self.wrong)


class Thresholds(Struct, frozen=True):
    """How probable each mark must be to be given without asking; above 1, it never is."""

    right: float = 2.0
    partial: float = 2.0
    wrong: float = 2.0


class Calibration(Struct, frozen=True):
    """What a bank's own examples showed."""

    thresholds: Thresholds = Thresholds()
    adjustment: tuple[tuple[float, ...], ...] = ()  # added to the log-odds: a row an input, a column a mark


class Reference(Struct, frozen=True):
    glossary: Glossary = Glossary()
    examples: Examples = Examples()
    hints: tuple[str, ...] = ()
    calibration: Calibration = Calibration()


ReferenceSource = Callable[[TextPart], Reference]  # called only for a written answer, since loading one takes time


def no_reference(part: TextPart) -> Reference:
    return Reference()
