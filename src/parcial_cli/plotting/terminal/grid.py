"""Draws a grid of cells: ruled when there is room, packed when there is not."""

from parcial_cli.exercise.figure import Cell, Grid
from parcial_cli.plotting.layout import wrapped_lines
from parcial_cli.plotting.terminal import palette
from parcial_cli.plotting.terminal.canvas import Canvas, Mark, shortened
from parcial_cli.plotting.terminal.frame import Room


def least_width(grid: Grid) -> int:
    return _names_width(grid) + _cell_width(grid) * len(grid.rows[0])


def _names_width(grid: Grid) -> int:
    return max((len(name) + 1 for name in grid.row_names), default=0)


def _cell_width(grid: Grid) -> int:
    """Text gets a column on each side, for the brackets of a marked cell."""
    cells = [len(cell.text) + 2 for row in grid.rows for cell in row]
    return max(cells + [len(name) + 1 for name in grid.column_names])


def draw_grid(grid: Grid, room: Room) -> Canvas:
    note = wrapped_lines(grid.note, room.width)
    table = _table(grid, room._replace(height=room.height - len(note)))
    canvas = Canvas(min(max(table.width, len(grid.title), *map(len, note)), room.width), table.height + len(note))
    offset = max(canvas.width - table.width, 0) // 2
    canvas.paste(table, offset, 0)
    middle = offset + (_names_width(grid) + table.width) / 2
    canvas.centre(middle, 0, grid.title, bold=True)
    for row, text in enumerate(note, table.height):
        canvas.centre(middle, row, text)
    return canvas


def _table(grid: Grid, room: Room) -> Canvas:
    """The cells and their names, under a row left for the title."""
    count, left, top = len(grid.rows[0]), _names_width(grid), bool(grid.title) + bool(grid.column_names)
    across, down = room.width - left, room.height - top
    rule = 1 if across > (_cell_width(grid) + 1) * count and down > 2 * len(grid.rows) else 0  # its thickness
    width = max(min((across - rule) // count - rule, _cell_width(grid) + 2), 1)
    digits = max((len(cell.text) for row in grid.rows for cell in row if _is_number(cell.text)), default=0)
    columns = [left + rule + place * (width + rule) for place in range(count)]
    rows = [top + rule + place * (1 + rule) for place in range(len(grid.rows))]

    table = Canvas(columns[-1] + width + rule, rows[-1] + 1 + rule)
    if rule:
        for row, line in enumerate(_rules(len(rows), count, width), top):
            table.write(left, row, line, palette.MUTED)
    for column, name in zip(columns, grid.column_names, strict=False):
        table.write(column, top - 1, shortened(name, width).center(width))
    for row, name in zip(rows, grid.row_names, strict=False):
        table.write(0, row, name.rjust(left - 1))
    for row, cells in zip(rows, grid.rows, strict=True):
        for column, cell in zip(columns, cells, strict=True):
            table.rows[row][column : column + width] = _marks(cell, width, digits, room.tinted)
    return table


def _rules(rows: int, columns: int, width: int) -> list[str]:
    def line(left: str, inside: str, joint: str, right: str) -> str:
        return left + joint.join([inside * width] * columns) + right

    cells, between = line("│", " ", "│", "│"), line("├", "─", "┼", "┤")
    return [line("╭", "─", "┬", "╮"), cells, *[between, cells] * (rows - 1), line("╰", "─", "┴", "╯")]


def _is_number(text: str) -> bool:
    return text.lstrip("−-").replace(",", "").isdigit()


def _marks(cell: Cell, width: int, digits: int, tinted: bool) -> list[Mark]:
    text = cell.text.rjust(digits) if _is_number(cell.text) else cell.text
    text = shortened(f"[{text}]" if cell.marked else text, width).center(width)
    return [Mark(glyph, palette.ink_of(cell.group), cell.group if tinted else None, cell.marked) for glyph in text]
