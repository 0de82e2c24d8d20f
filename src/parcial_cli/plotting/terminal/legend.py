"""One legend for all the panels of a figure."""

from collections.abc import Sequence

from parcial_cli.exercise.figure import Bars, Line, Panel, Plot, Points, Rule
from parcial_cli.plotting.layout import Swatch, Symbol, legend_entries
from parcial_cli.plotting.terminal import palette
from parcial_cli.plotting.terminal.canvas import Canvas, Mark, shortened
from parcial_cli.plotting.terminal.layers import line_glyph, rule_glyph

_GAP = 3


def draw_legend(panels: Sequence[Panel], width: int, tinted: bool) -> Canvas:
    lines: list[list[Mark]] = []
    for label, samples in legend_entries(panels, lambda plot, symbol: _sample(plot, symbol, tinted)).items():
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


def _marks(glyphs: str, group: int | None) -> list[Mark]:
    return [Mark(glyph, palette.stroke_ink(group)) for glyph in glyphs]


def _sample(plot: Plot, symbol: Symbol, tinted: bool) -> list[Mark]:
    match symbol:
        case Points(group=group):
            return [Mark(palette.marker(group, symbol.emphasis), palette.ink_of(group))]
        case Line(group=group):
            stroke = "⠂" if symbol.dashed else "⠒"
            return _marks(stroke + (line_glyph(symbol, plot.layers) or stroke) + stroke, group)
        case Bars(group=group):
            return _marks(palette.fill(group) * 2, group)
        case Rule(group=group):
            return _marks(rule_glyph(symbol) * (1 if symbol.axis == "x" else 3), group)
        case Swatch(group=group):
            shade = palette.shade(group)
            return [Mark(shade, group, group, wash=True)] * 2 if tinted else _marks(shade.strip() * 2, group)
