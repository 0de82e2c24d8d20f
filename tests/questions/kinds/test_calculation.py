from parcial_cli.grading.grader import grade
from parcial_cli.questions.kinds.calculation import CalculationQuestion
from parcial_cli.questions.kinds.mistake import DeclaredMistake
from parcial_cli.questions.kinds.template import Range


def product(**changes):
    fields = {
        "statement": "{n} filas, fracción {f}, test_size=0.2 y {'k': 1}",
        "variables": {"n": Range(10, 90, 10), "f": ("0,25",)},
        "answer": "n*f",
    }
    return CalculationQuestion(id="q", **fields | changes)


def test_only_placeholders_are_filled_and_the_key_follows_them():
    for seed in range(20):
        content = product(conditions=("n > 40",)).build(seed)
        rows, rest = content.statement[0].text.split(" ", 1)
        assert rest == "filas, fracción 0,25, test_size=0.2 y {'k': 1}"
        assert int(rows) > 40
        assert grade(content.parts, [f"{rows}/4"]).state == "correcta"


def test_impossible_conditions_and_collisions_are_reported():
    assert not list(product().deep_faults())
    assert list(product(conditions=("n > 100",)).deep_faults())
    assert list(product(mistakes=(DeclaredMistake("slip", "n/4"),)).deep_faults())


def test_a_key_that_reads_two_ways_is_refused():
    (fault,) = CalculationQuestion(id="q", statement="?", answer="34.944").load_faults()
    assert "34944" in fault.message


def test_a_whole_key_is_exact():
    parts = CalculationQuestion(id="q", statement="?", answer="34944").build(0).parts
    assert [grade(parts, [typed]).state for typed in ("34.944", "34945")] == ["correcta", "incorrecta"]


def test_a_small_key_asks_for_significant_digits_and_prints_enough_of_them():
    question = CalculationQuestion(id="q", statement="?", answer="1/999", mistakes=(DeclaredMistake("slip", "1/800"),))
    (part,) = question.build(0).parts
    assert "cifras significativas" in part.prompt
    assert [grade([part], [typed]).state for typed in (part.answer, "0,000")] == ["correcta", "incorrecta"]
