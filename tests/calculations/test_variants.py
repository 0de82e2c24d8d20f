"""Every generator, over many seeds, against the real graders."""

import math
import os
from contextlib import contextmanager
from fractions import Fraction
from functools import cache, partial

import pytest

from parcial_cli.calculations import catalog
from parcial_cli.calculations.framework.answers import parts
from parcial_cli.calculations.framework.declaration import Worked
from parcial_cli.calculations.framework.variants import draw, fair_variant
from parcial_cli.exercise.blocks import Text
from parcial_cli.exercise.mistakes import typed_mistakes
from parcial_cli.exercise.parts import ListPart, NumberPart
from parcial_cli.grading.grader import grade_part
from parcial_cli.notation.expression import parse
from parcial_cli.ui.blocks import plain_text

SEEDS = range(200 if os.environ.get("CI") else 100)
GENERATORS = [(name, variant) for name in catalog.NAMES for variant in catalog.load(name).generators]
every_generator = pytest.mark.parametrize(("name", "variant"), GENERATORS)


@contextmanager
def four_decimals():
    """Rounds every operation between fractions, and every root, logarithm and exponential, as a student would."""

    def exact_then_rounded(operation):
        def rounded(*operands):
            value = operation(*operands)
            if not isinstance(value, Fraction):
                return value
            return Fraction((20_000 * value.numerator + value.denominator) // (2 * value.denominator), 10_000)

        return rounded

    def float_then_rounded(function):
        return lambda value: round(function(value), 4)

    with pytest.MonkeyPatch.context() as patch:
        for operator in ("add", "sub", "mul", "truediv", "pow"):
            for method in (f"__{operator}__", f"__r{operator}__"):
                patch.setattr(Fraction, method, exact_then_rounded(getattr(Fraction, method)))
        for name in ("sqrt", "exp", "log", "log2", "tanh"):
            patch.setattr(math, name, float_then_rounded(getattr(math, name)))
        yield


def grading_faults(asked):
    for position, part in enumerate(asked):
        earlier = [each.answer for each in asked[:position]]
        if grade_part(asked, [*earlier, part.answer]).state != "correcta":
            yield f"{part.name}: la respuesta «{part.answer}» no se corrige como correcta"
        if grade_part(asked, [*earlier, ""]).state == "correcta":
            yield f"{part.name}: una respuesta en blanco se corrige como correcta"
        for mistake, typed in typed_mistakes(part):
            graded = grade_part(asked, [*earlier, typed])
            if graded.mistake != mistake.name or graded.state == "correcta":
                yield f"{part.name}: «{typed}» no se diagnostica como «{mistake.name}»"


@cache
def uninterpreted(name):
    """Without the search for numbers that suit an interpretation, which only narrows the draws and is slow."""

    def plain(generate, random):
        drawn = generate(random)
        drawn.interpret = ()
        return drawn

    calculation = catalog.load(name)
    return calculation._replace(generators={key: partial(plain, each) for key, each in calculation.generators.items()})


@cache
def variants_of(name, variant):
    return [fair_variant(uninterpreted(name), seed, variant)[:2] for seed in SEEDS]


def test_the_rounding_model_does_drift():
    with four_decimals():
        worked = Worked.of(catalog.load("oob").solve(3))
    assert worked.result("fuera").value == Fraction("0.2963") != Fraction(8, 27)
    with four_decimals():
        assert Fraction(1) / 3 * 3 == Fraction("0.9999")


@every_generator
def test_answers_are_right_mistakes_are_named_and_blanks_are_not_right(name, variant):
    for drawn, worked in variants_of(name, variant):
        asked = parts(worked, drawn.asks)
        assert list(grading_faults(asked)) == []
        assert sum(len(getattr(part, "mistakes", ())) for part in asked) >= 2


@every_generator
def test_working_to_four_decimals_is_right(name, variant):
    with four_decimals():
        by_hand = [Worked.of(drawn.work()) for drawn, _ in variants_of(name, variant)]
    for (drawn, worked), rounded in zip(variants_of(name, variant), by_hand, strict=True):
        for asked in drawn.asks:
            # Alone, so that follow-through cannot excuse the drift.
            (part,), answer = parts(worked, [asked]), parts(rounded, [asked])[0].answer
            assert answer == part.answer or grade_part([part], [answer]).state == "correcta", (part, answer)


@pytest.mark.parametrize("name", catalog.NAMES)
def test_there_are_at_least_200_distinct_exercises(name):
    calculation, seen, seed = uninterpreted(name), set(), 0
    for variant in calculation.generators:
        seen |= {(*drawn.statement, *drawn.asks) for drawn, _ in variants_of(name, variant)}
    while len(seen) < 200 and seed < 2000:
        drawn, *_ = fair_variant(calculation, len(SEEDS) + seed)
        seen.add((*drawn.statement, *drawn.asks))
        seed += 1
    assert len(seen) >= 200


@every_generator
def test_an_exercise_is_repeatable_has_three_hints_and_fits_the_screen(name, variant):
    content = draw(catalog.load(name), 7, variant)
    assert content == draw(catalog.load(name), 7, variant)
    assert len(set(content.hints)) == 3
    for block in (*content.statement, *content.solution):
        if not isinstance(block, Text):
            assert plain_text([block], 80) == plain_text([block], 200)


@every_generator
def test_follow_through_rules_give_the_key_from_the_right_earlier_answers(name, variant):
    for drawn, worked in variants_of(name, variant)[:5]:
        known = {}
        for part in parts(worked, drawn.asks):
            if isinstance(part, NumberPart):
                rules, keys = [part.follows] if part.follows else [], [part.key]
                known[part.name] = part.key
            elif isinstance(part, ListPart):
                rules, keys = part.follows or [], part.key
                known |= {f"{part.name}_{at}": value for at, value in enumerate(keys, 1)}
            else:
                continue
            for rule, key in zip(rules, keys, strict=False):
                assert parse(rule, list(known)).evaluate(known) == pytest.approx(key)


def test_a_wrong_key_is_reported_as_a_fault():
    part = NumberPart(name="gini", prompt="", answer="0,9", key=0.4)
    assert list(grading_faults([part])) == ["gini: la respuesta «0,9» no se corrige como correcta"]
