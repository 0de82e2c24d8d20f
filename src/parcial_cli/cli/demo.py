"""`parcial maqueta`: an interactive demo."""

from typing import Annotated

import typer

from parcial_cli.demos import catalog
from parcial_cli.errors import UserError


def demo(
    name: Annotated[
        str | None,
        typer.Argument(metavar="NOMBRE", help="Sin nombre, las lista.", autocompletion=lambda: list(catalog.NAMES)),
    ] = None,
    tour: Annotated[bool, typer.Option("--demo", help="Recorrido explicado de medio minuto.")] = False,
    challenges: Annotated[bool, typer.Option("--desafios", help="Predecí qué va a pasar, y después miralo.")] = False,
    settings: Annotated[
        list[str] | None,
        typer.Option("--perilla", metavar="NOMBRE=VALOR", help="Dónde arranca una perilla. Se puede repetir."),
    ] = None,
) -> None:
    """Abre una maqueta: movés las perillas y el dibujo responde.

    ↑↓ eligen la perilla, ←→ la mueven, d abre los desafíos y q sale. Sin terminal, imprime un solo cuadro.
    """
    from parcial_cli.ui.demo.opening import open_challenges, open_demo
    from parcial_cli.ui.demo.printed import list_demos
    from parcial_cli.ui.terminal.keyboard import interactive

    if name is None:
        if tour or challenges or settings:
            raise UserError("Falta el nombre de la maqueta. «parcial maqueta» las muestra todas.")
        list_demos({each: catalog.load(each) for each in catalog.NAMES})
        return
    try:
        name = catalog.named(name)
    except UserError as error:
        raise UserError(f"{error} «parcial maqueta» las muestra todas.") from None
    if challenges and (tour or settings):
        raise UserError("Cada desafío acomoda sus perillas: usá --desafios sin --demo ni --perilla.")
    if tour and settings and interactive():
        raise UserError("El recorrido mueve solo las perillas: usá --demo o --perilla, no las dos.")
    if challenges:
        open_challenges(name)
    else:
        open_demo(name, settings or (), tour=tour)
    if (tour or challenges) and interactive():
        print(f"Para mover vos las perillas: parcial maqueta {name}")
