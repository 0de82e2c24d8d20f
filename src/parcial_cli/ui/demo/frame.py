"""One frame of an interactive demo: its title, its picture, its knobs and what to read."""

import re
from math import ceil
from textwrap import wrap

from msgspec.structs import replace
from rich.console import Console
from rich.segment import Segments
from rich.text import Text

from parcial_cli.demos.demo import Demo, Knob, Values, value_text
from parcial_cli.exercise.figure import Figure
from parcial_cli.plotting.terminal.render import TerminalFigure
from parcial_cli.ui.demo.challenge import ChallengeRun
from parcial_cli.ui.terminal.console import text
from parcial_cli.ui.terminal.layout import Lines, ansi_lines, offscreen

KEYS = "↑↓ perilla · ←→ valor · d desafío · q salir"
_TOUR_KEYS = "recorrido · q salir"
_KNOB_WIDTH, _LONGEST_TRACK = 39, 24
_NOTICE_ROOM = 200  # characters kept free, so that the picture holds still while the line changes
_LEAST_HEIGHT, _LEAST_STACKED_HEIGHT = 15, 22
CHALLENGE_ROWS = 4
_HARD_SPACE = "\N{NO-BREAK SPACE}"


def frame(
    demo: Demo, values: Values, width: int, height: int, *, chosen: int = 0, panel: int = 0, caption: str = ""
) -> list[str]:
    """The whole screen as ANSI lines. `chosen` is the knob in hand; a tour's `caption` replaces the line to notice."""
    target, scene = offscreen(width), demo.scene(values)
    head = _heading(demo.title, _TOUR_KEYS if caption else KEYS, width)
    knobs = ansi_lines(knob_rows(demo, values, width, chosen), target)
    # The hidden knobs keep their rows too.
    knobs += [""] * (ceil(len(demo.knobs) / _knob_columns(width)) - len(knobs))
    notice = ansi_lines(wrapped(caption or scene.notice, width, "bold" if caption else ""), target)
    notice += [""] * (ceil(_NOTICE_ROOM / width) - len(notice))
    if len(knobs) > 1 and height - len(head) - len(knobs) - len(notice) < _LEAST_HEIGHT:
        knobs = ansi_lines([_knob_in_hand(demo, values, width, chosen)], target)
    return _around(scene.figure, ansi_lines(head, target), [*knobs, *notice], target, height, panel)


def challenge_frame(demo: Demo, run: ChallengeRun, width: int, height: int, panel: int = 0) -> list[str]:
    """Like `frame`, with the challenge in place of the line to notice, which could give it away."""
    target, knob = offscreen(width), run.knob
    head = ansi_lines(_heading(f"{demo.title} · {run.place}", run.keys, width), target)
    slider = _slider(knob, run.values, knob.label, width, in_hand=True)
    words = [line for sentences, style in run.paragraphs(width) for line in wrapped(sentences, width, style)]
    foot = ansi_lines([slider, *words], target)
    foot += [""] * (1 + CHALLENGE_ROWS - len(foot))
    return _around(demo.scene(run.values).figure, head, foot, target, height, panel)


def _around(figure: Figure, head: list[str], foot: list[str], target: Console, height: int, panel: int) -> list[str]:
    room = max(height - len(head) - len(foot), 0)
    picture = ansi_lines(_picture(figure, target, room, panel), target)[:room]
    spare = room - len(picture)
    return [*head, *[""] * (spare // 2), *picture, *[""] * (spare - spare // 2), *foot][:height]


def wrapped(sentences: str, width: int, style: str = "") -> list[Text]:
    """Keeps «88 %» and «x = 3» on one line."""
    glued = re.sub(r" (?=[%=≤])|(?<=[=≤]) ", _HARD_SPACE, sentences)
    return [text(line.replace(_HARD_SPACE, " "), style) for line in wrap(glued, width, break_on_hyphens=False)]


def _heading(title: str, keys: str, width: int) -> list[Text]:
    gap = width - len(title) - len(keys) - 1
    name, hint = text(title, "bold cyan"), text(keys, "dim")
    lines = [Text.assemble(name, " " * gap, hint)] if gap > 1 else [name, hint]
    for line in lines:
        line.truncate(width, overflow="ellipsis")
    return lines


def _picture(figure: Figure, target: Console, height: int, panel: int) -> Lines:
    """The figure if it fits; else its panels stacked, if they can still be read; else one panel at a time."""
    candidates = [figure, replace(figure, stacked=True)] if height >= _LEAST_STACKED_HEIGHT else [figure]
    for candidate in candidates:
        segments = list(target.render(TerminalFigure(candidate, target.width, height)))
        if len(figure.panels) == 1 or sum(segment.text == "\n" for segment in segments) <= height:
            return [Segments(segments)]
    shown = panel % len(figure.panels)
    hint = text(f"Tab: otro panel ({shown + 1} de {len(figure.panels)})", "dim")
    return [hint, TerminalFigure(replace(figure, panels=(figure.panels[shown],)), target.width, height - 1)]


def _knob_columns(width: int) -> int:
    return max(width // _KNOB_WIDTH, 1)


def knob_rows(demo: Demo, values: Values, width: int, chosen: int | None) -> list[Text]:
    """In columns, each read downwards. With no knob `chosen`, they go by the names that --perilla takes."""
    knobs, columns = demo.active(values), min(_knob_columns(width), len(demo.knobs))
    names = [knob.name if chosen is None else knob.label for knob in knobs]
    name_width, each = max(map(len, names)), width // columns
    cells = [
        _slider(knob, values, name.ljust(name_width), each, in_hand=number == chosen)
        for number, (knob, name) in enumerate(zip(knobs, names, strict=True))
    ]
    count = ceil(len(cells) / columns)
    rows = [Text().join(cells[row::count]) for row in range(count)]
    for row in rows:
        row.rstrip()
    return rows


def _knob_in_hand(demo: Demo, values: Values, width: int, chosen: int) -> Text:
    """Stands for them all where the picture needs their rows."""
    knobs = demo.active(values)
    return _slider(knobs[chosen], values, f"{chosen + 1}/{len(knobs)} {knobs[chosen].label}", width, in_hand=True)


def _slider(knob: Knob, values: Values, name: str, width: int, *, in_hand: bool) -> Text:
    place, last = knob.place(values), len(knob.choices) - 1
    value_width = max(len(value_text(choice)) for choice in knob.choices)
    track = min(width - len(name) - max(value_width, 5) - 6, _LONGEST_TRACK)
    before = round(place / max(last, 1) * (track - 1))
    accent = "bold cyan" if in_hand else ""
    line = Text.assemble((f"{'▸' if in_hand else ' '} {name} ", accent))
    if track > 2:
        line.append("━" * before + "●", accent).append("─" * (track - 1 - before) + " ", "dim")
    line.append(value_text(knob.choices[place]), accent or "bold")
    line.truncate(width, overflow="ellipsis", pad=True)
    return line
