"""`parcial` alone."""

import typer

from parcial_cli import paths
from parcial_cli.cli.context import bank_override, library, program
from parcial_cli.flows.mock_exam.results import exam_marks
from parcial_cli.flows.progress import read_outlook, read_progress
from parcial_cli.store.log import open_log
from parcial_cli.store.mock_exam import MockExamStore
from parcial_cli.study.agenda import Mock, Step, days_ahead, minutes_studied, steps_for_today
from parcial_cli.study.clock import now
from parcial_cli.study.mock_exam import even_blueprint
from parcial_cli.ui.home import show_home, show_next
from parcial_cli.ui.terminal.console import say
from parcial_cli.ui.terminal.keyboard import interactive


def home(ctx: typer.Context, *, again: bool = False) -> list[str]:
    """Returns the arguments of the command that the student chose to start, if any. `again` shows only that one."""
    bank = library(ctx)
    with open_log(paths.database()) as log:
        progress, days, marks = read_progress(bank, log, now()), log.days(), exam_marks(log)
        outlook, open_exam = read_outlook(progress, log, marks), MockExamStore(log.database).open_exam()
    last_mock = progress.today if open_exam else marks[-1].handed.stamp.moment.study_day if marks else None
    blueprint = progress.syllabus.blueprint or (even_blueprint(bank.entries, short=False) if bank.entries else None)
    mock = Mock(blueprint.minutes if blueprint else 0, last_mock)
    studied = minutes_studied(progress, days)
    steps = steps_for_today(progress, outlook.daily_minutes - studied, mock)
    if open_exam and open_exam[0] in [mark.handed.stamp.session for mark in marks]:
        steps.append(Step("Te falta confirmar respuestas del último simulacro", "simulacro"))
    elif open_exam:
        steps.insert(0, Step("Retomá tu simulacro", "simulacro"))
    if again:
        show_next(steps, program(ctx))
    else:
        steps = steps or [Step("Si querés más", "drill")]
        show_home(progress, outlook, days, steps, days_ahead(progress, outlook.daily_minutes, mock), program(ctx))
    if not (steps and interactive()):
        return []
    say(f"Enter {'sigue' if again else 'empieza lo primero'}; cualquier otra tecla sale.", "bold")
    try:
        key = typer.getchar()
    except EOFError:
        return []
    chosen = bank_override(ctx)
    return [*(["--banco", str(chosen)] if chosen else []), *steps[0].arguments.split(" ")] if key in "\r\n" else []
