"""Reading what the student types, from a terminal or a pipe."""

import os
import sys
from collections.abc import Collection
from importlib import import_module

from parcial_cli.ui.terminal.console import console, say
from parcial_cli.ui.terminal.layout import Lines, display
from parcial_cli.ui.terminal.reply import MOST_KEPT, PROMPT, QUIT, Reply, reply_or_quit


def interactive() -> bool:
    return sys.stdin.isatty() and sys.stdout.isatty() and os.environ.get("TERM") != "dumb"


def load_editor() -> None:
    """Call it before starting background work, which would slow it down."""
    import_module("parcial_cli.ui.terminal.editor")


def read_line(prompt: str = PROMPT) -> str:
    """End of input reads as `:salir`."""
    if interactive():
        # Imported once the question is on screen; keys typed meanwhile wait in the terminal.
        from parcial_cli.ui.terminal.editor import edit_line

        return edit_line(prompt)
    console().print(prompt, end="")
    line = rest = sys.stdin.readline(MOST_KEPT)
    while len(rest) == MOST_KEPT and not rest.endswith("\n"):
        rest = sys.stdin.readline(MOST_KEPT)
    if not sys.stdin.isatty():
        say(line.strip()[:300])
    return line or QUIT


def read_reply(prompt: str = PROMPT) -> Reply:
    """`:salir` raises `Quit`."""
    return reply_or_quit(read_line(prompt))


def read_key(panel: Lines, wanted: Collection[str]) -> Reply:
    """Under `panel`, one of the `wanted` keys or a command; from a pipe, a line. `:salir` raises `Quit`."""
    if not interactive():
        display(panel)
        return read_reply()
    from parcial_cli.ui.terminal.editor import press_key

    return reply_or_quit(press_key(panel, wanted))
