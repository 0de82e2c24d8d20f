import io

import pytest
from rich.console import Console

from parcial_cli.ui.terminal.layout import paragraph


@pytest.mark.parametrize("width", range(12, 40))
def test_no_line_ends_inside_a_tuple_or_before_a_per_cent_sign(width):
    said, page = "El nodo queda con (2; 5) y el otro con [1,5; −2], un 85 % del total", io.StringIO()
    Console(file=page, width=width).print(paragraph(said))
    assert all(whole in page.getvalue() for whole in ("(2; 5)", "[1,5; −2]", "85 %"))
    assert page.getvalue().split() == said.split()
