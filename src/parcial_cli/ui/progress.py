"""The progress report."""

from collections.abc import Sequence

from rich.console import RenderableType

from parcial_cli.flows.mock_exam.results import MockExamMark
from parcial_cli.notation.writing import percent
from parcial_cli.study.advice import next_drill
from parcial_cli.study.pace import pace, trend
from parcial_cli.study.progress import Progress, TopicProgress
from parcial_cli.study.summary import Tally
from parcial_cli.text import counted
from parcial_cli.ui.blocks import display
from parcial_cli.ui.mastery import topic_rows
from parcial_cli.ui.mock_exam.marks import mark_rows
from parcial_cli.ui.terminal.layout import Banner, Command, paragraph

_LISTED = 5
_FLAT = 0.03


def _evidence(topic: TopicProgress) -> str:
    if not topic.attempts:
        return counted(topic.questions, "pregunta")
    return f"{topic.attempts} resp. · viste {topic.seen}/{topic.questions}"


def _trend(days: Sequence[Tally]) -> str:
    if (means := trend(days)) is None:
        return "Tendencia: aparece con dos días de práctica."
    before, lately = means
    direction = "mejorando" if lately > before + _FLAT else "bajando" if lately < before - _FLAT else "estable"
    return f"Tendencia: {direction} (de {percent(before)} a {percent(lately)} de acierto)."


def mistake_rows(mistakes: Sequence[tuple[str, int]]) -> list[RenderableType]:
    return [paragraph(f"{counted(count, 'vez', 'veces')} {name}", lead="  • ") for name, count in mistakes[:_LISTED]]


def show_progress(progress: Progress, days: Sequence[Tally], marks: Sequence[MockExamMark], program: str) -> None:
    topics = list(progress.topics.values())
    attempts, minutes = sum(topic.attempts for topic in topics), round(sum(day.seconds for day in days) / 60)
    covered = pace(progress, days)
    totals = (
        f"{counted(attempts, 'respuesta')} en {counted(len(days), 'día')} ({minutes} min). "
        f"Viste {covered.questions - covered.unseen} de {counted(covered.questions, 'pregunta')} del parcial."
    )
    lines: list[RenderableType] = [
        Banner("Dominio por tema"),
        *topic_rows(topics, list(map(_evidence, topics))),
        "",
        *([paragraph(totals), paragraph(_trend(days))] if attempts else [paragraph("Todavía no respondiste nada.")]),
    ]
    if mistakes := progress.recurring_mistakes():
        lines += ["", paragraph("Tus errores, los más repetidos primero", "bold"), *mistake_rows(mistakes)]
    if marks:
        lines += [
            "",
            paragraph("Simulacros (se reabren con «simulacro --ver N»)", "bold"),
            *mark_rows(marks[-_LISTED:]),
        ]
    step = next_drill(progress)
    display([*lines, "", paragraph(f"{step.why}:"), Command(f"{program} {step.arguments}")])
