"""A statement whose middle scrolls while its two ends stay in view."""

from collections.abc import Sequence
from typing import NamedTuple

from rich.console import Console, ConsoleOptions, RenderableType, RenderResult


class Frame(NamedTuple):
    """Prints as `whole`. A pane too low for that shows `head` and `foot` around a window on `body`."""

    whole: Sequence[RenderableType]
    head: Sequence[RenderableType]
    body: Sequence[RenderableType]
    foot: Sequence[RenderableType]
    first_row: int  # of the body, where the window opens

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        yield from self.whole
