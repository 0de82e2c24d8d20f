import pytest

from parcial_cli.exercise.figure import Axis
from parcial_cli.plotting.scales import fit_scale


@pytest.mark.parametrize(
    ("axis", "span", "texts"),
    [
        (Axis(), (-1, 1), ["−1,0", "−0,5", "0", "0,5", "1,0"]),
        (Axis(format="percent"), (0, 1), ["0 %", "50 %", "100 %"]),
        (Axis(format="whole"), (1, 3), ["1", "2", "3"]),
        (Axis(log=True), (0.01, 100), ["0,01", "0,1", "1", "10", "100"]),
        (Axis(log=True), (1e-6, 1e6), ["10⁻⁶", "10⁻³", "10⁰", "10³", "10⁶"]),
    ],
)
def test_ticks_are_round_numbers(axis, span, texts):
    assert [text for _, text in fit_scale(axis, span, 33, upright=False, stretch=False).ticks] == texts
