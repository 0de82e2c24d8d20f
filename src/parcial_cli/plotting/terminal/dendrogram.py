"""Draws a dendrogram with box-drawing characters."""

from collections import defaultdict

from parcial_cli.exercise.figure import Axis, Dendrogram
from parcial_cli.plotting.layout import height_extent, wrapped_lines
from parcial_cli.plotting.scales import Scale, fit_scale
from parcial_cli.plotting.terminal import palette
from parcial_cli.plotting.terminal.canvas import Canvas
from parcial_cli.plotting.terminal.frame import BORDER, Room, framed, gutter_for, place_y_name

_UP, _DOWN, _LEFT, _RIGHT = 1, 2, 4, 8
_JOINTS = " │││─┘┐┤─└┌├─┴┬┼"  # by the sum of the directions that leave a cell


def draw_dendrogram(tree: Dendrogram, room: Room) -> Canvas:
    footer = wrapped_lines(tree.note, room.width)
    y = fit_scale(Axis(), height_extent(tree).span, max(room.height - BORDER - len(footer), 2), upright=True)
    columns = max(room.width - gutter_for(y) - BORDER, 2)
    y_name, _ = place_y_name(tree.title, "altura", columns)
    x = Scale(0, columns - 1, columns)
    return framed(_branches(tree, columns, y), x, y, gutter_for(y), tree.title, y_name, footer)


def _leaf_columns(tree: Dendrogram, columns: int) -> dict[int, int]:
    """Centred, and a whole number of columns apart unless there are too many."""
    gaps = max(len(tree.merges), 1)
    pitch = (columns - 1) // gaps or (columns - 1) / gaps
    margin = int(columns - 1 - pitch * gaps) // 2
    return {leaf: margin + round(place * pitch) for place, leaf in enumerate(tree.leaf_order())}


def _branches(tree: Dendrogram, columns: int, y: Scale) -> Canvas:
    bottom = y.cells - 1
    places = {leaf: (column, bottom) for leaf, column in _leaf_columns(tree, columns).items()}
    joints = defaultdict(int, dict.fromkeys(places.values(), _DOWN))
    for node, (left, right, height) in enumerate(tree.merges, len(places)):
        level = bottom - y.cell(height)
        for column, start in (places[left], places[right]):
            for row in range(level, start):
                joints[column, row] |= _DOWN
                joints[column, row + 1] |= _UP
        first, last = sorted((places[left][0], places[right][0]))
        for column in range(first, last):
            joints[column, level] |= _RIGHT
            joints[column + 1, level] |= _LEFT
        places[node] = ((first + last) // 2, level)
    picture = Canvas(columns, y.cells)
    for place, directions in joints.items():
        picture.write(*place, _JOINTS[directions], palette.ink_of(0))
    return picture
