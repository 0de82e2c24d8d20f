"""One legend for all the panels of a figure."""

from collections.abc import Sequence
from typing import assert_never

from parcial_cli.exercise.figure import Bars, Grid, Line, Panel, Plot, Points, Rule
from parcial_cli.plotting.layout import Swatch, Symbol, legend_entries
from parcial_cli.plotting.terminal import look
from parcial_cli.plotting.terminal.canvas import Canvas, Mark, shortened
from parcial_cli.plotting.terminal.layers import line_glyph, rule_glyph

_GAP = 3


def draw_legend(panels: Sequence[Panel], width: int, tinted: bool) -> Canvas:
    lines: list[list[Mark]] = []
    for label, samples in legend_entries(panels, lambda panel, symbol: _sample(panel, symbol, tinted)).items():
        entry = [mark for sample in samples for mark in sample]
        entry += map(Mark, shortened(f" {label}", width - len(entry)))
        if lines and len(lines[-1]) + _GAP + len(entry) <= width:
            lines[-1] += [Mark()] * _GAP + entry
        else:
            lines.append(entry[:width])
    canvas = Canvas(max(map(len, lines), default=0), len(lines))
    for row, line in zip(canvas.rows, lines, strict=True):
        row[: len(line)] = line
    return canvas


def _marks(glyphs: str, group: int | None, tint: int | None = None) -> list[Mark]:
    return [Mark(glyph, look.stroke_ink(group), tint) for glyph in glyphs]


def _sample(panel: Panel, symbol: Symbol, tinted: bool) -> list[Mark]:
    match symbol:
        case Points(group=group):
            return [Mark(look.marker(group, symbol.emphasis), look.ink_of(group))]
        case Line(group=group):
            stroke, layers = "⠂" if symbol.dashed else "⠒", panel.layers if isinstance(panel, Plot) else ()
            return _marks(stroke + (line_glyph(symbol, layers) or stroke) + stroke, group)
        case Bars(group=group):
            return _marks(look.fill(group) * 2, group)
        case Rule(group=group):
            return _marks(rule_glyph(symbol) * (1 if symbol.axis == "x" else 3), group)
        case Swatch(group=group) if isinstance(panel, Grid):
            written = any(cell.text for row in panel.rows for cell in row if cell.group == group)
            return _marks("  ", group, group) if written and tinted else _marks(look.fill(group) * 2, group)
        case Swatch(group=group):
            shade = look.shade(group)
            return [Mark(shade, group, group, wash=True)] * 2 if tinted else _marks(shade.strip() * 2, group)
        case _:
            assert_never(symbol)
