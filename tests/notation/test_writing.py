from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from parcial_cli.notation import writing
from parcial_cli.notation.lists import read_matrix
from parcial_cli.notation.numbers import read_number
from parcial_cli.notation.points import read_grouping, read_point_set


@pytest.mark.parametrize(
    ("value", "places", "text"),
    [(2.675, 2, "2,68"), (-0.5, 4, "−0,5"), (4e-5, 4, "0,00004"), (0.1 + 0.2 - 0.3, 4, "0"), (2e-22, 4, "2e-22")],
)
def test_writing(value, places, text):
    assert writing.decimal(value, places) == text


@given(st.lists(st.tuples(*[st.fractions(-(10**7), 10**7, max_denominator=10**4)] * 2), min_size=1, max_size=4))
def test_printed_values_read_back(rows):
    assert read_number(writing.exact(rows[0][0])).value == rows[0][0]
    for row, read in zip(rows, read_matrix(" | ".join(map(writing.number_list, rows))), strict=True):
        assert all(abs(r.value - value) <= Fraction(1, 20000) for r, value in zip(read, row, strict=True))


@given(st.lists(st.integers(0, 3), min_size=1, max_size=30))
def test_printed_points_read_back(labels):
    positions = [position for position, label in enumerate(labels, 1) if label]
    assert read_point_set(writing.point_set(positions), len(labels)) == positions
    printed = writing.grouping(labels)
    assert writing.grouping(read_grouping(printed, len(labels))) == printed
