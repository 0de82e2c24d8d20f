"""Something to read and prompts about it. When it outgrows the terminal, the prompts move to a view that scrolls."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from rich.console import RenderableType

from parcial_cli.ui.blocks import display, height_of
from parcial_cli.ui.terminal.console import console
from parcial_cli.ui.terminal.keyboard import PROMPT, Reply, interactive, read_line, read_reply
from parcial_cli.ui.terminal.keys import INTERRUPT, QUIT
from parcial_cli.ui.terminal.layout import Banner, Drawing, paragraph

if TYPE_CHECKING:
    from parcial_cli.ui.terminal.scroll_view import Pane


class Page:
    def __init__(self, title: str, drawing: Drawing) -> None:
        self._title, self._drawing = title, drawing
        self._rows = 0
        self._pane: Pane | None = None

    @property
    def overflows(self) -> bool:
        return interactive() and self._rows > console().height

    def show(self, heading: Sequence[RenderableType] = (), reserved: int = 2) -> None:
        """Print it, leaving `reserved` rows for what will be asked."""
        self._rows = 0
        self.add([*heading, *self._drawing(console(), console().height - len(heading) - reserved)])

    def add(self, renderables: Sequence[RenderableType]) -> None:
        display(renderables)
        if interactive():
            self._rows += height_of(renderables)

    def ask(self, new: Sequence[RenderableType], earlier: Sequence[RenderableType] = ()) -> Reply:
        """`new` is printed now; `earlier` was printed before and still applies."""
        self.add(new)
        self._rows += 1
        if not self.overflows:
            typed = read_line()
            self._rows += (len(PROMPT) + len(typed)) // console().width + typed.strip().count("\n")
            return read_reply(typed)
        from parcial_cli.ui.terminal.scroll_view import Pane, ask_scrolling

        self._pane = self._pane or Pane(self._drawing)
        typed, command = ask_scrolling(lambda width: f" {self._title}", self._pane, [*earlier, *new])
        if command == INTERRUPT:
            raise KeyboardInterrupt
        display([paragraph(command or typed, lead=PROMPT)])
        return read_reply(command or typed)


def show_from_the_top(title: str, renderables: Sequence[RenderableType]) -> None:
    """Print a page and, if it is taller than the terminal, also open it at its first line."""
    page = Page(title, lambda target, rows: renderables)
    page.show([Banner(title)])
    if page.overflows:
        from parcial_cli.ui.terminal.scroll_view import Pane, ask_scrolling

        hint = [paragraph("Enter o q para salir", "dim")]
        pane = Pane(lambda target, rows: renderables)
        if ask_scrolling(lambda width: f" {title}", pane, hint, shortcuts={"q": QUIT})[1] == INTERRUPT:
            raise KeyboardInterrupt
