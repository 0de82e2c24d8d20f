from functools import partial

import pytest
from prompt_toolkit.formatted_text import fragment_list_to_text

from parcial_cli.exercise.blocks import Output
from parcial_cli.questions.library import open_library
from parcial_cli.ui.code import packed_output
from parcial_cli.ui.exercise import statement_so_far
from parcial_cli.ui.terminal.scroll_view import Pane

ROWS = 18  # what a mock exam's title, rule, prompt, input and footer leave of 24


def pane_of(exercise, typed=()):
    return Pane(partial(statement_so_far, exercise, typed))


def rows(pane, height=ROWS):
    content = pane.create_content(80, height)
    return [fragment_list_to_text(content.get_line(row)) for row in range(content.line_count)]


@pytest.fixture
def longest():
    library = open_library()
    return library.exercise(library.find("codigo-48"), 2)


def test_every_critique_opens_with_its_setting_output_and_conclusion_in_view():
    library = open_library()
    for entry in (entry for entry in library.entries if entry.kind == "codigo"):
        exercise = library.exercise(entry, 0)
        setting, _, output, conclusion = exercise.statement
        shown = rows(pane_of(exercise))
        screen = " ".join(" ".join(shown).split())
        for text in (setting.text, conclusion.text, *output.text.splitlines()):
            assert " ".join(text.split()) in screen, entry.id
        assert len(shown) <= ROWS
        assert "import numpy" not in screen, entry.id


def test_every_line_of_the_script_can_be_scrolled_to_while_the_output_stays(longest):
    pane, seen = pane_of(longest, ["hay fuga"]), ""
    rows(pane)
    pane.scroll(-99)
    for _ in range(6):
        screen = "\n".join(rows(pane))
        assert "accuracy media: 0.94" in screen
        seen += screen
        pane.scroll(pane.page)
    assert all(line in seen for line in [*longest.statement[1].source.splitlines(), "hay fuga"])


def test_the_next_prompt_keeps_the_position(longest):
    pane = pane_of(longest)
    rows(pane)
    pane.scroll(-99)
    pane.redraw()
    assert any("import numpy" in row for row in rows(pane))


@pytest.mark.parametrize("height", [8, 60])
def test_a_very_low_or_a_tall_pane_shows_the_statement_in_order(longest, height):
    assert "import numpy" in rows(pane_of(longest), height)[3]


@pytest.mark.parametrize(
    ("width", "expected"),
    [
        (40, ["Salida │ a: 1 │ bb: 22 │ c: 3"]),
        (24, ["Salida │ a: 1   │ c: 3", "       │ bb: 22"]),
        (12, ["Salida", "│ a: 1", "│ bb: 22", "│ c: 3"]),
    ],
)
def test_an_output_takes_as_few_rows_as_fit(width, expected):
    assert [row.plain.rstrip() for row in packed_output(Output("a: 1\nbb: 22\nc: 3"), width)] == expected
