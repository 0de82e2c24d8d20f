"""The three marks, numbered as the columns of a table of probabilities, and a part's examples with theirs."""

from typing import NamedTuple

from parcial_cli.exercise.examples import Example, Examples
from parcial_cli.exercise.parts import TextPart
from parcial_cli.grading.written.verdict import read_verdict

RIGHT, PARTIAL, WRONG = MARKS = range(3)


class MarkedAnswer(NamedTuple):
    """An example with its mark, and without its verdict."""

    text: str
    mark: int
    ideas: tuple[int, ...] = ()  # of a partial one: those it holds, from 1
    misconception: str = ""


def marked_answers(part: TextPart, examples: Examples) -> list[MarkedAnswer]:
    """An example with the wrong verdict is left out: it fails for that alone."""
    found = []
    for mark, answers in ((RIGHT, examples.right), (PARTIAL, examples.partial), (WRONG, examples.wrong)):
        for example in (Example(each) if isinstance(each, str) else each for each in answers):
            verdict, reason = (None, example.text) if part.verdict is None else read_verdict(example.text)
            # A reason given alone may itself open with «no es cierto que».
            if verdict in (None, part.verdict) or reason == example.text:
                found.append(MarkedAnswer(reason, mark, example.ideas, example.misconception))
    return found
