"""What a drill would ask. Neither ids nor concepts are shown: both can give an answer away."""

from collections import Counter
from collections.abc import Sequence

from parcial_cli.flows.outlook import Outlook
from parcial_cli.notation.writing import decimal
from parcial_cli.study.progress import Progress
from parcial_cli.study.selection import Ask
from parcial_cli.study.syllabus import form_of
from parcial_cli.text import counted
from parcial_cli.ui.estimates import forecast_lines
from parcial_cli.ui.terminal.console import console
from parcial_cli.ui.terminal.keyboard import interactive
from parcial_cli.ui.terminal.layout import Banner, Command, Lines, display, paragraph
from parcial_cli.vocabulary import form_title, topic_title

_FEWEST_LISTED, _OTHER_ROWS = 5, 12  # what comes first must not scroll away


def show_plan(progress: Progress, outlook: Outlook, asks: Sequence[Ask], minutes: float, program: str) -> None:
    length = decimal(round(minutes, 2))
    lines: Lines = [Banner(f"Una tanda de {length} min: {counted(len(asks), 'pregunta')}")]
    listed = max(_FEWEST_LISTED, console().height - _OTHER_ROWS) if interactive() else len(asks)
    for number, (entry, reason) in enumerate(asks[:listed], 1):
        row = f"{topic_title(entry.topic):<23} {form_title(form_of(entry)):<18} {reason.value}"
        lines.append(paragraph(row, lead=f"{number:>3} {max(1, round(progress.minutes_for(entry))):>3} min  "))
    if rest := Counter(topic_title(ask.entry.topic) for ask in asks[listed:]):
        topics = ", ".join(f"{title} {count}" for title, count in rest.most_common())
        lines.append(paragraph(f"{topics}.", lead=f"Y {rest.total()} más: ", lead_style="bold"))
    note = paragraph("Va primero lo que más puntos suma por minuto; cada respuesta cambia el resto.", "dim")
    display([*lines, "", *forecast_lines(outlook), note, Command(f"{program} drill --minutos {length}")])
