"""`parcial maqueta`: an interactive model."""

from typing import Annotated

import typer

from parcial_cli.errors import UserError
from parcial_cli.models import catalog
from parcial_cli.vocabulary import resolve

app = typer.Typer(add_completion=False)


def _complete_name() -> list[str]:
    return list(catalog.NAMES)


@app.command()
def model(
    name: Annotated[
        str | None, typer.Argument(metavar="NOMBRE", help="Sin nombre, las lista.", autocompletion=_complete_name)
    ] = None,
    demo: Annotated[bool, typer.Option("--demo", help="Recorrido explicado de medio minuto.")] = False,
    settings: Annotated[
        list[str] | None,
        typer.Option("--perilla", metavar="NOMBRE=VALOR", help="Dónde arranca una perilla. Se puede repetir."),
    ] = None,
) -> None:
    """Abre una maqueta: movés las perillas y el dibujo responde.

    ↑↓ eligen la perilla, ←→ la mueven y q sale. Sin terminal, imprime un solo cuadro.
    """
    from parcial_cli.ui.keyboard import interactive
    from parcial_cli.ui.model import show_catalog, show_frame

    if name is None:
        if demo or settings:
            raise UserError("Falta el nombre de la maqueta. «parcial maqueta» las muestra todas.")
        show_catalog({each: catalog.load(each) for each in catalog.NAMES})
        return
    try:
        name = resolve(name, catalog.NAMES, "la maqueta", catalog.ALIASES)
    except UserError as error:
        raise UserError(f"{error} «parcial maqueta» las muestra todas.") from None
    chosen = catalog.load(name)
    values = chosen.read(settings or ())
    if not interactive():
        show_frame(chosen, values)
        return
    if demo and settings:
        raise UserError("La demo mueve sola las perillas: usá --demo o --perilla, no las dos.")
    from parcial_cli.ui.model_screen import play

    play(chosen, values, demo=demo)
    if demo:
        print(f"Para mover vos las perillas: parcial maqueta {name}")
