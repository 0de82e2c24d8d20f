"""Everything that can be checked of a bank, including what is too slow to check on every load."""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from parcial_cli.exercise.rubric import Glossary
from parcial_cli.questions.assembly import Assembly
from parcial_cli.questions.bank import Bank
from parcial_cli.questions.bank_file import guarded
from parcial_cli.questions.kinds.base import Fault, Question
from parcial_cli.questions.problem import Problem
from parcial_cli.questions.sources import absolute, built_in_root, find_sources


class Verdict(NamedTuple):
    name: str
    questions: int
    problems: list[Problem]


def validate(path: Path) -> Verdict:
    root = absolute(path)
    sources = find_sources(root)
    bank = Assembly(root, sources, [source.read() for source in sources], base=Path.cwd())
    glossary = bank.glossary if root == built_in_root() else Bank(built_in_root()).glossary().extended(bank.glossary)
    problems = list(bank.problems)
    for file, placed in bank.questions:
        assert placed.question
        problems += [Problem(file, *placed.locate(fault)) for fault in guarded(_deep_faults(placed.question, glossary))]
    if not (problems or bank.questions or bank.sheets or bank.blueprints or bank.glossary.synonyms):
        problems.append(Problem(str(root), 0, "El banco está vacío. Para ver un ejemplo: parcial banco nuevo"))
    return Verdict(bank.name, len(bank.questions), sorted(set(problems)))


def _deep_faults(question: Question, glossary: Glossary) -> Iterator[Fault]:
    yield from question.deep_faults(glossary)
