"""The result of grading."""

from typing import Literal

from msgspec import Struct

Mark = Literal["correcta", "parcial", "incorrecta"]
State = Literal["correcta", "parcial", "incorrecta", "dudosa", "ilegible"]
Reason = Literal[
    "veredicto",
    "sin-justificar",
    "repite",
    "nada-que-corregir",
    "igual-a-un-ejemplo",
    "ejemplos",
    "frases",
    "poco-probable",
    "banco-sin-umbral",
    "sin-ejemplos",
]
FULL = 0.999  # a share of the marks above this is all of them


class IdeaMatch(Struct, frozen=True):
    """Whether an idea of the rubric was found, and the student's words that earned it."""

    idea: str
    found: bool
    words: str = ""


class PartGrade(Struct, frozen=True, kw_only=True):
    name: str
    state: State
    score: float = 0.0  # from 0 to 1; 0 while `dudosa` or `ilegible`
    guess: Mark | None = None  # only when `dudosa`
    reason: Reason | None = None  # why a written answer got its state
    read: str | None = None  # what was understood
    mistake: str | None = None
    message: str = ""
    ideas: tuple[IdeaMatch, ...] = ()  # one per idea of the rubric, in order

    @property
    def mark(self) -> Mark:
        return mark_for(self.score)

    @property
    def suggested(self) -> State | None:
        return self.guess if self.state == "dudosa" else self.state


class Grade(Struct, frozen=True):
    state: State
    suggested: State | None
    score: float
    parts: tuple[PartGrade, ...]


def mark_for(score: float) -> Mark:
    return "correcta" if score > FULL else "parcial" if score > 0 else "incorrecta"
