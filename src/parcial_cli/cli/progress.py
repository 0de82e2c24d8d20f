"""`parcial progreso`."""

from collections import Counter
from collections.abc import Sequence
from datetime import date

import typer

from parcial_cli.cli.options import AsJson, library_of, program_of
from parcial_cli.flows.mock_exam.results import MockExamMark
from parcial_cli.flows.outlook import Outlook, read_outlook
from parcial_cli.flows.progress import read_progress
from parcial_cli.store.log import open_log
from parcial_cli.study.progress import Progress
from parcial_cli.ui.terminal.console import print_json


def report(ctx: typer.Context, as_json: AsJson = False) -> None:
    """Tu nota estimada, tus temas y conceptos flojos, tus errores y tus simulacros."""
    library = library_of(ctx)
    with open_log() as log:
        progress, days = read_progress(library, log), log.days()
        outlook = read_outlook(progress, log)
    if as_json:
        print_json(_progress_json(progress, outlook.marks) | {"nota": forecast_json(outlook)})
        return
    from parcial_cli.ui.progress import show_progress

    show_progress(progress, outlook, days, program_of(ctx))


def forecast_json(outlook: Outlook) -> dict[str, float] | None:
    if (forecast := outlook.forecast) is None:
        return None
    return {"esperada": round(forecast.expected, 1), "desde": round(forecast.low, 1), "hasta": round(forecast.high, 1)}


def _progress_json(progress: Progress, marks: Sequence[MockExamMark]) -> dict[str, object]:
    topics = progress.topics.values()
    due = Counter(progress.due_days.values())
    return {
        "intentos": sum(topic.attempts for topic in topics),
        "temas": [
            {
                "tema": t.topic,
                "intentos": t.attempts,
                "dominio": t.mastery,
                "vistas": t.seen,
                "preguntas": t.questions,
                "pocos_datos": t.uncertain,
            }
            for t in topics
        ],
        "conceptos": [
            {"id": c.concept, "titulo": c.title, "tema": c.topic, "dominio": c.mastery, "puntos": round(c.points, 2)}
            for c in progress.concepts
        ],
        "tipos": [
            {"tipo": form, "acierto": r.score, "minutos": round(r.minutes, 2)} for form, r in progress.forms.items()
        ],
        "debiles": [topic.topic for topic in progress.weak_topics],
        "errores": [{"error": name, "veces": count} for name, count in progress.recurring_mistakes()],
        "examen": progress.exam and progress.exam.isoformat(),
        "repasos": {date.fromordinal(day).isoformat(): due[day] for day in sorted(due)},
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
