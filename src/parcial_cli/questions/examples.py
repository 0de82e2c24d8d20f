"""A question's example answers: those written in it, and those of its file in the `ejemplos` folder beside it."""

from collections.abc import Callable
from pathlib import Path

from parcial_cli.exercise.examples import Examples
from parcial_cli.questions.faults import LocatedFault, advice
from parcial_cli.questions.kinds.base import Question
from parcial_cli.questions.loading.sources import EXAMPLES_FOLDER, find_sources
from parcial_cli.text import quoted

Sets = dict[str, list[Examples]]  # by part; each set was written without sight of the others


def examples_file(folder: Path, question_id: str) -> Path:
    return folder / EXAMPLES_FOLDER / f"{question_id}.yaml"


def read_examples(question: Question, folder: Path) -> tuple[Sets, list[LocatedFault]]:
    """What is written in the question joins the file's first set."""
    sets = {part: [examples] for part, examples in question.examples().items()}
    path = examples_file(folder, question.id)
    faults: list[LocatedFault] = []

    def report(line: int, message: str) -> None:
        faults.append(LocatedFault(str(path), line, message))

    in_file = _read_file(path, report) if sets and path.is_file() else {}
    for part, listed in in_file.items():
        if part not in sets:
            report(0, f"La pregunta no tiene una parte escrita {quoted(part)}. {advice(part, sets)}")
        elif listed:
            sets[part] = [sets[part][0] + listed[0], *listed[1:]]
    return sets, faults


def _read_file(path: Path, report: Callable[[int, str], None]) -> Sets:
    from parcial_cli.questions.loading.schema_reader import INVALID, Reader, shape_of
    from parcial_cli.questions.loading.yaml_tree import compose

    root = compose(find_sources(path)[0].read(), report)
    if not root:
        return {}
    read = Reader(report).read(root, shape_of(dict[str, Examples | list[Examples]]), EXAMPLES_FOLDER)
    if read is INVALID:
        return {}
    return {part: found if isinstance(found, list) else [found] for part, found in read.items()}
