"""Runs the slow checks of a bank: only those not yet passed, and on several cores when there are many."""

import gc
import os
import signal
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from itertools import chain
from typing import NamedTuple

from parcial_cli.questions.faults import LocatedFault
from parcial_cli.questions.loading.cache import read_cache, write_cache

_WORTH_SHARING = 150  # checks; fewer end sooner than other processes start
_BATCH, _MOST_PROCESSES = 25, 4


class Check(NamedTuple):
    digest: bytes  # of all that its result depends on
    run: Callable[[], list[LocatedFault]]
    library: str = ""  # a slow one that it imports: checks that share it go to one process


def run_checks(checks: Sequence[Check], cache_name: str) -> list[LocatedFault]:
    """Only passes are remembered, so a fault is always found afresh, at its present line."""
    passed = read_cache(cache_name, set[bytes]) or set()
    batches = _batches([check for check in checks if check.digest not in passed])
    results = list(zip(chain(*batches), chain(*_results(batches)), strict=True))
    if results:
        failed = {check.digest for check, faults in results if faults}
        write_cache(cache_name, {check.digest for check in checks} - failed)
    return [fault for _, faults in results for fault in faults]


def _batches(checks: Sequence[Check]) -> list[list[Check]]:
    """The long ones first."""
    by_library: defaultdict[str, list[Check]] = defaultdict(list)
    for check in checks:
        by_library[check.library].append(check)
    plain = by_library.pop("", [])
    return [*by_library.values(), *(plain[start : start + _BATCH] for start in range(0, len(plain), _BATCH))]


def _results(batches: Sequence[list[Check]]) -> Iterator[list[list[LocatedFault]]]:
    """Batch by batch, each check's faults."""
    processes = min(os.cpu_count() or 1, _MOST_PROCESSES)
    if processes == 1 or sum(map(len, batches)) < _WORTH_SHARING:
        yield from map(_run, batches)
        return
    from concurrent.futures import ProcessPoolExecutor
    from multiprocessing import get_context

    with ProcessPoolExecutor(processes, get_context("spawn"), _start_process, (gc.get_threshold()[0],)) as pool:
        yield from pool.map(_run, batches)


def _start_process(collect_every: int) -> None:
    gc.set_threshold(collect_every)
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # Ctrl-C ends it without a traceback
    os.environ["OMP_NUM_THREADS"] = os.environ["OPENBLAS_NUM_THREADS"] = "1"  # the cores are taken


def _run(batch: Sequence[Check]) -> list[list[LocatedFault]]:
    return [check.run() for check in batch]
