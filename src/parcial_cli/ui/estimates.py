"""How the estimates are shown: each topic's mastery, and the forecast mark."""

from collections.abc import Sequence

from rich.text import Text

from parcial_cli.flows.outlook import Outlook
from parcial_cli.notation.writing import percent
from parcial_cli.study.progress import TopicProgress
from parcial_cli.ui.terminal.console import console, text
from parcial_cli.ui.terminal.layout import Hanging, Lines, paragraph
from parcial_cli.vocabulary import topic_title

_NARROW = 70
_LONGEST_TITLE = 26


def topic_rows(topics: Sequence[TopicProgress], notes: Sequence[str]) -> Lines:
    """A bar for each topic, then its note. On a narrow terminal, topics go by their short names."""
    narrow = console().width < _NARROW
    names = [(topic.topic if narrow else topic_title(topic.topic))[:_LONGEST_TITLE] for topic in topics]
    column, length = max(map(len, names), default=0), 5 if narrow else 14
    rows: Lines = []
    for name, topic, note in zip(names, topics, notes, strict=True):
        if topic.mastery is None:
            gauge = text(("sin nota" if topic.attempts else "sin ver").ljust(length + 6), "dim")
        elif topic.uncertain:
            gauge = text("pocos datos".ljust(length + 6), "yellow" if topic.weak else "dim")
        else:
            gauge = Text.assemble(_bar(topic.mastery, length), f" {percent(topic.mastery):>5}")
        rows.append(Hanging(Text.assemble(text(f"  {name:<{column}}  "), gauge, "  "), text(note, "dim")))
    return rows


def _bar(share: float, width: int) -> Text:
    filled = round(share * width)
    colour = "red" if share < 0.4 else "yellow" if share < 0.65 else "green"
    return Text.assemble(("█" * filled, colour), ("░" * (width - filled), "dim"))


def forecast_lines(outlook: Outlook) -> Lines:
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
