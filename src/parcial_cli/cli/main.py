"""The entry point: builds only the command invoked, and turns every failure into one Spanish line."""

import gc
import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module
from pathlib import Path
from typing import Annotated

import typer
from typer._click import Command, Context
from typer._click.exceptions import UsageError
from typer.core import TyperGroup

from parcial_cli.cli.spanish import usage_message, with_spanish_help
from parcial_cli.errors import UserError

COMMANDS = {
    "drill": "drill",
    "calc": "calc",
    "simulacro": "mock_exam",
    "progreso": "progress",
    "examen": "exam_date",
    "repaso": "review",
    "maqueta": "demo",
    "ver": "show",
    "corregir": "grade",
    "banco": "bank",
    "exportar": "export",
    "datos": "history",
    "completar": "completion",
}
BAD_INPUT, INTERNAL_FAULT, INTERRUPTED = 2, 70, 130
COLLECT_EVERY = 200_000  # new objects
COMPLETION_VARIABLE = "_PARCIAL_COMPLETE"


class _LazyCommands(TyperGroup):
    def list_commands(self, ctx: Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: Context, cmd_name: str) -> Command | None:
        if cmd_name not in COMMANDS:
            return None
        module = import_module(f"parcial_cli.cli.{COMMANDS[cmd_name]}")
        command = with_spanish_help(typer.main.get_command(module.app))
        command.name = cmd_name
        return command


app = typer.Typer(cls=_LazyCommands, add_completion=False)


@app.callback(invoke_without_command=True)
def root(
    ctx: typer.Context,
    bank: Annotated[
        Path | None,
        typer.Option("--banco", metavar="RUTA", help="Usa ese archivo o carpeta en vez del banco incluido."),
    ] = None,
    version: Annotated[bool, typer.Option("--version", help="Muestra la versión.")] = False,
) -> None:
    """Práctica para el parcial de Machine Learning.

    Sin comando, te dice cuánto falta y qué conviene hacer hoy.
    """
    if version:
        from importlib.metadata import version as installed

        print(f"parcial {installed('parcial-cli')}")
        raise typer.Exit
    if ctx.invoked_subcommand is None:
        from parcial_cli.cli.home import home

        home(ctx)


def run(args: Sequence[str]) -> int:
    if COMPLETION_VARIABLE in os.environ:
        from typer.completion import completion_init  # type: ignore[attr-defined]

        completion_init()
    try:
        command = with_spanish_help(typer.main.get_command(app))
        status = command.main(args, "parcial", COMPLETION_VARIABLE, standalone_mode=False)
        sys.stdout.flush()
    except UsageError as error:
        return _complain(usage_message(error), BAD_INPUT)
    except UserError as error:
        return _complain(str(error), BAD_INPUT)
    except KeyboardInterrupt:
        return INTERRUPTED
    except OSError as error:
        return _system_failure(error)
    except Exception as error:
        if os.environ.get("PARCIAL_DEBUG"):
            raise
        return _complain(f"Falla del programa, no tuya ({error!r}). Tu progreso está guardado.", INTERNAL_FAULT)
    return status if isinstance(status, int) else 0


def _system_failure(error: OSError) -> int:
    from parcial_cli.errors import describe

    try:
        sys.stdout.flush()
    except OSError:
        # Python flushes stdout again on exit, and would print this same failure in English.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    if isinstance(error, BrokenPipeError):
        return 1
    return _complain(f"No pude usar {error.filename or 'la salida'}: {describe(error)}.", BAD_INPUT)


def _complain(message: str, status: int) -> int:
    from parcial_cli.text import printable

    print(printable(message), file=sys.stderr)
    return status


def main() -> None:
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8-sig" if stream is sys.stdin else "utf-8", errors="replace")
    # Imports make many objects and no garbage: collecting while they load, or on the way out, is wasted time.
    gc.set_threshold(COLLECT_EVERY)
    status = run(sys.argv[1:])
    gc.freeze()
    sys.exit(status)
