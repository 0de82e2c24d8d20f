"""The option of every command that writes a file."""

from typing import Annotated

import typer

Overwrite = Annotated[bool, typer.Option("--sobrescribir", help="Reemplaza el archivo si ya existe.")]
