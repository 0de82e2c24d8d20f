import pytest
from samples import moment


@pytest.mark.parametrize(
    ("first", "second", "same"),
    [
        ("2027-11-01T23:50-03:00", "2027-11-02T00:20-03:00", True),
        ("2027-11-02T03:59-03:00", "2027-11-02T04:00-03:00", False),
        ("2027-03-27T23:50+01:00", "2027-03-28T03:30+02:00", True),
        ("2027-10-30T23:50+02:00", "2027-10-31T03:30+01:00", True),
    ],
)
def test_the_study_day_turns_at_four(first, second, same):
    assert (moment(first).study_day == moment(second).study_day) is same
