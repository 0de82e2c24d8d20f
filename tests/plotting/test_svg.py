import re
from xml.etree import ElementTree

import pytest
from hypothesis import given
from hypothesis import strategies as st

from parcial_cli.exercise import figure as f
from parcial_cli.plotting.layout import extents
from parcial_cli.plotting.svg.axes import Axes
from parcial_cli.plotting.svg.canvas import SvgCanvas
from parcial_cli.plotting.svg.pictures import draw_figure

CORNERS = ((0, 0), (1, 1))


def texts(picture):
    return [node.text for node in ElementTree.fromstring(picture.svg).iterfind(".//{*}text") if node.text]


def panel(drawn):
    return draw_figure(f.Figure((drawn,))).panels[0]


@pytest.mark.parametrize(
    ("axis", "values", "expected"),
    [
        (f.Axis(), [-0.2, 0.4], ["−0,2", "0", "0,2", "0,4"]),
        (f.Axis(format="percent"), [0, 1], ["0 %", "50 %", "100 %"]),
        (f.Axis(format="whole"), [1, 2], ["1", "2"]),
        (f.Axis(log=True), [0.01, 10], ["0,01", "0,1", "1", "10"]),
    ],
)
def test_ticks_are_round_numbers(axis, values, expected):
    plot = f.Plot((f.Points(tuple((value, 0) for value in values)),), axis)
    assert [text for _, text in Axes(SvgCanvas(210, 200), plot.x, plot.y, extents(plot)).x.ticks] == expected


@given(st.lists(st.tuples(st.floats(-1e6, 1e6), st.floats(-1e6, 1e6)), min_size=1, max_size=5), st.booleans())
def test_every_point_falls_inside_the_frame(points, equal):
    points = [(round(x, 6), round(y, 6)) for x, y in points]
    plot = f.Plot((f.Points(tuple(points)),))
    axes = Axes(SvgCanvas(300, 200), plot.x, plot.y, extents(plot), equal=equal)
    assert all(axes.holds(axes.place(point)) for point in points)
    if equal:
        assert axes.across(1e6) - axes.across(0) == pytest.approx(axes.up(0) - axes.up(1e6))


@pytest.mark.parametrize("layer", [f.Points, f.Line, f.Bars])
def test_groups_differ_without_colour(layer):
    drawn = [panel(f.Plot((layer(CORNERS, group),))).svg for group in range(8)]
    assert len({re.sub(r"#[0-9a-f]{6}|hatch\d", "", svg) for svg in drawn}) == 8


def test_one_legend_names_each_label_once():
    layers = (
        f.Regions(("01", "11"), (0, 1), (0, 1), ("", "predice 1")),
        f.Points(CORNERS, 0, "<a> & b", "strong"),
        f.Points(CORNERS, 1, "<a> & b", "error"),
        f.Line(CORNERS, 2, "curva", arrow=True, letter="A"),
        f.Rule("x", 0.5, "umbral"),
        f.Label((1, 1), "]]>"),
    )
    drawing = draw_figure(f.Figure((f.Plot(layers), f.Plot(layers))))
    assert texts(drawing.legend) == ["predice 1", "<a> & b", "A", "curva", "umbral"]
    assert {"]]>", "A"} <= set(texts(drawing.panels[1]))


def test_a_dendrogram_joins_a_branch_at_the_middle_of_its_top():
    svg = panel(f.Dendrogram(((0, 2, 1.0), (3, 1, 4.0)))).svg
    low, high = (re.findall(r"[\d.]+", outline) for outline in re.findall(r'd="(M[^"L]+(?:L[^"L]+){3})"', svg))
    assert (float(high[0]), high[1]) == (pytest.approx((float(low[0]) + float(low[-2])) / 2, abs=0.1), low[3])


def test_a_grid_shows_its_names_and_cells():
    grid = f.Grid(((f.Cell("−3", 1, marked=True), f.Cell("5")),), ("sí", "no"), ("real",))
    assert texts(panel(grid)) == ["sí", "no", "real", "−3", "5"]
