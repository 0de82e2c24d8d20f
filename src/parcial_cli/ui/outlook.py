"""The expected mark, in words."""

from parcial_cli.flows.progress import Outlook
from parcial_cli.ui.terminal.layout import Lines, paragraph
from parcial_cli.vocabulary import topic_title


def outlook_lines(outlook: Outlook) -> Lines:
    if (forecast := outlook.forecast) is None:
        return [paragraph("Nota estimada: faltan datos; aparece con unas diez respuestas de varios temas.", "dim")]
    mark = f"{forecast.expected:.0f}/100 (entre {forecast.low:.0f} y {forecast.high:.0f})."
    if outlook.by_exam_day is not None:
        mark += f" Con {outlook.daily_minutes:.0f} min por día, cerca de {5 * round(outlook.by_exam_day / 5)}."
    gains = ", ".join(f"{topic_title(topic)} {points:.0f}" for topic, points in forecast.to_gain[:3])
    return [
        paragraph(mark, lead="Nota estimada: ", lead_style="bold"),
        paragraph(gains + ".", lead="Puntos por ganar: "),
    ]
