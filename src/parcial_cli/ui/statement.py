"""An exercise's statement while it is being answered. A script scrolls; its output and its setting stay in view."""

from collections.abc import Sequence
from itertools import takewhile

from rich.console import Console

from parcial_cli.exercise import labels
from parcial_cli.exercise.blocks import Code, Output
from parcial_cli.exercise.exercise import Exercise
from parcial_cli.ui.blocks import render, render_all
from parcial_cli.ui.exercise import given
from parcial_cli.ui.terminal.layout import Lines


def statement(exercise: Exercise, typed: Sequence[str], target: Console, rows: int) -> Lines:
    """With the answers to the parts so far."""
    blocks, answers = labels.statement(exercise), given(exercise, typed)
    whole = [*render_all(blocks, target, rows), *answers]
    match blocks:
        case [*setting, Code() as code, Output() as output, conclusion]:
            from parcial_cli.ui.code import packed_output
            from parcial_cli.ui.terminal.frame import Frame

            body = [render(code, target), *answers]
            foot = [*packed_output(output, target.width), render(conclusion, target)]
            return [Frame(whole, render_all(setting, target), body, foot, _import_lines(code))]
    return whole


def _import_lines(code: Code) -> int:
    opening = takewhile(lambda line: not line or line.startswith(("import ", "from ")), code.source.splitlines())
    return len(list(opening))
