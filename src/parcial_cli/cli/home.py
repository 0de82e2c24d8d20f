"""`parcial` alone."""

import typer

from parcial_cli import paths
from parcial_cli.cli.context import library, program
from parcial_cli.flows.standing import read_standing
from parcial_cli.store.exam_desk import ExamDesk
from parcial_cli.store.log import open_log
from parcial_cli.study.advice import Step, plan_for_today
from parcial_cli.study.clock import now
from parcial_cli.study.events import ExamHandedIn
from parcial_cli.study.pace import pace
from parcial_cli.ui.home import show_home


def home(ctx: typer.Context) -> None:
    bank = library(ctx)
    with open_log(paths.database()) as log:
        standing = read_standing(bank, log, now())
        current = pace(standing, log.days())
        steps = plan_for_today(standing, current, exams_sat=len(log.of_type(ExamHandedIn)))
        if ExamDesk(log.database).open_exam():
            steps.insert(0, Step("Tenés un simulacro sin terminar", "simulacro"))
    show_home(standing, current, steps, program(ctx))
