"""Draws a dendrogram with box-drawing characters."""

from collections import defaultdict

from parcial_cli.exercise.figure import Axis, Dendrogram
from parcial_cli.plotting.layout import Scale, fit, groups_under_cut, height_extent
from parcial_cli.plotting.terminal import look
from parcial_cli.plotting.terminal.canvas import Canvas
from parcial_cli.plotting.terminal.frame import BORDER, Room, framed, gutter_for, heading, note_lines

_UP, _DOWN, _LEFT, _RIGHT = 1, 2, 4, 8
_JOINTS = " │││─┘┐┤─└┌├─┴┬┼"  # by the sum of the directions that leave a cell


def draw_dendrogram(tree: Dendrogram, room: Room) -> Canvas:
    footer = [(line, look.PLAIN) for line in note_lines(tree.note, room.width)]
    rows = max(room.height - BORDER - bool(tree.leaves) - len(footer), 2)
    y = fit(Axis(), height_extent(tree).span, rows, upright=True)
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
    groups = defaultdict(lambda: look.PLAIN, groups_under_cut(tree))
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
