import pytest

from parcial_cli.notation.errors import Unreadable
from parcial_cli.notation.lists import read_list


@pytest.mark.parametrize("text", ["(1,5; −2)", "1,5, -2", "1,5 -2", "[1.5,-2]", "w = (3/2; -2).", "a = 1,5; b = -2"])
def test_lists(text):
    assert [reading.value for reading in read_list(text)] == [1.5, -2]


def test_a_bare_comma_separates_only_counts():
    assert [reading.value for reading in read_list("(1,1)", count=True)] == [1, 1]
    with pytest.raises(Unreadable, match="1; 1"):
        read_list("(1,1)")
