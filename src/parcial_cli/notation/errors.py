"""The refusal shared by every reader."""

NEEDS_BRACKETS = "Se puede leer de dos maneras: poné paréntesis en el denominador, el exponente o el argumento."


class Unreadable(ValueError):
    """The text has no clear meaning. The reason, in Spanish, says how to type it."""
