"""What surrounds a picture: its box, ticks, title, axis names and note."""

from typing import NamedTuple

from parcial_cli.plotting.scales import Scale
from parcial_cli.plotting.terminal import palette
from parcial_cli.plotting.terminal.canvas import Canvas, shortened

BORDER = 2  # cells that the box takes, across and down


class Room(NamedTuple):
    width: int
    height: int
    tinted: bool  # the terminal shows background tints
    y_numbers: bool = True  # false when the panel to the left already shows the same ones


def gutter_for(y: Scale) -> int:
    """The columns that the numbers of an upright axis take."""
    return max((len(text) + 1 for _, text in y.ticks), default=0)


def place_y_name(title: str, y_label: str, width: int) -> tuple[str, str]:
    """The upright axis's name as (text for the top border, text for the footer): it goes where it fits."""
    name = f"↑ {y_label}" if y_label else ""
    return (name, "") if len(title) + len(name) + (5 if title else 2) <= width else ("", name)


def framed(picture: Canvas, x: Scale, y: Scale, gutter: int, title: str, y_name: str, footer: list[str]) -> Canvas:
    """`footer` holds lines to centre under the box."""
    tick_rows = 1 if x.ticks else 0
    canvas = Canvas(gutter + picture.width + BORDER, picture.height + BORDER + tick_rows + len(footer))
    left, right, bottom = gutter, gutter + picture.width + 1, picture.height + 1
    canvas.write(left, 0, f"╭{'─' * picture.width}╮", palette.MUTED)
    canvas.write(left, bottom, f"╰{'─' * picture.width}╯", palette.MUTED)
    for row in range(1, bottom):
        canvas.write(left, row, "│", palette.MUTED)
        canvas.write(right, row, "│", palette.MUTED)
    canvas.paste(picture, left + 1, 1)

    for value, text in y.ticks:
        row = picture.height - y.cell(value)
        canvas.write(left, row, "┤", palette.MUTED)
        if gutter:
            canvas.write(left - 1 - len(text), row, text)
    for value, text in x.ticks:
        column = left + 1 + x.cell(value)
        canvas.write(column, bottom, "┬", palette.MUTED)
        canvas.centre(column + 0.5, bottom + 1, text)

    if y_name:
        canvas.write(left + 1, 0, f" {y_name} ")
    if title:
        taken = len(y_name) + 3 if y_name else 0
        text = f" {shortened(title, picture.width - 2)} "
        canvas.write(left + 1 + max(taken, (picture.width - len(text)) // 2), 0, text, bold=True)
    for row, text in enumerate(footer, bottom + 1 + tick_rows):
        canvas.centre((left + right + 1) / 2, row, text)
    return canvas
