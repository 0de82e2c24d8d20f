"""How well a bank's own examples grade each other: the thresholds that they earn, and a report for its author."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

import numpy as np

from parcial_cli.exercise.examples import Examples, Thresholds
from parcial_cli.exercise.parts import TextPart
from parcial_cli.exercise.rubric import Glossary
from parcial_cli.grading.written.lexicon import lexicon_for
from parcial_cli.grading.written.resemblance import RIGHT, Array
from parcial_cli.grading.written.signals import Marked, Yardstick, marked
from parcial_cli.grading.written.thresholds import WRONG_PASSED, earned, held_out
from parcial_cli.questions.faults import quoted
from parcial_cli.text import counted

_MARKS = ("correcta", "parcial", "incorrecta")
_LOOKS_MISLABELLED = 0.97
_MOST_SUSPECTS = 3  # listed for a part


class WrittenPart(NamedTuple):
    part: TextPart
    hints: tuple[str, ...]
    examples: Examples


class Trial(NamedTuple):
    """One part's examples, each graded without itself."""

    part: TextPart
    examples: list[Marked]
    probabilities: Array


def trials(parts: Iterable[WrittenPart], glossary: Glossary) -> list[Trial]:
    """Of the parts that have a right example."""
    found = []
    for part, hints, examples in parts:
        if examples.right:
            answers = marked(part, examples)
            found.append(Trial(part, answers, held_out(Yardstick(part, lexicon_for(glossary), hints), answers)))
    return found


def thresholds_of(tried: Sequence[Trial]) -> Thresholds:
    marks = np.array([example.mark for trial in tried for example in trial.examples])
    return earned(np.concatenate([trial.probabilities for trial in tried]), marks) if tried else Thresholds()


def report(tried: Sequence[Trial], thresholds: Thresholds) -> Iterator[str]:
    for part, examples, probabilities in tried:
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
