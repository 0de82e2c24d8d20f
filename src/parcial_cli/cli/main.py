"""The entry point: builds only the command invoked, and turns every failure into one Spanish line."""

import gc
import io
import os
import sys
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Annotated

import typer

from parcial_cli.cli import FINISHED
from parcial_cli.cli.typer_internals import invoke, lazy_group
from parcial_cli.errors import UserError, describe
from parcial_cli.text import printable

COMMANDS = {  # each one's module, and its function or its Typer
    "drill": ("drill", "drill"),
    "aprender": ("learn", "learn"),
    "buscar": ("search", "app"),
    "calc": ("calc", "app"),
    "simulacro": ("mock_exam", "mock_exam"),
    "plan": ("plan", "plan"),
    "progreso": ("progress", "report"),
    "examen": ("exam_date", "exam_date"),
    "repaso": ("review", "review"),
    "maqueta": ("demo", "demo"),
    "ver": ("show", "show"),
    "corregir": ("grade", "app"),
    "suspendidas": ("suspended", "list_or_restore"),
    "banco": ("bank", "app"),
    "exportar": ("export", "app"),
    "datos": ("history", "app"),
    "completar": ("completion", "completion"),
}
CLOSED_PIPE, BAD_INPUT, INTERNAL_FAULT, INTERRUPTED = 1, 2, 70, 130


app = typer.Typer(cls=lazy_group(COMMANDS), add_completion=False)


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
        from parcial_cli.cli.home import choose_step

        chosen = choose_step(ctx)
        while chosen:
            if (ending := invoke(app, chosen)) != FINISHED:
                raise typer.Exit(ending if isinstance(ending, int) else 0)
            chosen = choose_step(ctx, again=True)


def run(args: Sequence[str]) -> int:
    try:
        status = invoke(app, args)
        sys.stdout.flush()
    except UserError as error:
        return _complain(str(error), BAD_INPUT)
    except KeyboardInterrupt:
        return INTERRUPTED
    except OSError as error:
        return _system_failure(error)
    except Exception as error:
        from parcial_cli.cli.history import damage_notice

        if notice := damage_notice():
            return _complain(notice, BAD_INPUT)
        if os.environ.get("PARCIAL_DEBUG"):
            raise
        return _complain(f"Falla del programa, no tuya ({error!r}). Tu progreso está guardado.", INTERNAL_FAULT)
    return status if isinstance(status, int) else 0


def _system_failure(error: OSError) -> int:
    try:
        sys.stdout.flush()
    except OSError:
        # Python flushes stdout again on exit, and would print this same failure in English.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    if isinstance(error, BrokenPipeError):
        return CLOSED_PIPE
    return _complain(f"No pude usar {error.filename or 'la salida'}: {describe(error)}.", BAD_INPUT)


def _complain(message: str, status: int) -> int:
    print(printable(message), file=sys.stderr)
    return status


def main() -> None:
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8-sig" if stream is sys.stdin else "utf-8", errors="replace")
    status = run(sys.argv[1:])
    if "parcial_cli.flows.background" in sys.modules:
        # Shutting the interpreter down under a thread that is importing a compiled library can abort it.
        with suppress(OSError):
            sys.stdout.flush()
        os._exit(status)
    gc.freeze()  # collecting on the way out is wasted time
    sys.exit(status)
