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

ROW = 0.1  # of a plot's height: about one row of the smallest drawing

Diagnosis = tuple[str, str]  # a mistake's name, and what to tell the student


def attempts(seed: int, most: int = 300) -> Iterator[Random]:
    """Loop over this and break on data that shows the effect clearly. If none does, the last data stands."""
    rng = np.random.default_rng([abs(seed), seed < 0])
    return (rng for _ in range(most))


def drawn_first(seed: int, count: int) -> int:
    """One of `count` cases, fixed before the data so that those easier to show do not come up more often."""
    return int(np.random.default_rng([abs(seed), seed < 0, 1]).integers(count))


def content(statement: str, figure: Figure, parts: Sequence[Part], findings: Sequence[str]) -> Content:
    return Content(statement=(Text(statement), figure), parts=tuple(parts), solution=(Text("\n".join(findings)),))


def choice(name: str, prompt: str, options: Sequence[Option]) -> ChoicePart:
    """The key is the one option with no mistake."""
    (key,) = (place for place, option in enumerate(options) if option.mistake is None)
    return ChoicePart(name=name, prompt=prompt, answer=ascii_lowercase[key], options=tuple(options), key=key)


def option(text: str, diagnosis: Diagnosis | None) -> Option:
    return Option(text, diagnosis[1], diagnosis[0]) if diagnosis else Option(text)


def mistakes(key: float, diagnoses: Sequence[tuple[float, Diagnosis]]) -> tuple[Mistake, ...]:
    """A value that is also the key, or an earlier diagnosis's, names no mistake."""
    named: dict[float, Mistake] = {}
    for value, diagnosis in diagnoses:
        if value != key:
            named.setdefault(value, Mistake(*diagnosis, (value,)))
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

    def ask(self, name: str, prompt: str, diagnoses: Mapping[int, Diagnosis]) -> ChoicePart:
        """The right item is the one left out of `diagnoses`."""
        return choice(name, prompt, [option(self.name(item), diagnoses.get(item)) for item in self.order])

    def findings(self, descriptions: Sequence[str]) -> list[str]:
        return [f"• {self.name(item)}: {descriptions[item]}" for item in self.order]
