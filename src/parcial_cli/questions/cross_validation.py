"""How well a bank's own examples grade each other: the thresholds that they earn, and a report for its author."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

import numpy as np

from parcial_cli.exercise.examples import Calibration, Examples
from parcial_cli.exercise.parts import TextPart
from parcial_cli.exercise.rubric import Glossary
from parcial_cli.grading.written.calibration import WRONG_PASSED, adjusted, calibrated, held_out
from parcial_cli.grading.written.lexicon import lexicon_for
from parcial_cli.grading.written.resemblance import RIGHT, Array
from parcial_cli.grading.written.signals import Marked, Yardstick, marked
from parcial_cli.questions.faults import quoted
from parcial_cli.text import counted

_MARKS = ("correcta", "parcial", "incorrecta")
_LOOKS_MISLABELLED = 0.9
_FEWEST_TRIED = 4  # examples of a part
_MOST_SUSPECTS = 3  # listed for a part


class WrittenPart(NamedTuple):
    part: TextPart
    hints: tuple[str, ...]
    examples: Examples


class Trial(NamedTuple):
    """One part's examples, each graded without itself."""

    part: TextPart
    examples: list[Marked]
    clues: Array


def trials(parts: Iterable[WrittenPart], glossary: Glossary) -> list[Trial]:
    """Of the parts that have examples to tell apart."""
    found = []
    for part, hints, examples in parts:
        if examples.right and examples.wrong + examples.partial and len(examples) >= _FEWEST_TRIED:
            answers = marked(part, examples)
            found.append(Trial(part, answers, held_out(Yardstick(part, lexicon_for(glossary), hints), answers)))
    return found


def calibration_of(tried: Sequence[Trial]) -> Calibration:
    marks = np.array([example.mark for trial in tried for example in trial.examples])
    return calibrated(np.concatenate([trial.clues for trial in tried]), marks) if tried else Calibration()


def report(tried: Sequence[Trial], calibration: Calibration) -> Iterator[str]:
    thresholds = calibration.thresholds
    for part, examples, clues in tried:
        probabilities = adjusted(clues, calibration.adjustment)
        marks = np.array([example.mark for example in examples])
        guessed, passed = probabilities.argmax(axis=1), probabilities[:, RIGHT] >= thresholds.right
        yield (
            f"[{part.question}{f' · {part.name}' * (part.name != 'respuesta')}] Sugiere bien {sum(guessed == marks)} "
            f"de {counted(len(marks), 'ejemplo')}; confirma {sum(passed & (marks == RIGHT))} de "
            f"{counted(sum(marks == RIGHT), 'correcta')} y aprueba {sum(passed & (marks != RIGHT))} de las demás."
        )
        sureness = probabilities.max(axis=1) * (guessed != marks)
        for at in np.argsort(-sureness)[:_MOST_SUSPECTS]:
            if sureness[at] >= _LOOKS_MISLABELLED:
                doubt = f"Figura como {_MARKS[marks[at]]} y parece {_MARKS[guessed[at]]}"
                yield f"  ¿Bien etiquetada? {doubt}: {quoted(examples[at].text)}"
    if tried and thresholds.right > 1:
        others = sum(example.mark != RIGHT for trial in tried for example in trial.examples)
        yield (
            "Con estos ejemplos no se puede mostrar que aprobar sea seguro, así que el corrector solo sugiere. Hacen "
            f"falta al menos {round(1 / WRONG_PASSED)} incorrectas o parciales en todo el banco (hay {others}), "
            "y que las distinga de las correctas."
        )
