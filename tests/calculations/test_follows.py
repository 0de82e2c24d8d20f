"""A slip in a number is not charged again in the result or the choice that depends on it."""

from fractions import Fraction

import pytest

from parcial_cli.calculations import catalog
from parcial_cli.calculations.framework.variants import draw
from parcial_cli.exercise.parts import ChoicePart, ListPart, NumberPart
from parcial_cli.grading.grader import grade, grade_part
from parcial_cli.notation.expression import parse
from parcial_cli.notation.writing import decimal, num


def true_values(parts):
    values = {part.name: part.key for part in parts if isinstance(part, NumberPart)}
    for part in parts:
        if isinstance(part, ListPart):
            values |= {f"{part.name}_{number}": item for number, item in enumerate(part.key, 1)}
    return {name: Fraction(value) for name, value in values.items()}


def test_from_the_true_numbers_every_rule_leads_to_the_key_alone():
    followed = set()
    for calculation in map(catalog.load, catalog.NAMES):
        for variant in calculation.generators:
            for seed in range(12):
                parts = draw(calculation, seed, variant).parts
                choices = [part for part in parts if isinstance(part, ChoicePart) and part.follows]
                if not choices:
                    break
                known = true_values(parts)
                for part in choices:
                    values = [parse(rule, tuple(known), longest=10_000).evaluate(known) for rule in part.follows]
                    assert len(values) == len(part.options)
                    assert [at for at, each in enumerate(values) if each == max(values)] == [part.key], (variant, seed)
                followed.add(calculation.name)
    assert len(followed) >= 8


@pytest.mark.parametrize("seed", range(4))
def test_a_sign_slip_in_a_vote_costs_the_sum_but_not_the_class(parcial, seed):
    total, winner = parcial("ver", "boosting-cuenta-voto", "--semilla", seed, "--json").json["partes"]
    flipped = [
        each["respuesta"][1:] if each["respuesta"][0] == "−" else f"-{each['respuesta']}" for each in (total, winner)
    ]

    def states(*answers):
        run = parcial("corregir", "boosting-cuenta-voto", "--semilla", seed, "--json", "--", *answers)
        return [part["estado"] for part in run.json["partes"]]

    assert states(*flipped) == ["incorrecta", "correcta"]
    assert states(total["respuesta"], flipped[1]) == ["correcta", "incorrecta"]
    assert states("0", flipped[1]) == ["incorrecta", "incorrecta"]


def test_the_other_split_is_right_only_when_the_students_numbers_favour_it():
    parts = draw(catalog.load("ganancia"), 0, "cual-gana").parts
    a, b, winner = parts
    other = "ab"[1 - winner.key]
    assert [each.state for each in grade(parts, [b.answer, a.answer, other]).parts] == ["incorrecta"] * 2 + ["correcta"]
    for numbers in ([a.answer, b.answer], [decimal(a.key / 2), decimal(b.key / 2)], ["0,3", "0,3"], ["", ""]):
        assert grade_part(parts, [*numbers, other]).state == "incorrecta"


def test_a_reduction_worked_from_a_wrong_parent_earns_its_marks():
    asked = draw(catalog.load("ganancia"), 1, "gini").parts
    assert [part.name for part in asked] == ["padre", "ponderada", "reduccion", "interpretacion"]
    parent = Fraction("0.77")
    answers = [num(parent), asked[1].answer, num(parent - Fraction(asked[1].key))]
    assert [part.state for part in grade(asked[:3], answers).parts] == ["incorrecta", "correcta", "correcta"]
