"""Drawing a variant: redraw until it is fair to ask and every diagnosis is certain."""

from collections.abc import Sequence
from contextlib import suppress
from itertools import combinations
from random import Random

from parcial_cli.calculations.framework.answers import comparable, flat, parts, telling_mistakes
from parcial_cli.calculations.framework.declaration import Calculation, Result, Scalar, Variant, Worked
from parcial_cli.calculations.framework.interpretation import Interpretation, with_key_at
from parcial_cli.calculations.framework.sampling import Redraw, redraw_if
from parcial_cli.calculations.framework.steps import blocks, note
from parcial_cli.exercise.blocks import Block, Text
from parcial_cli.exercise.exercise import Content
from parcial_cli.notation.writing import is_short

_MAX_DRAWS = 5000
_LEAST_MISTAKES = 2
# Closer than this, two values could round to the same two digits or be taken for "casi".
_RELATIVE_GAP, _ABSOLUTE_GAP = 0.05, 0.011
# Below this, four-decimal working drifts past the grader's 0,5 %.
_SMALLEST_ROUNDED = 0.04


def draw(calculation: Calculation, seed: int, variant: str | None = None) -> Content:
    """An exercise with fresh numbers; the same seed gives the same one."""
    drawn, worked, interpretations = fair_variant(calculation, seed, variant)
    statement: list[Block] = [Text(step) if isinstance(step, str) else step for step in drawn.statement]
    if not all(isinstance(number, int) for name in drawn.asks for number in flat(worked.result(name).value)):
        statement.append(note("Trabajá con 4 decimales y respondé con al menos 3, o con el valor exacto."))
    return Content(
        statement=tuple(statement),
        parts=(*parts(worked, drawn.asks), *(each.part(drawn.asks) for each in interpretations)),
        solution=(*blocks(worked.steps), *(block for each in interpretations for block in each.solution())),
        hints=(calculation.idea, drawn.formula or calculation.formula, drawn.first_step),
    )


def fair_variant(
    calculation: Calculation, seed: int, variant: str | None = None
) -> tuple[Variant, Worked, list[Interpretation]]:
    chosen = variant or Random(f"{calculation.name}/{seed}").choice([*calculation.generators])
    generate, random = calculation.generators[chosen], Random(f"{calculation.name}/{chosen}/{seed}")
    changes = Random(f"{calculation.name}/{chosen}/{seed}/interpretation")
    shares: list[float] = []  # where each interpretation's key falls: drawn once, and kept through the redraws
    for _ in range(_MAX_DRAWS):
        with suppress(Redraw):
            drawn = generate(random)
            shares = shares or [changes.random() for _ in drawn.interpret]
            found = [with_key_at(share, each, changes) for share, each in zip(shares, drawn.interpret, strict=True)]
            redraw_if(None in found)
            worked = Worked.of(drawn.work())
            asked = [worked.result(name) for name in drawn.asks]
            if all(map(_is_fair, asked)) and sum(len(telling_mistakes(each)) for each in asked) >= _LEAST_MISTAKES:
                return drawn, worked, [*filter(None, found)]
    raise RuntimeError(f"No fair variant of {calculation.name} for seed {seed}")


def _is_fair(result: Result) -> bool:
    key = comparable(result, result.value)
    if not any(key) or any(abs(float(number)) < _SMALLEST_ROUNDED and not is_short(number) for number in key):
        return False
    values = [key, *(numbers for _, numbers in telling_mistakes(result))]
    return all(_apart(a, b) for a, b in combinations(values, 2))


def _apart(a: Sequence[Scalar], b: Sequence[Scalar]) -> bool:
    if all(isinstance(number, int) for number in (*a, *b)):
        return a != b
    pairs = zip(map(float, a), map(float, b), strict=True)
    return any(abs(x - y) > max(_ABSOLUTE_GAP, _RELATIVE_GAP * max(abs(x), abs(y))) for x, y in pairs)
