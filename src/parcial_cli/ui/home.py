"""The first screen: time left, the expected mark, today's checklist and the days that remain."""

from collections.abc import Sequence

from rich.text import Text

from parcial_cli.flows.outlook import Outlook
from parcial_cli.study.agenda import Step, Stretch, minutes_studied
from parcial_cli.study.dates import WEEKDAYS, written_date
from parcial_cli.study.progress import Progress
from parcial_cli.study.summary import Tally
from parcial_cli.text import counted
from parcial_cli.ui.estimates import forecast_lines
from parcial_cli.ui.terminal.console import console, text
from parcial_cli.ui.terminal.layout import Banner, Command, Lines, definitions, display, paragraph


def countdown(progress: Progress) -> str:
    if progress.exam is None:
        return "Todavía no pusiste la fecha del parcial. Por ejemplo: parcial examen 10/11"
    day, left = written_date(progress.exam), progress.days_left
    if left is None:
        return f"El parcial ya pasó: fue el {day}. Podés poner otra fecha con «parcial examen»."
    if left <= 1:
        return f"El parcial es {'mañana' if left else 'hoy'}, {day}."
    return f"Faltan {left} días para el parcial: es el {day}."


def _checklist(steps: Sequence[Step], program: str) -> Lines:
    """A row a step where its command fits beside it."""
    lines: Lines = []
    for step in steps:
        lead, command = f"  ☐ {f'{step.minutes} min' if step.minutes else '':>7}  ", f"{program} {step.arguments}"
        row = Text.assemble(lead, text(f"{step.what:<20}  "), text(command, "bold cyan"))
        lines += [row] if row.cell_len <= console().width else [paragraph(step.what, lead=lead), Command(command)]
    return lines


def show_next(steps: Sequence[Step], program: str) -> None:
    """Between two steps of the list, under the summary of the one just done."""
    heading = "De tu lista de hoy sigue" if steps else "Terminaste la lista de hoy."
    display(["", paragraph(heading, "bold"), *_checklist(steps[:1], program)])


def _days(stretch: Stretch) -> str:
    ends = dict.fromkeys((stretch.first, stretch.last))
    return " a ".join(f"{WEEKDAYS[day.weekday()][:3]} {day.day}/{day.month}" for day in ends)


def show_home(
    progress: Progress,
    outlook: Outlook,
    days: Sequence[Tally],
    steps: Sequence[Step],
    ahead: Sequence[Stretch],
    program: str,
) -> None:
    answers = sum(day.attempts for day in days if day.day == progress.today)
    minutes = minutes_studied(progress, days)
    lines: Lines = [Banner("parcial"), paragraph(countdown(progress), "bold")]
    lines += forecast_lines(outlook) if progress.seen else []
    due = f"vence el repaso de {counted(len(progress.due), 'pregunta')}" if progress.due else "no vence ningún repaso"
    heading = f"Para hoy: {outlook.daily_minutes:.0f} min"
    lines += ["", paragraph(f" ({due})" if progress.seen else "", "dim", heading, "bold")]
    if answers or minutes:
        lines.append(paragraph(f"Ya estudiaste: {counted(answers, 'respuesta')}", "green", f"  ✓ {minutes:3.0f} min  "))
    lines += _checklist(steps, program)
    is_new = not progress.seen and not progress.lessons
    if is_new and any(map(progress.syllabus.has_lesson, progress.syllabus.declared)):
        lines.append(paragraph(f"Si arrancás de cero, empezá por las lecciones: {program} aprender", "dim", "  "))
    if ahead:
        rows = definitions((_days(stretch), stretch.what) for stretch in ahead)
        lines += ["", paragraph("Después", "bold"), *rows]
    display([*lines, "", paragraph(f"El detalle: {program} plan · Todos los comandos: parcial --help", "dim")])
