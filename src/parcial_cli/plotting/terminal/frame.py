"""What surrounds a picture: its box, ticks, title, axis names and note."""

from textwrap import wrap
from typing import NamedTuple

from parcial_cli.plotting.layout import Scale
from parcial_cli.plotting.terminal import look
from parcial_cli.plotting.terminal.canvas import Canvas, shortened

BORDER = 2  # cells that the box takes, across and down


class Room(NamedTuple):
    width: int
    height: int
    tinted: bool  # the terminal shows background tints
    y_numbers: bool = True  # false when the panel to the left already shows the same ones


def note_lines(note: str, width: int) -> list[str]:
    return [piece for line in note.splitlines() for piece in wrap(line, max(width, 1))]


def gutter_for(y: Scale) -> int:
    """The columns that the numbers of an upright axis take."""
    return max((len(text) + 1 for _, text in y.ticks), default=0)


def heading(title: str, y_label: str, width: int) -> tuple[str, str]:
    """The upright axis's name as (text for the top border, text for the footer): it goes where it fits."""
    name = f"↑ {y_label}" if y_label else ""
    return (name, "") if len(title) + len(name) + (5 if title else 2) <= width else ("", name)


def framed(
    picture: Canvas, x: Scale, y: Scale, gutter: int, title: str, y_name: str, footer: list[tuple[str, int]]
) -> Canvas:
    """`footer` holds (text, ink) lines to centre under the box."""
    tick_rows = 1 if x.ticks else 0
    canvas = Canvas(gutter + picture.width + BORDER, picture.height + BORDER + tick_rows + len(footer))
    left, right, bottom = gutter, gutter + picture.width + 1, picture.height + 1
    canvas.write(left, 0, f"╭{'─' * picture.width}╮", look.MUTED)
    canvas.write(left, bottom, f"╰{'─' * picture.width}╯", look.MUTED)
    for row in range(1, bottom):
        canvas.write(left, row, "│", look.MUTED)
        canvas.write(right, row, "│", look.MUTED)
    canvas.paste(picture, left + 1, 1)

    for value, text in y.ticks:
        row = picture.height - y.cell(value)
        canvas.write(left, row, "┤", look.MUTED)
        if gutter:
            canvas.write(left - 1 - len(text), row, text)
    for value, text in x.ticks:
        column = left + 1 + x.cell(value)
        canvas.write(column, bottom, "┬", look.MUTED)
        canvas.centre(column + 0.5, bottom + 1, text)

    taken = len(y_name) + 3 if y_name else 0
    if y_name:
        canvas.write(left + 1, 0, f" {y_name} ")
    if title:
        text = f" {shortened(title, picture.width - 2)} "
        canvas.write(left + 1 + max(taken, (picture.width - len(text)) // 2), 0, text, bold=True)
    for row, (text, ink) in enumerate(footer, bottom + 1 + tick_rows):
        canvas.centre((left + right + 1) / 2, row, text, ink)
    return canvas
