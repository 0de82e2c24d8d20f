"""One result of a search."""

from typing import Literal

from msgspec import Struct

from parcial_cli.text import shell_word

HitKind = Literal["leccion", "explicacion", "ficha", "cuenta", "maqueta"]


class Hit(Struct, frozen=True, array_like=True, gc=False):
    kind: HitKind
    id: str
    topic: str
    title: str
    concept: str | None = None
    passage: str = ""

    def command(self, program: str) -> str:
        """Where to go further."""
        match self.kind:
            case "leccion":
                return f"{program} aprender {shell_word(self.id)}"
            case "explicacion":
                return f"{program} ver {self.id}"
            case "ficha":
                return f"{program} repaso" + ("" if self.id == "general" else f" {self.id}")
            case "cuenta":
                return f"parcial calc {self.id} --help"
            case "maqueta":
                return f"parcial maqueta {self.id}"
