"""Draws scripts, their outputs and their fixes. Long lines wrap: no character is ever dropped."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import zip_longest

from rich.cells import cell_len, chop_cells, set_cell_size
from rich.console import Console, ConsoleOptions, RenderResult
from rich.text import Text

from parcial_cli.exercise.blocks import Code, Diff, Output, SideBySide

# The terminal's own palette on its own background, so that light and dark themes both read well.
_TOKEN_STYLES = {
    "Token.Keyword": "magenta",
    "Token.Operator.Word": "magenta",
    "Token.Literal.String": "green",
    "Token.Literal.Number": "cyan",
    "Token.Name.Builtin": "bold",
    "Token.Comment": "italic",
}
_BAR = "│ "
_CONTINUED = "┆ "
_GAP = 3


class Listing:
    """Lays its block out once the width is known."""

    def __init__(self, block: Code | Output | Diff | SideBySide) -> None:
        self.block = block

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        block, width = self.block, options.max_width
        match block:
            case Code():
                rows: Iterable[Text] = _code_rows(block, width, styled=console.color_system is not None)
            case Diff():
                rows = _diff_rows(block, width)
            case Output():
                rows = _output_rows(block, width)
            case SideBySide():
                rows = _paired_rows(block, width)
        for row in rows:
            yield from row.render(console, end="\n")


@lru_cache(maxsize=8)  # a script is measured, printed and scrolled, for each of its parts
def _code_rows(code: Code, width: int, *, styled: bool) -> list[Text]:
    source = Text(code.source.rstrip("\n"))
    if styled:
        _highlight(source)
    rows: list[Text] = []
    for number, line in enumerate(source.split(allow_blank=True), 1):
        if number in code.marked_lines:
            line.stylize("bold")
            rows += _wrapped(Text(f"►{number:>2} ", "bold red"), line, width)
        elif code.shows(number):
            rows += _wrapped(Text(f"{number:>3} "), line, width)
    return rows


def _highlight(source: Text) -> None:
    from pygments.lexers.python import PythonLexer

    for start, token, value in PythonLexer().get_tokens_unprocessed(source.plain):
        name = str(token)
        for family, style in _TOKEN_STYLES.items():
            if name.startswith(family):
                source.stylize(style, start, start + len(value))


def _diff_rows(diff: Diff, width: int) -> Iterator[Text]:
    """Changed lines with one of context. Only the original's lines are numbered: those are the ones cited."""
    for position, hunk in enumerate(diff.hunks()):
        if position:
            yield Text("  …", "dim")
        for line in hunk:
            sign, style = {"kept": (" ", ""), "removed": ("-", "red"), "added": ("+", "green")}[line.change]
            yield from _wrapped(Text(f"{sign}{line.number or '':>2} ", style), Text(line.text, style), width)


def _output_rows(output: Output, width: int) -> Iterator[Text]:
    for piece in chop_cells(output.title, width):
        yield Text(piece, "bold")
    for line in output.text.splitlines():
        yield from _wrapped(Text(), Text(line), width)


def packed_output(output: Output, width: int) -> list[Text]:
    """In as few rows as its lines allow, read down each column, and with its title at the left."""
    lines = output.text.expandtabs().splitlines()
    title = Text(f"{output.title} ", "bold")
    for height in range(1, len(lines)):
        columns = [lines[start : start + height] for start in range(0, len(lines), height)]
        widths = [max(map(cell_len, column)) + 1 for column in columns]
        if title.cell_len + sum(widths) + len(_BAR) * len(widths) <= width:
            rows = [title.copy(), *(Text(" " * title.cell_len) for _ in range(height - 1))]
            for column, column_width in zip(columns, widths, strict=True):
                for row, line in zip(rows, column, strict=False):
                    row.append_text(Text.assemble((_BAR, "dim"), set_cell_size(line, column_width)))
            return rows
    return list(_output_rows(output, width))


def _paired_rows(pair: SideBySide, width: int) -> Iterator[Text]:
    left_width, right_width = _natural_width(pair.left), _natural_width(pair.right)
    if left_width + _GAP + right_width > width:
        yield from _output_rows(pair.left, width)
        yield Text()
        yield from _output_rows(pair.right, width)
        return
    left, right = _output_rows(pair.left, left_width), _output_rows(pair.right, right_width)
    for first, second in zip_longest(left, right, fillvalue=Text()):
        yield Text.assemble(first, " " * (left_width + _GAP - first.cell_len), second)


def _natural_width(output: Output) -> int:
    return max([1, cell_len(output.title), *(cell_len(_BAR + line.expandtabs()) for line in output.text.splitlines())])


def _wrapped(gutter: Text, line: Text, width: int) -> Iterator[Text]:
    """Cut at the edge rather than between words, which would swallow the spaces there."""
    line.expand_tabs(8)
    start = 0
    for piece in chop_cells(line.plain, max(2, width - gutter.cell_len - len(_BAR))) or [""]:
        margin, bar = (" " * gutter.cell_len, _CONTINUED) if start else (gutter, _BAR)
        yield Text.assemble(margin, (bar, "dim"), line[start : start + len(piece)])
        start += len(piece)
