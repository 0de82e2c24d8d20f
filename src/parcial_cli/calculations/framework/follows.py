"""Follow-through rules: expressions that give a result from the student's own earlier answers."""

import re
from collections.abc import Collection, Iterable, Sequence
from fractions import Fraction

_FUNCTIONS = {"ln", "exp", "max", "min", "abs"}


def constant(value: Fraction | int) -> str:
    return f"({Fraction(value).limit_denominator(10**9)})"


def sum_of_items(name: str, positions: Iterable[int]) -> str:
    """Of the list result `name`, whose items count from 1."""
    return " + ".join(f"{name}_{position}" for position in positions)


def usable_rules(follows: str | Sequence[str], asked: Collection[str]) -> tuple[str, ...] | None:
    """The rules, provided that every result they use has been asked."""
    rules = (follows,) if isinstance(follows, str) else tuple(follows)
    used = {re.sub(r"_\d+$", "", name) for rule in rules for name in re.findall(r"[a-z]\w*", rule)}
    return rules if rules and used - _FUNCTIONS <= set(asked) else None
