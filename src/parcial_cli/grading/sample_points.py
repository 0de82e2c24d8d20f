"""Where two formulas are compared: at usual values, at very large and small ones, and around every kink."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from fractions import Fraction
from itertools import combinations, islice, pairwise
from random import Random

from parcial_cli.exercise.parts import Domain
from parcial_cli.notation.errors import Unreadable
from parcial_cli.notation.expression import Expression

Point = dict[str, Fraction]
Domains = Mapping[str, Domain]

_POINTS, _DRAWS = 40, 400
_KINK_STARTS, _MOST_SWITCHES, _MOST_KINK_POINTS, _HALVINGS = 3, 12, 240, 40
_SAMPLERS: dict[Domain, Callable[[Random], Fraction]] = {
    "positivo": lambda rng: Fraction(rng.randint(1, 4000), 997) * rng.choice((Fraction(1, 4), 1, 1, 3)),
    "proporcion": lambda rng: Fraction(rng.randint(1, 996), 997),
    "entero": lambda rng: Fraction(rng.randint(1, rng.choice((4, 12, 40)))),
    "real": lambda rng: Fraction(rng.randint(-3000, 3000), 997),
    "signo": lambda rng: Fraction(rng.choice((-1, 1))),
    "binario": lambda rng: Fraction(rng.randint(0, 1)),
}
_EXPONENTS = (1, 2, 3, 4, 6, 9, 12, 20, 40, 100, 290)
_LARGE = [Fraction(10**exponent + 3) for exponent in _EXPONENTS]
_SMALL = [1 / value for value in reversed(_LARGE)]
_POSITIVE = [*_SMALL, *(Fraction(n * 250, 997) for n in (1, 2, 4, 8, 16)), *_LARGE]
# Each domain from end to end, in order.
_LADDERS: dict[Domain, list[Fraction]] = {
    "positivo": _POSITIVE,
    "proporcion": [*_SMALL, *(Fraction(n * 100, 997) for n in (3, 5, 7)), *(1 - 1 / value for value in _LARGE[:7])],
    "entero": [*map(Fraction, (1, 2, 3, 5)), *_LARGE],
    "real": [*(-value for value in reversed(_POSITIVE)), *_POSITIVE],
    "signo": [],
    "binario": [],
}


def usual_points(key: Expression, domains: Domains) -> list[Point]:
    """Where the key has a value; always the same ones."""
    rng = Random(0)

    def draws() -> Iterator[Point]:
        for _ in range(_DRAWS):
            point = {name: _SAMPLERS[domain](rng) for name, domain in domains.items()}
            with suppress(Unreadable):
                key.evaluate(point)
                yield point

    return list(islice(draws(), _POINTS))


def far_points(usual: Sequence[Point], domains: Domains) -> Iterator[Point]:
    """Each usual point with about half its symbols moved to another magnitude."""
    rng = Random(0)
    for point in usual:
        yield point | {
            name: rng.choice(_LADDERS[domain])
            for name, domain in domains.items()
            if _LADDERS[domain] and rng.random() < 0.6
        }


def kink_points(formulas: Sequence[Expression], usual: Sequence[Point], domains: Domains) -> Iterator[Point]:
    """Both sides of each place where a max, a min or an abs changes branch, moving one symbol at a time."""
    switches = dict.fromkeys(switch for formula in formulas for switch in _switches(formula))
    found = (
        start | {name: value}
        for start in usual[:_KINK_STARTS]
        for switch in islice(switches, _MOST_SWITCHES)
        for name in sorted(switch.symbols)
        for value in _around_kinks(switch, start, name, domains[name])
    )
    return islice(found, _MOST_KINK_POINTS)


def _switches(formula: Expression) -> Iterator[Expression]:
    """Expressions whose sign picks a branch."""
    for node in formula.nodes():
        if node.operation == "abs":
            yield node.operands[0]
        elif node.operation in ("max", "min"):
            yield from (Expression("+", (a, Expression("-", (b,)))) for a, b in combinations(node.operands, 2))


def _around_kinks(switch: Expression, start: Point, name: str, domain: Domain) -> Iterator[Fraction]:
    def side(value: Fraction) -> bool | None:
        try:
            return switch.evaluate(start | {name: value}) > 0
        except Unreadable:
            return None

    rungs = [(value, found) for value in _LADDERS[domain] if (found := side(value)) is not None]
    for (low, low_side), (high, high_side) in pairwise(rungs):
        if low_side == high_side:
            continue
        yield from (low, high)
        for _ in range(_HALVINGS):
            middle = Fraction((low + high) // 2) if domain == "entero" else (low + high) / 2
            low, high = (middle, high) if side(middle) == low_side else (low, middle)
        yield from (low, high)
