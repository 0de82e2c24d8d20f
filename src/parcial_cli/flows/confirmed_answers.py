"""What a student confirmed earlier shapes the suggestion on a doubtful answer, and never its state."""

from collections.abc import Iterable

from msgspec.structs import replace

from parcial_cli.exercise.examples import MOST_EXAMPLES, Example, Examples, ReferenceSource
from parcial_cli.exercise.grade import Mark, PartGrade, mark_for
from parcial_cli.exercise.parts import TextPart
from parcial_cli.grading.grader import grade_part
from parcial_cli.study.attempts import Attempt


def with_confirmed_answers(
    part: TextPart, typed: str, grade: PartGrade, earlier: Iterable[Attempt], reference: ReferenceSource
) -> PartGrade:
    results = [result for attempt in earlier for result in attempt.parts if result.name == part.name]
    latest = {result.typed: result for result in results if result.by == "estudiante" and result.typed}
    if not latest:
        return grade
    numbers = {idea.text: number for number, idea in enumerate(part.rubric.ideas if part.rubric else (), 1)}
    marked: dict[Mark, list[Example]] = {"correcta": [], "parcial": [], "incorrecta": []}
    for result in list(latest.values())[-MOST_EXAMPLES:]:
        held = tuple(numbers[idea] for idea in result.ideas if idea in numbers and result.state == "parcial")
        marked[mark_for(result.score)].append(Example(result.typed, held))
    own = Examples(right=tuple(marked["correcta"]), partial=tuple(marked["parcial"]), wrong=tuple(marked["incorrecta"]))
    known = reference(part)
    with_own = replace(known, examples=known.examples + own)
    again = grade_part([part], [typed], lambda _: with_own)
    message = "Ya lo confirmaste así." if again.reason == "igual-a-un-ejemplo" else grade.message
    guess = again.guess if again.state == "dudosa" else again.mark
    return replace(grade, guess=guess, ideas=again.ideas, mistake=again.mistake, message=message)
