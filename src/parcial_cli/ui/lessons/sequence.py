"""Taking lessons, each with its demo and its check question: one alone, or a topic's in order."""

from collections.abc import Collection, Iterable, Sequence

from parcial_cli.flows import lessons
from parcial_cli.flows.drill import Drill
from parcial_cli.flows.drill_request import DrillRequest
from parcial_cli.flows.progress import read_progress
from parcial_cli.flows.recording import note_lesson
from parcial_cli.questions.lessons.order import prerequisites_of
from parcial_cli.questions.library import Library
from parcial_cli.store.log import Log
from parcial_cli.study.lessons import LESSON_MINUTES
from parcial_cli.study.progress import Progress
from parcial_cli.text import shell_word
from parcial_cli.ui.drill.screens import run_drill
from parcial_cli.ui.lessons.pages import show_lesson
from parcial_cli.ui.terminal.console import say
from parcial_cli.ui.terminal.keyboard import interactive, read_reply
from parcial_cli.ui.terminal.layout import Command, Lines, definitions, display, paragraph
from parcial_cli.vocabulary import topic_title

_MOST_LISTED = 8


class LessonSequence:
    def __init__(self, library: Library, log: Log, program: str) -> None:
        self._library, self._log, self._program = library, log, program

    def take_next(self) -> None:
        self._resume_check(self._library.concepts)
        if concept := lessons.next_lesson(self._library, self._progress()):
            self.take_one(concept)
        else:
            self._suggest("No te queda ninguna lección pendiente. Ahora, a practicar:", "drill")

    def take_one(self, concept: str) -> None:
        met = lessons.settled(self._library, self._progress()) - {concept}
        self._take(concept)
        required = self._library.concepts[concept].prerequisites
        if unmet := [each for each in required if each not in met and self._library.has_lesson(each)]:
            say("Si algo no se entendió, esta lección se apoya en:")
            display(self._commands(unmet))
        elif following := lessons.next_lesson(self._library, self._progress()):
            self._suggest(f"La próxima: {self._title(following)}.", "aprender")

    def take_topic(self, topic: str) -> None:
        concepts = lessons.lessons_of(self._library, topic)
        self._resume_check(prerequisites_of(concepts, self._library, ()))
        met = lessons.settled(self._library, self._progress())
        if met.issuperset(concepts):
            say(f"Ya viste o sabés todas las lecciones de {topic_title(topic)}. Para releer una:")
            display(self._listed(concepts))
            display(self._commands(concepts[:1]))
            self._suggest("Para practicar:", f"drill --tema {topic}")
            return
        if done := len(met.intersection(concepts)):
            say(f"{topic_title(topic)}: ya viste o sabés {done} de {len(concepts)}. Seguimos con lo que falta.", "dim")
        for number, concept in enumerate(concepts, 1):
            unmet = lessons.unmet_prerequisites(self._library, concept, met - {concept})
            if concept in met:
                met.update(unmet)  # offered before it was taken, so resuming does not ask again
                continue
            if unmet and self._wants_first(concept, unmet):
                for step, earlier in enumerate(unmet, 1):
                    self._take(earlier, f"Antes, {step} de {len(unmet)} · ")
            self._take(concept, f"Lección {number} de {len(concepts)} · ")
            met |= {concept, *unmet}
        self._suggest(f"Terminaste las lecciones de {topic_title(topic)}. Para practicar:", f"drill --tema {topic}")

    def _take(self, concept: str, place: str = "") -> None:
        library, lesson = self._library, self._library.lesson(concept)
        assert lesson
        then = "la pregunta" if lesson.check and not lesson.demo else "seguir"
        read = show_lesson(library, lesson, self._program, place=place, then=then)
        note_lesson(self._log, concept, skipped=not read)
        if not read:
            return
        if lesson.demo and lessons.brings_challenges(library, concept, lesson.demo):
            from parcial_cli.ui.demo.opening import offer_challenges

            offer_challenges(lesson.demo)
        self._check(concept, place)

    def _check(self, concept: str, place: str = "") -> None:
        if check := lessons.check_of(self._library, concept):
            drill = Drill(self._library, self._log, DrillRequest(entries=[check], length=1, program=self._program))
            run_drill(drill, f"{place}{self._title(concept)} · pregunta")

    def _resume_check(self, concepts: Collection[str]) -> None:
        """Not from a pipe, whose lines were written for the lessons to come."""
        concept = lessons.left_at_its_check(self._library, self._progress()) if interactive() else None
        if concept and concept in concepts:
            say("Te había quedado la pregunta de la última lección (:saltar la deja).", "dim")
            self._check(concept)

    def _wants_first(self, concept: str, unmet: Sequence[str]) -> bool:
        say(f"«{self._title(concept)}» se apoya en lecciones que todavía no viste:")
        display(self._listed(unmet[-_MOST_LISTED:]))
        if len(unmet) > _MOST_LISTED:
            say(f"  Y {len(unmet) - _MOST_LISTED} más, anteriores a esas.")
        if not interactive():
            return False
        minutes = len(unmet) * LESSON_MINUTES
        say(f"Enter para verlas primero (unos {minutes} min) · :saltar si ya lo sabés · :salir", "dim")
        reply = read_reply()
        return reply.command != "saltar" and reply.text.casefold() not in ("n", "no")

    def _listed(self, concepts: Iterable[str]) -> Lines:
        return definitions((each, self._title(each)) for each in concepts)

    def _commands(self, concepts: Iterable[str]) -> Iterable[Command]:
        return (Command(f"{self._program} aprender {shell_word(each)}") for each in concepts)

    def _suggest(self, why: str, command: str) -> None:
        display([paragraph(why), Command(f"{self._program} {command}")])

    def _title(self, concept: str) -> str:
        return self._library.concepts[concept].title

    def _progress(self) -> Progress:
        return read_progress(self._library, self._log)
