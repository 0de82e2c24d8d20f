"""A rectangle of character cells, with 2×4 braille dots in each for curves."""

from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from rich.segment import Segment

from parcial_cli.plotting.terminal import palette

_BRAILLE = 0x2800
_DOT_BITS = ((0x01, 0x08), (0x02, 0x10), (0x04, 0x20), (0x40, 0x80))


class Mark(NamedTuple):
    glyph: str = " "
    ink: int = palette.PLAIN
    tint: int | None = None  # the group whose colour is the background
    bold: bool = False
    wash: bool = False  # the ink is a tint too


_BLANK = Mark()


def shortened(text: str, width: int) -> str:
    return text if len(text) <= width else text[: max(width - 1, 0)] + "…"[:width]


class Canvas:
    """Row 0 is at the top. Whatever is drawn outside is dropped."""

    def __init__(self, width: int, height: int) -> None:
        self.width, self.height = width, height
        self.rows = [[_BLANK] * width for _ in range(height)]

    def holds(self, column: int, row: int) -> bool:
        return 0 <= column < self.width and 0 <= row < self.height

    def write(self, column: int, row: int, text: str, ink: int = palette.PLAIN, *, bold: bool = False) -> None:
        """Write over what is there, keeping its background."""
        for at, glyph in enumerate(text, column):
            if self.holds(at, row):
                self.rows[row][at] = Mark(glyph, ink, self.rows[row][at].tint, bold)

    def centre(self, middle: float, row: int, text: str, ink: int = palette.PLAIN, *, bold: bool = False) -> None:
        """Write around `middle`, moved inwards if it would stick out."""
        text = shortened(text, self.width)
        self.write(max(0, min(int(middle - len(text) / 2 + 0.5), self.width - len(text))), row, text, ink, bold=bold)

    def dot(self, x: int, y: int, ink: int) -> None:
        column, row = x // 2, y // 4
        if self.holds(column, row):
            under = self.rows[row][column]
            code = ord(under.glyph) if ord(under.glyph) & ~0xFF == _BRAILLE else _BRAILLE
            self.rows[row][column] = Mark(chr(code | _DOT_BITS[y % 4][x % 2]), ink, under.tint)

    def paste(self, other: "Canvas", column: int, row: int) -> None:
        for target, source in zip(self.rows[row:], other.rows, strict=False):
            shown = source[: max(self.width - column, 0)]
            target[column : column + len(shown)] = shown

    def segments(self) -> Iterator[Segment]:
        for row in self.rows:
            end = len(row)
            while end and row[end - 1] == _BLANK:
                end -= 1
            for appearance, run in groupby(row[:end], key=lambda mark: mark[1:]):
                yield Segment("".join(mark.glyph for mark in run), palette.style(*appearance))
            yield Segment.line()
