"""`parcial progreso`."""

from collections.abc import Sequence
from datetime import date

import typer

from parcial_cli import paths
from parcial_cli.cli.context import library, program
from parcial_cli.cli.options import AsJson
from parcial_cli.flows.exam_results import ExamMark, exam_marks
from parcial_cli.flows.standing import read_standing
from parcial_cli.store.log import open_log
from parcial_cli.study.clock import now
from parcial_cli.study.standing import Standing
from parcial_cli.ui.console import print_json

app = typer.Typer(add_completion=False)


@app.command()
def progress(ctx: typer.Context, as_json: AsJson = False) -> None:
    """Tu dominio de cada tema, tus errores repetidos y tus simulacros."""
    bank = library(ctx)
    with open_log(paths.database()) as log:
        standing, days, marks = read_standing(bank, log, now()), log.days(), exam_marks(log)
    if as_json:
        print_json(_progress_json(standing, marks))
        return
    from parcial_cli.ui.progress import show_progress

    show_progress(standing, days, marks, program(ctx))


def _progress_json(standing: Standing, marks: Sequence[ExamMark]) -> dict[str, object]:
    topics = standing.topics.values()
    due = [standing.due_day(memory) for _, memory in standing.seen]
    return {
        "intentos": sum(topic.attempts for topic in topics),
        "temas": [
            {"tema": t.topic, "intentos": t.attempts, "dominio": t.mastery, "vistas": t.seen, "preguntas": t.questions}
            for t in topics
        ],
        "debiles": [topic.topic for topic in standing.weak_topics],
        "errores": [{"error": name, "veces": count} for name, count in standing.recurring_mistakes()],
        "examen": standing.exam and standing.exam.isoformat(),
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
