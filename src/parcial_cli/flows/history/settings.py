"""Which of two machines' settings stands after a merge.

The log's order cannot tell: after a clock has run ahead, all that its machine records is ordered in the future.
"""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from parcial_cli.study.chronology import LOG_ORDER
from parcial_cli.study.events import DailyMinutesSet, Event, ExamDateSet, Suspended

Setting = ExamDateSet | DailyMinutesSet | Suspended

_CLOCKS_DIFFER = 600  # seconds, between two that are both about right


class SettingChoice(NamedTuple):
    kept: Setting
    mine: Setting | None
    theirs: Setting
    outranked: bool  # the log's order favours another, so `kept` has to be recorded again


def choose_settings(stored: Iterable[Event], incoming: Iterable[Event], now: float) -> Iterator[SettingChoice]:
    """A choice for each setting of which something new comes in."""
    here, present = _by_subject(stored), now + _CLOCKS_DIFFER
    for subject, there in _by_subject(incoming).items():
        own = here.get(subject, [])
        if set(there) <= set(own):
            continue
        mine, theirs = max(own, key=LOG_ORDER, default=None), _standing(there, present)
        if mine is None or (mine in there and theirs not in own):
            kept = theirs
        elif theirs in own and mine not in there:
            kept = mine
        else:  # neither knew of the other: the later one, unless its time has not come yet
            kept = max(mine, theirs, key=lambda event: (event.stamp.at <= present, event.stamp.at, LOG_ORDER(event)))
        yield SettingChoice(kept, mine, theirs, kept != max([*own, *there], key=LOG_ORDER))


def _standing(events: Sequence[Setting], present: float) -> Setting:
    """Of a file, which may join the histories of several machines."""
    last = max(events, key=LOG_ORDER)
    if not last.stamp.at <= present < last.stamp.order:
        return last
    return max((event for event in events if event.stamp.at <= present), key=lambda e: (e.stamp.at, LOG_ORDER(e)))


def _by_subject(events: Iterable[Event]) -> dict[object, list[Setting]]:
    groups: dict[object, list[Setting]] = {}
    for event in events:
        if isinstance(event, Setting):
            groups.setdefault(_subject(event), []).append(event)
    return groups


def _subject(setting: Setting) -> object:
    """What it decides: a later setting of the same subject replaces it."""
    match setting:
        case Suspended():
            return setting.bank, setting.id
        case ExamDateSet() | DailyMinutesSet():
            return type(setting)
