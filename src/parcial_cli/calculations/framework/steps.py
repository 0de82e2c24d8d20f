"""Writing on the blackboard: numbers, sums and tables that stay short whatever the input's size."""

from collections.abc import Iterable, Sequence
from fractions import Fraction
from itertools import groupby, islice

from parcial_cli.exercise.blocks import Block, Table, Text
from parcial_cli.notation import writing
from parcial_cli.notation.writing import is_short, num

Step = str | Block  # in a solution a str is a line of mathematics; in a statement, a paragraph
Cell = str | int | Fraction

MAX_TERMS, MAX_ROWS, MAX_COLUMNS = 12, 30, 9
_SUBSCRIPTS = str.maketrans("0123456789", "₀₁₂₃₄₅₆₇₈₉")


def _is_simple(value: Fraction | int) -> bool:
    return not is_short(value) and value.denominator < 10_000 and abs(value.numerator) < 100_000


def exact(value: Fraction | int) -> str:
    """A short decimal, or else a simple fraction, or else a rounded decimal."""
    return writing.exact(value) if _is_simple(value) else num(value)


def term(value: Fraction | int) -> str:
    """A value inside a product or a power."""
    return f"({exact(value)})" if value < 0 or _is_simple(value) else exact(value)


def equals(value: Fraction | int) -> str:
    """The end of a line: `= 0,375`, `= 45/98 ≈ 0,4592` or `≈ 0,9403`."""
    if is_short(value):
        return f"= {num(value)}"
    return f"= {exact(value)} ≈ {num(value)}" if _is_simple(value) else f"≈ {num(value)}"


def literal(value: Fraction | int) -> str:
    """A constant for a `follows` expression."""
    return f"({Fraction(value).limit_denominator(10**9)})"


def sub(index: int) -> str:
    return str(index).translate(_SUBSCRIPTS)


def joined(terms: Iterable[str], separator: str = " + ") -> str:
    shown = list(islice(terms, MAX_TERMS + 1))
    return separator.join([*shown[:MAX_TERMS], "…"] if len(shown) > MAX_TERMS else shown)


def listed(items: Iterable[object]) -> str:
    """`1, 2 y 3`."""
    *first, last = map(str, items)
    return f"{joined(first, ', ')} y {last}" if first else last


def added(values: Iterable[Fraction | int]) -> str:
    return joined(map(num, values)).replace("+ −", "− ")


def products(a: Iterable[Fraction | int], b: Iterable[Fraction | int]) -> str:
    return joined(f"{term(x)}·{term(y)}" for x, y in zip(a, b, strict=True))


def squares(values: Iterable[Fraction | int]) -> str:
    return joined(f"{term(value)}²" for value in values)


def vec(values: Iterable[Fraction | int]) -> str:
    """A lone value goes bare, since (1,5) would read two ways."""
    items = joined(map(num, values), "; ")
    return f"({items})" if ";" in items else items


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


def say(text: str) -> Text:
    return Text(text)


def result(text: str) -> Text:
    return Text(text, "result")


def note(text: str) -> Text:
    return Text(text, "note")


def blocks(steps: Iterable[Step]) -> tuple[Block, ...]:
    """Lines of mathematics that follow one another become one block, and so do results."""
    merged: list[Block] = []
    written = (Text(step, "math") if isinstance(step, str) else step for step in steps)
    for role, run in groupby(written, lambda block: block.role if isinstance(block, Text) else None):
        if role in ("math", "result"):
            merged.append(Text("\n".join(block.text for block in run if isinstance(block, Text)), role))
        else:
            merged.extend(run)
    return tuple(merged)


def text_lines(steps: Iterable[Step]) -> list[str]:
    """The steps as JSON holds them: a string per line or table row."""
    lines: list[str] = []
    for block in blocks(steps):
        if isinstance(block, Table):
            lines += [" | ".join(row) for row in (block.header, *block.rows)]
        elif isinstance(block, Text):
            lines += [line.strip() for line in block.text.split("\n")]
    return lines
