"""Options that several commands take, and their shell completion."""

from typing import Annotated

import typer

from parcial_cli.cli.context import library
from parcial_cli.errors import UserError
from parcial_cli.vocabulary import KIND_TITLES

MAX_SEED = 2**32 - 1
MAX_MINUTES = 1440


def complete_topic(ctx: typer.Context) -> list[str]:
    return list(library(ctx).topics)


def complete_id(ctx: typer.Context) -> list[str]:
    return [entry.id for entry in library(ctx).entries]


def _complete_kind() -> list[str]:
    return list(KIND_TITLES)


def read_minutes(text: str | None, option: str = "--minutos") -> float | None:
    if text is None:
        return None
    from parcial_cli.notation.errors import Unreadable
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
        autocompletion=_complete_kind,
    ),
]
QuestionId = Annotated[
    str, typer.Argument(metavar="ID", help="La pregunta (mirá «parcial banco listar»).", autocompletion=complete_id)
]
Seed = Annotated[
    int | None,
    typer.Option("--semilla", metavar="S", min=0, max=MAX_SEED, help="La misma semilla da los mismos números."),
]
AsJson = Annotated[bool, typer.Option("--json", help="Responde en JSON.")]
