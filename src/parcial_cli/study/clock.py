"""Moments and study days."""

import time
from datetime import date

from msgspec import Struct

DAY = 86_400
_DAY_TURNS_AT = 4 * 3600  # a late night belongs to the day before
_EPOCH = date(1970, 1, 1).toordinal()


class Moment(Struct, frozen=True, gc=False):
    at: float  # seconds since the epoch, UTC
    offset: int = 0  # of local time, in seconds

    @property
    def study_day(self) -> int:
        """As a date's ordinal."""
        return _EPOCH + int((self.at + self.offset - _DAY_TURNS_AT) // DAY)

    @property
    def tomorrow(self) -> float:
        """The middle of the next study day: figures that look to it hold still all day."""
        return (self.study_day - _EPOCH + 1.5) * DAY + _DAY_TURNS_AT - self.offset

    @property
    def date(self) -> date:
        """What the calendar on the wall says."""
        return date.fromordinal(_EPOCH + int((self.at + self.offset) // DAY))


def now() -> Moment:
    at = time.time()
    return Moment(at, time.localtime(at).tm_gmtoff)
