"""The Rich console. Text goes in as `Text`, since markup would eat `X[train]`."""

import sys
from functools import cache
from typing import TYPE_CHECKING, TextIO

from parcial_cli.text import printable

if TYPE_CHECKING:
    from rich.console import Console
    from rich.text import Text

READABLE_WIDTH = 100


def console() -> "Console":
    return _console_for(sys.stdout)


@cache
def _console_for(stream: TextIO) -> "Console":
    # Imported here so that JSON output does not pay for Rich.
    from rich.console import Console

    return Console(file=stream, markup=False, emoji=False, highlight=False)


def text(content: str, style: str = "") -> "Text":
    from rich.text import Text

    return Text(printable(content), style=style, overflow="fold")


def say(content: str = "", style: str = "") -> None:
    console().print(text(content, style), width=READABLE_WIDTH)


def print_json(value: object) -> None:
    import json

    print(json.dumps(value, ensure_ascii=False, allow_nan=False))
