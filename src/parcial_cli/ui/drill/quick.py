"""`drill --rapido`: think, reveal, and grade yourself with one key."""

from collections.abc import Collection
from functools import partial

from rich.console import Console

from parcial_cli.flows.drill import Drill, Turn
from parcial_cli.ui import exercise as view
from parcial_cli.ui.blocks import render_all
from parcial_cli.ui.drill.commands import Commands
from parcial_cli.ui.drill.help import Back
from parcial_cli.ui.drill.screens import title_of, turns
from parcial_cli.ui.feedback import MARK_KEYS, MARK_QUESTION
from parcial_cli.ui.terminal.console import console
from parcial_cli.ui.terminal.keyboard import interactive, read_key
from parcial_cli.ui.terminal.layout import Banner, Drawing, Lines, display, height_of, notice, paragraph
from parcial_cli.ui.terminal.page import PROMPT_ROWS
from parcial_cli.ui.terminal.reply import PROMPT, Reply, reply_or_quit

_MARK_WORDS = {"correcta": "✓ Bien", "parcial": "~ En parte", "incorrecta": "✗ Mal"}
_GO_ON = (" ", "\r", "\n")
_SKIPS = ("saltar", "suspender")
_NOT_OFFERED = (":paso", ":solucion", ":corregir", "Ctrl-N")


def run_quick_drill(drill: Drill) -> None:
    for turn in turns(drill):
        _QuickQuestion(drill, turn).run()


class _QuickQuestion:
    def __init__(self, drill: Drill, turn: Turn) -> None:
        self._drill, self._turn = drill, turn
        self._commands = Commands(drill, turn, _NOT_OFFERED)
        self._question = partial(render_all, view.everything_asked(turn.exercise))

    def run(self) -> None:
        reply = self._wait(self._question, "Pensala. Espacio o Enter muestra la respuesta · :ayuda", _GO_ON)
        if reply.command in _SKIPS:
            return
        self._commands.help.solved = True
        if reply.command == "nose":
            self._drill.give_up(self._turn, whole=True)
            self._wait(self._answer, "Espacio o Enter para seguir", _GO_ON)
            return
        try:
            self._ask_for_mark()
        finally:
            if not self._turn.attempt:  # seen and left ungraded: answering it later today proves nothing
                self._drill.note_help(self._turn, "solucion")

    def _answer(self, target: Console, rows: int) -> Lines:
        return ["", *view.solution_with_keys(self._turn.exercise, target)]

    def _ask_for_mark(self) -> None:
        reply = self._wait(self._answer, f"{MARK_QUESTION} · :explicar · :buscar", MARK_KEYS)
        if reply.command not in _SKIPS:
            mark = "incorrecta" if reply.command == "nose" else MARK_KEYS[reply.text.lower()]
            self._drill.grade_oneself(self._turn, mark)
            display([paragraph(_MARK_WORDS[mark], "dim")])

    def _wait(self, drawing: Drawing, keys: str, wanted: Collection[str]) -> Reply:
        """One of the `wanted` keys, `:nose` or a skip. Other commands are obeyed meanwhile."""
        title, solved = title_of(self._drill, self._turn), self._commands.help.solved
        back = Back([], covered=True)
        while True:
            lines = [*([] if solved else [Banner(title)]), *drawing(console(), console().height - PROMPT_ROWS)]
            panel = [*back.news, paragraph(keys, "bold")]
            if back.covered:
                display(lines)
            if interactive():
                self._drill.prepare_next()
            too_tall = interactive() and height_of([*lines, *panel]) > console().height
            reply = _read_key_scrolling(title, drawing, panel, wanted) if too_tall else read_key(panel, wanted)
            match reply.command:
                case "nose" | "saltar":
                    return reply
                case "suspender":
                    display(notice(self._commands.suspend()))
                    return reply
                case None if wanted is _GO_ON or reply.text.lower() in wanted:
                    return reply
                case None if not reply.text:
                    back = Back(notice("Falta tu nota."))
                case "ver":
                    display(self._question())
                    back = Back([], covered=solved)
                case _:
                    back = self._commands.obey(reply)


def _read_key_scrolling(title: str, drawing: Drawing, panel: Lines, wanted: Collection[str]) -> Reply:
    from parcial_cli.ui.terminal.editor import edit_line
    from parcial_cli.ui.terminal.scroll_view import Pane, ask_scrolling

    shortcuts = {key: key for key in (*wanted, ":") if key.isprintable()}
    typed, key = ask_scrolling(title, Pane(drawing), panel, shortcuts=shortcuts)
    if typed and key:  # a key that is only a letter of a sentence grades nothing
        return Reply()
    return reply_or_quit(edit_line(PROMPT, ":") if key == ":" else key or typed)
