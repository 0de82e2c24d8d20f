"""Draws a dendrogram with box-drawing characters."""

from collections import defaultdict

from parcial_cli.exercise.figure import Axis, Dendrogram
from parcial_cli.plotting.terminal import look
from parcial_cli.plotting.terminal.canvas import Canvas
from parcial_cli.plotting.terminal.frame import BORDER, Room, framed, gutter_for, heading, note_lines
from parcial_cli.plotting.terminal.scale import Scale, fit, span_of

_UP, _DOWN, _LEFT, _RIGHT = 1, 2, 4, 8
_JOINTS = " │││─┘┐┤─└┌├─┴┬┼"  # by the sum of the directions that leave a cell


def draw_dendrogram(tree: Dendrogram, room: Room) -> Canvas:
    footer = [(line, look.PLAIN) for line in note_lines(tree.note, room.width)]
    rows = max(room.height - BORDER - bool(tree.leaves) - len(footer), 2)
    heights = [0, tree.cut or 0, *(height for _, _, height in tree.merges)]
    y = fit(Axis(), span_of(Axis(), heights), rows, upright=True)
    columns = max(room.width - gutter_for(y) - BORDER, 2)

    order = tree.leaf_order()
    gaps = max(len(order) - 1, 1)
    pitch = (columns - 1) // gaps or (columns - 1) / gaps
    margin = int(columns - 1 - pitch * gaps) // 2
    places = {leaf: (margin + round(place * pitch), rows - 1) for place, leaf in enumerate(order)}
    names = tuple((places[leaf][0], name) for leaf, name in enumerate(tree.leaves))
    x = fit(Axis(ticks=names), (0, columns - 1), columns, upright=False)

    picture = Canvas(columns, rows)
    if tree.cut is not None:
        picture.write(0, rows - 1 - y.cell(tree.cut), "┈" * columns, look.MUTED)
    _draw_branches(picture, tree, places, y)
    return framed(picture, x, y, gutter_for(y), tree.title, heading(tree.title, "altura", columns)[0], footer)


def _draw_branches(picture: Canvas, tree: Dendrogram, places: dict[int, tuple[int, int]], y: Scale) -> None:
    joints: dict[tuple[int, int], int] = defaultdict(int, dict.fromkeys(places.values(), _DOWN))
    inks: dict[tuple[int, int], int] = {}
    groups = _groups(tree)
    for node, (left, right, height) in enumerate(tree.merges, len(tree.merges) + 1):
        level = picture.height - 1 - y.cell(height)
        for child in (left, right):
            column, start = places[child]
            for row in range(level, start):
                joints[column, row] |= _DOWN
                joints[column, row + 1] |= _UP
                inks[column, row] = groups[node]
        first, last = sorted((places[left][0], places[right][0]))
        for column in range(first, last):
            joints[column, level] |= _RIGHT
            joints[column + 1, level] |= _LEFT
            inks[column, level] = inks[column + 1, level] = groups[node]
        places[node] = ((first + last) // 2, level)
    leaf_inks = {places[leaf]: groups[leaf] for leaf in range(len(tree.merges) + 1)}
    for place, directions in joints.items():
        picture.write(*place, _JOINTS[directions], (leaf_inks | inks)[place])


def _groups(tree: Dendrogram) -> dict[int, int]:
    """Each node's ink: one per branch under the cut, and plain above it."""
    leaves = len(tree.merges) + 1
    inks: dict[int, int] = {}
    branches = 0
    pending = [(2 * leaves - 2, look.PLAIN)]
    while pending:
        node, ink = pending.pop()
        height = tree.merges[node - leaves][2] if node >= leaves else 0
        if ink == look.PLAIN and (tree.cut is None or height <= tree.cut):
            ink, branches = branches, branches + 1
        inks[node] = ink
        if node >= leaves:
            left, right, _ = tree.merges[node - leaves]
            pending += [(right, ink), (left, ink)]
    return inks
