"""Changes every text of a bank's value; above all, its LaTeX into what a terminal or a page can show."""

import re
from collections.abc import Callable
from typing import Any, TypeVar, cast

from msgspec import Struct
from msgspec.structs import asdict, replace

from parcial_cli.exercise.blocks import Code, Diff, Image, Output
from parcial_cli.exercise.figure import Figure
from parcial_cli.exercise.parts import EvidencePart

_T = TypeVar("_T")
_GAP = "\0"  # beside a displayed formula: a space, if a word would touch it
_VERBATIM = (Code, Diff, Output, EvidencePart, Figure, Image)


def without_latex(value: _T) -> _T:
    """The same exercise, sheet or lesson, with the formulas of every text but its code as plain text."""
    return map_texts(_plain, value, verbatim=_VERBATIM)


def map_texts(change: Callable[[str], str], value: _T, verbatim: tuple[type[Struct], ...] = ()) -> _T:
    """`value` with every text in it changed, however deep. Keys stay as they are, and so do `verbatim` structs."""

    def changed(item: Any) -> Any:
        match item:
            case str():
                return change(item)
            case tuple() | list():
                return type(item)(map(changed, item))
            case dict():
                return {key: changed(each) for key, each in item.items()}
            case Struct() if not isinstance(item, verbatim):
                return replace(item, **changed(asdict(item)))
            case _:
                return item

    return cast(_T, changed(value))


def _plain(text: str) -> str:
    if not ("$" in text or "\\" in text or "```" in text):
        return text
    from parcial_cli.notation.latex import pieces

    shown = "".join(_shown(*piece) for piece in pieces(text))
    return re.sub(rf"(?<=\S){_GAP}(?=[^\s.,;:?)])", " ", shown).replace(_GAP, "")


def _shown(kind: str, body: str, written: str) -> str:
    if kind in ("prose", "listing"):
        return body
    from parcial_cli.notation.latex_text import formula_text

    if (text := formula_text(body)) is None:
        return written
    return f"{_GAP}{text}{_GAP}" if kind == "display" else text
