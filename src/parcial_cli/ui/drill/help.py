"""What a question can open without being left: a hint, its lesson, its demo, its figure or a search."""

import time
from typing import NamedTuple

from parcial_cli.demos import catalog
from parcial_cli.errors import UserError
from parcial_cli.exercise.lesson import Lesson
from parcial_cli.flows.drill import Drill, Turn
from parcial_cli.flows.quoted_explanations import note_quoted
from parcial_cli.flows.recording import note_lesson
from parcial_cli.notation.writing import percent
from parcial_cli.study.attempts import credit_after
from parcial_cli.study.events import Help
from parcial_cli.ui.search import hit_lines, quoted_hits, shortcut_lines
from parcial_cli.ui.terminal.keyboard import interactive
from parcial_cli.ui.terminal.layout import Command, Lines, fixed_drawing, notice, paragraph
from parcial_cli.ui.terminal.page import Page
from parcial_cli.ui.terminal.reply import HELP_COMMANDS, Reply


class Back(NamedTuple):
    """What a command leaves when it ends."""

    news: Lines
    covered: bool = False  # it took the screen, so what was there has to be shown again


class QuestionHelp:
    """Until the question is `solved`, each kind of help costs what a hint does, once."""

    def __init__(self, drill: Drill, turn: Turn) -> None:
        self._drill, self._turn = drill, turn
        self._library = drill.library
        self._hints_shown = 0
        self._paid: set[str] = set()
        self.solved = False

    @property
    def offered(self) -> list[str]:
        """The commands that have something to show for this question."""
        lessons = self._lessons()
        demo = self._turn.exercise.demo or any(lesson.demo for lesson in lessons)
        return [":explicar"] * bool(lessons) + [":maqueta"] * bool(demo)

    def hint(self) -> Lines:
        hints = self._turn.exercise.hints
        if self._hints_shown >= len(hints):
            return notice("No hay más pistas." if hints else "Esta pregunta no tiene pistas.")
        self._hints_shown += 1
        self._pay("pista", f"pista {self._hints_shown}")
        lead = f"Pista {self._hints_shown}/{len(hints)}: "
        return [paragraph(f"{hints[self._hints_shown - 1]} ({self._worth()})", lead=lead, lead_style="bold yellow")]

    def figure(self) -> Lines:
        """It is free."""
        from parcial_cli.ui.figure import open_figure

        said, *path = open_figure(self._turn.exercise, solved=self.solved).split("\n", 1)
        # A view that scrolls would crop a long path that is kept on one line.
        return [*notice(said), *(paragraph(line) if interactive() else Command(line) for line in path)]

    def open(self, reply: Reply) -> Back:
        """One of `HELP_COMMANDS`, or a doubt in the student's words."""
        paid, start = len(self._paid), time.monotonic()
        news, covered = self._open(reply)
        self._turn.since += time.monotonic() - start  # reading is not answering
        cost = notice(f"Cuenta como ayuda. {self._worth()}") if len(self._paid) > paid else []
        return Back([*news, *cost], covered)

    def _open(self, reply: Reply) -> Back:
        try:
            match reply.command:
                case "explicar":
                    return self._explain(reply.argument)
                case "maqueta":
                    return self._demo(reply.argument)
                case _:
                    return self._search(reply.argument or reply.text)
        except UserError as error:
            return Back(notice(str(error)))

    def _pay(self, what: Help, name: str) -> None:
        if not self.solved and name not in self._paid:
            self._drill.note_help(self._turn, what)
            self._paid.add(name)
            self._turn.hints += 1

    def _worth(self) -> str:
        return f"Ahora vale hasta {percent(credit_after(self._turn.hints))}."

    def _lessons(self) -> list[Lesson]:
        return [*filter(None, map(self._library.lesson, self._turn.ask.entry.concepts))]

    def _explain(self, words: str) -> Back:
        from parcial_cli.ui.lessons.pages import show_lesson

        if words and not (words in self._library.concepts and self._library.has_lesson(words)):
            return self._search(words)
        lesson = self._library.lesson(words) if words else next(iter(self._lessons()), None)
        if lesson is None:
            return Back(notice("Esta pregunta no tiene lección. Probá con :buscar y tu duda."))
        self._pay("explicacion", "explicar")
        if show_lesson(self._library, lesson, self._drill.program):
            note_lesson(self._drill.log, lesson.concept)
        others = [f":explicar {each.concept}" for each in self._lessons() if each.concept != lesson.concept]
        return Back([paragraph(f"También entra acá: {' · '.join(others)}", "dim")] if others else [], covered=True)

    def _demo(self, name: str) -> Back:
        from parcial_cli.ui.demo.opening import open_demo

        own = [self._turn.exercise.demo, *(lesson.demo for lesson in self._lessons())]
        chosen = catalog.named(name) if name else next(filter(None, own), None)
        if chosen is None:
            return Back(notice(f"Esta pregunta no tiene maqueta. Con :maqueta NOMBRE: {', '.join(catalog.NAMES)}."))
        self._pay("explicacion", "maqueta")
        open_demo(chosen)
        return Back([], covered=not interactive())  # a full screen gives back what it covered

    def _search(self, doubt: str) -> Back:
        if not doubt:
            return Back(notice("Escribí tu duda a continuación: :buscar qué es el sesgo"))
        found = self._found(doubt)
        if not found:
            instead = f", o con {self.offered[0]}" if self.offered else ""
            return Back(notice(f"No encontré nada sobre eso. Probá con otras palabras{instead}."))
        self._pay("explicacion", "buscar")
        return self._read(found)

    def _found(self, doubt: str) -> Lines:
        from parcial_cli.search.results import search

        # Its own explanation is either the answer, or what was just read and not understood.
        hits = search(self._library, doubt, without={self._turn.exercise.id})
        note_quoted(self._library, quoted_hits(hits))
        return [*hit_lines(hits, self._drill.program), *shortcut_lines(hits)] if hits else []

    def _read(self, found: Lines) -> Back:
        page = Page("Búsqueda", fixed_drawing(found))
        page.show()
        news: Lines = []
        while interactive():
            reply = page.ask([*news, paragraph("Enter para volver · o escribí otra duda", "dim")])
            if not reply.text and reply.command not in HELP_COMMANDS:
                break
            news, covered = self._open(reply)
            if covered:
                return Back(news, covered=True)
        return Back([], covered=True)
