"""How well a bank's own examples grade each other: the thresholds that they support, and a report for its author."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from msgspec import Struct
from numpy.typing import NDArray

from parcial_cli.exercise.examples import Calibration, Examples
from parcial_cli.exercise.parts import TextPart
from parcial_cli.exercise.rubric import Glossary
from parcial_cli.grading.written import calibration
from parcial_cli.grading.written.answer_key import AnswerKey
from parcial_cli.grading.written.lexicon import lexicon_for
from parcial_cli.grading.written.marks import RIGHT, MarkedAnswer, marked_answers
from parcial_cli.grading.written.weights import Array
from parcial_cli.questions.bank import Bank
from parcial_cli.questions.examples import Sets, read_examples
from parcial_cli.questions.kinds.base import Question
from parcial_cli.text import counted, quoted

_MARK_NAMES = ("correcta", "parcial", "incorrecta")
_LOOKS_MISLABELLED = 0.9
_FEWEST_EXAMPLES = 4  # of a part
_MOST_SUSPECTS = 3  # listed for a part


class CrossValidation(Struct, frozen=True):
    calibration: Calibration
    report: list[str]


class _HeldOutPart(NamedTuple):
    """One part's examples, each measured without itself."""

    part: TextPart
    examples: list[MarkedAnswer]
    inputs: Array

    @property
    def marks(self) -> NDArray[np.int_]:
        return np.array([example.mark for example in self.examples], int)


def cross_validate(bank: Bank, glossary: Glossary) -> CrossValidation:
    folders = bank.folders()
    parts: list[_HeldOutPart] = []
    for question in map(bank.question, bank.index.entries):
        sets, faults = read_examples(question, folders[question.id])
        if faults:  # without that file's wrong answers, a threshold could come out too low
            return CrossValidation(calibration.DAMAGED_EXAMPLES, [])
        parts += _held_out_parts(question, sets, glossary)
    if not parts:
        return CrossValidation(Calibration(), [])
    marks = np.concatenate([part.marks for part in parts])
    fitted = calibration.calibrate(np.concatenate([part.inputs for part in parts]), marks)
    report = [line for part in parts for line in _report(part, fitted)]
    if fitted.thresholds.right > 1:
        report.append(
            "Con estos ejemplos no se puede mostrar que aprobar sea seguro, así que el corrector solo sugiere. Hacen "
            f"falta al menos {round(1 / calibration.WRONG_PASSED)} incorrectas o parciales en todo el banco "
            f"(hay {sum(marks != RIGHT)}), y que las distinga de las correctas."
        )
    return CrossValidation(fitted, report)


def _held_out_parts(question: Question, sets: Sets, glossary: Glossary) -> Iterator[_HeldOutPart]:
    """Those that have examples to tell apart."""
    for part in question.written_parts():
        examples = sum(sets[part.name], Examples())
        if examples.right and (examples.wrong or examples.partial) and len(examples) >= _FEWEST_EXAMPLES:
            key, answers = AnswerKey(part, lexicon_for(glossary)), marked_answers(part, examples)
            yield _HeldOutPart(part, answers, calibration.held_out_inputs(key, question.all_hints, answers))


def _report(held_out: _HeldOutPart, fitted: Calibration) -> Iterator[str]:
    part, marks = held_out.part, held_out.marks
    probabilities = calibration.adjusted_probabilities(held_out.inputs, fitted.adjustment)
    guessed, passed = probabilities.argmax(axis=1), probabilities[:, RIGHT] >= fitted.thresholds.right
    title = part.question if part.name == "respuesta" else f"{part.question} · {part.name}"
    yield (
        f"[{title}] Sugiere bien {sum(guessed == marks)} de {counted(len(marks), 'ejemplo')}; "
        f"confirma {sum(passed & (marks == RIGHT))} de {counted(sum(marks == RIGHT), 'correcta')} "
        f"y aprueba {sum(passed & (marks != RIGHT))} de las demás."
    )
    suspicion = probabilities.max(axis=1) * (guessed != marks)
    for at in np.argsort(-suspicion)[:_MOST_SUSPECTS]:
        if suspicion[at] >= _LOOKS_MISLABELLED:
            doubt = f"Figura como {_MARK_NAMES[marks[at]]} y parece {_MARK_NAMES[guessed[at]]}"
            yield f"  ¿Bien etiquetada? {doubt}: {quoted(held_out.examples[at].text)}"
