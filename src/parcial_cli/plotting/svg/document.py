"""Figures as one SVG file that stands alone, with their titles, notes, legends and captions."""

from collections.abc import Sequence

from parcial_cli.exercise.figure import Figure
from parcial_cli.plotting.layout import wrapped_lines
from parcial_cli.plotting.svg.canvas import SvgCanvas, text_width
from parcial_cli.plotting.svg.pictures import Picture, draw_figure

_MARGIN, _LINE = 12, 17
_ZOOM = 1.8  # pictures are sized for paper


def svg_document(figures: Sequence[Figure]) -> str:
    canvas = SvgCanvas(0, _MARGIN)
    for figure in figures:
        panels, columns, legend = draw_figure(figure)
        for start in range(0, len(panels), columns):
            _add_row(canvas, panels[start : start + columns])
        if legend:
            _add_row(canvas, [legend])
        canvas.height = _write(canvas, figure.caption, 0, canvas.height, canvas.width) + _MARGIN
    return canvas.svg(_ZOOM)


def _add_row(canvas: SvgCanvas, pictures: Sequence[Picture]) -> None:
    left, top = float(_MARGIN), canvas.height
    for picture in pictures:
        width = max(picture.width, text_width(picture.title))
        below = _write(canvas, picture.title, left, top, width + 1)
        canvas.embed(picture.svg, (left + (width - picture.width) / 2, below))
        bottom = _write(canvas, picture.note, left, below + picture.height, width)
        left += width + _MARGIN
        canvas.width, canvas.height = max(canvas.width, left), max(canvas.height, bottom + _MARGIN / 2)


def _write(canvas: SvgCanvas, text: str, left: float, top: float, width: float) -> float:
    """Centred lines; returns where they end."""
    lines = wrapped_lines(text, int(width / text_width("x")))
    for number, line in enumerate(lines):
        canvas.text((left + width / 2, top + (number + 0.5) * _LINE), line)
    return top + len(lines) * _LINE
