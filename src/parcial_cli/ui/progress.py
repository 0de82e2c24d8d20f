"""The progress report."""

from collections.abc import Sequence

from rich.console import RenderableType

from parcial_cli.flows.mock_exam.results import MockExamMark
from parcial_cli.flows.progress import Outlook
from parcial_cli.notation.writing import percent
from parcial_cli.study.agenda import next_drill
from parcial_cli.study.progress import ENOUGH_EVIDENCE, Progress, TopicProgress
from parcial_cli.study.summary import Tally
from parcial_cli.study.trend import trend
from parcial_cli.text import counted
from parcial_cli.ui.blocks import display
from parcial_cli.ui.mastery import form_title, topic_rows
from parcial_cli.ui.mock_exam.marks import mark_rows
from parcial_cli.ui.outlook import outlook_lines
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


def _forms(progress: Progress) -> str:
    """Those that the exam sets or that were tried, the weakest first."""
    forms = {f: r for f, r in progress.forms.items() if r.weight or f in progress.syllabus.form_points}
    notes = {
        form: "sin ver" if r.score is None else percent(r.score) if r.weight >= ENOUGH_EVIDENCE else "pocos datos"
        for form, r in sorted(forms.items(), key=lambda pair: 2 if pair[1].score is None else pair[1].score)
    }
    grouped: dict[str, list[str]] = {}
    for form, note in notes.items():
        grouped.setdefault(note, []).append("V/F" if form == "vf" else form_title(form))
    return " · ".join(f"{', '.join(titles)}: {note}" for note, titles in grouped.items())


def show_progress(
    progress: Progress, outlook: Outlook, days: Sequence[Tally], marks: Sequence[MockExamMark], program: str
) -> None:
    """What matters most goes last, where it stays in view on a short screen."""
    topics = list(progress.topics.values())
    attempts, minutes = sum(topic.attempts for topic in topics), round(sum(day.seconds for day in days) / 60)
    examined = {entry.topic for entry in progress.examined}
    seen = sum(topic.seen for topic in topics if topic.topic in examined)
    totals = (
        f"{counted(attempts, 'respuesta')} en {counted(len(days), 'día')} ({minutes} min). "
        f"Viste {seen} de {counted(len(progress.examined), 'pregunta')} del parcial."
    )
    lines: list[RenderableType] = [Banner("Tu progreso")]
    lines += [paragraph(totals), paragraph(_trend(days))] if attempts else [paragraph("Todavía no respondiste nada.")]
    if aside := len(progress.suspended):
        lines.append(paragraph(f"Apartaste {counted(aside, 'pregunta')}: {program} suspendidas", "dim"))
    if mistakes := progress.recurring_mistakes():
        lines += ["", paragraph("Tus errores, los más repetidos primero", "bold"), *mistake_rows(mistakes)]
    if marks:
        lines += [
            "",
            paragraph("Simulacros (se reabren con «simulacro --ver N»)", "bold"),
            *mark_rows(marks[-_LISTED:]),
        ]
    lines += ["", Banner("Dominio por tema"), *topic_rows(topics, list(map(_evidence, topics)))]
    if attempts:
        lines.append(paragraph(_forms(progress), lead="Por tipo: ", lead_style="bold"))
        if weak := [concept.title for concept in progress.concepts if concept.weak][:3]:
            lines.append(paragraph(" · ".join(weak), lead="Conceptos flojos: ", lead_style="bold"))
        lines += outlook_lines(outlook)
    step = next_drill(progress)
    display([*lines, paragraph(f"{step.what}:"), Command(f"{program} {step.arguments}")])
