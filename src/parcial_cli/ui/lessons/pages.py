"""A lesson, a screen at a time."""

import io
from collections.abc import Sequence
from functools import partial

from rich.console import Console

from parcial_cli.exercise.blocks import Block
from parcial_cli.exercise.lesson import Lesson
from parcial_cli.questions.lessons.screens import screen_blocks
from parcial_cli.questions.library import Library
from parcial_cli.ui.blocks import height_of, render_all
from parcial_cli.ui.terminal.keyboard import Quit, interactive
from parcial_cli.ui.terminal.layout import Banner, Lines, paragraph
from parcial_cli.ui.terminal.page import Page

_COLUMNS, _ROWS = 80, 24
_FRAME_ROWS = 3  # the title, the keys and the prompt


def excess_rows(blocks: Sequence[Block]) -> int:
    """By how much a screen overflows the smallest terminal."""
    target, room = Console(file=io.StringIO(), width=_COLUMNS, height=_ROWS), _ROWS - _FRAME_ROWS
    return height_of(render_all(blocks, target, room), target) - room


def show_lesson(
    library: Library, lesson: Lesson, *, place: str = "", then: str = "volver", program: str = "parcial"
) -> bool:
    """Page through it, without its check, and say whether it was read to the end. It records nothing.

    `place` goes before the title; `then` says what Enter does on the last screen.
    """
    concept, count = library.concepts.get(lesson.concept), len(lesson.screens)
    at = 0
    while at < count:
        title = f"{place}{concept.title if concept else lesson.concept} · {at + 1}/{count}"
        page = Page(title, partial(render_all, screen_blocks(lesson.screens[at])))
        page.show([Banner(title)])
        enter, back = then if at == count - 1 else "seguir", " · :atras" if at else ""
        keys = f"Enter para {enter}{back} · :saltar · :salir · o escribí tu duda"
        command = _pause(page, keys, library, program) if interactive() else None
        if command == "saltar":
            return False
        at = max(at - 1, 0) if command == "atras" else at + (command is None)
    return True


def _pause(page: Page, keys: str, library: Library, program: str) -> str | None:
    """The command that ended it, or none for Enter. Any other text is searched."""
    hint = paragraph(keys, "dim")
    reply = page.ask([hint])
    while reply.text or reply.command not in (None, "saltar", "atras", "ver"):
        if reply.command == "salir":
            raise Quit
        doubt = reply.argument if reply.command == "buscar" else reply.text
        found = _answers(library, doubt, program) if doubt else [paragraph("Acá valen estas teclas:", "yellow")]
        reply = page.ask([*found, hint])
    return reply.command


def _answers(library: Library, doubt: str, program: str) -> Lines:
    """From anywhere but the questions, since one of them is about to be asked."""
    from parcial_cli.search.results import search
    from parcial_cli.ui.search import hit_lines

    return hit_lines(search(library, doubt, without={entry.id for entry in library.entries}), program)
