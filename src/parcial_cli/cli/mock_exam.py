"""`parcial simulacro`."""

from typing import Annotated

import typer

from parcial_cli.cli.options import Seed, library_of, program_of, read_minutes
from parcial_cli.errors import UserError
from parcial_cli.flows.mock_exam.results import exam_marks
from parcial_cli.flows.mock_exam.session import discard_paperless_exams, start_exam, unfinished_exam
from parcial_cli.store.log import open_log
from parcial_cli.ui.mock_exam.report import MockExamReport
from parcial_cli.ui.mock_exam.sitting import announce_discarded, introduce_new, introduce_resumed, sit
from parcial_cli.ui.terminal.console import say


def mock_exam(
    ctx: typer.Context,
    minutes: Annotated[str | None, typer.Option("--minutos", metavar="M", help="Cambia la duración.")] = None,
    short: Annotated[bool, typer.Option("--corto", help="Una versión de 30 minutos.")] = False,
    official: Annotated[
        bool, typer.Option("--oficial", help="Los ejercicios de la práctica oficial, con otros números.")
    ] = False,
    seed: Seed = None,
    start_over: Annotated[
        bool, typer.Option("--nuevo", help="Descarta el que quedó sin terminar y empieza otro.")
    ] = False,
    reopen: Annotated[int | None, typer.Option("--ver", metavar="N", help="Reabre el simulacro número N.")] = None,
) -> None:
    """Rendí un parcial de prueba, con reloj y sin ayudas.

    Si quedó uno sin terminar, lo retoma con las mismas respuestas y el tiempo que quedaba.
    """
    if official and short:
        raise UserError("La práctica oficial no tiene versión corta: usá --oficial o --corto.")
    library, program, duration = library_of(ctx), program_of(ctx), read_minutes(minutes)
    with open_log(writable=True) as log:
        if reopen is not None:
            marks = exam_marks(log)
            if not 1 <= reopen <= len(marks):
                raise UserError(f"No existe el simulacro {reopen}: llevás {len(marks)}. Mirá «{program} progreso».")
            report = MockExamReport(log, marks[reopen - 1].handed.stamp.session, library.reference, program)
            report.confirm_doubtful()
            report.show()
            return
        announce_discarded(discard_paperless_exams(log))
        exam = unfinished_exam(log, library.reference)
        if exam is None or start_over:
            exam = start_exam(
                library,
                log,
                short=short,
                minutes=duration,
                seed=seed,
                official=official,
                replacing=exam,
                announce=introduce_new,
            )
        elif not exam.handed_in:
            introduce_resumed(exam)
        if not exam.handed_in and not sit(exam, program):
            return
        report = MockExamReport(log, exam.id, library.reference, program)
        if report.confirm_doubtful():
            exam.close()
        else:
            say(f"Lo que falta confirmar te espera en «{program} simulacro».", "yellow")
        report.show()
