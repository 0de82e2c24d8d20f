"""A drill's questions, asked part by part. What follows an answer or a command is imported then, not at start-up."""

from collections.abc import Iterator
from functools import cached_property
from math import ceil
from typing import TYPE_CHECKING

from parcial_cli.exercise.figure import Figure
from parcial_cli.flows import marking
from parcial_cli.flows.drill import Drill, Turn
from parcial_cli.ui import exercise as view
from parcial_cli.ui.blocks import render_all
from parcial_cli.ui.terminal.console import say
from parcial_cli.ui.terminal.keyboard import interactive, load_editor
from parcial_cli.ui.terminal.layout import Lines, height_of, notice, paragraph
from parcial_cli.ui.terminal.page import Page
from parcial_cli.ui.terminal.reply import Reply

if TYPE_CHECKING:
    from parcial_cli.ui.drill.commands import Commands


def run_drill(drill: Drill, title: str = "") -> None:
    """A `title` replaces each question's own, when the drill closes a lesson."""
    for turn in turns(drill):
        _TypedQuestion(drill, turn, title).run()


def turns(drill: Drill) -> Iterator[Turn]:
    """Each is closed when the next is asked for."""
    while turn := drill.next_turn():
        yield turn
        drill.close(turn)
        say()


def title_of(drill: Drill, turn: Turn) -> str:
    request, queue = drill.request, drill.queue
    if request.minutes and not request.length:
        position = f"{queue.position} · quedan {ceil(drill.minutes_left)} min"
    else:
        position = f"{queue.position}/{queue.length}"
    title = f"{position} · {view.subject(turn.exercise)}"
    needs_no_reason = (request.entries or request.placement) and not turn.ask.again
    return title if needs_no_reason else f"{title} · {turn.ask.reason.value}"


class _TypedQuestion:
    def __init__(self, drill: Drill, turn: Turn, title: str) -> None:
        self._drill, self._turn, self._lesson_title = drill, turn, title
        has_figure = any(isinstance(block, Figure) for block in turn.exercise.statement)
        self._page = Page(
            self._title + (" · :figura la amplía" if has_figure and interactive() else ""),
            lambda target, rows: view.statement_so_far(turn.exercise, turn.typed, target, rows),
        )
        self._page_in_view = False

    @property
    def _title(self) -> str:
        return self._lesson_title or title_of(self._drill, self._turn)

    @cached_property
    def _commands(self) -> "Commands":
        from parcial_cli.ui.drill.commands import Commands

        return Commands(self._drill, self._turn)

    def run(self) -> None:
        turn = self._turn
        self._ask_parts()
        if doubtful := [index for index, grade in enumerate(turn.grades) if grade.state == "dudosa"]:
            self._commands.self_check(turn, doubtful)
        if not turn.complete:  # skipped midway: what was answered stays, and the solution is not given away
            return
        from parcial_cli.ui.drill.outcome import Outcome

        self._commands.help.solved = True
        outcome = Outcome(self._drill, turn, doubtful, in_lesson=bool(self._lesson_title))
        if interactive():
            outcome.show_and_wait(self._title, self._commands)
        else:
            outcome.show()

    def _ask_parts(self) -> None:
        while not self._turn.complete:
            match self._first_try() or self._second_try():
                case "nose":
                    self._drill.give_up(self._turn, whole=True)
                case "paso":
                    self._drill.give_up(self._turn, whole=False)
                case "deshacer":
                    self._drill.undo()
                    say("Listo: este ejercicio empieza de nuevo.", "yellow")
                case "suspender":
                    say(self._commands.suspend(), "yellow")
                    return
                case "saltar":
                    return
                case _:
                    pass

    def _first_try(self) -> str | None:
        """Ask for the next part until it is answered, or return the command that left it."""
        index = len(self._turn.typed)
        news: Lines = []
        verdict = ""  # a bare true or false, whose reason is being asked for
        while (reply := self._read(index, news, verdict)).command is None:
            if not (reply.text or verdict):
                news = notice("Escribí tu respuesta, o :nose, :pista, :explicar, :saltar, :ayuda.")
            elif not verdict and marking.lacks_reason(self._turn.exercise.parts[index], reply.text):
                verdict, news = reply.text, [paragraph("¿Por qué?", "bold")]
            else:
                grade = self._drill.answer(self._turn, marking.with_reason(verdict, reply.text))
                if grade.state != "ilegible":
                    return None
                news = notice(f"{grade.message} Probá de nuevo: no cuenta como error.")
        return reply.command

    def _second_try(self) -> str | None:
        """Like the first, for the part just answered if it deserves one."""
        from parcial_cli.flows.second_try import deserves_second_try, try_again
        from parcial_cli.ui.feedback import slip

        turn = self._turn
        # A pipe holds one line for each part, written before any slip could be seen.
        if not (interactive() and deserves_second_try(turn)):
            return None
        news, turn.told_a_slip = slip(turn.grades[-1]), True
        while (reply := self._read(len(turn.typed) - 1, news)).text:
            grade = try_again(self._drill, turn, reply.text)
            if grade.state not in ("ilegible", "dudosa"):
                return None
            news = notice(f"{grade.message} Probá de nuevo, o Enter para dejarla así.")
        return None if reply.command == "paso" else reply.command  # this part has its grade already

    def _read(self, index: int, news: Lines, verdict: str = "") -> Reply:
        """An answer, or a command that leaves the part. Other commands are obeyed meanwhile."""
        request = render_all(view.request(self._turn.exercise, index))
        while True:
            reply = self._prompt(request, news)
            restarts = reply.command == "deshacer" and self._turn.attempt
            if restarts or reply.command in (None, "nose", "paso", "saltar", "suspender"):
                return reply
            news, covered = ([], True) if reply.command == "ver" else self._commands.obey(reply)
            self._page_in_view = not covered
            if verdict and (covered or not news):
                news = [*news, paragraph(f"Dijiste «{verdict}». ¿Por qué?", "bold")]

    def _prompt(self, request: Lines, news: Lines) -> Reply:
        """`news` of the last reply goes under the request, which is printed again only if it has to be."""
        if self._page_in_view:
            return self._page.ask(news, earlier=request) if news else self._page.ask(request)
        self._page.show(reserved=height_of([*request, *news]) + 1)
        self._page_in_view = True
        if interactive():
            load_editor()
            self._drill.prepare(self._turn)
        return self._page.ask([*request, *news])
