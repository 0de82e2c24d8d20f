"""The choice that ends a calculation: what its numbers mean, or what a change would do to them."""

from collections.abc import Callable, Collection, Mapping, Sequence
from contextlib import suppress
from random import Random
from string import ascii_lowercase
from typing import NamedTuple

from parcial_cli.calculations.framework.follows import usable_rules
from parcial_cli.calculations.framework.sampling import Redraw
from parcial_cli.exercise.blocks import Text
from parcial_cli.exercise.parts import ChoicePart, Option

_TRIES = 6


class Interpretation(NamedTuple):
    """Each option is an outcome with its reason, and some numbers make it the right one."""

    prompt: str
    options: Mapping[str, bool]  # each with whether these numbers make it true, as exactly one is
    reason: str
    name: str = "interpretacion"
    follows: Sequence[str] = ()  # an expression per option over the results asked; the largest marks the key

    @property
    def key(self) -> int:
        return [*self.options.values()].index(True)

    def part(self, asked: Collection[str]) -> ChoicePart:
        return ChoicePart(
            name=self.name,
            prompt=self.prompt,
            answer=ascii_lowercase[self.key],
            options=tuple(map(Option, self.options)),
            key=self.key,
            follows=usable_rules(self.follows, asked),
        )

    def solution(self) -> tuple[Text, ...]:
        return Text(f"{self.prompt} {self.reason}"), Text([*self.options][self.key], "result")


Interpret = Callable[[Random], Interpretation]


def with_key_at(share: float, interpret: Interpret, random: Random) -> Interpretation | None:
    """One whose key is that far along its options, if these numbers allow it.

    Fixing the key before the numbers keeps the commonest outcome from being a good guess.
    """
    for _ in range(_TRIES):
        with suppress(Redraw):
            if (drawn := interpret(random)).key == int(share * len(drawn.options)):
                return drawn
    return None
