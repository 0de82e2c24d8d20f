"""Timings taken inside the installed program: grading a number, and redrawing the interactive demos."""

import gc
import json
import time
from collections.abc import Callable, Iterator
from functools import partial
from statistics import median

from typed_numbers import median_ms

from parcial_cli.calculations import catalog
from parcial_cli.calculations.framework import answers
from parcial_cli.cli import COLLECT_EVERY
from parcial_cli.demos import catalog as demos
from parcial_cli.grading.grader import grade_part
from parcial_cli.ui.demo.frame import frame


def ms(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return (time.perf_counter() - start) * 1000


def redraws() -> Iterator[float]:
    """Every value of every knob in turn, at 80×24."""
    for demo in map(demos.load, demos.NAMES):
        frame(demo, demo.start(), 80, 24)
        for knob in demo.knobs:
            for value in knob.choices:
                yield ms(partial(frame, demo, demo.start() | {knob.name: value}, 80, 24))


if __name__ == "__main__":
    gc.set_threshold(COLLECT_EVERY)  # as the program runs
    gini = answers.parts(catalog.load("gini").run(["9", "5"]), ["gini"])
    frames = list(redraws())
    number = median_ms(lambda typed: grade_part(gini, [typed]))
    timings = {"frame": median(frames), "frame max": max(frames)}
    print(json.dumps(timings | {"number": number}))
