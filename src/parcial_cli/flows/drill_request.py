"""What a drill was asked to be, and the queue of questions that meets it."""

from collections.abc import Sequence
from math import inf
from random import Random

from msgspec import Struct

from parcial_cli.errors import UserError
from parcial_cli.exercise.entry import Entry
from parcial_cli.study.drill_queue import DrillQueue
from parcial_cli.study.placement import PlacementPicker
from parcial_cli.study.progress import Progress
from parcial_cli.study.selection import Ask, OfficialPicker, Picker
from parcial_cli.study.syllabus import is_key

MAX_COUNT = 1000
_DEFAULT_COUNT, _PLACEMENT_COUNT = 10, 15
_SAME_DRAW_FOR = 900  # seconds


class DrillRequest(Struct, frozen=True, kw_only=True):
    topics: Sequence[str] = ()
    concepts: Sequence[str] = ()
    kinds: Sequence[str] = ()
    entries: Sequence[Entry] = ()
    length: int | None = None
    minutes: float | None = None
    only_missed: bool = False
    only_due: bool = False
    official: bool = False
    placement: bool = False
    seed: int | None = None
    without_paper: bool = False  # leaves out calculations and scripts, unless asked for or all there is
    program: str = "parcial"  # how the commands that it suggests start


def pool_for(request: DrillRequest, progress: Progress) -> list[Entry]:
    named = request.topics or request.concepts or request.only_missed or request.only_due
    pool = list(dict.fromkeys(request.entries)) or list(progress.entries if named else progress.examined)
    if request.topics:
        pool = [entry for entry in pool if entry.topic in request.topics]
    if request.concepts:
        pool = [entry for entry in pool if not set(entry.concepts).isdisjoint(request.concepts)]
    if request.kinds:
        pool = [entry for entry in pool if entry.kind in request.kinds]
    if request.official:
        pool = [entry for entry in pool if is_key(entry)]
    if not pool:
        raise UserError(f"No hay preguntas que cumplan todo eso. Mirá «{request.program} banco listar».")
    if (aside := set(progress.suspended)) and not request.entries:
        pool = [entry for entry in pool if entry not in aside]
        if not (pool or request.only_missed or request.only_due):
            raise UserError(f"Todas esas preguntas están suspendidas. Mirá «{request.program} suspendidas».")
    if request.only_missed:
        pool = [entry for entry in pool if (memory := progress.memory(entry)) and memory.missed]
    if request.only_due:
        due = set(progress.due)
        pool = [entry for entry in pool if entry in due]
    if request.without_paper and not (request.kinds or request.entries):
        pool = [entry for entry in pool if entry.kind not in ("cuenta", "codigo")] or pool
    return pool


def queue_for(request: DrillRequest, pool: Sequence[Entry], progress: Progress) -> DrillQueue:
    default = _PLACEMENT_COUNT if request.placement else max(_DEFAULT_COUNT, len(request.entries))
    finite = request.only_missed or request.only_due
    sized = request.length is not None or request.minutes is not None
    # With no seed, ties fall the same way for a while, so that a drill asks what `plan` has just shown.
    state = f"{len(progress.memories)} {progress.now.at // _SAME_DRAW_FOR}"
    return DrillQueue(
        pool,
        progress,
        Random(state if request.seed is None else request.seed),
        count=request.length or (MAX_COUNT if request.minutes else default),
        picker=PlacementPicker if request.placement else OfficialPicker if request.official else Picker,
        retries=not request.placement,
        endless=sized and bool(pool) and not finite and all(entry.varies for entry in pool),
    )


def planned(request: DrillRequest, progress: Progress) -> list[Ask]:
    """What the drill would ask, before knowing how any answer goes. Past the first, all fit in its minutes."""
    queue, left = queue_for(request, pool_for(request, progress), progress), request.minutes or inf
    asks: list[Ask] = []
    while (ask := queue.next(left)) and (progress.minutes_for(ask.entry) <= left or not asks):
        asks.append(ask)
        left -= progress.minutes_for(ask.entry)
        queue.observe(ask, None)
    return asks
