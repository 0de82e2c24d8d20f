"""Options that several commands take: how they are declared, read and completed."""

import sys
from pathlib import Path
from shlex import quote
from typing import TYPE_CHECKING, Annotated

import typer

from parcial_cli.errors import UserError
from parcial_cli.notation.errors import Unreadable
from parcial_cli.text import printable
from parcial_cli.vocabulary import KIND_TITLES, resolve_kind, resolve_topic

if TYPE_CHECKING:
    from parcial_cli.questions.library import Library

MAX_SEED = 2**32 - 1
MAX_MINUTES = 1440


def bank_option(ctx: typer.Context) -> Path | None:
    chosen = ctx.find_root().params.get("bank")
    return None if chosen is None else Path(chosen)


def program_of(ctx: typer.Context) -> str:
    """How suggested commands must start to stay on the same bank."""
    if (chosen := bank_option(ctx)) is None:
        return "parcial"
    return f"parcial --banco {quote(chosen.as_posix())}"


def library_of(ctx: typer.Context) -> "Library":
    from parcial_cli.questions.library import open_library

    library = open_library(bank_option(ctx))
    for warning in library.warnings:
        print(printable(warning), file=sys.stderr)
    return library


def complete_topic(ctx: typer.Context) -> list[str]:
    return list(library_of(ctx).topics)


def complete_id(ctx: typer.Context) -> list[str]:
    return [entry.id for entry in library_of(ctx).entries]


def read_topics(typed: list[str] | None, library: "Library") -> list[str]:
    return list(dict.fromkeys(resolve_topic(topic, library.topics) for topic in typed or ()))


def read_kinds(typed: list[str] | None) -> list[str]:
    return [resolve_kind(kind) for kind in typed or ()]


def read_minutes(text: str | None, option: str = "--minutos") -> float | None:
    if text is None:
        return None
    from parcial_cli.notation.numbers import read_number

    try:
        minutes = float(read_number(text).value)
    except Unreadable:
        minutes = 0
    if not 0 < minutes <= MAX_MINUTES:
        raise UserError(f"{option} tiene que ser un número mayor que 0 y de hasta {MAX_MINUTES}.")
    return minutes


Topics = Annotated[
    list[str] | None,
    typer.Option("--tema", metavar="TEMA", help="Solo ese tema; se puede repetir.", autocompletion=complete_topic),
]
Kinds = Annotated[
    list[str] | None,
    typer.Option(
        "--tipo",
        metavar="TIPO",
        help=f"Solo ese tipo: {', '.join(KIND_TITLES)}; se puede repetir.",
        autocompletion=lambda: list(KIND_TITLES),
    ),
]
Seed = Annotated[
    int | None,
    typer.Option("--semilla", metavar="S", min=0, max=MAX_SEED, help="La misma semilla da los mismos números."),
]
Overwrite = Annotated[bool, typer.Option("--sobrescribir", help="Reemplaza el archivo si ya existe.")]
AsJson = Annotated[bool, typer.Option("--json", help="Responde en JSON.")]
