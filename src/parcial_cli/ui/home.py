"""The first screen: time left, pace, and what to do today."""

from collections.abc import Sequence

from rich.console import RenderableType

from parcial_cli.study.advice import Step
from parcial_cli.study.dates import written
from parcial_cli.study.pace import Pace
from parcial_cli.study.progress import Progress
from parcial_cli.text import counted
from parcial_cli.ui.blocks import display
from parcial_cli.ui.mastery import topic_rows
from parcial_cli.ui.terminal.layout import Banner, Command, paragraph


def countdown(progress: Progress) -> str:
    if progress.exam is None:
        return "Todavía no pusiste la fecha del parcial. Por ejemplo: parcial examen 10/11"
    day, left = written(progress.exam), progress.days_left
    if left is None:
        return f"El parcial ya pasó: fue el {day}. Podés poner otra fecha con «parcial examen»."
    if left <= 1:
        return f"El parcial es {'mañana' if left else 'hoy'}, {day}."
    return f"Faltan {left} días para el parcial: es el {day}."


def _pace(pace: Pace, days_left: int | None) -> str:
    seen = f"Viste {pace.questions - pace.unseen} de {counted(pace.questions, 'pregunta')}."
    if not pace.unseen or pace.needed_per_day is None or not days_left:
        return seen
    if pace.out_of_reach:
        return f"{seen} En estos días no llegás a ver todas, ni hace falta: andá por lo más probable y lo más flojo."
    needed = f"{counted(pace.needed_per_day, 'nueva')} por día"
    if pace.new_per_day is None:
        return f"{seen} Para verlas todas a tiempo hacen falta {needed}."
    verdict = "llegás a ver todo" if pace.on_track else f"no llegás a ver todo: harían falta {needed}"
    return f"{seen} A este ritmo ({round(pace.new_per_day)} nuevas por día) {verdict}."


def show_home(progress: Progress, pace: Pace, steps: Sequence[Step], program: str) -> None:
    due = f"Hoy te toca repasar {counted(pace.due, 'pregunta')}." if pace.due else "Hoy no vence ningún repaso."
    done = f" Ya respondiste {pace.answered_today}." if pace.answered_today else ""
    lines: list[RenderableType] = [
        Banner("parcial"),
        paragraph(countdown(progress), "bold"),
        paragraph(_pace(pace, progress.days_left)),
        *([paragraph(due + done)] if progress.memories else []),
    ]
    if weak := progress.weak_topics[:3]:
        lines += ["", paragraph("Lo más flojo", "bold"), *topic_rows(weak, [""] * len(weak))]
    lines += ["", paragraph("Para hoy", "bold")]
    for step in steps:
        lines += [paragraph(f"{step.why}:"), Command(f"{program} {step.arguments}")]
    display([*lines, "", paragraph("Todos los comandos: parcial --help", "dim")])
