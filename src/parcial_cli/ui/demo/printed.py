"""Demos without a full screen: a still for a pipe or a file, and the list of them."""

from collections.abc import Mapping

from parcial_cli.demos.demo import Demo, Values
from parcial_cli.plotting.terminal.render import TerminalFigure
from parcial_cli.ui.demo.challenge import ChallengeRun
from parcial_cli.ui.demo.frame import KEYS, knob_rows, wrapped
from parcial_cli.ui.terminal.console import console
from parcial_cli.ui.terminal.layout import definitions, display, paragraph
from parcial_cli.vocabulary import topic_title

_PICTURE_ROWS = 16


def show_frame(demo: Demo, values: Values) -> None:
    """The picture may run as tall as it needs."""
    scene, width = demo.scene(values), console().width
    knobs = knob_rows(demo, values, width, None)
    figure = TerminalFigure(scene.figure, width, max(console().height - len(knobs) - 4, _PICTURE_ROWS))
    hint = paragraph("Para cambiar una perilla: --perilla nombre=valor", "dim")
    display([paragraph(demo.title, "bold cyan"), figure, *knobs, *wrapped(scene.notice, width), hint])


def show_challenge(demo: Demo, run: ChallengeRun) -> None:
    width = console().width
    figure = TerminalFigure(demo.scene(run.values).figure, width, _PICTURE_ROWS)
    words = (paragraph(sentences, style) for sentences, style in run.paragraphs(width))
    title = paragraph(f"{demo.title} · {run.place}", "bold cyan")
    display([title, figure, *knob_rows(demo, run.values, width, None), *words])


def list_demos(demos: Mapping[str, Demo]) -> None:
    rows = [(name, f"{demo.title} ({topic_title(demo.topic)})") for name, demo in demos.items()]
    usage = paragraph("Uso: parcial maqueta NOMBRE [--desafios] [--demo] [--perilla nombre=valor]", "bold")
    display([usage, *definitions(rows), paragraph(KEYS, "dim")])
