"""`parcial calc`: a worked hand calculation."""

from typing import Annotated

import typer

from parcial_cli.calculations import catalog
from parcial_cli.calculations.framework.answers import parts, plain
from parcial_cli.calculations.framework.declaration import Worked
from parcial_cli.calculations.framework.steps import blocks, text_lines
from parcial_cli.cli.grade_json import part_grade_json
from parcial_cli.cli.options import AsJson
from parcial_cli.errors import UserError
from parcial_cli.exercise.grade import PartGrade
from parcial_cli.ui.terminal.console import print_json
from parcial_cli.vocabulary import TOPIC_TITLES, resolve

app = typer.Typer(add_completion=False)


# Each calculation reads its own options, so the unknown ones, and negative numbers, pass through in order.
@app.command(add_help_option=False, context_settings={"ignore_unknown_options": True})
def calc(
    name: Annotated[str | None, typer.Argument(metavar="NOMBRE", autocompletion=lambda: list(catalog.NAMES))] = None,
    arguments: Annotated[list[str] | None, typer.Argument(metavar="DATOS")] = None,
    answer: Annotated[str | None, typer.Option("--respuesta", metavar="TEXTO", help="Corrige tu resultado.")] = None,
    part: Annotated[str | None, typer.Option("--parte", metavar="NOMBRE", help="Qué resultado corregir.")] = None,
    as_json: AsJson = False,
    wants_help: Annotated[bool, typer.Option("--help", "--ayuda", help="Muestra la ayuda.")] = False,
) -> None:
    """Resuelve paso a paso una cuenta del curso, o corrige la tuya."""
    # `-h` is not declared: as a short option it would be found inside a value such as -tanh(x).
    if name is None or name == "-h":
        _list(as_json)
        return
    try:
        calculation = catalog.load(name)
    except UserError as error:
        raise UserError(f"{error} «parcial calc» las muestra todas.") from None
    if wants_help or "-h" in (arguments or ()):
        from parcial_cli.ui.calc import show_help

        show_help(calculation)
        return
    worked = calculation.run(arguments or ())
    names = [result.name for result in worked.results]
    chosen = names[0] if part is None else resolve(part, names, "la parte")
    grade = None if answer is None else _grade(worked, chosen, answer)
    if as_json:
        print_json(_as_json(calculation.name, worked, grade))
        return
    from parcial_cli.ui.calc import show_worked

    show_worked(calculation.title, blocks(worked.steps), grade)


def _list(as_json: bool) -> None:
    calculations = sorted(map(catalog.load, catalog.NAMES), key=lambda each: [*TOPIC_TITLES].index(each.topic))
    if as_json:
        print_json([{"cuenta": c.name, "tema": c.topic, "titulo": c.title, "ejemplo": c.command} for c in calculations])
        return
    from parcial_cli.ui.calc import show_catalog

    show_catalog(calculations)


def _grade(worked: Worked, name: str, answer: str) -> PartGrade:
    from parcial_cli.grading.grader import grade_part

    if worked.result(name).value is None:
        raise UserError(f"Con estos datos «{name}» no está definido, así que no hay nada que corregir.")
    return grade_part(parts(worked, [name]), [answer])


def _as_json(name: str, worked: Worked, grade: PartGrade | None) -> dict[str, object]:
    results = {result.name: plain(result.value) for result in worked.results}
    reply: dict[str, object] = {"cuenta": name, "resultados": results, "pasos": text_lines(worked.steps)}
    return reply | {"correccion": part_grade_json(grade)} if grade else reply
