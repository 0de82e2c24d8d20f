"""How much of each topic is solid: its concepts speak for one another, and topics for the student as a whole.

A topic's level is the share of its concepts that are solid. Levels are inferred exactly, on a grid of log odds.
"""

from collections.abc import Iterable, Sequence
from math import exp
from operator import mul

from msgspec import Struct

_GRID = [step * 0.9 for step in range(-4, 5)]
_SHARES = [1 / (1 + exp(-logit)) for logit in _GRID]
_ODDS_AGAINST = [(1 - share) / share for share in _SHARES]
_ABILITY_MEAN, _ABILITY_SPREAD = -0.2, 1.2
_TOPIC_SPREAD = 0.9
_ODD_TOPIC = 0.08  # the chance that a topic has nothing to do with the rest: a class missed, or a favourite
_FADE = 0.96  # what a concept keeps of its say with each one answered later, since students also learn elsewhere
_CONCEPTS_USED = 60


def _normalised(weights: Iterable[float]) -> list[float]:
    listed = list(weights)
    total = sum(listed)
    return [weight / total for weight in listed]


def _bell(mean: float, spread: float) -> list[float]:
    return _normalised(exp(-(((logit - mean) / spread) ** 2) / 2) for logit in _GRID)


_PRIOR_ABILITY = _bell(_ABILITY_MEAN, _ABILITY_SPREAD)
_LEVEL_GIVEN_ABILITY = [
    [(1 - _ODD_TOPIC) * chance + _ODD_TOPIC / len(_GRID) for chance in _bell(ability, _TOPIC_SPREAD)]
    for ability in _GRID
]
_BY_LEVEL = list(zip(*_LEVEL_GIVEN_ABILITY, strict=True))


class Level(Struct, frozen=True):
    chances: Sequence[float]  # of each share of the grid
    mean: float
    variance: float

    def solid(self, odds: float) -> float:
        """The chance that a concept of this topic is solid, given the odds that its own answers give."""
        if odds == 1:
            return self.mean
        levels = zip(self.chances, _ODDS_AGAINST, strict=True)
        return sum([chance * odds / (odds + against) for chance, against in levels])


class Likelihood(Struct, frozen=True):
    """How well a topic's answers fit each level, and each ability."""

    levels: Sequence[float]
    abilities: Sequence[float]


def likelihood_of(odds_latest_first: Sequence[float]) -> Likelihood:
    """Given the odds of each concept of the topic that was answered."""
    fits, say = [1.0] * len(_GRID), 1.0
    for odds in odds_latest_first[:_CONCEPTS_USED]:
        lift = odds**say - 1
        fits = [fit * (1 + share * lift) for fit, share in zip(fits, _SHARES, strict=True)]
        say *= _FADE
    fits = _normalised(fits)
    return Likelihood(fits, [sum(map(mul, fits, levels)) for levels in _LEVEL_GIVEN_ABILITY])


def ability_given(likelihoods: Iterable[Likelihood]) -> list[float]:
    ability = _PRIOR_ABILITY
    for likelihood in likelihoods:
        ability = _normalised(map(mul, ability, likelihood.abilities))
    return ability


def level_of(likelihood: Likelihood, ability: Sequence[float]) -> Level:
    """`ability` rests on this topic too, which is taken out so as not to count it twice."""
    others = [chance / own for chance, own in zip(ability, likelihood.abilities, strict=True)]
    prior = [sum(map(mul, others, by_ability)) for by_ability in _BY_LEVEL]
    chances = _normalised(map(mul, likelihood.levels, prior))
    mean = mean_share(chances)
    return Level(chances, mean, sum(map(mul, chances, map(mul, _SHARES, _SHARES))) - mean * mean)


def mean_share(chances: Sequence[float]) -> float:
    return float(sum(map(mul, chances, _SHARES)))
