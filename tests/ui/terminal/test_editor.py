import pytest
from prompt_toolkit import PromptSession
from prompt_toolkit.input import create_pipe_input
from prompt_toolkit.output import DummyOutput

from parcial_cli.ui.terminal.editor import typing_keys


@pytest.mark.parametrize(("keys", "read"), [("a\x0eb\r", "a\nb"), ("a\x1b\rb\r", "a\nb"), ("a\nb\r", "a")])
def test_ctrl_n_starts_a_line_and_an_enter_typed_ahead_still_answers(keys, read):
    with create_pipe_input() as pipe:
        pipe.send_text(keys)
        assert PromptSession(key_bindings=typing_keys(), input=pipe, output=DummyOutput()).prompt() == read


@pytest.mark.parametrize("command", ["drill", "simulacro"])
def test_the_help_names_a_key_that_windows_terminal_lets_through(small, command):
    shown = small(command, typed=[":ayuda"]).out
    assert ("Ctrl-N" in shown, "Alt+Enter" in shown) == (True, False)
