"""Something to read and prompts about it. When it outgrows the terminal, the prompts move to a view that scrolls."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from rich.console import Console, RenderableType

from parcial_cli.ui.blocks import display, height_of
from parcial_cli.ui.console import console
from parcial_cli.ui.keyboard import INTERRUPT, Reply, interactive, read_line, read_reply
from parcial_cli.ui.layout import paragraph

if TYPE_CHECKING:
    from parcial_cli.ui.desk import Pane

Drawing = Callable[[Console, int], Sequence[RenderableType]]  # given the console and the rows there are


class Page:
    def __init__(self, title: str, drawing: Drawing) -> None:
        self._title, self._drawing = title, drawing
        self._rows = 0
        self._pane: Pane | None = None

    def show(self, heading: Sequence[RenderableType] = (), reserved: int = 2) -> None:
        """Print it, leaving `reserved` rows for what will be asked."""
        self._rows = 0
        self.add([*heading, *self._drawing(console(), console().height - len(heading) - reserved)])

    def add(self, renderables: Sequence[RenderableType]) -> None:
        display(renderables)
        if interactive():
            self._rows += height_of(renderables)

    def ask(self, new: Sequence[RenderableType], standing: Sequence[RenderableType] = (), prompt: str = "> ") -> Reply:
        """`new` is printed now; `standing` was printed before and still applies."""
        self.add(new)
        self._rows += 1
        if not interactive() or self._rows <= console().height:
            typed = read_line(prompt)
            self._rows += (len(prompt) + len(typed)) // console().width + typed.strip().count("\n")
            return read_reply(typed)
        from parcial_cli.ui.desk import Pane, ask_at_desk

        self._pane = self._pane or Pane(self._drawing)
        typed, command = ask_at_desk(lambda width: f" {self._title}", self._pane, [*standing, *new])
        if command == INTERRUPT:
            raise KeyboardInterrupt
        display([paragraph(command or typed, lead=prompt)])
        return read_reply(command or typed)
