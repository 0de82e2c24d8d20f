"""Tables for statements and solutions, cut to fit the screen."""

from collections.abc import Iterable, Sequence
from fractions import Fraction
from itertools import islice

from parcial_cli.exercise.blocks import Table
from parcial_cli.notation.writing import num

Cell = str | int | Fraction

MAX_ROWS, MAX_COLUMNS = 30, 9


def table(header: Sequence[Cell], rows: Iterable[Sequence[Cell]]) -> Table:
    shown = [_cells(row) for row in islice(rows, MAX_ROWS + 1)]
    if len(shown) > MAX_ROWS:
        shown[-1] = ("…",) * len(shown[0])
    return Table(_cells(header), tuple(shown))


def columns(named: dict[str, Iterable[Cell]]) -> Table:
    return table(list(named), zip(*named.values(), strict=False))


def numbered(named: dict[str, Iterable[Cell]], index: str = "i") -> Table:
    """Columns, after one that counts the rows from 1."""
    return columns({index: range(1, MAX_ROWS + 2), **named})


def grid(name: str, rows: Sequence[Sequence[Cell]]) -> Table:
    header = [name, *(f"c{column}" for column in range(1, len(rows[0]) + 1))]
    return table(header, ([f"f{index}", *row] for index, row in enumerate(rows, 1)))


def _cells(row: Sequence[Cell]) -> tuple[str, ...]:
    cells = tuple(cell if isinstance(cell, str) else num(cell) for cell in row[:MAX_COLUMNS])
    return (*cells, "…") if len(row) > MAX_COLUMNS else cells
