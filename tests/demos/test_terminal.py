import sys

import pytest

if sys.platform == "win32":
    pytest.skip("needs a pseudo-terminal", allow_module_level=True)

import termios

from terminal import Terminal

DOWN, RIGHT, END = "\x1b[B", "\x1b[C", "\x1b[F"


def assert_restored(terminal):
    """Out of the full screen, with the cursor showing, lines wrapping, and typing echoed line by line."""
    last = terminal.transcript.rindex
    assert last("\x1b[?1049l") > last("\x1b[?1049h")
    assert last("\x1b[?25h") > last("\x1b[?25l")
    assert last("\x1b[?7h") > last("\x1b[?7l")
    modes = termios.tcgetattr(terminal.process.child_fd)[3]
    assert modes & termios.ECHO and modes & termios.ICANON


def picture(terminal):
    return terminal.screen.splitlines()[1:17]


def test_keys_move_the_picture_and_a_resize_redraws_it():
    with Terminal("maqueta", "descenso") as terminal:
        terminal.see("tras 6 pasos")
        before = picture(terminal)
        terminal.type(END)
        terminal.see("diverge")
        assert picture(terminal) != before
        terminal.type(DOWN + RIGHT)
        terminal.see("7 pasos")
        for columns, rows in ((120, 36), (60, 24)):
            terminal.resize(columns, rows)
            terminal.see("7 pasos")
            terminal.until(lambda: max(len(line) for line in picture(terminal)) == terminal.process.getwinsize()[1])
        terminal.type("q")
        assert terminal.status() == 0
        assert_restored(terminal)


@pytest.mark.parametrize(("key", "status"), [("\x1b", 0), ("\x03", 130)])
def test_leaving_restores_the_terminal(key, status):
    with Terminal("maqueta", "dbscan") as terminal:
        terminal.see("es frontera")
        terminal.type(key)
        assert terminal.status() == status
        assert_restored(terminal)


def test_a_tour_moves_by_itself_until_a_quit_key():
    with Terminal("maqueta", "descenso", "--demo") as terminal:
        terminal.see("los pasos son cortos")
        before = picture(terminal)
        terminal.until(lambda: picture(terminal) != before)
        terminal.type("q")
        assert terminal.status() == 0
        assert_restored(terminal)
