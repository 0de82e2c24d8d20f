"""Small layouts, lighter to import than Rich's tables."""

import re
from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from rich.console import Console, ConsoleOptions, RenderableType, RenderResult
from rich.text import Text

from parcial_cli.ui.terminal.console import READABLE_WIDTH, text

Lines = list[RenderableType]
Drawing = Callable[[Console, int], Sequence[RenderableType]]  # given the console and the rows there are
# A short tuple or vector, and a number with its per cent sign, read badly over two lines.
_UNBROKEN = re.compile(r"[(\[][^()\[\];\n]{1,10}(?:; [^()\[\];\n]{1,10}){1,3}[)\]]|\d %")
_GLUE = "\ufdd0"  # a noncharacter, since Rich also breaks at a no-break space


class Hanging(NamedTuple):
    """A paragraph whose later lines align under its first word, past the `lead`."""

    lead: Text
    body: Text

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        indent = self.lead.cell_len
        width = max(8, min(options.max_width, READABLE_WIDTH) - indent)
        body = self.body.copy()
        body.plain = _UNBROKEN.sub(
            lambda kept: kept[0].replace(" ", _GLUE) if len(kept[0]) <= width else kept[0], body.plain
        )
        for number, line in enumerate(body.wrap(console, width)):
            line.rstrip()
            line.plain = line.plain.replace(_GLUE, " ")
            yield Text.assemble(" " * indent if number else self.lead, line)


class Banner(NamedTuple):
    """A rule with a title at its left."""

    title: str
    style: str = "bold cyan"

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        room = min(options.max_width, READABLE_WIDTH) - len(self.title) - 4
        title = text(self.title, self.style)
        yield Text.assemble(("── ", "dim"), title, (" " + "─" * room, "dim")) if room > 0 else title


def paragraph(content: str, style: str = "", lead: str = "", lead_style: str = "") -> Hanging:
    return Hanging(text(lead, lead_style), text(content, style))


def definitions(rows: Iterable[tuple[str, str]], width: int) -> list[Hanging]:
    """Terms with their meanings in an aligned column, or under each when `width` leaves no room."""
    pairs = list(rows)
    column = max((len(term) for term, _ in pairs), default=0) + 2
    if width - column >= 34:
        return [paragraph(meaning, lead=f"  {term:<{column}}", lead_style="cyan") for term, meaning in pairs]
    return [line for term, meaning in pairs for line in (paragraph(term, "cyan", "  "), paragraph(meaning, "", "    "))]


class Command(NamedTuple):
    """A command to copy: never broken, so that it pastes whole."""

    line: str

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        yield from text(f"  {self.line}", "bold cyan").render(console, end="\n")


def bar(share: float, width: int = 20) -> Text:
    filled = round(share * width)
    colour = "red" if share < 0.4 else "yellow" if share < 0.65 else "green"
    return Text.assemble(("█" * filled, colour), ("░" * (width - filled), "dim"))
