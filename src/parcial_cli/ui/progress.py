"""The progress report."""

from collections import defaultdict
from collections.abc import Sequence
from math import inf

from parcial_cli.flows.outlook import Outlook
from parcial_cli.notation.writing import percent
from parcial_cli.study.agenda import next_drill
from parcial_cli.study.progress import ENOUGH_EVIDENCE, Progress, TopicProgress
from parcial_cli.study.summary import Tally, trend
from parcial_cli.text import counted
from parcial_cli.ui.estimates import forecast_lines, topic_rows
from parcial_cli.ui.mock_exam.marks import mark_rows
from parcial_cli.ui.terminal.layout import Banner, Command, Lines, display, paragraph
from parcial_cli.vocabulary import form_title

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


def mistake_rows(mistakes: Sequence[tuple[str, int]]) -> Lines:
    return [paragraph(f"{counted(count, 'vez', 'veces')} {name}", lead="  • ") for name, count in mistakes[:_LISTED]]


def _forms(progress: Progress) -> str:
    """Those that the exam sets or that were tried, the weakest first and the untried last."""
    forms = {
        form: result
        for form, result in progress.forms.items()
        if result.weight or form in progress.syllabus.form_points
    }
    titles: defaultdict[str, list[str]] = defaultdict(list)  # by what is said of them
    for form, result in sorted(forms.items(), key=lambda pair: inf if pair[1].score is None else pair[1].score):
        if result.score is None:
            note = "sin ver"
        else:
            note = percent(result.score) if result.weight >= ENOUGH_EVIDENCE else "pocos datos"
        titles[note].append("V/F" if form == "vf" else form_title(form))
    return " · ".join(f"{', '.join(alike)}: {note}" for note, alike in titles.items())


def _totals(progress: Progress, attempts: int, days: Sequence[Tally]) -> str:
    minutes = round(sum(day.seconds for day in days) / 60)
    seen = sum(progress.topics[topic].seen for topic in {entry.topic for entry in progress.examined})
    return (
        f"{counted(attempts, 'respuesta')} en {counted(len(days), 'día')} ({minutes} min). "
        f"Viste {seen} de {counted(len(progress.examined), 'pregunta')} del parcial."
    )


def show_progress(progress: Progress, outlook: Outlook, days: Sequence[Tally], program: str) -> None:
    """What matters most goes last, where it stays in view on a short screen."""
    topics = list(progress.topics.values())
    attempts = sum(topic.attempts for topic in topics)
    lines: Lines = [Banner("Tu progreso")]
    if attempts:
        lines += [paragraph(_totals(progress, attempts, days)), paragraph(_trend(days))]
    else:
        lines.append(paragraph("Todavía no respondiste nada."))
    if suspended := len(progress.suspended):
        lines.append(paragraph(f"Apartaste {counted(suspended, 'pregunta')}: {program} suspendidas", "dim"))
    if mistakes := progress.recurring_mistakes():
        lines += ["", paragraph("Tus errores, los más repetidos primero", "bold"), *mistake_rows(mistakes)]
    if marks := outlook.marks[-_LISTED:]:
        lines += ["", paragraph("Simulacros (se reabren con «simulacro --ver N»)", "bold"), *mark_rows(marks)]
    lines += ["", Banner("Dominio por tema"), *topic_rows(topics, list(map(_evidence, topics)))]
    if attempts:
        lines.append(paragraph(_forms(progress), lead="Por tipo: ", lead_style="bold"))
        if weak := [concept.title for concept in progress.concepts if concept.weak][:3]:
            lines.append(paragraph(" · ".join(weak), lead="Conceptos flojos: ", lead_style="bold"))
        lines += forecast_lines(outlook)
    step = next_drill(progress)
    display([*lines, paragraph(f"{step.what}:"), Command(f"{program} {step.arguments}")])
