"""Paints each kind of layer inside a plot's box."""

import math
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import assert_never

from parcial_cli.exercise.figure import Bars, Label, Layer, Line, Point, Points, Regions, Rule
from parcial_cli.plotting.layout import Scale, back_to_front
from parcial_cli.plotting.terminal import look
from parcial_cli.plotting.terminal.canvas import Canvas, Mark, shortened

_EIGHTHS = " ▁▂▃▄▅▆▇█"
_QUADRANTS = " ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█"  # bits: top left, top right, bottom left, bottom right
_ARROWHEADS = "→↗↑↖←↙↓↘"
_DASH = 2  # dots drawn, then as many left out


def line_glyph(line: Line, layers: Sequence[Layer]) -> str:
    """What tells a curve from the others without colour; nothing when its stroke already does."""
    if line.letter:
        return line.letter
    has_rival = any(
        isinstance(other, Line) and other.label and other.group != line.group and other.dashed == line.dashed
        for other in layers
    )
    return look.marker(line.group) if line.marked or (line.label and has_rival) else ""


def rule_glyph(rule: Rule) -> str:
    glyphs = "┊╎┇╏" if rule.axis == "x" else "┈╌┅╍"
    return glyphs[0 if rule.group is None else 1 + rule.group % 3]


def paint(layers: Sequence[Layer], x: Scale, y: Scale, tinted: bool) -> Canvas:
    painter = _Painter(x, y)
    lines = [layer for layer in layers if isinstance(layer, Line)]
    paths = []
    for layer in back_to_front(layers):
        match layer:
            case Regions():
                painter.regions(layer, tinted)
            case Rule():
                painter.rule(layer)
            case Bars():
                painter.bars(layer)
            case Line():
                paths.append(painter.stroke(layer))
                if len(paths) == len(lines):  # a cell holds one glyph, so marks wait for the last stroke
                    for turn, (line, path) in enumerate(zip(lines, paths, strict=True)):
                        painter.mark_line(line, path, line_glyph(line, lines), (turn + 0.5) / len(lines))
            case Points():
                painter.points(layer)
            case Label():
                painter.label(layer)
            case _:
                assert_never(layer)
    return painter.canvas


class _Painter:
    def __init__(self, x: Scale, y: Scale) -> None:
        self.x, self.y = x, y
        self.canvas = Canvas(x.cells, y.cells)

    def cell(self, point: Point) -> tuple[int, int]:
        return self.x.cell(point[0]), self.y.cells - 1 - self.y.cell(point[1])

    def points(self, layer: Points) -> None:
        glyph, bold = look.marker(layer.group, layer.emphasis), layer.emphasis in ("error", "centre")
        ink = look.MUTED if layer.group is None and layer.emphasis == "faint" else look.ink_of(layer.group)
        for point in layer.points:
            self.canvas.write(*self.cell(point), glyph, ink, bold=bold)

    def label(self, layer: Label) -> None:
        column, row = self.cell(layer.point)
        if not self.canvas.holds(column, row):
            return
        text = shortened(layer.text, self.canvas.width)
        middle = column + 0.5
        if layer.anchor == "start":
            reach = 1.5 + len(text) / 2
            middle += reach if column + 2 + len(text) <= self.canvas.width else -reach
        self.canvas.centre(middle, row, text, look.ink_of(layer.group), bold=True)

    def rule(self, layer: Rule) -> None:
        ink = look.stroke_ink(layer.group)
        column, row = self.cell((layer.at, layer.at))
        if layer.axis == "y":
            self.canvas.write(0, row, rule_glyph(layer) * self.canvas.width, ink)
        else:
            for row in range(self.canvas.height):
                self.canvas.write(column, row, rule_glyph(layer), ink)

    def bars(self, layer: Bars) -> None:
        base = 0 if self.y.log else min(max(self.y.cell(0), 0), self.y.cells - 1)
        for centre, height in layer.points:
            sides = [self.x.position(centre + side * layer.width / 2) for side in (-1, 1)]
            across = min(max(1, round(sides[1] - sides[0])), 2 * self.x.cells)
            left = math.floor(self.x.position(centre) - across / 2 + 0.5)
            top = min(max(self.y.position(height), 0), self.y.cells)
            ink = look.stroke_ink(layer.group)
            for level in range(min(base, int(top)), max(base, int(top)) + 1) if height else ():
                glyph = _bar_glyph(layer.group, min(top - level, 1) if height > 0 else 1, level == base and height > 0)
                self.canvas.write(left, self.y.cells - 1 - level, glyph.strip() * across, ink)

    def regions(self, layer: Regions, tinted: bool) -> None:
        def pixels(scale: Scale, span: tuple[float, float], count: int, parts: int = 2) -> list[int]:
            """The raster's pixel at each of a cell's `parts`."""
            values = (scale.value((part + 0.5) / parts) for part in range(parts * scale.cells))
            shares = ((value - span[0]) / (span[1] - span[0]) for value in values)
            return [min(max(int(share * count), 0), count - 1) for share in shares]

        across = pixels(self.x, layer.x, len(layer.rows[0]))
        down = [layer.rows[-1 - pixel] for pixel in reversed(pixels(self.y, layer.y, len(layer.rows)))]
        for row, (upper, lower) in enumerate(zip(down[::2], down[1::2], strict=True)):
            self.canvas.rows[row] = [
                _region_mark(upper[left] + upper[right] + lower[left] + lower[right], tinted)
                for left, right in zip(across[::2], across[1::2], strict=True)
            ]
        if not tinted:  # a point hides its cell's shade, so the shade alone leaves the boundary to be guessed
            self._outline(
                [layer.rows[-1 - pixel] for pixel in reversed(pixels(self.y, layer.y, len(layer.rows), 4))], across
            )

    def _outline(self, down: Sequence[str], across: Sequence[int]) -> None:
        dots = ["".join(row[pixel] for pixel in across) for row in down]
        for y, (row, below) in enumerate(zip(dots, [*dots[1:], dots[-1]], strict=True)):
            for x, (group, right, under) in enumerate(zip(row, row[1:] + row[-1], below, strict=True)):
                if not group == right == under:
                    self.canvas.dot(x, y, look.PLAIN)

    def stroke(self, line: Line) -> list[tuple[int, int]]:
        """Draw a line, and return the dots it went through."""
        width, height = 2 * self.x.cells, 4 * self.y.cells
        corners = [(2 * self.x.position(x), height - 4 * self.y.position(y)) for x, y in line.points]
        ends = pairwise(corners * 2 if len(corners) == 1 else corners)
        dots = dict.fromkeys(dot for start, end in ends for dot in _dots_between(start, end, width, height))
        for count, (x, y) in enumerate(dots):
            if not line.dashed or count // _DASH % 2 == 0:
                self.canvas.dot(x, y, look.stroke_ink(line.group))
        return list(dots)

    def mark_line(self, line: Line, path: list[tuple[int, int]], glyph: str, phase: float) -> None:
        """`phase` staggers the marks of different curves, so that overlapping ones both show."""
        ink = look.ink_of(line.group)
        cells = map(self.cell, line.points) if line.marked else _spaced_cells(path, phase)
        for column, row in cells:
            self.canvas.write(column, row, glyph, ink, bold=bool(line.letter))
        if line.arrow and len(line.points) > 1:
            (x0, y0), (x1, y1) = ((self.x.position(x), 2 * self.y.position(y)) for x, y in line.points[-2:])
            head = _ARROWHEADS[round(math.atan2(y1 - y0, x1 - x0) / (math.pi / 4)) % 8]
            self.canvas.write(*self.cell(line.points[-1]), head, ink, bold=True)


def _spaced_cells(path: list[tuple[int, int]], phase: float) -> Iterator[tuple[int, int]]:
    """Where to mark a curve: by preference where it runs through the middle of a cell, so as not to dent it."""
    every = max(16, len(path) // 6)
    for start in range(min(int(phase * every), len(path) // 2), len(path), every):
        x, y = min(path[start : start + every // 3], key=lambda dot: dot[1] % 4 in (0, 3))
        yield x // 2, y // 4


def _bar_glyph(group: int | None, filled: float, on_zero: bool) -> str:
    """Only the solid fill comes in fractions of a cell. Zero is half way up its cell, so a bar starts there."""
    if group != 0:
        return look.fill(group) if filled >= 0.5 else " "
    if on_zero:
        return "▀" if filled > 0.75 else "─"
    return _EIGHTHS[round(filled * 8)]


def _region_mark(quarters: str, tinted: bool) -> Mark:
    main = max(sorted(quarters, reverse=True), key=quarters.count)
    group = int(main)
    if not tinted:
        return Mark(look.shade(group), group)
    others = quarters.replace(main, "")
    if not others:
        # The shade is invisible on its own tint, but survives copying the text.
        return Mark(look.shade(group), group, group, wash=True)
    edge = sum(1 << corner for corner, digit in enumerate(quarters) if digit != main)
    return Mark(_QUADRANTS[edge], int(others[0]), group, wash=True)


def _dots_between(start: Point, end: Point, width: int, height: int) -> Iterator[tuple[int, int]]:
    """The dots of the part of a segment that is inside the box (Liang–Barsky clipping)."""
    enter, leave = 0.0, 1.0
    dx, dy = end[0] - start[0], end[1] - start[1]
    for origin, change, size in ((start[0], dx, width), (start[1], dy, height)):
        if change:
            near, far = sorted((-origin / change, (size - 0.01 - origin) / change))
            enter, leave = max(enter, near), min(leave, far)
        elif not 0 <= origin < size:
            return
    if enter > leave:
        return
    steps = min(max(1, math.ceil(max(abs(dx), abs(dy)) * (leave - enter))), width + height)
    for step in range(steps + 1):
        along = enter + (leave - enter) * step / steps
        yield int(start[0] + along * dx), int(start[1] + along * dy)
