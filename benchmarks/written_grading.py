"""How the built-in bank grades labelled answers that are not among its examples, and that nothing was fitted on.

python benchmarks/written_grading.py [ANSWERS.jsonl]
"""

import json
import sys
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import NamedTuple

from parcial_cli.exercise.grade import PartGrade
from parcial_cli.grading.written.judge import grade_text
from parcial_cli.questions.library import open_library


class Graded(NamedTuple):
    label: str
    is_trap: bool
    grade: PartGrade


def grade_file(path: Path) -> Iterator[Graded]:
    library = open_library()
    parts = cache(lambda id: {part.name: part for part in library.question(library.find(id)).written_parts()})
    for case in map(json.loads, path.read_text(encoding="utf-8").splitlines()):
        part = parts(case["id"])[case.get("parte", "respuesta")]
        grade = grade_text(part, case["respuesta"], library.reference(part))
        yield Graded(case["etiqueta"], case.get("rasgo") == "trampa", grade)


def describe(name: str, answers: list[Graded]) -> None:
    suggested = sum(each.grade.suggested == each.label for each in answers)
    decided = [each.grade.state == each.label for each in answers if each.grade.state != "dudosa"]
    right = [each.grade.state for each in answers if each.label == "correcta"]
    others = [each.grade.state for each in answers if each.label != "correcta"]
    print(
        f"{name}: {len(answers)} answers, {suggested} suggested rightly; "
        f"{len(decided)} decided, {sum(decided)} rightly; of {len(right)} right, "
        f"{right.count('correcta')} confirmed and {right.count('parcial') + right.count('incorrecta')} failed; "
        f"{others.count('correcta')} of {len(others)} others passed"
    )


def main(path: Path) -> None:
    answers = list(grade_file(path))
    describe("all", answers)
    describe("written to fool it", [each for each in answers if each.is_trap])
    describe("worded like no example", [each for each in answers if each.grade.reason != "igual-a-un-ejemplo"])


if __name__ == "__main__":
    main(Path(sys.argv[1]) if sys.argv[1:] else Path(__file__).with_name("written_answers.jsonl"))
