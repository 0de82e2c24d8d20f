"""Tells the LaTeX in a text from its prose, its prices and its code."""

import re
from collections.abc import Iterator
from typing import Literal, NamedTuple

_BODY = r"(?:[^\\$]|\\.){1,2000}?"
# As in Pandoc, a lone $ opens before a non-space and closes after one. Neither may touch a word: US$5, $HOME/$USER.
# With spaces inside, it takes a command or a power to be sure.
_PIECES = re.compile(
    r"^```[^\n`]*\n(?P<listing>.*?)\n```$|`[^`\n]+`|\\[\\$]"
    rf"|\\\((?P<round>{_BODY})\\\)|\\\[(?P<square>{_BODY})\\\]|\$\$(?P<double>{_BODY})\$\$"
    rf"|(?<![\w$])\$(?![\s,.;:)])(?P<single>{_BODY})(?<!\s)\$(?![\w$])"
    r"|(?<![\w$])\$ (?P<padded>(?=[^$\n]{0,2000}(?:\\[a-zA-Z]|\^))[^$\n]{1,2000}) \$(?![\w$])",
    re.DOTALL | re.MULTILINE,
)
_PRICE = re.compile(r"[\d.,]+\s[^\\^_=]*?(?:[^\W\d]{2}|\b[aoy] \d)[^\\^_=]*")  # «$5 por hora, o sea 40$»


class Piece(NamedTuple):
    kind: Literal["prose", "inline", "display", "listing"]
    body: str  # without its delimiters
    written: str


def pieces(text: str) -> Iterator[Piece]:
    done = 0
    for found in _PIECES.finditer(text):
        if piece := _piece(found):
            yield Piece("prose", text[done : found.start()], text[done : found.start()])
            yield piece
            done = found.end()
    yield Piece("prose", text[done:], text[done:])


def _piece(found: re.Match[str]) -> Piece | None:
    if not (name := found.lastgroup):
        return None
    body = found[name]
    if name == "listing":
        return Piece("listing", body, found[0])
    braces = re.sub(r"\\.", "", body)
    if braces.count("{") != braces.count("}") or not re.search(r"[\w\\+<>=*-]", body):
        return None
    if name in ("single", "double") and _PRICE.fullmatch(body):
        return None
    return Piece("inline" if name in ("round", "single", "padded") else "display", body, found[0])
