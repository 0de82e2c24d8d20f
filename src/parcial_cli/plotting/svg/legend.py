"""One legend for all the panels of a figure."""

from collections.abc import Sequence

from parcial_cli.exercise.figure import Bars, Line, Panel, Points, Rule
from parcial_cli.plotting.layout import Swatch, Symbol, legend_entries
from parcial_cli.plotting.svg.canvas import SvgCanvas, box, colour, text_width
from parcial_cli.plotting.svg.plot import draw_line, draw_rule

_WIDTH, _ROW, _MARGIN = 520, 20, 4.0
_SYMBOL_WIDTH = 30


def draw_legend(panels: Sequence[Panel]) -> SvgCanvas | None:
    entries = legend_entries(panels, lambda _, symbol: symbol)
    if not entries:
        return None
    canvas, x, y = SvgCanvas(0, 0), _MARGIN, _ROW / 2
    for label, symbols in entries.items():
        if x > _MARGIN and x + _SYMBOL_WIDTH * len(symbols) + text_width(label) > _WIDTH:
            x, y = _MARGIN, y + _ROW
        for symbol in symbols:
            x += _draw_symbol(canvas, symbol, x, y)
        canvas.text((x + 2, y), label, "start")
        x += text_width(label) + 10
        canvas.width, canvas.height = max(canvas.width, x), y + _ROW / 2
    return canvas


def _draw_symbol(canvas: SvgCanvas, symbol: Symbol, x: float, y: float) -> float:
    """Returns the width it took."""
    ends = [(x + 3, y), (x + _SYMBOL_WIDTH - 4, y)]
    match symbol:
        case Points():
            canvas.markers([(x + 8, y)], symbol.group, symbol.emphasis)
            return 16
        case Bars() | Swatch():
            canvas.area(box(x, y - 7, x + 18, y + 7), symbol.group, colour(symbol.group))
            return 21
        case Rule(axis="x"):
            draw_rule(canvas, [(x + 5, y - 9), (x + 5, y + 9)], symbol.group)
            return 10
        case Rule():
            draw_rule(canvas, ends, symbol.group)
        case Line():
            draw_line(canvas, symbol, ends)
            if symbol.letter:
                canvas.tag((x + _SYMBOL_WIDTH / 2, y), symbol.letter, symbol.group)
    return _SYMBOL_WIDTH
