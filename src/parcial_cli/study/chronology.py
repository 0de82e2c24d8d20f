"""The order in which things happened, in a log that joins machines whose clocks were wrong.

After a clock has run ahead, `orden` stays in the future for all that its log records, and for any log that imports it.
"""

from collections.abc import Callable, Iterable
from operator import attrgetter, itemgetter
from typing import TypeVar

from parcial_cli.study.clock import DAY
from parcial_cli.study.events import BaseEvent

LOG_ORDER = attrgetter("stamp.order", "stamp.uuid")

_T = TypeVar("_T")
_E = TypeVar("_E", bound=BaseEvent)
_FAR = 30 * DAY  # over less, a clock that ran ahead cannot be told from one that went back


def in_order(events: Iterable[_E]) -> list[_E]:
    return as_happened(sorted(events, key=LOG_ORDER), attrgetter("stamp.at", "stamp.order"))


def as_happened(logged: list[_T], time_and_order: Callable[[_T], tuple[float, float]]) -> list[_T]:
    """Reorder a list that is in the log's order."""
    pairs = list(map(time_and_order, logged))
    if all(order - at <= _FAR for at, order in pairs):
        return logged
    keys: list[float] = []
    displaced = None  # the time and `orden` of the next one whose `orden` is far from its time
    for at, order in reversed(pairs):
        if order - at > _FAR:
            displaced, when = (at, order), at
        else:
            when = order
        # What is nearer to that `orden` than to that time was already in its log, whatever the clocks said.
        keys.append(displaced[0] if displaced and at > sum(displaced) / 2 else when)
    return [item for _, item in sorted(zip(reversed(keys), logged, strict=True), key=itemgetter(0))]
