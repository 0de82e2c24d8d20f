"""`parcial completar`."""

from typing import Annotated

import typer

from parcial_cli.cli.typer_internals import completion_script
from parcial_cli.vocabulary import resolve

SHELLS = ("bash", "zsh", "fish", "powershell")


def completion(shell: Annotated[str, typer.Argument(metavar="SHELL", help=", ".join(SHELLS))]) -> None:
    """Imprime el script para autocompletar con Tab.

    Agregá a tu ~/.bashrc:
      eval "$(parcial completar bash)"
    """
    print(completion_script(resolve(shell, SHELLS, "el shell")))
