"""A lesson's screens as blocks, with their calculations worked and their pictures drawn."""

import shlex
from collections.abc import Sequence
from functools import lru_cache

from parcial_cli.calculations import catalog as calculations
from parcial_cli.demos import catalog as demos
from parcial_cli.errors import UserError
from parcial_cli.exercise.blocks import Block, Table, Text
from parcial_cli.exercise.figure import Figure
from parcial_cli.figure_questions import catalog as figures
from parcial_cli.questions.faults import advice
from parcial_cli.questions.lessons.markup import Directive, read_screen
from parcial_cli.text import quoted
from parcial_cli.vocabulary import resolve

_DIRECTIVES = ("calc", "resultado", "figura", "maqueta", "lectura")


def screen_blocks(screen: str) -> list[Block]:
    blocks: list[Block] = []
    reading: Sequence[Block] = ()  # what the product says of the latest picture
    for piece in read_screen(screen):
        match piece:
            case Directive("calc" | "resultado"):
                blocks += _calculation(piece)
            case Directive("figura" | "maqueta"):
                picture, reading = _figure(piece) if piece.name == "figura" else _demo_picture(piece)
                blocks.append(picture)
            case Directive("lectura") if reading:
                blocks += reading
            case Directive("lectura"):
                raise UserError("«@lectura» va después de una «@figura» o una «@maqueta», en la misma pantalla.")
            case Directive(name):
                raise UserError(f"No existe {quoted('@' + name)}. {advice(name, _DIRECTIVES)}")
            case Table(header, rows) if any(len(row) != len(header) for row in rows):
                raise UserError(f"Cada fila de la tabla lleva {len(header)} celdas, separadas por « | ».")
            case Table() | Text():
                blocks.append(piece)
    return blocks


def pictured_demo(screen: str) -> list[str]:
    """The name and settings of the demo that it draws, if it draws one."""
    directives = (piece for piece in read_screen(screen) if isinstance(piece, Directive))
    return next((_words(directive) for directive in directives if directive.name == "maqueta"), [])


def _words(directive: Directive) -> list[str]:
    try:
        return shlex.split(directive.arguments) or [""]
    except ValueError:
        raise UserError(f"Falta cerrar comillas en {quoted(directive.arguments)}.") from None


def _calculation(directive: Directive) -> list[Block]:
    from parcial_cli.calculations.framework.steps import blocks

    name, *arguments = _words(directive)
    steps = blocks(calculations.load(name).run(arguments).steps)
    if directive.name == "resultado":
        steps = tuple(step for step in steps if isinstance(step, Text) and step.role == "result")
    return [Text(f"parcial calc {directive.arguments}", "note"), *steps]


@lru_cache(maxsize=8)  # drawn ahead, while an earlier screen is read
def _figure(directive: Directive) -> tuple[Figure, Sequence[Block]]:
    name, *rest = _words(directive)
    seed = "".join(rest) or "0"
    if not seed.isdecimal() or len(seed) > 9 or len(rest) > 1:
        raise UserError("Una figura lleva su nombre y una semilla: «@figura codo 3».")
    drawn = figures.draw(resolve(name, figures.NAMES, "la figura"), int(seed))
    return next(block for block in drawn.statement if isinstance(block, Figure)), drawn.solution


@lru_cache(maxsize=8)
def _demo_picture(directive: Directive) -> tuple[Figure, Sequence[Block]]:
    name, *settings = _words(directive)
    demo = demos.load(name)
    scene = demo.scene(demo.read(settings))
    return scene.figure, [Text(scene.notice)]
