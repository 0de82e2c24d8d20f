"""Fits a plot's axes to its room."""

from parcial_cli.exercise.figure import Plot
from parcial_cli.plotting.layout import extents, has_equal_aspect, is_plane, widened, wrapped_lines
from parcial_cli.plotting.scales import fit_scale
from parcial_cli.plotting.terminal.canvas import Canvas
from parcial_cli.plotting.terminal.frame import BORDER, Room, framed, gutter_for, place_y_name
from parcial_cli.plotting.terminal.layers import paint

_CELL_ASPECT = 2  # a character is about twice as tall as it is wide
_USUAL_GUTTER = 6
_LEAST_CELLS = 2


def draw_plot(plot: Plot, room: Room) -> Canvas:
    (x_span, _), (y_span, _) = extents(plot)
    stretch = not is_plane(plot)
    y_name, moved_name = place_y_name(plot.title, plot.y.label, room.width - BORDER - _USUAL_GUTTER * room.y_numbers)
    x_name = f"{plot.x.label} →" if plot.x.label else ""
    names = f"{moved_name}   {x_name}".strip()
    footer = wrapped_lines(f"{names}\n{plot.note}", room.width)

    rows = max(room.height - BORDER - (plot.x.ticks != ()) - len(footer), _LEAST_CELLS)
    y = fit_scale(plot.y, y_span, rows, upright=True, stretch=stretch)
    gutter = gutter_for(y) * room.y_numbers
    columns = max(room.width - gutter - BORDER, _LEAST_CELLS)
    if has_equal_aspect(plot):
        columns_per_row = _CELL_ASPECT * (x_span[1] - x_span[0]) / (y_span[1] - y_span[0])
        rows = max(min(rows, round((columns - 1) / columns_per_row) + 1), _LEAST_CELLS)
        y = fit_scale(plot.y, y_span, rows, upright=True, stretch=False)
        gutter = gutter_for(y) * room.y_numbers
        # The box stays as wide as its texts need, showing more of the plane.
        texts = max([len(plot.title) + len(y_name) + 5, *map(len, footer)])
        wanted = max(round((rows - 1) * columns_per_row) + 1, texts - BORDER * bool(footer))
        columns = max(min(room.width - gutter - BORDER, wanted), _LEAST_CELLS)
        x_span = widened(x_span, max((columns - 1) / (rows - 1) / columns_per_row, 1) * (x_span[1] - x_span[0]))
    x = fit_scale(plot.x, x_span, columns, upright=False, stretch=stretch)
    return framed(paint(plot.layers, x, y, room.tinted), x, y, gutter, plot.title, y_name, footer)
