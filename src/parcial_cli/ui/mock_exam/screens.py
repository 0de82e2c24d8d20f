"""The screens of a mock exam, until it is handed in."""

import time
from collections.abc import Sequence
from typing import TYPE_CHECKING

from rich.console import Console, RenderableType

from parcial_cli.exercise.exercise import Exercise
from parcial_cli.flows import marking
from parcial_cli.flows.marking import NOT_KNOWN
from parcial_cli.flows.mock_exam.session import ClosedElsewhere, MockExam
from parcial_cli.notation.writing import decimal
from parcial_cli.ui import exercise as view
from parcial_cli.ui.blocks import render_all
from parcial_cli.ui.mock_exam.commands import MEANINGS, parse_edited_reply, without_half_command
from parcial_cli.ui.mock_exam.marks import clock
from parcial_cli.ui.terminal.console import console, say
from parcial_cli.ui.terminal.keyboard import interactive, read_line
from parcial_cli.ui.terminal.layout import Banner, Lines, definitions, display, notice, paragraph
from parcial_cli.ui.terminal.reply import Quit, Reply, parse_reply

if TYPE_CHECKING:
    from parcial_cli.ui.terminal.scroll_view import Pane

_DEADLINE = "tiempo"
_INTERRUPT = "Ctrl-C"  # a shortcut here, so that the draft is saved first
_SHORTCUTS = {"tab": ":sig", "s-tab": ":ant", "c-t": ":marcar", "c-g": ":lista", "c-c": _INTERRUPT}
_FOOTER = "Enter guarda · Tab/Shift+Tab mueve · Ctrl-T marca · Ctrl-G lista · :ayuda"
_AUTOSAVE_SECONDS = 2


class MockExamScreens:
    def __init__(self, exam: MockExam) -> None:
        self._exam = exam
        self._notice = ""
        self._listing: str | None = None  # "lista" or "ayuda", while that list replaces the statement
        self._warned: str | None = None  # the answer already warned about: giving it again insists
        self._shown: int | None = None  # on a pipe, the exercise whose statement was printed last
        self._panes: dict[int, Pane] = {}
        self._saved_at = time.monotonic()
        self._finished = False

    def run(self) -> bool:
        """Returns when it is time to hand in: true if that is because time ran out."""
        self._exam.start_clock()
        try:
            while not self._finished and self._exam.seconds_left > 0:
                self._exam.refresh()
                reply = self._ask_on_terminal() if interactive() else self._ask_on_pipe()
                if reply.command != _DEADLINE:
                    self._take(reply)
        except ClosedElsewhere:
            if interactive():  # or what the student is still typing would go to the shell
                read_line("Otra terminal cerró este simulacro. Enter para salir ")
            raise
        finally:
            display(self._overwritten())
        return not self._finished

    def _overwritten(self) -> Lines:
        answers, self._exam.overwritten = self._exam.overwritten, []
        return [paragraph(f"Reemplazaste lo escrito en otra terminal: «{typed}»", "yellow") for typed in answers]

    @property
    def _index(self) -> int:
        return self._exam.state.place[0]

    @property
    def _exercise(self) -> Exercise:
        return self._exam.paper.items[self._index].exercise

    @property
    def _answer(self) -> str:
        return self._exam.answers.get(self._exam.state.place, "")

    def _heading(self) -> str:
        exam, index = self._exam, self._index
        points = decimal(exam.paper.items[index].points, 1)
        flag = " ⚑" if index in exam.state.flagged else ""
        return f"{index + 1}/{len(exam.paper.items)}{flag} · {view.subject(self._exercise)} · {points} pts"

    def _request(self) -> Lines:
        news = [*self._overwritten(), *(notice(self._notice) if self._notice else [])]
        self._notice = ""
        if self._listing:
            return [paragraph("Un número va a ese ejercicio, Enter vuelve y :entregar termina.", "bold"), *news]
        return [*render_all(view.request(self._exercise, self._exam.state.place[1])), *news]

    def _body(self, target: Console, rows: int) -> Sequence[RenderableType]:
        if self._listing == "ayuda":
            return definitions(MEANINGS.items(), target.width)
        if self._listing:
            return [_status(self._exam, index) for index in range(len(self._exam.paper.items))]
        index, current = self._exam.state.place
        earlier = [self._exam.answers.get((index, number), "") for number in range(current)]
        return view.statement_so_far(self._exercise, earlier, target, rows)

    def _ask_on_terminal(self) -> Reply:
        from parcial_cli.ui.terminal.scroll_view import Pane, ask_scrolling

        pane = Pane(self._body)
        typed, command = ask_scrolling(
            "Simulacro" if self._listing else self._heading(),
            pane if self._listing else self._panes.setdefault(self._index, pane),
            self._request(),
            draft=self._draft(),
            footer=_FOOTER if console().width >= len(_FOOTER) else "Enter guarda · Tab sigue · :ayuda",
            shortcuts=_SHORTCUTS,
            clock=lambda: f" {clock(self._exam.seconds_left)} ",
            on_tick=self._tick,
        )
        if command is None:
            reply = parse_edited_reply(typed)
            if reply.command is None or reply.text:
                self._keep(reply.text)
            return reply
        answer = without_half_command(typed) if command == _DEADLINE else parse_reply(typed).text
        self._keep(None if typed.startswith(":") else answer)
        if command == _INTERRUPT:
            raise KeyboardInterrupt
        return Reply(command=command.removeprefix(":"))

    def _draft(self) -> str:
        if self._listing or self._answer == NOT_KNOWN:
            return ""
        return f"{self._answer.rstrip(',.')}, " if self._lacks_reason() else self._answer

    def _keep(self, typed: str | None) -> None:
        """Save the clock and, unless it is none, the answer."""
        untouched = self._listing or (typed == "" and self._answer == NOT_KNOWN)
        self._exam.save(None if untouched else typed)
        self._saved_at = time.monotonic()

    def _tick(self, draft: str) -> str | None:
        if time.monotonic() - self._saved_at >= _AUTOSAVE_SECONDS:
            # An emptied line may be about to hold a command: the answer it had is not given up yet.
            self._keep(without_half_command(draft) or None)
        return None if self._exam.seconds_left > 0 else _DEADLINE

    def _ask_on_pipe(self) -> Reply:
        index = self._index
        if self._listing:
            display(self._body(console(), console().height))
            self._listing = None
        if self._shown != index:
            banner = Banner(f"{self._heading()} · quedan {clock(self._exam.seconds_left)}")
            display(["", banner, *self._body(console(), console().height)])
            self._shown = index
        current = [paragraph(self._answer, "dim", "Tu respuesta: ", "dim")] if self._answer else []
        display([*self._request(), *current])
        reply = parse_reply(read_line())
        if self._exam.seconds_left <= 0:
            if reply.text:
                say(f"Esto llegó fuera de tiempo y no cuenta: «{reply.text}»", "yellow")
            return Reply(command=_DEADLINE)
        answer = reply.text
        if answer and self._warned is not None and self._lacks_reason():  # it was just asked for
            answer = marking.with_reason(self._answer, answer)
        self._keep(answer or None)
        return reply

    def _lacks_reason(self) -> bool:
        return marking.lacks_reason(self._exam.part(self._exam.state.place), self._answer)

    def _take(self, reply: Reply) -> None:
        listing, self._listing = self._listing, None
        if reply.command is not None:
            self._obey(reply, from_list=listing == "lista")
        elif listing and reply.text:
            self._go_to_exercise(reply.text)
        elif not listing and not self._warn():
            self._step(1)

    def _warn(self) -> bool:
        """Whether there is something to tell about the answer before moving on."""
        if self._answer.rstrip(",.") == self._warned:
            return False
        self._warned = self._answer.rstrip(",.")
        if self._lacks_reason():
            self._notice = "¿Por qué? Sin justificación no suma. (Enter de nuevo lo deja así.)"
        elif reason := self._exam.why_unreadable(self._exam.state.place):
            self._notice = f"{reason} (Enter de nuevo lo deja así.)"
        return bool(self._notice)

    def _obey(self, reply: Reply, *, from_list: bool) -> None:
        exam, (index, part) = self._exam, self._exam.state.place
        match reply.command:
            case "sig" | "ant":
                if reason := exam.why_unreadable((index, part)):
                    self._notice = f"En el ejercicio {index + 1}: {reason}"
                self._step(1 if reply.command == "sig" else -1)
            case "saltar" | "nose":
                if reply.command == "nose":
                    exam.give_up()
                self._step(len(self._exercise.parts) - part)
            case "ir":
                self._go_to_exercise(reply.argument)
            case "marcar":
                exam.toggle_flag()
                self._notice = "Marcado para revisar." if index in exam.state.flagged else "Ya no está marcado."
            case "borrar":
                exam.save("")
            case "lista" | "ayuda":
                self._listing = reply.command
            case "ver":
                self._shown = None
            case "figura":
                from parcial_cli.ui.figure import open_figure

                self._notice = open_figure(self._exercise)
            case "entregar":
                self._finished = from_list or not interactive()
                self._listing, self._notice = "lista", "Revisá la lista. Si está todo, escribí :entregar otra vez."
            case "salir":
                raise Quit
            case _:
                self._notice = f"En el simulacro no vale «:{reply.command}». Con :ayuda ves los comandos."

    def _step(self, distance: int) -> None:
        places, self._warned = self._exam.places, None
        target = max(0, places.index(self._exam.state.place) + distance)
        if target < len(places):
            self._exam.go(places[target])
        else:
            self._listing, self._finished = "lista", not interactive()

    def _go_to_exercise(self, number: str) -> None:
        total, self._warned = len(self._exam.paper.items), None
        if number in map(str, range(1, total + 1)):
            self._exam.go((int(number) - 1, 0))
        else:
            self._notice = f"Elegí un ejercicio del 1 al {total}."


def _status(exam: MockExam, index: int) -> RenderableType:
    places = [place for place in exam.places if place[0] == index]
    done = sum(bool(exam.answers.get(place)) for place in places)
    state = "respondido" if done == len(places) else f"{done} de {len(places)} partes" if done else "en blanco"
    state += ", hay algo ilegible" if any(map(exam.why_unreadable, places)) else ""
    lead = f"{index + 1:>3} {'⚑' if index in exam.state.flagged else ' '} "
    line = f"{view.subject(exam.paper.items[index].exercise)}: {state}"
    return paragraph(line, "" if state == "respondido" else "yellow", lead)
