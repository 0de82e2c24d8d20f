"""`parcial aprender`."""

from typing import Annotated

import typer

from parcial_cli import paths
from parcial_cli.cli.context import library, program
from parcial_cli.errors import UserError
from parcial_cli.store.log import open_log
from parcial_cli.ui.lessons.walk import take_lesson
from parcial_cli.ui.terminal.console import say
from parcial_cli.ui.terminal.keyboard import Quit
from parcial_cli.vocabulary import resolve

app = typer.Typer(add_completion=False)


@app.command()
def learn(ctx: typer.Context, words: Annotated[list[str], typer.Argument(metavar="CONCEPTO")]) -> None:
    """Una lección corta, con una pregunta para comprobarla."""
    bank = library(ctx)
    concept = resolve(" ".join(words), bank.concepts, "el concepto")
    if not (lesson := bank.lesson(concept)):
        raise UserError(f"El concepto «{concept}» no tiene lección.")
    with open_log(paths.database(), writable=True) as log:
        try:
            take_lesson(bank, log, lesson, program(ctx))
        except Quit:
            say()
