"""Something to read and prompts about it. When it outgrows the terminal, the prompts move to a view that scrolls."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from rich.console import RenderableType

from parcial_cli.ui.terminal.console import console
from parcial_cli.ui.terminal.keyboard import interactive, read_line
from parcial_cli.ui.terminal.layout import Banner, Drawing, display, fixed_drawing, height_of, paragraph
from parcial_cli.ui.terminal.reply import PROMPT, QUIT, Reply, reply_or_quit

if TYPE_CHECKING:
    from parcial_cli.ui.terminal.scroll_view import Pane

PROMPT_ROWS = 2  # a line that says what to type, and the line to type it on


class Page:
    def __init__(self, title: str, drawing: Drawing) -> None:
        self._title, self._drawing = title, drawing
        self._rows = 0
        self._pane: Pane | None = None

    @property
    def overflows(self) -> bool:
        return interactive() and self._rows > console().height

    def show(self, *, titled: bool = True, reserved: int = PROMPT_ROWS) -> None:
        """Print it, leaving `reserved` rows for what will be asked."""
        heading = [Banner(self._title)] if titled else []
        self._rows = 0
        self._print([*heading, *self._drawing(console(), console().height - len(heading) - reserved)])

    def _print(self, renderables: Sequence[RenderableType]) -> None:
        display(renderables)
        if interactive():
            self._rows += height_of(renderables)

    def ask(self, new: Sequence[RenderableType], earlier: Sequence[RenderableType] = ()) -> Reply:
        """`new` is printed now; `earlier` was printed before and still applies. `:salir` raises `Quit`."""
        self._print(new)
        self._rows += 1
        if not self.overflows:
            typed = read_line()
            self._rows += (len(PROMPT) + len(typed)) // console().width + typed.strip().count("\n")
            return reply_or_quit(typed)
        from parcial_cli.ui.terminal.scroll_view import Pane, ask_scrolling

        self._pane = self._pane or Pane(self._drawing)
        typed, command = ask_scrolling(self._title, self._pane, [*earlier, *new])
        display([paragraph(command or typed, lead=PROMPT)])
        return reply_or_quit(command or typed)


def show_from_the_top(title: str, renderables: Sequence[RenderableType]) -> None:
    """Print a page and, if it is taller than the terminal, also open it at its first line."""
    drawing = fixed_drawing(renderables)
    page = Page(title, drawing)
    page.show()
    if page.overflows:
        from parcial_cli.ui.terminal.scroll_view import Pane, ask_scrolling

        ask_scrolling(title, Pane(drawing), [paragraph("Enter o q para salir", "dim")], shortcuts={"q": QUIT})
