"""Paints each kind of layer inside a plot's box."""

import math
from collections.abc import Iterator, Sequence
from itertools import pairwise

from parcial_cli.exercise.figure import Bars, Label, Layer, Line, Point, Points, Regions, Rule
from parcial_cli.plotting.layout import back_to_front
from parcial_cli.plotting.scales import Scale
from parcial_cli.plotting.terminal import palette
from parcial_cli.plotting.terminal.canvas import Canvas
from parcial_cli.plotting.terminal.regions import paint_regions

_EIGHTHS = " ▁▂▃▄▅▆▇█"
_ARROWHEADS = "→↗↑↖←↙↓↘"
_DASH = 2  # dots drawn, then as many left out

_Dot = tuple[int, int]


def line_glyph(line: Line, layers: Sequence[Layer]) -> str:
    """What tells a curve from the others without colour; nothing when its stroke already does."""
    if line.letter:
        return line.letter
    has_rival = any(
        isinstance(other, Line) and other.label and other.group != line.group and other.dashed == line.dashed
        for other in layers
    )
    return palette.marker(line.group) if line.marked or (line.label and has_rival) else ""


def rule_glyph(rule: Rule) -> str:
    glyphs = "┊╎┇╏" if rule.axis == "x" else "┈╌┅╍"
    return glyphs[0 if rule.group is None else 1 + rule.group % 3]


def paint(layers: Sequence[Layer], x: Scale, y: Scale, tinted: bool) -> Canvas:
    painter = _Painter(x, y)
    lines = [layer for layer in layers if isinstance(layer, Line)]
    for layer in back_to_front(layers):
        match layer:
            case Regions():
                paint_regions(painter.canvas, layer, x, y, tinted)
            case Rule():
                painter.rule(layer)
            case Bars():
                painter.bars(layer)
            case Line():
                painter.stroke(layer)
                if layer is lines[-1]:  # a cell holds one glyph, so marks wait for the last stroke
                    painter.mark_lines()
            case Points():
                painter.points(layer)
            case Label():
                painter.label(layer)
    return painter.canvas


class _Painter:
    def __init__(self, x: Scale, y: Scale) -> None:
        self.x, self.y = x, y
        self.canvas = Canvas(x.cells, y.cells)
        self.strokes: list[tuple[Line, list[_Dot]]] = []  # each line drawn, and the dots it went through

    def cell(self, point: Point) -> tuple[int, int]:
        return self.x.cell(point[0]), self.y.cells - 1 - self.y.cell(point[1])

    def points(self, layer: Points) -> None:
        glyph, bold = palette.marker(layer.group, layer.emphasis), layer.emphasis in ("error", "centre")
        ink = palette.MUTED if layer.group is None and layer.emphasis == "faint" else palette.ink_of(layer.group)
        for point in layer.points:
            self.canvas.write(*self.cell(point), glyph, ink, bold=bold)

    def label(self, layer: Label) -> None:
        column, row = self.cell(layer.point)
        if self.canvas.holds(column, row):
            self.canvas.centre(column + 0.5, row, layer.text, palette.ink_of(layer.group), bold=True)

    def rule(self, layer: Rule) -> None:
        ink = palette.stroke_ink(layer.group)
        column, row = self.cell((layer.at, layer.at))
        if layer.axis == "y":
            self.canvas.write(0, row, rule_glyph(layer) * self.canvas.width, ink)
        else:
            for row in range(self.canvas.height):
                self.canvas.write(column, row, rule_glyph(layer), ink)

    def bars(self, layer: Bars) -> None:
        base = 0 if self.y.log else min(max(self.y.cell(0), 0), self.y.cells - 1)
        ink = palette.stroke_ink(layer.group)
        for centre, height in layer.points:
            if not height:
                continue
            sides = [self.x.position(centre + side * layer.width / 2) for side in (-1, 1)]
            across = min(max(1, round(sides[1] - sides[0])), 2 * self.x.cells)
            left = math.floor(self.x.position(centre) - across / 2 + 0.5)
            top = min(max(self.y.position(height), 0), self.y.cells)
            for level in range(min(base, int(top)), max(base, int(top)) + 1):
                glyph = _bar_glyph(layer.group, min(top - level, 1) if height > 0 else 1, level == base and height > 0)
                self.canvas.write(left, self.y.cells - 1 - level, glyph.strip() * across, ink)

    def stroke(self, line: Line) -> None:
        width, height = 2 * self.x.cells, 4 * self.y.cells
        corners = [(2 * self.x.position(x), height - 4 * self.y.position(y)) for x, y in line.points]
        ends = pairwise(corners * 2 if len(corners) == 1 else corners)
        dots = dict.fromkeys(dot for start, end in ends for dot in _dots_between(start, end, width, height))
        for count, (x, y) in enumerate(dots):
            if not line.dashed or count // _DASH % 2 == 0:
                self.canvas.dot(x, y, palette.stroke_ink(line.group))
        self.strokes.append((line, list(dots)))

    def mark_lines(self) -> None:
        lines = [line for line, _ in self.strokes]
        for turn, (line, path) in enumerate(self.strokes):
            glyph, ink = line_glyph(line, lines), palette.ink_of(line.group)
            # Each curve's marks start at another phase, so that overlapping curves all show.
            cells = map(self.cell, line.points) if line.marked else _spaced_cells(path, (turn + 0.5) / len(lines))
            for column, row in cells:
                self.canvas.write(column, row, glyph, ink, bold=bool(line.letter))
            if line.arrow and len(line.points) > 1:
                self._arrowhead(line, ink)

    def _arrowhead(self, line: Line, ink: int) -> None:
        (x0, y0), (x1, y1) = ((self.x.position(x), 2 * self.y.position(y)) for x, y in line.points[-2:])
        head = _ARROWHEADS[round(math.atan2(y1 - y0, x1 - x0) / (math.pi / 4)) % 8]
        self.canvas.write(*self.cell(line.points[-1]), head, ink, bold=True)


def _spaced_cells(path: list[_Dot], phase: float) -> Iterator[tuple[int, int]]:
    """Where to mark a curve: by preference where it runs through the middle of a cell, so as not to dent it."""
    every = max(16, len(path) // 6)
    for start in range(min(int(phase * every), len(path) // 2), len(path), every):
        x, y = min(path[start : start + every // 3], key=lambda dot: dot[1] % 4 in (0, 3))
        yield x // 2, y // 4


def _bar_glyph(group: int | None, filled: float, on_zero: bool) -> str:
    """Only the solid fill comes in fractions of a cell. Zero is half way up its cell, so a bar starts there."""
    if group != 0:
        return palette.fill(group) if filled >= 0.5 else " "
    if on_zero:
        return "▀" if filled > 0.75 else "─"
    return _EIGHTHS[round(filled * 8)]


def _dots_between(start: Point, end: Point, width: int, height: int) -> Iterator[_Dot]:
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
