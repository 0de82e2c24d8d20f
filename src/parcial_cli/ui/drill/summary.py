"""How a drill went, and what to study next."""

from collections import Counter

from rich.console import RenderableType

from parcial_cli.exercise.grade import FULL
from parcial_cli.flows.drill import Drill
from parcial_cli.notation.writing import percent
from parcial_cli.study.agenda import Step, next_drill
from parcial_cli.study.lessons import is_stuck
from parcial_cli.text import counted
from parcial_cli.ui.blocks import display
from parcial_cli.ui.mastery import topic_rows
from parcial_cli.ui.terminal.console import say
from parcial_cli.ui.terminal.layout import Banner, Command, paragraph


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
    after, touched = drill.progress(), {attempt.answered.topic for attempt in attempts}
    topics = [topic for topic in after.topics.values() if topic.topic in touched]
    before = [None if (old := drill.before.topics[topic.topic]).uncertain else old.mastery for topic in topics]
    lines: list[RenderableType] = [
        Banner("Resumen"),
        paragraph(f"{counted(len(attempts), 'respuesta')} en {max(1, round(drill.minutes_spent))} min: {results}."),
        *topic_rows(topics, ["" if earlier is None else f"antes {percent(earlier)}" for earlier in before]),
    ]
    mistakes = Counter(part.mistake for attempt in graded for part in attempt.parts if part.decided and part.mistake)
    if mistakes:
        lines.append(paragraph("; ".join(name for name, _ in mistakes.most_common(3)) + ".", lead="Ojo: "))
    concepts = dict.fromkeys(turn.ask.entry.concepts[0] for turn in drill.turns if turn.ask.entry.concepts)
    step = next_drill(after)
    if stuck := next((concept for concept in concepts if is_stuck(after, concept)), None):
        step = Step(f"«{after.syllabus.title(stuck)}» se te resiste; mirá su lección", f"aprender {stuck}")
    display([*lines, "", paragraph(f"{step.what}:"), Command(f"{program} {step.arguments}")])
