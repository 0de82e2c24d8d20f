"""A full-screen view: a statement that scrolls, over a prompt that stays put."""

import asyncio
from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache
from itertools import groupby
from operator import itemgetter

from prompt_toolkit import ANSI, Application
from prompt_toolkit.buffer import Buffer
from prompt_toolkit.document import Document
from prompt_toolkit.filters import Condition
from prompt_toolkit.formatted_text import StyleAndTextTuples, to_formatted_text
from prompt_toolkit.key_binding import KeyBindings, KeyPressEvent, merge_key_bindings
from prompt_toolkit.layout import BufferControl, Dimension, FormattedTextControl, HSplit, Layout, Window
from prompt_toolkit.layout.controls import UIContent, UIControl
from rich.console import RenderableType
from rich.text import Text

from parcial_cli.text import printable
from parcial_cli.ui.terminal.editor import typing_keys
from parcial_cli.ui.terminal.layout import Drawing, PinnedEnds, ansi_lines, fixed_drawing, offscreen
from parcial_cli.ui.terminal.reply import PROMPT, QUIT

_TICK_SECONDS = 0.25
_INPUT_ROWS = 6
_LOWEST_WINDOW = 4  # rows between pinned ends; with fewer, the ends scroll too


@lru_cache(maxsize=512)  # every key draws the same rows again
def _fragments(row: str) -> StyleAndTextTuples:
    """A fragment for each run of one style, instead of one for each character."""
    characters = to_formatted_text(ANSI(row))
    return [(style, "".join(each[1] for each in run)) for style, run in groupby(characters, itemgetter(0))]


class Pane(UIControl):
    """Keeps its scroll position from one prompt to the next."""

    def __init__(self, drawing: Drawing) -> None:
        self._drawing = drawing
        self._top = 0
        self._size = (0, 0)
        self._lines: list[str] = []  # those that scroll
        self._head: list[str] = []
        self._foot: list[str] = []
        self._window = 0
        self._opened = False

    def create_content(self, width: int, height: int) -> UIContent:
        if (width, height) != self._size:
            self._lay_out(width, height)
        self._top = max(0, min(self._top, len(self._lines) - self._window))
        visible = self._lines[self._top : self._top + self._window]
        if self._foot:
            position = ansi_lines([Text(self._position(), "dim", no_wrap=True)], offscreen(width))
            visible = [*self._head, *visible, *position, *self._foot]
        return UIContent(lambda row: _fragments(visible[row]), len(visible), show_cursor=False)

    def _lay_out(self, width: int, height: int) -> None:
        target = offscreen(width)
        drawn = self._drawing(target, height)
        self._size, self._window = (width, height), height
        self._head, self._lines, self._foot = [], ansi_lines(drawn, target), []
        match drawn:
            case [PinnedEnds() as pinned] if len(self._lines) > height:
                head, body, foot = (ansi_lines(part, target) for part in (pinned.head, pinned.body, pinned.foot))
                window = height - len(head) - len(foot) - 1
                if window >= _LOWEST_WINDOW:
                    self._head, self._lines, self._foot, self._window = head, body, foot, window
                    if not self._opened:
                        self._top, self._opened = pinned.first_row, True

    def redraw(self) -> None:
        self._size = (0, 0)

    def scroll(self, rows: int) -> None:
        self._top = max(0, self._top + rows)

    @property
    def page(self) -> int:
        return max(1, self._window - 2)

    def rule(self) -> str:
        """Goes under the pane. With pinned ends, the position is told next to what scrolls instead."""
        return "─" * self._size[0] if self._foot else self._position()

    def _position(self) -> str:
        width = self._size[0]
        below = max(0, len(self._lines) - self._top - self._window)
        more = [f"↑ {self._top} más"] * bool(self._top) + [f"↓ {below} más"] * bool(below)
        return f"── {' · '.join(more)} (flechas, RePág, AvPág) ".ljust(width, "─") if more else "─" * width


class _WholePane(Pane):
    """A few lines that take just the height they need."""

    def __init__(self, renderables: Sequence[RenderableType]) -> None:
        super().__init__(fixed_drawing(renderables))
        self._renderables = renderables
        self._heights: dict[int, int] = {}

    def preferred_height(self, width: int, max_available_height: int, *args: object, **kwargs: object) -> int:
        if width not in self._heights:
            self._heights[width] = len(ansi_lines(self._renderables, offscreen(width)))
        return self._heights[width]


def ask_scrolling(
    title: str,
    pane: Pane,
    request: Sequence[RenderableType],
    *,
    draft: str = "",
    footer: str = "",
    shortcuts: Mapping[str, str] | None = None,
    clock: Callable[[], str] = lambda: "",
    on_tick: Callable[[str], str | None] = lambda typed: None,
) -> tuple[str, str | None]:
    """What was typed, and the command that ended the prompt if it was not Enter.

    `clock` goes at the right of the title. `on_tick` sees the draft several times a second, and may return a command.
    Ctrl-C interrupts, unless it is one of the `shortcuts`.
    """
    buffer = Buffer(multiline=True, document=Document(draft))
    editor = _editor(buffer)

    def heading() -> str:
        right = clock()
        room = application.output.get_size().columns - len(right)
        return printable(f" {title}")[:room].ljust(room) + right

    rows = [
        Window(FormattedTextControl(heading), height=1, style="reverse"),
        Window(pane),
        Window(FormattedTextControl(pane.rule), height=1, style="dim"),
        Window(_WholePane(request), dont_extend_height=True),
        editor,
        *([Window(FormattedTextControl(footer), height=1, style="dim")] if footer else []),
    ]
    application: Application[str | None] = Application(
        Layout(HSplit(rows, window_too_small=Window(FormattedTextControl("Agrandá la terminal."))), editor),
        key_bindings=merge_key_bindings([typing_keys(), _view_keys(pane, buffer, shortcuts or {})]),
        full_screen=True,
    )

    def start() -> None:
        application.create_background_task(_keep_time(application, clock, lambda: on_tick(buffer.text)))

    pane.redraw()
    try:
        command = application.run(pre_run=start)
    except EOFError:  # the terminal went away
        command = QUIT
    return buffer.text, command


def _editor(buffer: Buffer) -> Window:
    return Window(
        BufferControl(buffer),
        height=Dimension(min=1, max=_INPUT_ROWS),
        dont_extend_height=True,
        wrap_lines=True,
        get_line_prefix=lambda line, wrap: "  " if line or wrap else PROMPT,
    )


async def _keep_time(
    application: Application[str | None], clock: Callable[[], str], tick: Callable[[], str | None]
) -> None:
    shown = clock()
    while not application.is_done:
        try:
            if command := tick():
                application.exit(result=command)
        except Exception as error:  # such as a full disk: it must stop the prompt, not be logged behind it
            application.exit(exception=error)
        if clock() != shown:
            shown = clock()
            application.invalidate()
        await asyncio.sleep(_TICK_SECONDS)


def _view_keys(pane: Pane, buffer: Buffer, shortcuts: Mapping[str, str]) -> KeyBindings:
    keys = KeyBindings()

    def ends_with(command: str | None) -> Callable[[KeyPressEvent], None]:
        return lambda event: event.app.exit(result=command)

    keys.add("c-c")(lambda event: event.app.exit(exception=KeyboardInterrupt))
    for key, command in {"enter": None, "c-d": QUIT, **shortcuts}.items():
        keys.add(key)(ends_with(command))
    keys.add("up", filter=Condition(lambda: buffer.document.on_first_line))(lambda event: pane.scroll(-1))
    keys.add("down", filter=Condition(lambda: buffer.document.on_last_line))(lambda event: pane.scroll(1))
    keys.add("pageup")(lambda event: pane.scroll(-pane.page))
    keys.add("pagedown")(lambda event: pane.scroll(pane.page))
    return keys
