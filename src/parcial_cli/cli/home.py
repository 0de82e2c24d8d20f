"""`parcial` alone."""

from collections.abc import Sequence

import typer

from parcial_cli.cli.options import bank_option, library_of, program_of
from parcial_cli.flows.mock_exam.results import MockExamMark
from parcial_cli.flows.outlook import read_outlook
from parcial_cli.flows.progress import read_progress
from parcial_cli.store.log import open_log
from parcial_cli.store.mock_exam import MockExamStore
from parcial_cli.study.agenda import MockExamFacts, Step, days_ahead, minutes_studied, steps_for_today
from parcial_cli.study.mock_exam import even_blueprint
from parcial_cli.study.progress import Progress
from parcial_cli.ui.home import show_home, show_next
from parcial_cli.ui.terminal.console import say
from parcial_cli.ui.terminal.keyboard import interactive


def choose_step(ctx: typer.Context, *, again: bool = False) -> list[str]:
    """Show the day's list, or `again` only its next step. Returns that step's arguments if the student starts it."""
    library = library_of(ctx)
    with open_log() as log:
        progress, days = read_progress(library, log), log.days()
        outlook, open_exams = read_outlook(progress, log), MockExamStore(log.database).sessions()
    mock = _mock(progress, outlook.marks, is_open=bool(open_exams))
    steps = steps_for_today(progress, outlook.daily_minutes - minutes_studied(progress, days), mock)
    if open_exams and open_exams[0] in [mark.handed.stamp.session for mark in outlook.marks]:
        steps.append(Step("Te falta confirmar respuestas del último simulacro", "simulacro"))
    elif open_exams:
        steps.insert(0, Step("Retomá tu simulacro", "simulacro"))
    if again:
        show_next(steps, program_of(ctx))
    else:
        steps = steps or [Step("Si querés más", "drill")]
        show_home(progress, outlook, days, steps, days_ahead(progress, outlook.daily_minutes, mock), program_of(ctx))
    if not (steps and interactive() and _presses_enter("sigue" if again else "empieza lo primero")):
        return []
    bank = bank_option(ctx)
    return [*(["--banco", str(bank)] if bank else []), *steps[0].arguments.split(" ")]


def _mock(progress: Progress, marks: Sequence[MockExamMark], *, is_open: bool) -> MockExamFacts:
    blueprint = progress.syllabus.blueprint
    if not blueprint and progress.entries:
        blueprint = even_blueprint(progress.entries, short=False)
    last_sat = marks[-1].handed.stamp.moment.study_day if marks else None
    return MockExamFacts(blueprint.minutes if blueprint else 0, progress.today if is_open else last_sat)


def _presses_enter(effect: str) -> bool:
    say(f"Enter {effect}; cualquier otra tecla sale.", "bold")
    try:
        return typer.getchar() in "\r\n"
    except EOFError:
        return False
