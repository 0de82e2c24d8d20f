from parcial_cli.exercise.parts import (
    GroupingPart,
    PointSetPart,
)
from parcial_cli.grading.grader import grade_part


def state(part, typed):
    return grade_part([part], [typed]).state


def test_points():
    noise = PointSetPart(name="r", prompt="", answer="", key=(4, 5), size=5, coordinates=(1, 2, 3, 7, 20))
    assert [state(noise, t) for t in ("E, d", "20 7", "ninguno", "Z")] == ["correcta"] * 2 + ["incorrecta", "ilegible"]
    groups = GroupingPart(name="g", prompt="", answer="", key=(1, 1, 2))
    assert [state(groups, t) for t in ("2 2 1", "C | B A", "A | B C")] == ["correcta", "correcta", "incorrecta"]


def test_a_value_that_may_be_two_points_is_asked_again():
    part = PointSetPart(name="r", prompt="", answer="", key=(1, 3), size=4, coordinates=(1, 1.5, 5, 7.5))
    assert [state(part, typed) for typed in ("1,5", "1; 5", "7,5")] == ["ilegible", "correcta", "incorrecta"]


def test_label_zero_is_noise_only_where_there_is_noise():
    plain = GroupingPart(name="g", prompt="", answer="", key=(1, 1, 2))
    assert [state(plain, t) for t in ("0 0 1", "AB C", "A B")] == ["correcta", "correcta", "incorrecta"]
    noisy = GroupingPart(name="g", prompt="Grupos (0 es ruido)", answer="", key=(1, 1, 2))
    assert state(noisy, "0 0 1") == "incorrecta"
