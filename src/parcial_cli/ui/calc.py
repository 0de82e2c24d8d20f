"""The screens of `parcial calc`."""

import shlex
from collections.abc import Sequence

from parcial_cli.calculations.framework.arguments import MAX_ITEMS, Input
from parcial_cli.calculations.framework.declaration import Calculation
from parcial_cli.exercise.blocks import Block, Table, Text
from parcial_cli.exercise.grade import PartGrade
from parcial_cli.ui.blocks import render
from parcial_cli.ui.feedback import part_grade
from parcial_cli.ui.terminal.console import console, text
from parcial_cli.ui.terminal.layout import Command, Lines, definitions, display, paragraph
from parcial_cli.vocabulary import TOPIC_TITLES

_COMMON_OPTIONS = (
    ("--respuesta TEXTO", "corrige tu resultado y te dice qué error cometiste"),
    ("--parte NOMBRE", "qué resultado corregir; si falta, el primero"),
    ("--json", "responde en JSON"),
)


def show_worked(title: str, steps: Sequence[Block], grade: PartGrade | None) -> None:
    lines: Lines = [paragraph(title, "bold")]
    for block in steps:
        match block:
            case Table() | Text(role="result"):  # set apart by one blank line on each side
                lines += [render(block), ""] if lines[-1] == "" else ["", render(block), ""]
            case _:
                lines.append(render(block))
    display(lines)
    if grade:
        display(["", *part_grade(grade, named=True)])


def show_catalog(calculations: Sequence[Calculation]) -> None:
    lines: Lines = [paragraph("Uso: parcial calc NOMBRE DATOS [OPCIONES]", "bold")]
    for topic, title in TOPIC_TITLES.items():
        lines += ["", text(title, "bold")]
        for each in calculations:
            if each.topic == topic:
                lines += [paragraph(each.title, lead="  "), *_example(each, "  ")]
    lines += ["", text("Opciones", "bold"), *definitions(_COMMON_OPTIONS), ""]
    lines += [paragraph("Los datos de cada una: parcial calc NOMBRE --help")]
    display([*lines, paragraph("Para practicarlas con números nuevos: parcial drill --tipo cuenta")])


def show_help(calculation: Calculation) -> None:
    usage = " ".join(_label(each) if each.required else f"[{_label(each)}]" for each in calculation.inputs)
    results = [result.name for result in calculation.run(shlex.split(calculation.example)).results]
    display(
        [
            paragraph(f"parcial calc {calculation.name} {usage}", "bold", "Uso: ", "bold"),
            "",
            paragraph(f"{calculation.title}. {calculation.idea}"),
            paragraph(calculation.formula, "cyan", "  "),
            text("\nEjemplo:", "bold"),
            *_example(calculation),
            text("\nDatos:", "bold"),
            *definitions((_label(each), _meaning(each)) for each in calculation.inputs),
            text("\nOpciones:", "bold"),
            *definitions(_COMMON_OPTIONS),
            "",
            paragraph(", ".join(results), lead="Resultados: ", lead_style="bold"),
            paragraph(f"Cada lista va entre comillas, con hasta {MAX_ITEMS} valores.", "dim"),
        ]
    )


def _example(calculation: Calculation, indent: str = "") -> Lines:
    """A long example continues with a backslash, so that it still pastes into a shell."""
    first, *options = calculation.command.split(" --")
    lines = [indent + first]
    for option in options:
        if len(lines[-1]) + len(option) + len("   -- \\") > console().width:
            lines[-1:] = [f"{lines[-1]} \\", f"{indent} "]
        lines[-1] += f" --{option}"
    return [Command(line) for line in lines]


def _label(each: Input) -> str:
    takes_value = each.read and each.name.startswith("--")
    return each.name + (" VALOR" if takes_value else "") + ("..." if each.many or each.spread else "")


def _meaning(each: Input) -> str:
    return f"{each.help}; si falta, {each.default}" if isinstance(each.default, int | str) else each.help
