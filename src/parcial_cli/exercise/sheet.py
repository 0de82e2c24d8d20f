"""A topic's study sheet, with the YAML keys that authors write."""

from collections.abc import Sequence

from msgspec import Struct, field

from parcial_cli.exercise.blocks import Block, Table, Text


class SheetTable(Struct, frozen=True, forbid_unknown_fields=True):
    title: str = field(name="titulo")
    header: tuple[str, ...] = field(name="columnas")
    rows: tuple[tuple[str, ...], ...] = field(name="filas")


class SheetLinks(Struct, frozen=True):
    """The names of a topic's lessons and calculations."""

    lessons: tuple[str, ...]
    calculations: tuple[str, ...]


class Sheet(Struct, frozen=True, forbid_unknown_fields=True):
    title: str = field(name="titulo")
    idea: str
    analogy: str = field(name="analogia", default="")
    formulas: tuple[str, ...] = ()
    tables: tuple[SheetTable, ...] = field(name="tablas", default=())
    to_know: tuple[str, ...] = field(name="saber", default=())
    trap: str = field(name="trampa", default="")
    demos: tuple[str, ...] = field(name="maquetas", default=())

    def blocks(self) -> tuple[Block, ...]:
        sections: list[tuple[str, Sequence[Block]]] = [
            ("La idea", [Text(self.idea)]),
            ("En criollo", [Text(self.analogy)] if self.analogy else []),
            ("Fórmulas", [Text(formula, "math") for formula in self.formulas]),
            *((table.title, [Table(table.header, table.rows)]) for table in self.tables),
            ("Para saber", [Text(f"• {fact}") for fact in self.to_know]),
            ("La trampa", [Text(self.trap)] if self.trap else []),
        ]
        return tuple(block for title, body in sections if body for block in (Text(title, "heading"), *body))
