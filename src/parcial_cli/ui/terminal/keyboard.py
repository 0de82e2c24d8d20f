"""Reading what the student types, from a terminal or a pipe."""

import os
import re
import sys
from collections.abc import Collection
from importlib import import_module
from typing import NamedTuple

from parcial_cli.text import printable
from parcial_cli.ui.terminal.console import console, say
from parcial_cli.ui.terminal.keys import MOST_KEPT, QUIT
from parcial_cli.vocabulary import slug

PROMPT = "> "
_WITH_WORDS = re.compile(r":(buscar|explicar|maqueta)\s+(.+)", re.IGNORECASE | re.DOTALL)
_ALIASES = {
    "no-se": "nose",
    "help": "ayuda",
    "siguiente": "sig",
    "anterior": "ant",
    "entrega": "entregar",
    "marca": "marcar",
}


class Quit(Exception):
    """The student is leaving; everything given so far is already saved."""


class Reply(NamedTuple):
    text: str = ""
    command: str | None = None
    argument: str = ""


def read_reply(typed: str) -> Reply:
    typed = printable(typed).strip()
    if not typed.startswith(":"):
        return Reply(typed)
    if worded := _WITH_WORDS.fullmatch(typed):
        return Reply("", worded[1].lower(), worded[2])
    name, argument = re.split(r"(?=\d)|$", typed[1:40], maxsplit=1)
    return Reply("", _ALIASES.get(slug(name), slug(name)), argument.strip())


def read_edited_reply(typed: str, commands: Collection[str]) -> Reply:
    """Where an earlier answer is offered for editing, a command may be typed at its end."""
    before, colon, after = printable(typed).rpartition(":")
    if colon and not after.startswith(" ") and (reply := read_reply(f":{after}")).command in commands:
        return reply._replace(text=before.strip())
    return read_reply(typed)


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
