"""The choice that ends a calculation: what its numbers mean, or what a change would do to them."""

from collections.abc import Callable, Sequence
from random import Random
from string import ascii_lowercase
from typing import NamedTuple

from parcial_cli.exercise.blocks import Text
from parcial_cli.exercise.parts import ChoicePart, Option

_TRIES = 6


class Interpretation(NamedTuple):
    """Each option is an outcome with its reason, and some numbers make it the right one."""

    prompt: str
    options: Sequence[str]
    key: int  # index into `options`
    working: str
    name: str = "interpretacion"
    follows: Sequence[str] = ()  # an expression per option over the results asked; the largest marks the key

    def part(self) -> ChoicePart:
        options = tuple(map(Option, self.options))
        answer = ascii_lowercase[self.key]
        rules = tuple(self.follows) or None
        return ChoicePart(
            name=self.name, prompt=self.prompt, answer=answer, options=options, key=self.key, follows=rules
        )

    def solution(self) -> tuple[Text, ...]:
        return Text(f"{self.prompt} {self.working}"), Text(self.options[self.key], "result")


Interpret = Callable[[Random], Interpretation | None]  # None asks for another draw


def with_key_at(share: float, interpret: Interpret, random: Random) -> Interpretation | None:
    """One whose key is that far along its options, if these numbers allow it.

    Fixing the key before the numbers keeps the commonest outcome from being a good guess.
    """
    drawn = (interpret(random) for _ in range(_TRIES))
    return next((each for each in drawn if each and each.key == int(share * len(each.options))), None)
