"""`parcial completar`."""

from typing import Annotated

import typer
from typer._completion_shared import get_completion_script

from parcial_cli.cli.main import COMPLETION_VARIABLE
from parcial_cli.vocabulary import resolve

SHELLS = ("bash", "zsh", "fish", "powershell")

app = typer.Typer(add_completion=False)


@app.command()
def completion(shell: Annotated[str, typer.Argument(metavar="SHELL", help=", ".join(SHELLS))]) -> None:
    """Imprime el script para autocompletar con Tab.

    Agregá a tu ~/.bashrc:
      eval "$(parcial completar bash)"
    """
    chosen = resolve(shell, SHELLS, "el shell")
    print(get_completion_script(prog_name="parcial", complete_var=COMPLETION_VARIABLE, shell=chosen))
