"""Gathers what a written part is graded against."""

from weakref import WeakKeyDictionary

from msgspec.structs import replace

from parcial_cli.exercise.entry import Entry
from parcial_cli.exercise.examples import Calibration, Examples, Reference
from parcial_cli.exercise.parts import TextPart
from parcial_cli.exercise.rubric import Glossary
from parcial_cli.grading.written.calibration import DAMAGED_EXAMPLES
from parcial_cli.grading.written.weights import weights
from parcial_cli.questions.bank import Bank
from parcial_cli.questions.cross_validation import CrossValidation, cross_validate
from parcial_cli.questions.examples import examples_file, read_examples
from parcial_cli.questions.kinds.figure import FigureReading
from parcial_cli.questions.loading.cache import cached, digest_of
from parcial_cli.questions.loading.sources import is_built_in
from parcial_cli.questions.texts import without_latex

# Telling whether the cache is fresh reads every example file, so it is done once for each open bank.
_calibrations: WeakKeyDictionary[Bank, Calibration] = WeakKeyDictionary()


def reference_for(part: TextPart, entry: Entry, bank: Bank, glossary: Glossary) -> Reference:
    question = bank.question(entry)
    # Listing a figure's written parts would draw it again.
    today = [replace(part, rubric=question.rubric)] if isinstance(question, FigureReading) else question.written_parts()
    if _demands(part) not in map(_demands, today):
        return Reference(glossary)  # of a stored exam: today's examples were labelled for something else
    sets, faults = read_examples(question, bank.folders()[entry.id])
    examples = sum(sets.get(part.name, ()), Examples())
    if faults:
        return Reference(glossary, examples, question.all_hints, DAMAGED_EXAMPLES)
    calibration = _calibration(bank, glossary) if examples.right else Calibration()
    return Reference(glossary, examples, question.all_hints, calibration)


def _calibration(bank: Bank, glossary: Glossary) -> Calibration:
    if is_built_in(bank.root):
        return Calibration(weights().thresholds)
    if bank not in _calibrations:
        _calibrations[bank] = cross_validated(bank, glossary).calibration
    return _calibrations[bank]


def _demands(part: TextPart) -> tuple[object, ...]:
    """What an answer must say: the labels of the examples hold as long as this stays the same."""
    return part.name, part.verdict, [without_latex(idea.text) for idea in part.rubric.ideas] if part.rubric else None


def cross_validated(bank: Bank, glossary: Glossary) -> CrossValidation:
    """Worked out once for each state of the bank."""
    folders = bank.folders()
    files = [examples_file(folders[entry.id], entry.id) for entry in bank.index.entries]
    inputs = digest_of(bank.index.digest, glossary, [path.read_bytes() for path in files if path.is_file()])
    return cached(f"{bank.cache_name}.umbrales", CrossValidation, inputs, lambda: cross_validate(bank, glossary))
