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
from parcial_cli.ui.terminal.layout import Banner, paragraph
from parcial_cli.ui.terminal.page import Page

_COLUMNS, _ROWS = 80, 24
_FRAME_ROWS = 3  # the title, the keys and the prompt


def excess_rows(blocks: Sequence[Block]) -> int:
    """By how much a screen overflows the smallest terminal."""
    target, room = Console(file=io.StringIO(), width=_COLUMNS, height=_ROWS), _ROWS - _FRAME_ROWS
    return height_of(render_all(blocks, target, room), target) - room


def show_lesson(library: Library, lesson: Lesson, *, place: str = "", then: str = "volver") -> bool:
    """Page through it, without its check, and say whether it was read to the end. It records nothing.

    `place` goes before the title; `then` says what Enter does on the last screen.
    """
    concept, count = library.concepts.get(lesson.concept), len(lesson.screens)
    at = 0
    while at < count:
        title = f"{place}{concept.title if concept else lesson.concept} · {at + 1}/{count}"
        page = Page(title, partial(render_all, screen_blocks(lesson.screens[at])))
        page.show([Banner(title)])
        step = _pause(page, then if at == count - 1 else "seguir", first=at == 0) if interactive() else 1
        if step is None:
            return False
        at += step
    return True


def _pause(page: Page, then: str, *, first: bool) -> int | None:
    """How many screens to move; none to leave the lesson."""
    keys = [paragraph(f"Enter para {then}{'' if first else ' · :atras'} · :saltar · :salir", "dim")]
    reply = page.ask(keys)
    if reply.command == "salir":
        raise Quit
    if reply.command == "saltar":
        return None
    if reply.command in ("atras", "ant"):
        return 0 if first else -1
    return 0 if reply.command else 1
