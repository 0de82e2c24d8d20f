"""Taking lessons: each one's screens, its demo and its check question."""

from parcial_cli.exercise.lesson import Lesson
from parcial_cli.flows.drill import Drill, Request
from parcial_cli.flows.shown import note_lesson
from parcial_cli.questions.library import Library
from parcial_cli.store.log import Log
from parcial_cli.ui.drill.screens import DrillScreens
from parcial_cli.ui.lessons.pages import show_lesson
from parcial_cli.ui.terminal.console import say


def take_lesson(library: Library, log: Log, lesson: Lesson, program: str) -> None:
    checks = [entry for entry in library.entries if entry.id == lesson.check]
    read = show_lesson(library, lesson, then="la pregunta" if checks else "terminar")
    note_lesson(log, lesson.concept, skipped=not read)
    if read and lesson.demo:
        offer_challenge(lesson.demo)
    if read and checks:
        DrillScreens(Drill(library, log, Request(entries=checks, length=1)), program).run()


def offer_challenge(demo: str) -> None:
    say(f"Para verlo moverse: parcial maqueta {demo}", "dim")
