"""Draws a grid of cells: ruled when there is room, packed when there is not."""

from parcial_cli.exercise.figure import Cell, Grid
from parcial_cli.plotting.terminal import look
from parcial_cli.plotting.terminal.canvas import Canvas, Mark, shortened
from parcial_cli.plotting.terminal.frame import Room, note_lines

_WIDEST_SWATCH = 12


def least_width(grid: Grid) -> int:
    return _names_width(grid) + _cell_width(grid) * len(grid.rows[0])


def _names_width(grid: Grid) -> int:
    return max((len(name) + 1 for name in grid.row_names), default=0)


def _cell_width(grid: Grid) -> int:
    """Text gets a column on each side, for the brackets of a marked cell."""
    texts = max((len(cell.text) + 2 for row in grid.rows for cell in row if cell.text or cell.marked), default=1)
    return max([texts, *(len(name) + 1 for name in grid.column_names)])


def draw_grid(grid: Grid, room: Room) -> Canvas:
    count, gutter, note = len(grid.rows[0]), _names_width(grid), note_lines(grid.note, room.width)
    top = bool(grid.title) + bool(grid.column_names)
    across, down = room.width - gutter, room.height - top - len(note)
    ruled = across > (_cell_width(grid) + 1) * count and down > 2 * len(grid.rows)
    has_text = any(cell.text for row in grid.rows for cell in row)
    widest = _cell_width(grid) + 2 if has_text else max(_cell_width(grid), _WIDEST_SWATCH)
    width = max(min((across - ruled) // count - ruled, widest), 1)
    digits = max((len(text) for row in grid.rows for cell in row if _is_number(text := cell.text)), default=0)
    pitch, row_pitch = width + ruled, 1 + ruled

    body = Canvas(gutter + pitch * count + ruled, top + row_pitch * len(grid.rows) + ruled)
    if ruled:
        for line in range(len(grid.rows) + 1):
            left, joint, right = "╭┬╮" if line == 0 else "╰┴╯" if line == len(grid.rows) else "├┼┤"
            body.write(gutter, top + 2 * line, left + joint.join(["─" * width] * count) + right, look.MUTED)
            body.write(gutter, top + 2 * line + 1, ("│" + " " * width) * (count + 1), look.MUTED)
    for place, name in enumerate(grid.column_names):
        body.write(gutter + ruled + place * pitch, top - 1, shortened(name, width).center(width))
    for line, cells in enumerate(grid.rows):
        row = top + ruled + line * row_pitch
        if grid.row_names:
            body.write(0, row, grid.row_names[line].rjust(gutter - 1))
        for place, cell in enumerate(cells):
            column = gutter + ruled + place * pitch
            body.rows[row][column : column + width] = _marks(cell, width, digits, room.tinted)

    canvas = Canvas(min(max(body.width, len(grid.title), *map(len, note)), room.width), body.height + len(note))
    offset = max(canvas.width - body.width, 0) // 2
    canvas.paste(body, offset, 0)
    middle = offset + (gutter + body.width) / 2
    canvas.centre(middle, 0, grid.title, bold=True)
    for row, text in enumerate(note, body.height):
        canvas.centre(middle, row, text)
    return canvas


def _is_number(text: str) -> bool:
    return text.lstrip("−-").replace(",", "").isdigit()


def _marks(cell: Cell, width: int, digits: int, tinted: bool) -> list[Mark]:
    if cell.text or cell.group is None:
        text = cell.text.rjust(digits) if _is_number(cell.text) else cell.text
        text = shortened(f"[{text}]" if cell.marked else text, width).center(width)
        tint = cell.group if tinted else None
    else:
        swatch = look.fill(cell.group) * width
        text, tint = f"[{swatch[2:]}]"[:width] if cell.marked else swatch, None
    return [Mark(glyph, look.ink_of(cell.group), tint, cell.marked) for glyph in text]
