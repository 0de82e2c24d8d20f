"""A lesson, a screen at a time."""

import io
from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from rich.console import Console

from parcial_cli.errors import UserError
from parcial_cli.exercise.blocks import Block
from parcial_cli.exercise.lesson import Lesson
from parcial_cli.questions.lessons.screens import pictured_demo, screen_blocks
from parcial_cli.questions.library import Library
from parcial_cli.ui.blocks import render_all
from parcial_cli.ui.search import hit_lines, shortcut_lines
from parcial_cli.ui.terminal.keyboard import interactive, load_editor
from parcial_cli.ui.terminal.layout import Lines, definitions, height_of, notice, paragraph
from parcial_cli.ui.terminal.page import PROMPT_ROWS, Page

_MEANINGS = {
    ":atras": "la pantalla anterior",
    ":ver": "esta pantalla otra vez",
    ":buscar TEXTO": "busca tu duda; también alcanza con escribirla",
    ":explicar CONCEPTO": "otra lección, y después volvés a esta",
    ":maqueta": "mueve el dibujo, o abre la maqueta de esta idea",
    ":saltar": "deja esta lección",
    ":salir": "termina",
    ":ayuda": "esta lista",
}
_COLUMNS, _ROWS = 80, 24


def excess_rows(blocks: Sequence[Block]) -> int:
    """By how much a screen overflows the smallest terminal."""
    target = Console(file=io.StringIO(), width=_COLUMNS, height=_ROWS)
    room = _ROWS - 1 - PROMPT_ROWS  # under the title
    return height_of(render_all(blocks, target, room), target) - room


def show_lesson(library: Library, lesson: Lesson, program: str, *, place: str = "", then: str = "volver") -> bool:
    """Page through it, without its check, and say whether it was read to the end. It records nothing.

    `place` goes before the title; `then` says what Enter does on the last screen.
    """
    concept, count = library.concepts.get(lesson.concept), len(lesson.screens)
    at = 0
    while at < count:
        title = f"{place}{concept.title if concept else lesson.concept} · {at + 1}/{count}"
        page = Page(title, partial(render_all, screen_blocks(lesson.screens[at])))
        page.show()
        if at == 0 and interactive():
            from parcial_cli.flows.background import Background

            load_editor()
            Background().prepare_lesson(library, lesson)
        demo = pictured_demo(lesson.screens[at])
        keys = [f"Enter para {then if at == count - 1 else 'seguir'}", *[":atras"] * bool(at), ":saltar", ":salir"]
        keys += [":maqueta", "o tu duda"] if demo else ["o escribí tu duda"]
        command = _Pause(library, lesson, demo, program).run(page, " · ".join(keys)) if interactive() else None
        if command == "saltar":
            return False
        if command == "atras":
            at = max(at - 1, 0)
        elif command is None:
            at += 1
    return True


class _Pause(NamedTuple):
    """After a screen. It answers doubts, and opens the lessons and demos that the answers name."""

    library: Library
    lesson: Lesson
    pictured: Sequence[str]  # the name and settings of the demo that the screen shows still
    program: str

    def run(self, page: Page, keys: str) -> str | None:
        """The command that ended it, or none for Enter. With `ver`, the screen is shown again."""
        hint = paragraph(keys, "dim")
        reply = page.ask([hint])
        while reply.text or reply.command not in (None, "saltar", "atras", "ver"):
            words = reply.argument or reply.text
            if reply.command == "explicar" and words in self.library.concepts and (other := self.library.lesson(words)):
                show_lesson(self.library, other, self.program, place="Aparte · ")
                return "ver"
            reply = page.ask([*self._answer(reply.command, words), hint])
        return reply.command

    def _answer(self, command: str | None, words: str) -> Lines:
        if command == "maqueta":
            return self._demo(words)
        if command not in (None, "buscar", "explicar"):
            return definitions(_MEANINGS.items())
        return (self._found(words) if words else []) or self._ways_out()

    def _demo(self, words: str) -> Lines:
        from parcial_cli.ui.demo.opening import open_demo

        name, *settings = words.split() or self.pictured or [self.lesson.demo or ""]
        if not name:
            return notice("Esta lección no tiene maqueta.")
        try:
            open_demo(name, settings)
        except UserError as error:
            return notice(str(error))
        return []

    def _found(self, doubt: str) -> Lines:
        """From anywhere but the questions, since one of them is about to be asked."""
        from parcial_cli.search.results import search

        hits = search(self.library, doubt, without={entry.id for entry in self.library.entries})
        elsewhere = [hit for hit in hits if (hit.kind, hit.id) != ("leccion", self.lesson.concept)]
        return [*hit_lines(hits, self.program), *shortcut_lines(elsewhere)] if hits else []

    def _ways_out(self) -> Lines:
        """For a doubt that names nothing, such as «no entiendo»."""
        concept = self.library.concepts.get(self.lesson.concept)
        earlier = filter(self.library.has_lesson, concept.prerequisites if concept else ())
        ways = [*(f":explicar {each}" for each in earlier), *[":maqueta"] * bool(self.pictured or self.lesson.demo)]
        advice = paragraph("Con eso no encontré nada. Escribí la palabra o el paso que no entendés.", "yellow")
        return [advice, paragraph(f"También puede ayudarte: {' · '.join(ways)}", "cyan")] if ways else [advice]
