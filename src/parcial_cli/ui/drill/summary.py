"""How a drill went, and what to study next."""

from collections import Counter, defaultdict
from collections.abc import Sequence

from rich.console import RenderableType

from parcial_cli.exercise.grade import FULL
from parcial_cli.flows.drill import Drill
from parcial_cli.notation.writing import percent
from parcial_cli.study.agenda import Step, next_drill
from parcial_cli.study.attempts import Attempt
from parcial_cli.study.lessons import is_stuck
from parcial_cli.study.progress import Progress
from parcial_cli.text import counted
from parcial_cli.ui.blocks import display
from parcial_cli.ui.mastery import topic_rows
from parcial_cli.ui.outlook import outlook_lines
from parcial_cli.ui.terminal.console import console, say
from parcial_cli.ui.terminal.layout import Banner, Command, definitions, paragraph
from parcial_cli.vocabulary import topic_title


def _sign(attempt: Attempt) -> str:
    return "✓" if attempt.score > FULL else "~" if attempt.score else "✗"


def _topic_lines(drill: Drill, after: Progress, graded: Sequence[Attempt]) -> list[RenderableType]:
    """How each topic went in this drill, and its mastery once there is enough to tell."""
    signs: defaultdict[str, list[str]] = defaultdict(list)
    for attempt in graded:
        signs[attempt.answered.topic].append(_sign(attempt))
    topics = [topic for topic in after.topics.values() if topic.topic in signs]
    notes = {topic.topic: " ".join(signs[topic.topic]) for topic in topics}
    if all(topic.uncertain for topic in topics):
        return [*definitions(((topic_title(topic), note) for topic, note in notes.items()), console().width)]
    for topic in notes:
        if not (old := drill.before.topics[topic]).uncertain and old.mastery is not None:
            notes[topic] = f"antes {percent(old.mastery)}  {notes[topic]}"
    return topic_rows(topics, list(notes.values()))


def show_summary(drill: Drill, program: str) -> None:
    attempts = [turn.attempt for turn in drill.turns if turn.attempt]
    if not attempts:
        say("No respondiste ninguna pregunta. ¡Hasta la próxima!")
        return
    graded = [attempt for attempt in attempts if attempt.decided_share]
    counts = {
        "bien": sum(attempt.score > FULL for attempt in graded),
        "en parte": sum(0 < attempt.score <= FULL for attempt in graded),
        "mal": sum(attempt.score == 0 for attempt in graded),
        "sin confirmar": len(attempts) - len(graded),
    }
    results = ", ".join(f"{count} {label}" for label, count in counts.items() if count)
    after = drill.progress()
    lines: list[RenderableType] = [
        Banner("Resumen"),
        paragraph(f"{counted(len(attempts), 'respuesta')} en {max(1, round(drill.minutes_spent))} min: {results}."),
        *_topic_lines(drill, after, graded),
    ]
    mistakes = Counter(part.mistake for attempt in graded for part in attempt.parts if part.decided and part.mistake)
    if mistakes:
        lines.append(paragraph("; ".join(name for name, _ in mistakes.most_common(3)) + ".", lead="Ojo: "))
    if drill.request.placement:
        lines += outlook_lines(drill.outlook(after))
    concepts = dict.fromkeys(turn.ask.entry.concepts[0] for turn in drill.turns if turn.ask.entry.concepts)
    step = next_drill(after)
    if stuck := next((concept for concept in concepts if is_stuck(after, concept)), None):
        step = Step(f"«{after.syllabus.title(stuck)}» se te resiste; mirá su lección", f"aprender {stuck}")
    display([*lines, "", paragraph(f"{step.what}:"), Command(f"{program} {step.arguments}")])
