"""What is asked of a figure: choices, numbers, and the named ways of getting them wrong."""

from collections.abc import Iterable, Mapping, Sequence
from string import ascii_lowercase, ascii_uppercase
from typing import NamedTuple

from msgspec.structs import replace

from parcial_cli.exercise.blocks import Text
from parcial_cli.exercise.exercise import Content
from parcial_cli.exercise.figure import Figure, Panel
from parcial_cli.exercise.parts import ChoicePart, Mistake, NumberPart, Option, Part
from parcial_cli.experiments.arrays import Random
from parcial_cli.notation.writing import fixed


class Misreading(NamedTuple):
    name: str
    message: str


def content(statement: str, figure: Figure, parts: Iterable[Part], findings: Iterable[str]) -> Content:
    return Content(statement=(Text(statement), figure), parts=tuple(parts), solution=(Text("\n".join(findings)),))


def choice_part(name: str, prompt: str, options: Mapping[str, Misreading | None]) -> ChoicePart:
    """The key is the one option with no misreading."""
    (key,) = (place for place, wrong in enumerate(options.values()) if wrong is None)
    shown = (Option(text, wrong.message, wrong.name) if wrong else Option(text) for text, wrong in options.items())
    return ChoicePart(name=name, prompt=prompt, answer=ascii_lowercase[key], options=tuple(shown), key=key)


def count_part(name: str, prompt: str, key: int, wrong: Iterable[tuple[float, Misreading]]) -> NumberPart:
    return NumberPart(name=name, prompt=prompt, answer=str(key), key=key, count=True, mistakes=_mistakes(key, wrong))


def rate_part(name: str, prompt: str, key: float, wrong: Iterable[tuple[float, Misreading]]) -> NumberPart:
    return NumberPart(name=name, prompt=prompt, answer=fixed(key, 3), key=key, mistakes=_mistakes(key, wrong))


def _mistakes(key: float, wrong: Iterable[tuple[float, Misreading]]) -> tuple[Mistake, ...]:
    """A value that is also the key, or an earlier misreading's, names no mistake."""
    named: dict[float, Mistake] = {}
    for value, misreading in wrong:
        if value != key:
            named.setdefault(value, Mistake(misreading.name, misreading.message, (value,)))
    return tuple(named.values())


class Lineup:
    """Things to tell apart, lettered in a random order. Each is known by its place in the order given."""

    def __init__(self, rng: Random, count: int, noun: str = "Panel") -> None:
        self.order: list[int] = rng.permutation(count).tolist()
        self._noun = noun

    def letter(self, item: int) -> str:
        return ascii_uppercase[self.order.index(item)]

    def _name(self, item: int) -> str:
        return f"{self._noun} {self.letter(item)}"

    def panels(self, panels: Sequence[Panel]) -> tuple[Panel, ...]:
        return tuple(replace(panels[item], title=self.letter(item)) for item in self.order)

    def ask(self, name: str, prompt: str, wrong: Mapping[int, Misreading]) -> ChoicePart:
        """The right item is the one left out of `wrong`."""
        return choice_part(name, prompt, {self._name(item): wrong.get(item) for item in self.order})

    def findings(self, descriptions: Sequence[str]) -> list[str]:
        return [f"• {self._name(item)}: {descriptions[item]}" for item in self.order]
