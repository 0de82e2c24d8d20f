"""Delimited text as rows, each with its line."""

import csv
import io
from collections.abc import Iterator
from typing import NamedTuple

from parcial_cli.errors import UserError


class NumberedRow(NamedTuple):
    line: int
    cells: list[str]


def delimiter_name(delimiter: str) -> str:
    return "tabulaciones" if delimiter == "\t" else f"«{delimiter}»"


def read_rows(text: str, delimiter: str, first_line: int = 1) -> Iterator[NumberedRow]:
    """Those that hold something. Quotes left open would swallow the rows below, so they stop the import."""
    csv.field_size_limit(len(text) + 1)
    reader = csv.reader(io.StringIO(text), delimiter=delimiter, strict=True, skipinitialspace=delimiter != " ")
    line = first_line
    try:
        for cells in reader:
            if any(cells := [cell.strip() for cell in cells]):
                yield NumberedRow(line, cells)
            line = first_line + reader.line_num
    except csv.Error:
        raise UserError(
            f"En la línea {line} hay comillas sin cerrar, o texto después de cerrarlas. "
            'Una celda con comillas va entera entre comillas, y las de adentro se duplican: "un ""ejemplo""".'
        ) from None
