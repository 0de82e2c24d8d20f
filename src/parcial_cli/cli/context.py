"""What commands share: the bank in use."""

import sys
from pathlib import Path
from typing import TYPE_CHECKING

import typer

from parcial_cli.text import printable

if TYPE_CHECKING:
    from parcial_cli.questions.library import Library


def bank_override(ctx: typer.Context) -> Path | None:
    chosen = ctx.find_root().params.get("bank")
    return None if chosen is None else Path(chosen)


def program(ctx: typer.Context) -> str:
    """How suggested commands must start to stay on the same bank."""
    if (chosen := bank_override(ctx)) is None:
        return "parcial"
    from shlex import quote

    return f"parcial --banco {quote(chosen.as_posix())}"


def library(ctx: typer.Context) -> "Library":
    from parcial_cli.questions.library import open_library

    opened = open_library(bank_override(ctx))
    for warning in opened.warnings:
        print(printable(warning), file=sys.stderr)
    return opened
