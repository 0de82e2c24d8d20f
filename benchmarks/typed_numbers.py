"""Times a grader on answers to Gini(9, 5) = 45/98, typed in forms that math-verify can read too."""

import time
from collections.abc import Callable
from random import Random
from statistics import median


def median_ms(grade: Callable[[str], object]) -> float:
    """Every answer is new, so that no cache answers for a grader."""
    rng, times = Random(0), []
    forms = (lambda: f"{rng.uniform(0.3, 0.6):.5f}", lambda: f"{rng.randint(10, 999)}/{rng.randint(98, 1999)}")
    for typed in {rng.choice(forms)() for _ in range(600)}:
        start = time.perf_counter()
        grade(typed)
        times.append(time.perf_counter() - start)
    return median(times) * 1000
