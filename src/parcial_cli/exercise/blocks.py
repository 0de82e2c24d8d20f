"""Blocks say what to show, not how: `ui` and `export` each render them. All text is plain, never markup."""

from typing import Literal

from msgspec import Struct

from parcial_cli.exercise.figure import Figure


class Text(Struct, frozen=True, tag="text"):
    """A paragraph; a newline is a line break."""

    text: str
    role: Literal["body", "heading", "math", "result", "note"] = "body"


class Table(Struct, frozen=True, tag="table"):
    header: tuple[str, ...]
    rows: tuple[tuple[str, ...], ...]


class Code(Struct, frozen=True, tag="code"):
    """Python source, shown numbered and character for character."""

    source: str
    marked_lines: tuple[int, ...] = ()


class Output(Struct, frozen=True, tag="output"):
    """What a script printed."""

    text: str
    title: str = "Salida"


class Diff(Struct, frozen=True, tag="diff"):
    before: str
    after: str


class SideBySide(Struct, frozen=True, tag="side_by_side"):
    left: Output
    right: Output


Block = Text | Table | Code | Output | Diff | SideBySide | Figure
