"""`parcial` alone."""

import typer

from parcial_cli import paths
from parcial_cli.cli.context import library, program
from parcial_cli.flows.progress import read_progress
from parcial_cli.store.log import open_log
from parcial_cli.store.mock_exam import MockExamStore
from parcial_cli.study.advice import Step, plan_for_today
from parcial_cli.study.clock import now
from parcial_cli.study.events import MockExamHandedIn
from parcial_cli.study.pace import pace
from parcial_cli.ui.home import show_home


def home(ctx: typer.Context) -> None:
    bank = library(ctx)
    with open_log(paths.database()) as log:
        progress = read_progress(bank, log, now())
        current = pace(progress, log.days())
        handed_in = [event.stamp.session for event in log.of_type(MockExamHandedIn)]
        open_exam = MockExamStore(log.database).open_exam()
    steps = plan_for_today(progress, current, exam_tried=bool(handed_in or open_exam))
    if open_exam and open_exam[0] in handed_in:
        steps.append(Step("Te falta confirmar respuestas del último simulacro", "simulacro"))
    elif open_exam:
        steps.insert(0, Step("Tenés un simulacro sin terminar", "simulacro"))
    show_home(progress, current, steps, program(ctx))
