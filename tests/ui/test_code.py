import io
import re
import subprocess
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st
from rich.cells import cell_len
from rich.console import Console

from parcial_cli.exercise.blocks import Code, Diff, Output, SideBySide
from parcial_cli.ui.code import Listing

SCRIPT = 'import numpy as np\n\nfor i in range(3):\n    print(X[train], "[/] :smile: [bold]", 0.25)\n'
PAIR = SideBySide(Output("filas: 2400\nR2: 0.9997\n", "Antes"), Output("filas: 2400\nR2: 0.9005\n", "Después"))


def drawn(block, width=80, **options):
    console = Console(file=io.StringIO(), width=width, legacy_windows=False, **options)
    console.print(Listing(block))
    return console.file.getvalue().split("\n")[:-1]


def test_code_is_numbered_and_marked_without_colour():
    assert drawn(Code(SCRIPT, (3,))) == [
        "  1 │ import numpy as np",
        "  2 │ ",
        "► 3 │ for i in range(3):",
        '  4 │     print(X[train], "[/] :smile: [bold]", 0.25)',
    ]


def test_an_excerpt_shows_only_its_marked_lines_with_their_numbers():
    assert drawn(Code(SCRIPT, (3,), excerpt=True)) == ["► 3 │ for i in range(3):"]


def test_highlighting_keeps_the_text_and_the_terminals_own_palette():
    coloured = "\n".join(drawn(Code(SCRIPT), force_terminal=True, color_system="truecolor"))
    assert "\x1b[35mimport" in coloured
    assert re.sub(r"\x1b\[[\d;]*m", "", coloured).split("\n") == drawn(Code(SCRIPT))
    codes = {int(code) for codes in re.findall(r"\x1b\[([\d;]*)m", coloured) for code in codes.split(";")}
    assert codes <= {0, 1, 2, 3, 31, 32, 35, 36}  # no background, black, white or yellow


@given(st.lists(st.text("ab [/]ñ漢'#", min_size=1, max_size=120), min_size=1, max_size=4), st.integers(12, 90))
def test_wrapping_drops_no_character(lines, width):
    rows = drawn(Code("\n".join(lines)), width)
    assert max(map(cell_len, rows)) <= width
    assert "".join(("\n" if row[4] == "│" else "") + row[6:] for row in rows) == "\n" + "\n".join(lines)


def test_a_diff_shows_each_change_with_a_line_of_context():
    before = "".join(f"line{number}\n" for number in range(1, 10))
    after = before.replace("line2", "other").replace("line8\n", "")
    assert drawn(Diff(before, after)) == [
        "  1 │ line1",
        "- 2 │ line2",
        "+   │ other",
        "  3 │ line3",
        "  …",
        "  7 │ line7",
        "- 8 │ line8",
        "  9 │ line9",
    ]


def test_outputs_go_side_by_side_while_they_fit():
    assert drawn(PAIR, 29) == [
        "Antes           Después",
        "│ filas: 2400   │ filas: 2400",
        "│ R2: 0.9997    │ R2: 0.9005",
    ]


def test_outputs_are_stacked_when_they_do_not():
    assert drawn(PAIR, 28) == [*drawn(PAIR.left), "", *drawn(PAIR.right)]


@pytest.mark.parametrize(("block", "imported"), [("Output('x')", False), ("Code('x')", True)])
def test_pygments_is_imported_only_to_draw_code(block, imported):
    program = (
        "import io, sys; from rich.console import Console; from parcial_cli.ui.code import *;"
        f"Console(file=io.StringIO(), color_system='standard').print(Listing({block}));"
        "print('pygments' in sys.modules)"
    )
    assert subprocess.check_output([sys.executable, "-c", program], text=True).strip() == str(imported)
