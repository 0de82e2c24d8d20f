"""Mastery bars."""

from collections.abc import Sequence

from rich.console import RenderableType
from rich.text import Text

from parcial_cli.notation.writing import percent
from parcial_cli.study.progress import TopicProgress
from parcial_cli.ui.terminal.console import console, text
from parcial_cli.ui.terminal.layout import Hanging, bar
from parcial_cli.vocabulary import DESIGN, KIND_TITLES, topic_title

_NARROW = 70
_LONGEST_TITLE = 26


def form_title(form: str) -> str:
    return "diseño" if form == DESIGN else KIND_TITLES[form]


def topic_rows(topics: Sequence[TopicProgress], notes: Sequence[str]) -> list[RenderableType]:
    """A bar for each topic, then its note. On a narrow terminal, topics go by their short names."""
    narrow = console().width < _NARROW
    names = [(topic.topic if narrow else topic_title(topic.topic))[:_LONGEST_TITLE] for topic in topics]
    column, length = max(map(len, names), default=0), 5 if narrow else 14
    rows: list[RenderableType] = []
    for name, topic, note in zip(names, topics, notes, strict=True):
        if topic.mastery is None:
            gauge = text(("sin nota" if topic.attempts else "sin ver").ljust(length + 6), "dim")
        elif topic.uncertain:
            gauge = text("pocos datos".ljust(length + 6), "yellow" if topic.weak else "dim")
        else:
            gauge = Text.assemble(bar(topic.mastery, length), f" {percent(topic.mastery):>5}")
        rows.append(Hanging(Text.assemble(text(f"  {name:<{column}}  "), gauge, "  "), text(note, "dim")))
    return rows
