from parcial_cli.exercise.parts import (
    ChoicePart,
    Option,
)
from parcial_cli.grading.grader import grade_part


def state(part, typed):
    return grade_part([part], [typed]).state


def test_a_number_is_an_option_and_never_a_position():
    part = ChoicePart(name="o", prompt="", answer="b", options=(Option("2"), Option("5")), key=1)
    assert [state(part, t) for t in ("B", "5", "2", ".5")] == ["correcta", "correcta", "incorrecta", "ilegible"]
