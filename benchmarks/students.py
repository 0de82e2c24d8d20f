"""Simulated students. Neither forgetting model is the product's, and neither may be changed to suit the scheduler."""

from collections.abc import Sequence
from itertools import pairwise
from math import exp, log
from random import Random

from parcial_cli.exercise.entry import Entry

TRANSFER = 0.002  # the share of what is still unknown in a topic that each answer in it teaches


class Student:
    """Starts knowing 10 % to 90 % of each topic. Every answer is followed by its solution, which teaches."""

    def __init__(self, entries: Sequence[Entry], rng: Random) -> None:
        levels = {topic: rng.uniform(0.1, 0.9) for topic in sorted({entry.topic for entry in entries})}
        self.known = {entry: rng.random() < levels[entry.topic] for entry in entries}
        self.ease = {entry: exp(rng.gauss(0, 0.4)) for entry in entries}
        self.answers_in = dict.fromkeys(levels, 0)
        self.studied: dict[Entry, list[float]] = {}

    def retained(self, entry: Entry, day: float) -> float:
        raise NotImplementedError

    def chance(self, entry: Entry, day: float) -> float:
        unknown = (0.1 if self.known[entry] else 0.9) * (1 - TRANSFER) ** self.answers_in[entry.topic]
        return 1 - unknown * (1 - (self.retained(entry, day) if entry in self.studied else 0))

    def study(self, entry: Entry, day: float) -> None:
        self.studied.setdefault(entry, []).append(day)
        self.answers_in[entry.topic] += 1

    def score(self, day: float) -> float:
        return sum(self.chance(entry, day) for entry in self.known) / len(self.known)


class HalfLife(Student):
    """Exponential forgetting. A review lengthens the half-life more the more had been forgotten."""

    def retained(self, entry: Entry, day: float) -> float:
        times, half_life = self.studied[entry], 3 * self.ease[entry]
        for earlier, later in pairwise(times):
            half_life *= 1.2 + 4 * (1 - 2 ** (-(later - earlier) / half_life))
        return float(0.9 * 2 ** (-(day - times[-1]) / half_life))


class PowerLaw(Student):
    """ACT-R's base-level activation: every exposure leaves a trace that decays as a power of time."""

    def retained(self, entry: Entry, day: float) -> float:
        activation = log(self.ease[entry] * sum((day - time + 0.001) ** -0.5 for time in self.studied[entry]))
        return 1 / (1 + exp(-(activation + 0.5) / 0.4))
