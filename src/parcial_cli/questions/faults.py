"""The faults of a bank, worded so that they are safe to print."""

from collections.abc import Collection

from msgspec import Struct

from parcial_cli.text import one_line, quoted
from parcial_cli.vocabulary import nearest


class Fault(Struct, frozen=True):
    """Something an author must mend in a question. `key` is the YAML key to point at, if any."""

    message: str
    key: str | None = None


class LocatedFault(Struct, frozen=True, order=True):
    file: str
    line: int  # 0 when it is about the whole file
    message: str

    def __str__(self) -> str:
        return one_line(f"{self.file}:{self.line}: {self.message}" if self.line else f"{self.file}: {self.message}")


def advice(written: str, known: Collection[str], otherwise: str = "") -> str:
    """The nearest of the `known` names; with none near, `otherwise` or all of them."""
    if (meant := nearest(written, known)) is not None:
        return f"¿Quisiste decir {quoted(meant)}?"
    return otherwise or f"Puede ser: {', '.join(known)}."
