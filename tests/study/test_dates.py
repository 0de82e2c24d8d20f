from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st

from parcial_cli.errors import UserError
from parcial_cli.study.dates import read_date, written_date

TODAY = date(2027, 11, 1)  # a Monday


@pytest.mark.parametrize(
    "typed",
    [
        *("10/11", "10-11", "10.11", "10/11/27", "10/11/2027", "2027-11-10", "10 nov", "10 de noviembre"),
        *("el 10 de Noviembre de 2027", "miércoles 10 de noviembre", "en 9 días"),
        *("10/11 18", "10/11 9", "10/11 18:30", "10 de noviembre a las 18 hs", "10 nov 18", "10/11/27 18", "10/11 27"),
        *("2027-11-10 18:00", "miércoles 10/11, 18hs", "10 11", "10 11 27", "miércoles 10 11"),
    ],
)
def test_the_day_comes_first(typed):
    assert read_date(typed, TODAY) == date(2027, 11, 10)


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("1/11", TODAY),
        ("mañana", date(2027, 11, 2)),
        ("el martes", date(2027, 11, 2)),
        ("lunes", date(2027, 11, 8)),
        ("5/2", date(2028, 2, 5)),
        ("29/2", date(2028, 2, 29)),
        ("3 de setiembre", date(2028, 9, 3)),
        ("2020-01-01", date(2020, 1, 1)),
    ],
)
def test_without_a_year_it_is_the_next_such_day(typed, meant):
    assert read_date(typed, TODAY) == meant


@pytest.mark.parametrize(
    "typed",
    [
        "10/11/18",
        "27-11-10",
        "2027 11 18 18 18",
        "martes 18",
        "31/2",
        "11/25",
        "10",
        "ayer",
        "",
        "martes 10/11",
        "10/11/99999",
        "9" * 70 + "/1",
    ],
)
def test_what_is_no_date_is_refused(typed):
    with pytest.raises(UserError):
        read_date(typed, TODAY)


@given(st.dates(date(2000, 1, 1), date(2099, 12, 31)))
def test_a_printed_date_can_be_typed_back(day):
    assert read_date(written_date(day), TODAY) == day
