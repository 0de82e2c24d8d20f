"""Small layouts, lighter to import than Rich's tables, and printing and measuring them."""

import io
import re
from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from rich.console import Console, ConsoleOptions, Group, RenderableType, RenderResult
from rich.text import Text

from parcial_cli.ui.terminal.console import READABLE_WIDTH, console, text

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


class Command(NamedTuple):
    """A command to copy: never broken, so that it pastes whole."""

    line: str

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        yield from text(f"  {self.line}", "bold cyan").render(console, end="\n")


class PinnedEnds(NamedTuple):
    """Prints as `whole`. A pane too low for that keeps `head` and `foot` in view, and scrolls `body` between them."""

    whole: Sequence[RenderableType]
    head: Sequence[RenderableType]
    body: Sequence[RenderableType]
    foot: Sequence[RenderableType]
    first_row: int  # of the body, where it opens

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        yield from self.whole


def paragraph(content: str, style: str = "", lead: str = "", lead_style: str = "") -> Hanging:
    return Hanging(text(lead, lead_style), text(content, style))


def notice(message: str) -> Lines:
    return [paragraph(message, "yellow")]


def definitions(rows: Iterable[tuple[str, str]], width: int | None = None) -> Lines:
    """Terms with their meanings in an aligned column, or under each when `width` leaves no room."""
    pairs = list(rows)
    column = max((len(term) for term, _ in pairs), default=0) + 2
    if (width or console().width) - column >= 34:
        return [paragraph(meaning, lead=f"  {term:<{column}}", lead_style="cyan") for term, meaning in pairs]
    return [line for term, meaning in pairs for line in (paragraph(term, "cyan", "  "), paragraph(meaning, "", "    "))]


def fixed_drawing(renderables: Sequence[RenderableType]) -> Drawing:
    """The same whatever room there is."""
    return lambda target, rows: renderables


def height_of(renderables: Iterable[RenderableType], target: Console | None = None) -> int:
    return len((target or console()).render_lines(Group(*renderables), pad=False))


def display(renderables: Iterable[RenderableType]) -> None:
    console().print(Group(*renderables), crop=False)


def offscreen(width: int) -> Console:
    """A console like the real one, to draw into prompt_toolkit."""
    real = console()
    return Console(
        file=io.StringIO(),
        width=width,
        height=real.height,
        force_terminal=True,
        color_system="256" if real.color_system else None,
        no_color=real.no_color,
        legacy_windows=False,
        markup=False,
        emoji=False,
    )


def ansi_lines(renderables: Iterable[RenderableType], target: Console) -> list[str]:
    with target.capture() as captured:
        target.print(Group(*renderables))
    return captured.get().split("\n")[:-1]
