"""A question as a reader finds it, before it is known whether a bank can hold it."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

GAP = "_____"
# Stands for a picture inside a text, until the writer finds its file.
PICTURE_OPENS, PICTURE_CLOSES = "\ufdd0", "\ufdd1"

Kind = Literal["choice", "verdict", "number", "short", "card", "pairs"]


class Unusable(Exception):
    """Why a question cannot be imported, in Spanish."""


class Remark(NamedTuple):
    """Something that did not carry over as it was."""

    line: int
    message: str
    skipped: bool = True  # the whole question


class Answer(NamedTuple):
    text: str
    percent: float = 100
    feedback: str = ""
    tolerance: str | None = None  # of a number
    partner: str = ""  # of a pair


@dataclass
class Draft:
    line: int
    kind: Kind
    statement: str
    answers: list[Answer] = field(default_factory=list)  # a verdict has one: «true» or «false»
    explanations: list[str] = field(default_factory=list)
    hints: list[str] = field(default_factory=list)
    name: str = ""
    identity: str = ""  # the other tool's own id
    piece: str = ""  # which gap or pair, when one question becomes several
    category: tuple[str, ...] = ()
    tags: list[str] = field(default_factory=list)
    shuffled: bool = True
    single: bool = False  # only one option may be ticked
    reason: str = ""  # the justification that a verdict asks for
    files: dict[str, bytes] = field(default_factory=dict)
    losses: list[str] = field(default_factory=list)


def moodle_category(path: str) -> tuple[str, ...]:
    """`$course$/top/Redes/A//B` names «Redes» and «A/B»."""
    names = (name.replace("\0", "/").strip() for name in path.replace("//", "\0").split("/"))
    return tuple(name for name in names if name not in ("", "top") and not name[0] == "$" == name[-1])
