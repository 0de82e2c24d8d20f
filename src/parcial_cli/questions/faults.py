"""A fault of a bank with its place, worded so that it is safe to print."""

from collections.abc import Collection

from msgspec import Struct

from parcial_cli.text import printable
from parcial_cli.vocabulary import slug


class LocatedFault(Struct, frozen=True, order=True):
    file: str
    line: int  # 0 when it is about the whole file
    message: str

    def __str__(self) -> str:
        return one_line(f"{self.file}:{self.line}: {self.message}" if self.line else f"{self.file}: {self.message}")


def one_line(text: str) -> str:
    return printable(text).replace("\n", " ")


def quoted(text: str) -> str:
    return f"«{text}»" if len(text) <= 60 else f"«{text[:59]}…»"


def advice(written: str, known: Collection[str]) -> str:
    """The nearest of the `known` names, or else all of them."""
    from difflib import get_close_matches

    spellings = {slug(name): name for name in known}
    if near := get_close_matches(slug(written[:80]), spellings, n=1):
        return f"¿Quisiste decir {quoted(spellings[near[0]])}?"
    return f"Puede ser: {', '.join(known)}."


def shell_word(text: str) -> str:
    """Double quotes are the ones that every shell, Windows' included, understands."""
    return f'"{text}"' if " " in text else text
