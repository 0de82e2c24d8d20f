"""A question as a reader finds it, before it is known whether a bank can hold it."""

import re
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

BLANK = "_____"  # stands for a gap in a statement
# Stands for a picture inside a text, until its file is found.
PICTURE_OPENS, PICTURE_CLOSES = "\ufdd0", "\ufdd1"

DraftKind = Literal["choice", "verdict", "number", "short", "card", "pairs"]


class Unusable(Exception):
    """Why a question cannot be imported, in Spanish."""


class Remark(NamedTuple):
    """Something that did not carry over as it was."""

    line: int
    message: str
    skipped: bool = True  # the whole question


class DraftAnswer(NamedTuple):
    text: str
    percent: float = 100
    feedback: str = ""
    tolerance: str | None = None  # of a number
    partner: str = ""  # of a pair

    @property
    def is_right(self) -> bool:
        return self.percent >= 100


@dataclass
class Draft:
    line: int
    kind: DraftKind
    statement: str
    answers: list[DraftAnswer] = field(default_factory=list)
    explanations: list[str] = field(default_factory=list)
    hints: list[str] = field(default_factory=list)
    name: str = ""
    identity: str = ""  # the other tool's own id
    piece: str = ""  # which gap or pair, when one question becomes several
    category: tuple[str, ...] = ()
    tags: list[str] = field(default_factory=list)
    shuffled: bool = True
    single: bool = False  # only one option may be ticked
    verdict: bool | None = None  # of a true/false, which has no answers
    reason: str = ""  # the justification that it asks for
    files: dict[str, bytes] = field(default_factory=dict)
    losses: list[str] = field(default_factory=list)

    @property
    def label(self) -> str:
        """What the other tool knows it by."""
        return self.identity or self.name


def moodle_category(path: str) -> tuple[str, ...]:
    """`$course$/top/Redes/A//B` names «Redes» and «A/B»."""
    names = (name.replace("\0", "/").strip() for name in path.replace("//", "\0").split("/"))
    return tuple(name for name in names if name not in ("", "top") and not name[0] == "$" == name[-1])


def weighed(answer: str, default: float) -> tuple[float, str]:
    """The percent that Moodle's `%50%texto` opens with, and the rest."""
    if weight := re.match(r"\s*%(-?[0-9]+(?:[.,][0-9]*)?)%", answer):
        return float(weight[1].replace(",", ".")), answer[weight.end() :]
    return default, answer
