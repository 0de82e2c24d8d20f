"""Friendly random numbers for the generators."""

from fractions import Fraction
from itertools import pairwise
from random import Random


class Redraw(Exception):
    """These numbers make a poor exercise."""


def redraw_if(unfit: object) -> None:
    if unfit:
        raise Redraw


def pick(random: Random, values: str) -> Fraction:
    """One of the numbers in `values`, such as "0.1 0.25 2"."""
    return Fraction(random.choice(values.split()))


def steps_of(random: Random, step: str, least: int, most: int) -> Fraction:
    """A multiple of `step`, from `least` to `most` times."""
    return Fraction(step) * random.randint(least, most)


def integers(random: Random, size: int, least: int, most: int) -> list[Fraction]:
    return [Fraction(random.randint(least, most)) for _ in range(size)]


def distinct(random: Random, size: int, least: int, most: int) -> list[Fraction]:
    return [Fraction(value) for value in random.sample(range(least, most + 1), size)]


def partition(random: Random, whole: int, size: int) -> list[int]:
    """`size` positive whole numbers that add up to `whole`."""
    cuts = [0, *sorted(random.sample(range(1, whole), size - 1)), whole]
    return [end - start for start, end in pairwise(cuts)]


def on_a_line(random: Random, size: int, last: int) -> list[list[Fraction]]:
    return [[value] for value in sorted(distinct(random, size, 0, last))]


def on_a_plane(random: Random, size: int, side: int) -> list[list[Fraction]]:
    cells = sorted(random.sample(range(side * side), size))
    return [[Fraction(value) for value in divmod(cell, side)] for cell in cells]
