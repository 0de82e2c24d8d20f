"""What the figure generators share: passing over unclear data, shuffling panels and building choices."""

from collections.abc import Iterator, Mapping, Sequence
from string import ascii_lowercase, ascii_uppercase

import numpy as np
from msgspec.structs import replace

from parcial_cli.exercise.blocks import Text
from parcial_cli.exercise.exercise import Content
from parcial_cli.exercise.figure import Figure, Panel
from parcial_cli.exercise.parts import ChoicePart, Mistake, Option, Part
from parcial_cli.experiments.arrays import Random
from parcial_cli.notation.writing import fixed

ROW = 0.1  # of a plot's height: about one row of the smallest drawing

Slip = tuple[str, str]  # a mistake's name, and what to tell the student


def attempts(seed: int, most: int = 300) -> Iterator[Random]:
    """Loop over this and break on data that shows the effect clearly. If none does, the last data stands."""
    rng = np.random.default_rng([abs(seed), seed < 0])
    return (rng for _ in range(most))


def percent(share: float) -> str:
    return f"{fixed(100 * float(share), 0)} %"


def content(statement: str, figure: Figure, parts: Sequence[Part], findings: Sequence[str]) -> Content:
    return Content(statement=(Text(statement), figure), parts=tuple(parts), solution=(Text("\n".join(findings)),))


def choice(name: str, prompt: str, options: Sequence[Option]) -> ChoicePart:
    """The key is the one option with no mistake."""
    (key,) = (place for place, option in enumerate(options) if option.mistake is None)
    return ChoicePart(name=name, prompt=prompt, answer=ascii_lowercase[key], options=tuple(options), key=key)


def option(text: str, slip: Slip | None) -> Option:
    return Option(text, slip[1], slip[0]) if slip else Option(text)


def mistakes(key: float, slips: Sequence[tuple[float, Slip]]) -> tuple[Mistake, ...]:
    """A value that is also the key, or an earlier slip's, names no mistake."""
    named: dict[float, Mistake] = {}
    for value, slip in slips:
        if value != key:
            named.setdefault(value, Mistake(*slip, (value,)))
    return tuple(named.values())


class Lineup:
    """Things to tell apart, lettered in a random order. Each is known by its place in the order given."""

    def __init__(self, rng: Random, count: int, noun: str = "Panel") -> None:
        self.order: list[int] = rng.permutation(count).tolist()
        self.noun = noun

    def letter(self, item: int) -> str:
        return ascii_uppercase[self.order.index(item)]

    def name(self, item: int) -> str:
        return f"{self.noun} {self.letter(item)}"

    def panels(self, panels: Sequence[Panel]) -> tuple[Panel, ...]:
        return tuple(replace(panels[item], title=self.letter(item)) for item in self.order)

    def ask(self, name: str, prompt: str, slips: Mapping[int, Slip]) -> ChoicePart:
        """The right item is the one left out of `slips`."""
        return choice(name, prompt, [option(self.name(item), slips.get(item)) for item in self.order])

    def findings(self, descriptions: Sequence[str]) -> list[str]:
        return [f"• {self.name(item)}: {descriptions[item]}" for item in self.order]
