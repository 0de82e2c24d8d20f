"""How a drill went, and what to study next."""

from collections import Counter, defaultdict
from collections.abc import Sequence

from parcial_cli.exercise.grade import Mark, mark_for
from parcial_cli.flows.drill import Drill
from parcial_cli.flows.outlook import read_outlook
from parcial_cli.notation.writing import percent
from parcial_cli.study.agenda import Step, next_drill
from parcial_cli.study.attempts import Attempt
from parcial_cli.study.lessons import is_stuck
from parcial_cli.study.progress import Progress
from parcial_cli.text import counted
from parcial_cli.ui.estimates import forecast_lines, topic_rows
from parcial_cli.ui.terminal.console import say
from parcial_cli.ui.terminal.layout import Banner, Command, Lines, definitions, display, paragraph
from parcial_cli.vocabulary import topic_title

_RESULT_WORDS: dict[Mark | None, str] = {
    "correcta": "bien",
    "parcial": "en parte",
    "incorrecta": "mal",
    None: "sin confirmar",
}
_SIGNS = {"correcta": "✓", "parcial": "~", "incorrecta": "✗"}


def _topic_lines(drill: Drill, after: Progress, graded: Sequence[Attempt]) -> Lines:
    """How each topic went in this drill, and its mastery once there is enough to tell."""
    signs: defaultdict[str, list[str]] = defaultdict(list)
    for attempt in graded:
        signs[attempt.answered.topic].append(_SIGNS[mark_for(attempt.outcome.score)])
    topics = [topic for topic in after.topics.values() if topic.topic in signs]
    notes = {topic.topic: " ".join(signs[topic.topic]) for topic in topics}
    if all(topic.uncertain for topic in topics):
        return definitions((topic_title(topic), note) for topic, note in notes.items())
    for topic in notes:
        if not (old := drill.before.topics[topic]).uncertain and old.mastery is not None:
            notes[topic] = f"antes {percent(old.mastery)}  {notes[topic]}"
    return topic_rows(topics, list(notes.values()))


def _results(attempts: Sequence[Attempt]) -> str:
    marks = Counter(mark_for(attempt.outcome.score) if attempt.outcome.decided_share else None for attempt in attempts)
    return ", ".join(f"{marks[mark]} {words}" for mark, words in _RESULT_WORDS.items() if marks[mark])


def _next_step(drill: Drill, after: Progress) -> Step:
    concepts = (turn.ask.entry.concepts[0] for turn in drill.turns if turn.ask.entry.concepts)
    if stuck := next((concept for concept in concepts if is_stuck(after, concept)), None):
        return Step(f"«{after.syllabus.title(stuck)}» se te resiste; mirá su lección", f"aprender {stuck}")
    return next_drill(after)


def show_summary(drill: Drill) -> None:
    attempts = [turn.attempt for turn in drill.turns if turn.attempt]
    if not attempts:
        say("No respondiste ninguna pregunta. ¡Hasta la próxima!")
        return
    graded = [attempt for attempt in attempts if attempt.outcome.decided_share]
    after, minutes = drill.progress(), max(1, round(drill.minutes_spent))
    lines: Lines = [
        Banner("Resumen"),
        paragraph(f"{counted(len(attempts), 'respuesta')} en {minutes} min: {_results(attempts)}."),
        *_topic_lines(drill, after, graded),
    ]
    mistakes = Counter(part.mistake for attempt in graded for part in attempt.parts if part.decided and part.mistake)
    if mistakes:
        lines.append(paragraph("; ".join(name for name, _ in mistakes.most_common(3)) + ".", lead="Ojo: "))
    if drill.request.placement:
        lines += forecast_lines(read_outlook(after, drill.log))
    step = _next_step(drill, after)
    display([*lines, "", paragraph(f"{step.what}:"), Command(f"{drill.program} {step.arguments}")])
