"""Keeps text as text, and words what many messages share."""

from collections.abc import Sequence

_CONTROLS = (*range(0x20), *range(0x7F, 0xA0), *range(0x202A, 0x202F), *range(0x2066, 0x206A))
_REPLACEMENTS: dict[int, str | None] = {**dict.fromkeys(_CONTROLS), ord("\n"): "\n", ord("\t"): " "}


def printable(text: str) -> str:
    """Without the characters that steer a terminal, and without the lone surrogates that UTF-8 cannot hold."""
    return text.encode(errors="replace").decode().translate(_REPLACEMENTS)


def counted(count: int, singular: str, plural: str = "") -> str:
    return f"{count} {singular if count == 1 else plural or singular + 's'}"


def one_line(text: str) -> str:
    return printable(text).replace("\n", " ")


def quoted(text: str) -> str:
    """A piece of someone's text, short and safe to print inside a message."""
    shown = "".join(c if c.isprintable() else " " if c.isspace() else "?" for c in text[:60])
    return f"«{shown}{'…' * (len(text) > 60)}»"


def shell_word(text: str) -> str:
    """Double quotes are the ones that every shell, Windows' included, understands."""
    return f'"{text}"' if " " in text else text


def has_words(text: str) -> bool:
    return any(character.isalnum() for character in text)


def first_few(names: Sequence[str], most: int) -> str:
    return ", ".join(names[:most]) + "…" * (len(names) > most)
