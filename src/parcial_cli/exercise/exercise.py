"""One question with its numbers drawn: what drills, exams, `ver`, `corregir` and the exports all work on."""

from msgspec import Struct, field

from parcial_cli.exercise.blocks import Block
from parcial_cli.exercise.parts import Part

SEEDS = 100_000  # a seed that nobody chose is under this


class Content(Struct, frozen=True, kw_only=True):
    """What a kind of question, a calculation or a figure generator produces from a seed."""

    statement: tuple[Block, ...]
    parts: tuple[Part, ...]
    solution: tuple[Block, ...]
    hints: tuple[str, ...] = ()  # from the vaguest to the most telling


class Exercise(Content, frozen=True, kw_only=True):
    bank: str
    id: str
    topic: str
    kind: str
    seed: int
    tags: tuple[str, ...] = ()
    source: str = ""  # such as "Práctica oficial, ejercicio 4 (reconstruido)"
    demo: str | None = field(name="model", default=None)  # shows this idea; stored exams fix the key
