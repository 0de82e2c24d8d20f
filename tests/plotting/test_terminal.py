import io
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from rich.cells import cell_len
from rich.console import Console

from parcial_cli.exercise.figure import (
    Axis,
    Bars,
    Cell,
    Dendrogram,
    Figure,
    Grid,
    Label,
    Line,
    Plot,
    Points,
    Regions,
    Rule,
)
from parcial_cli.figure_questions import catalog
from parcial_cli.plotting.terminal.render import TerminalFigure

UNIT = Axis(span=(0, 1))


def printed(figure, width=80, height=16, **options):
    console = Console(file=io.StringIO(), width=200, **{"color_system": None} | options)
    console.print(TerminalFigure(figure, width, height))
    return console.file.getvalue()


def lines(*panels, width=80, height=16, stacked=False):
    return printed(Figure(panels, stacked=stacked), width, height).splitlines()


@pytest.mark.parametrize("name", catalog.NAMES)
def test_question_figures_fit_their_room(name):
    figure = catalog.draw(name, 0).statement[1]
    for width, height in [(80, 16), (79, 16), (120, 28), (200, 50), (60, 16), (40, 16)]:
        drawn = printed(figure, width, height).splitlines()
        assert max(map(cell_len, drawn)) <= width
        assert len(drawn) <= (height if width >= 79 else height * len(figure.panels))
        assert "…" not in "".join(drawn)
        assert all(any(f" {panel.title} " in f" {line} " for line in drawn) for panel in figure.panels if panel.title)


def test_a_point_lines_up_with_its_ticks():
    drawn = lines(Plot((Points(((0.4, 30),)),), UNIT, Axis(span=(0, 50))))
    (row,) = (line for line in drawn if "●" in line)
    assert row.startswith("30 ┤")
    assert drawn[-1][row.index("●") - 1 :].startswith("0,4")


def test_classes_curves_and_regions_differ_without_colour():
    curves = tuple(Line(((0, y), (1, y)), group, f"curva {group}") for group, y in enumerate((0.2, 0.8)))
    *picture, legend = lines(Plot(curves, UNIT, UNIT))
    assert legend.split() == ["⠒●⠒", "curva", "0", "⠒△⠒", "curva", "1"]
    assert [set(line) & set("●△") for line in picture if "●" in line or "△" in line] == [{"△"}, {"●"}]
    rows = lines(Plot((Regions(("01", "00"), (0, 1), (0, 1)),)))
    assert rows[1].endswith("░░│") and "░" not in rows[1][:30] and "░" not in rows[-3]


def test_tints_need_a_terminal_that_can_show_them():
    figure = Figure((Plot((Regions(("01",), (0, 1), (0, 1)), Points(((0.2, 0.5),)))),))
    assert "48;5;" in printed(figure, color_system="256", force_terminal=True)
    assert printed(figure, color_system="256", force_terminal=True, no_color=True) == printed(figure)
    assert not re.search(r"[\[;](4|10)\d[;m]", printed(figure, color_system="standard", force_terminal=True))


def test_a_bar_ends_at_its_value():
    drawn = lines(Plot((Bars(((1, 0.5),)),), y=UNIT), height=14)
    assert "▄" in drawn[6] and "█" in drawn[7] and "█" not in "".join(drawn[:6])


def test_a_dendrogram_joins_its_leaves_at_their_heights():
    tree = Dendrogram(((0, 1, 1), (2, 3, 4)))
    assert lines(tree, width=17, height=7) == [
        "  ╭ ↑ altura ───╮",
        "4 ┤┌────────┐   │",
        "  ││        │   │",
        "2 ┤│        │   │",
        "  ││     ┌──┴──┐│",
        "0 ┤│     │     ││",
        "  ╰─────────────╯",
    ]


def test_a_grid_keeps_text_as_text_and_brackets_marked_cells():
    grid = Grid(((Cell("[/]"), Cell("7", marked=True)),))
    drawn = "\n".join(lines(grid))
    assert "[/]" in drawn and "[7]" in drawn


def test_panels_stack_when_asked_or_when_narrow():
    panels = [Plot((), title=title) for title in "AB"]
    assert sum("╭" in line for line in lines(*panels)) == 1
    assert sum("╭" in line for line in lines(*panels, width=40)) == 2
    assert len(lines(*panels, stacked=True, height=21)) == 21


def test_equal_aspect_makes_a_square_twice_as_wide_in_cells():
    drawn = lines(Plot((Points(((0, 0), (1, 1))),), UNIT, UNIT, equal_aspect=True))
    (top, right), (bottom, left) = ((row, line.index("●")) for row, line in enumerate(drawn) if "●" in line)
    assert right - left == 2 * (bottom - top)


numbers = st.floats(-1e12, 1e12) | st.sampled_from([0, 1, 1e-300])
points = st.lists(st.tuples(numbers, numbers), max_size=4).map(tuple)
groups = st.none() | st.integers(0, 9)
words = st.sampled_from(["", "γ", "un texto bastante largo para un panel angosto"])
layers = st.one_of(
    st.builds(Points, points, groups, words),
    st.builds(Line, points, groups, words, st.booleans(), st.booleans(), st.booleans()),
    st.builds(Bars, points, groups, words),
    st.builds(Rule, st.sampled_from("xy"), numbers, words, groups),
    st.builds(Label, st.tuples(numbers, numbers), words, groups),
    st.just(Regions(("012", "210"), (1, 2), (1, 2), ("a", "b"))),
)
axes = st.builds(
    Axis, words, st.none() | st.just((0.5, 2)), st.booleans(), st.sampled_from(["number", "whole", "percent"])
)
plots = st.builds(Plot, st.lists(layers, max_size=3).map(tuple), axes, axes, words, words, st.booleans())
cells = st.builds(Cell, words, groups, st.booleans())
grids = st.builds(Grid, st.lists(st.tuples(cells, cells), min_size=1, max_size=3).map(tuple), title=words, note=words)
trees = st.sampled_from([Dendrogram(()), Dendrogram(((0, 1, 0),))])


@settings(max_examples=300)
@given(st.lists(plots | grids | trees, max_size=3), st.integers(1, 120), st.integers(1, 40), st.booleans())
def test_any_figure_is_drawn_within_its_width(panels, width, height, stacked):
    assert all(cell_len(line) <= width for line in lines(*panels, width=width, height=height, stacked=stacked))
