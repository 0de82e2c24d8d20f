"""Writing on the blackboard: numbers and sums that stay short whatever the input's size."""

from collections.abc import Iterable
from fractions import Fraction
from itertools import groupby, islice

from parcial_cli.exercise.blocks import Block, Table, Text
from parcial_cli.notation import writing
from parcial_cli.notation.writing import is_short, num

Step = str | Block  # in a solution a str is a line of mathematics; in a statement, a paragraph

_MAX_TERMS = 12
_SUBSCRIPTS = str.maketrans("0123456789", "₀₁₂₃₄₅₆₇₈₉")


def _is_simple(value: Fraction | int) -> bool:
    return not is_short(value) and value.denominator < 10_000 and abs(value.numerator) < 100_000


def brief(value: Fraction | int) -> str:
    """A short decimal, or else a simple fraction, or else a rounded decimal."""
    return writing.exact(value) if _is_simple(value) else num(value)


def term(value: Fraction | int) -> str:
    """A value inside a product or a power."""
    return f"({brief(value)})" if value < 0 or _is_simple(value) else brief(value)


def equals(value: Fraction | int) -> str:
    """The end of a line: `= 0,375`, `= 45/98 ≈ 0,4592` or `≈ 0,9403`."""
    if is_short(value):
        return f"= {num(value)}"
    return f"= {brief(value)} ≈ {num(value)}" if _is_simple(value) else f"≈ {num(value)}"


def sub(index: int) -> str:
    return str(index).translate(_SUBSCRIPTS)


def joined(terms: Iterable[str], separator: str = " + ") -> str:
    shown = list(islice(terms, _MAX_TERMS + 1))
    return separator.join([*shown[:_MAX_TERMS], "…"] if len(shown) > _MAX_TERMS else shown)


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


def sentence(text: str) -> Text:
    return Text(text)


def boxed(text: str) -> Text:
    """A line that gives a result."""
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
