"""Turns the LaTeX of a bank's texts into what a terminal or a page can show."""

import re
from typing import Any, TypeVar

from msgspec import Struct
from msgspec.structs import asdict, replace

from parcial_cli.exercise.blocks import Code, Diff, Image, Output
from parcial_cli.exercise.figure import Figure
from parcial_cli.exercise.parts import EvidencePart

_T = TypeVar("_T")
_GAP = "\0"  # beside a displayed formula: a space, if a word would touch it
_VERBATIM = (Code, Diff, Output, EvidencePart, Figure, Image)


def readable(value: _T) -> _T:
    """The same exercise, sheet or lesson, with every text but its code made readable."""
    converted: Any = value
    if isinstance(value, str) and ("$" in value or "\\" in value or "```" in value):
        from parcial_cli.notation.latex import pieces

        converted = "".join(_shown(*piece) for piece in pieces(value))
        converted = re.sub(rf"(?<=\S){_GAP}(?=[^\s.,;:?)])", " ", converted).replace(_GAP, "")
    elif isinstance(value, tuple):
        converted = tuple(map(readable, value))
    elif isinstance(value, Struct) and not isinstance(value, _VERBATIM):
        changes = {name: new for name, old in asdict(value).items() if (new := readable(old)) != old}
        converted = replace(value, **changes) if changes else value
    result: _T = converted
    return result


def _shown(kind: str, body: str, written: str) -> str:
    if kind in ("prose", "listing"):
        return body
    from parcial_cli.notation.latex_text import formula_text

    text = formula_text(body)
    return written if text is None else f"{_GAP}{text}{_GAP}" if kind == "display" else text
