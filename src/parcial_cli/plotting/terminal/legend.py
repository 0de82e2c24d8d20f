"""One legend for all the panels of a figure."""

from collections.abc import Iterator, Sequence

from parcial_cli.exercise.figure import Bars, Grid, Line, Panel, Plot, Points, Regions, Rule
from parcial_cli.plotting.terminal import look
from parcial_cli.plotting.terminal.canvas import Canvas, Mark, shortened
from parcial_cli.plotting.terminal.layers import line_glyph, rule_glyph

_GAP = 3

Sample = tuple[Mark, ...]


def draw_legend(panels: Sequence[Panel], width: int, tinted: bool) -> Canvas:
    entries: dict[str, dict[Sample, None]] = {}
    for panel in panels:
        for label, sample in _samples(panel, tinted):
            if label:
                entries.setdefault(label, {})[sample] = None
    lines: list[list[Mark]] = []
    for label, samples in entries.items():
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


def _sample(glyphs: str, group: int | None, tint: int | None = None) -> Sample:
    return tuple(Mark(glyph, look.MUTED if group is None else group, tint) for glyph in glyphs)


def _samples(panel: Panel, tinted: bool) -> Iterator[tuple[str, Sample]]:
    if isinstance(panel, Grid):
        for group, label in enumerate(panel.labels):
            written = any(cell.text for row in panel.rows for cell in row if cell.group == group)
            yield label, _sample("  ", group, group) if written and tinted else _sample(look.fill(group) * 2, group)
    if not isinstance(panel, Plot):
        return
    for layer in panel.layers:
        if isinstance(layer, Points):
            yield layer.label, (Mark(look.recorder(layer.group, layer.emphasis), look.ink_of(layer.group)),)
        elif isinstance(layer, Line):
            stroke = "⠂" if layer.dashed else "⠒"
            yield layer.label, _sample(stroke + (line_glyph(layer, panel.layers) or stroke) + stroke, layer.group)
        elif isinstance(layer, Bars):
            yield layer.label, _sample(look.fill(layer.group) * 2, layer.group)
        elif isinstance(layer, Rule):
            yield layer.label, _sample(rule_glyph(layer) * (1 if layer.axis == "x" else 3), layer.group)
        elif isinstance(layer, Regions):
            for group, label in enumerate(layer.labels):
                if tinted:
                    yield label, (Mark(look.shade(group), group, group, wash=True),) * 2
                elif look.shade(group).strip():
                    yield label, _sample(look.shade(group) * 2, group)
