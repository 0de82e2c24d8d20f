"""`drill --rapido`: think, reveal, and grade yourself with one key."""

from collections.abc import Collection

from rich.console import Console

from parcial_cli.exercise.grade import Mark
from parcial_cli.flows.drill import Turn
from parcial_cli.ui import exercise as view
from parcial_cli.ui.blocks import display, height_of, render_all
from parcial_cli.ui.drill.asides import Asides, Back, notice
from parcial_cli.ui.drill.screens import DrillScreens
from parcial_cli.ui.terminal.console import console
from parcial_cli.ui.terminal.keyboard import PROMPT, Reply, interactive, read_line, read_reply
from parcial_cli.ui.terminal.keys import INTERRUPT
from parcial_cli.ui.terminal.layout import Banner, Drawing, Lines, paragraph

_MARKS: dict[str, Mark] = {"b": "correcta", "p": "parcial", "m": "incorrecta"}
_MARK_WORDS = {"b": "✓ Bien", "p": "~ En parte", "m": "✗ Mal"}
_REVEAL = (" ", "\r", "\n")
_THINK = "Pensala. Espacio o Enter muestra la respuesta · :ayuda"
_GRADE = "¿Cómo te fue?  b: bien · p: en parte · m: mal · :explicar · :buscar"


class QuickScreens(DrillScreens):
    _not_offered = (":paso", ":solucion", ":corregir", "Ctrl-N")

    def _take(self, turn: Turn, asides: Asides) -> None:
        exercise = turn.exercise

        def question(target: Console, rows: int) -> Lines:
            return render_all(view.everything_asked(exercise), target, rows)

        def answer(target: Console, rows: int) -> Lines:
            return ["", *view.solved(exercise, target)]

        key = self._wait(turn, asides, question, _THINK, _REVEAL)
        if key is None:
            return
        asides.solved = True
        if key == "nose":
            self._drill.give_up(turn, whole=True)
            self._wait(turn, asides, answer, "Espacio o Enter para seguir", _REVEAL)
            return
        try:
            key = self._wait(turn, asides, answer, _GRADE, _MARKS)
            if key:
                key = "m" if key == "nose" else key
                self._drill.grade_oneself(turn, _MARKS[key])
                display([paragraph(_MARK_WORDS[key], "dim")])
        finally:
            if not turn.attempt:  # seen and left ungraded: answering it later today proves nothing
                self._drill.note_help(turn, "solucion")

    def _wait(self, turn: Turn, asides: Asides, drawing: Drawing, keys: str, wanted: Collection[str]) -> str | None:
        """One of the `wanted` keys, or `nose`; none to skip the question."""
        title = self._title(turn)
        back = Back([], covered=True)
        while True:
            panel = [*back.news, paragraph(keys, "bold")]
            lines = [*([] if asides.solved else [Banner(title)]), *drawing(console(), console().height - 2)]
            display(lines if back.covered else [])
            if interactive():
                self._drill.prepare_next()
                reply = _press(
                    title, drawing if height_of([*lines, *panel]) > console().height else None, panel, wanted
                )
            else:
                display(panel)
                reply = read_reply(read_line())
            if reply.command == "suspender":
                display(notice(asides.suspend()))
            if reply.command in ("saltar", "suspender", "nose"):
                return reply.command if reply.command == "nose" else None
            if reply.command is None and (wanted is _REVEAL or reply.text.lower() in wanted):
                return reply.text.lower()
            if reply.command == "ver":
                display(render_all(view.everything_asked(turn.exercise)))
                back = Back([], covered=asides.solved)
            elif reply.command == "pista" and not asides.solved:
                back = Back(asides.hint())
            else:
                back = self._obey_anywhere(asides, reply) if reply != Reply() else Back(notice("Falta tu nota."))


def _press(title: str, tall: Drawing | None, panel: Lines, wanted: Collection[str]) -> Reply:
    """One key, or a command after a colon. What is too `tall` for the terminal scrolls meanwhile."""
    from parcial_cli.ui.terminal.editor import edit_line, press_key
    from parcial_cli.ui.terminal.scroll_view import Pane, ask_scrolling

    if tall is None:
        return read_reply(press_key(panel, wanted))
    shortcuts = {key: key for key in (*wanted, ":") if key.isprintable()}
    typed, key = ask_scrolling(lambda width: f" {title}", Pane(tall), panel, shortcuts=shortcuts)
    if key == INTERRUPT:
        raise KeyboardInterrupt
    # A key that is only a letter of a sentence grades nothing.
    return Reply() if typed and key else read_reply(edit_line(PROMPT, ":") if key == ":" else key or typed)
