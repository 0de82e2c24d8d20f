"""Blocks say what to show, not how: `ui` and `export` each render them. All text is plain, never markup."""

from collections.abc import Iterator
from difflib import SequenceMatcher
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
    excerpt: bool = False  # show the marked lines alone

    def shows(self, line: int) -> bool:
        return not self.excerpt or line in self.marked_lines


class Output(Struct, frozen=True, tag="output"):
    """What a script printed."""

    text: str
    title: str = "Salida"


class DiffLine(Struct, frozen=True):
    change: Literal["kept", "removed", "added"]
    text: str
    number: int | None  # in the original


class Diff(Struct, frozen=True, tag="diff"):
    before: str
    after: str

    def hunks(self) -> Iterator[list[DiffLine]]:
        """Each run of changed lines, with one line of context."""
        before, after = self.before.splitlines(), self.after.splitlines()
        for hunk in SequenceMatcher(None, before, after, autojunk=False).get_grouped_opcodes(1):
            lines: list[DiffLine] = []
            for change, start, end, new_start, new_end in hunk:
                kept = change == "equal"
                lines += [DiffLine("kept" if kept else "removed", before[n], n + 1) for n in range(start, end)]
                lines += [DiffLine("added", line, None) for line in after[new_start:new_end] if not kept]
            yield lines


class SideBySide(Struct, frozen=True, tag="side_by_side"):
    left: Output
    right: Output


class Image(Struct, frozen=True, tag="image"):
    """A picture in a bank's folder."""

    path: str


Block = Text | Table | Code | Output | Diff | SideBySide | Figure | Image
