"""Drawing data from a seed until it shows an effect clearly."""

from collections.abc import Iterator
from itertools import repeat

import numpy as np

from parcial_cli.experiments.arrays import Random

ROW = 0.1  # of a plot's height: about one row of the smallest drawing


def seeded(seed: int) -> Random:
    return np.random.default_rng([abs(seed), seed < 0])


def attempts(seed: int, most: int = 300) -> Iterator[Random]:
    """Loop over this and break on data that shows the effect clearly. If none does, the last data stands."""
    return repeat(seeded(seed), most)


def drawn_first(seed: int, count: int) -> int:
    """One of `count` cases, fixed before the data so that those easier to show do not come up more often."""
    return int(np.random.default_rng([abs(seed), seed < 0, 1]).integers(count))
