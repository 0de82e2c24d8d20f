"""Line editing and single keys, by prompt_toolkit."""

import os
import time
from collections.abc import Collection, Iterable
from functools import cache

from prompt_toolkit import ANSI, Application, PromptSession
from prompt_toolkit.key_binding import KeyBindings, KeyPressEvent
from prompt_toolkit.keys import Keys
from prompt_toolkit.layout import FormattedTextControl, Layout, Window
from rich.console import RenderableType

from parcial_cli.text import printable
from parcial_cli.ui.terminal.console import console
from parcial_cli.ui.terminal.layout import ansi_lines, offscreen
from parcial_cli.ui.terminal.reply import MOST_KEPT, PROMPT, QUIT

# Nothing here needs the cursor's row, and a terminal that does not report it would get a warning in English.
os.environ.setdefault("PROMPT_TOOLKIT_NO_CPR", "1")
_TYPING_PAUSE = 0.6


def typing_keys() -> KeyBindings:
    """Ctrl-N or Alt+Enter starts a new line, and no paste can flood the editor."""
    keys = KeyBindings()

    def insert(event: KeyPressEvent, typed: str) -> None:
        event.current_buffer.insert_text(typed[: max(0, MOST_KEPT - len(event.current_buffer.text))])

    # Windows Terminal keeps Alt+Enter for itself, and Ctrl-J is what an Enter typed ahead of the prompt arrives as.
    @keys.add("c-n")
    @keys.add("escape", "enter")
    def _new_line(event: KeyPressEvent) -> None:
        insert(event, "\n")

    @keys.add(Keys.BracketedPaste)
    def _paste(event: KeyPressEvent) -> None:
        insert(event, printable(event.data[: 2 * MOST_KEPT].replace("\r\n", "\n").replace("\r", "\n")))

    @keys.add(Keys.Any)
    def _characters(event: KeyPressEvent) -> None:
        # A terminal that does not mark pastes sends them as keys: take each run at once.
        queue, run = event.app.key_processor.input_queue, [event.data]
        while queue and not isinstance(queue[0].key, Keys):
            run.append(queue.popleft().data)
        if not isinstance(event.key_sequence[0].key, Keys):
            insert(event, "".join(run))

    return keys


@cache
def _session() -> PromptSession[str]:
    return PromptSession(key_bindings=typing_keys(), prompt_continuation="  ")


def edit_line(prompt: str, start: str = "") -> str:
    try:
        return _session().prompt(prompt, default=start)
    except EOFError:
        return QUIT


def press_key(panel: Iterable[RenderableType], wanted: Collection[str]) -> str:
    """Show `panel` until one of the `wanted` keys is pressed, then erase it. A colon opens a command."""
    keys, deaf_until = KeyBindings(), 0.0

    @keys.add(Keys.Any)
    def _pressed(event: KeyPressEvent) -> None:
        nonlocal deaf_until
        if event.data.lower() in (*wanted, ":") and time.monotonic() >= deaf_until:
            event.app.exit(result=event.data.lower())
        elif event.data.isprintable():  # someone typing a sentence must not confirm with one of its letters
            deaf_until = time.monotonic() + _TYPING_PAUSE

    keys.add("c-c")(lambda event: event.app.exit(exception=KeyboardInterrupt))
    keys.add("c-d")(lambda event: event.app.exit(result=QUIT))
    shown = ANSI("\n".join(ansi_lines(panel, offscreen(console().width - 1))))
    window = Window(FormattedTextControl(shown, show_cursor=False), dont_extend_height=True)
    key: str = Application(Layout(window), key_bindings=keys, erase_when_done=True).run()
    return edit_line(PROMPT, ":") if key == ":" else key
