"""`parcial progreso`."""

from collections.abc import Sequence
from datetime import date

import typer

from parcial_cli import paths
from parcial_cli.cli.context import library, program
from parcial_cli.cli.options import AsJson
from parcial_cli.flows.mock_exam.results import MockExamMark, exam_marks
from parcial_cli.flows.progress import read_progress
from parcial_cli.store.log import open_log
from parcial_cli.study.clock import now
from parcial_cli.study.progress import Progress
from parcial_cli.ui.terminal.console import print_json

app = typer.Typer(add_completion=False)


@app.command()
def progress(ctx: typer.Context, as_json: AsJson = False) -> None:
    """Tu dominio de cada tema, tus errores repetidos y tus simulacros."""
    bank = library(ctx)
    with open_log(paths.database()) as log:
        progress, days, marks = read_progress(bank, log, now()), log.days(), exam_marks(log)
    if as_json:
        print_json(_progress_json(progress, marks))
        return
    from parcial_cli.ui.progress import show_progress

    show_progress(progress, days, marks, program(ctx))


def _progress_json(progress: Progress, marks: Sequence[MockExamMark]) -> dict[str, object]:
    topics = progress.topics.values()
    due = [progress.due_day(memory) for _, memory in progress.seen]
    return {
        "intentos": sum(topic.attempts for topic in topics),
        "temas": [
            {"tema": t.topic, "intentos": t.attempts, "dominio": t.mastery, "vistas": t.seen, "preguntas": t.questions}
            for t in topics
        ],
        "debiles": [topic.topic for topic in progress.weak_topics],
        "errores": [{"error": name, "veces": count} for name, count in progress.recurring_mistakes()],
        "examen": progress.exam and progress.exam.isoformat(),
        "repasos": {date.fromordinal(day).isoformat(): due.count(day) for day in sorted(set(due))},
        "simulacros": [
            {
                "numero": mark.number,
                "fecha": mark.handed.stamp.moment.date.isoformat(),
                "nota": mark.earned,
                "puntos": mark.points,
                "autoevaluados": mark.self_assessed,
                "sin_confirmar": mark.unconfirmed,
                "segundos": mark.seconds,
            }
            for mark in marks
        ],
    }
