"""The refusal shared by every reader."""

NEEDS_BRACKETS = "Se puede leer de dos maneras: poné paréntesis en el denominador, el exponente o el argumento."


class Unreadable(ValueError):
    """The text has no clear meaning. The reason, in Spanish, says how to type it."""


def quoted(text: str) -> str:
    """A piece of typed text, short and safe to print inside a message."""
    shown = "".join(c if c.isprintable() else "?" for c in text[:30])
    return f"«{shown}{'…' if len(text) > 30 else ''}»"
