"""What the student typed: an answer, or a command after a colon."""

import re
from typing import NamedTuple

from parcial_cli.exercise.parts import LONGEST_ANSWER
from parcial_cli.text import printable
from parcial_cli.vocabulary import slug

PROMPT = "> "
QUIT = ":salir"  # what Ctrl-D and the end of input read as
MOST_KEPT = 2 * LONGEST_ANSWER  # of a paste: enough to be told that it is too long
HELP_COMMANDS = ("buscar", "explicar", "maqueta")  # words may follow these; the rest take a number at most
_WITH_WORDS = re.compile(rf":({'|'.join(HELP_COMMANDS)})\s+(.+)", re.IGNORECASE | re.DOTALL)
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


def parse_reply(typed: str) -> Reply:
    typed = printable(typed).strip()
    if not typed.startswith(":"):
        return Reply(typed)
    if worded := _WITH_WORDS.fullmatch(typed):
        return Reply("", worded[1].lower(), worded[2])
    name, argument = re.split(r"(?=\d)|$", typed[1:40], maxsplit=1)
    return Reply("", _ALIASES.get(slug(name), slug(name)), argument.strip())


def reply_or_quit(typed: str) -> Reply:
    reply = parse_reply(typed)
    if reply.command == "salir":
        raise Quit
    return reply
