"""Grades a written answer. It decides when a mark is probable enough for the bank; otherwise it asks, with a guess."""

import re
from collections.abc import Sequence
from functools import cached_property, lru_cache
from itertools import compress

import numpy as np
from msgspec.structs import astuple, replace

from parcial_cli.exercise.examples import Calibration, Examples, Reference, Thresholds
from parcial_cli.exercise.grade import PartGrade, Reason
from parcial_cli.exercise.parts import LONGEST_ANSWER, TextPart
from parcial_cli.grading.outcomes import unreadable
from parcial_cli.grading.written.answer_key import AnswerKey
from parcial_cli.grading.written.calibration import DAMAGED_EXAMPLES, adjusted_probabilities, adjustment_inputs
from parcial_cli.grading.written.findings import Findings
from parcial_cli.grading.written.lexicon import Lexicon, lexicon_for
from parcial_cli.grading.written.marks import MARKS, PARTIAL, RIGHT, WRONG, MarkedAnswer, marked_answers
from parcial_cli.grading.written.scoring import despite_verdict, grade_by_ideas
from parcial_cli.grading.written.signals import Measurement, Measurer, answer_features
from parcial_cli.grading.written.verdict import read_verdict
from parcial_cli.grading.written.weights import Array, weights
from parcial_cli.grading.written.wording import without_copied, wording
from parcial_cli.text import has_words

_NOTHING = re.compile(r"\W*(?:ningun[oa]|nada|no hay)\W*", re.IGNORECASE)
_DAMAGED = "Este banco tiene un archivo de ejemplos dañado, así que solo sugiero: revisalo con «parcial banco validar»."
_SURE_OF_IDEA = 0.85
_SURE_OF_MISCONCEPTION = 0.8


def grade_text(part: TextPart, typed: str, reference: Reference) -> PartGrade:
    if len(typed) > LONGEST_ANSWER:
        return unreadable(part, f"La respuesta pasa de {LONGEST_ANSWER} caracteres: resumila, como en el examen.")
    if not has_words(typed):
        return unreadable(part, "Escribí tu respuesta con palabras.")
    if part.nothing_to_say and _NOTHING.fullmatch(typed):
        return replace(_with_mark(part, RIGHT), reason="nada-que-corregir")
    if part.verdict is None:
        return _grade_words(part, typed, reference)
    verdict, justification = read_verdict(typed)
    if verdict is None:
        return unreadable(part, "Empezá con V o F y justificá en la misma línea.")
    if verdict != part.verdict:
        grade = _rejected(part, "veredicto", f"La afirmación es {'verdadera' if part.verdict else 'falsa'}.")
    elif not has_words(justification):
        grade = _rejected(part, "sin-justificar", "El veredicto está bien, pero sin justificación no suma.")
        grade = replace(grade, mistake="no justificaste")
    else:
        grade = _grade_words(part, justification, reference)
    return replace(grade, read="verdadero" if verdict else "falso")


class _CompiledPart:
    def __init__(self, part: TextPart, lexicon: Lexicon, hints: tuple[str, ...], examples: Examples) -> None:
        self.key = AnswerKey(part, lexicon)
        self._hints, self._examples = hints, marked_answers(part, examples)
        model = MarkedAnswer(self.key.model.text, RIGHT)
        self.by_wording = {wording(example.text): example for example in (*self._examples, model)}

    @cached_property
    def measurer(self) -> Measurer:
        """Slow to build, and not needed for an answer worded like an example."""
        return Measurer(self.key, self._hints, self._examples)


_compile_part = lru_cache(maxsize=32)(_CompiledPart)


def _grade_words(part: TextPart, answer: str, reference: Reference) -> PartGrade:
    """`answer` has no verdict."""
    if part.rubric is None and not reference.examples.right:
        message = _DAMAGED if reference.calibration == DAMAGED_EXAMPLES else "Comparala con la esperada."
        return PartGrade(name=part.name, state="dudosa", reason="sin-ejemplos", message=message)
    compiled = _compile_part(part, lexicon_for(reference.glossary), reference.hints, reference.examples)
    example = compiled.by_wording.get(wording(answer))
    if example and (grade := _grade_as_example(part, compiled.key, answer, example)):
        return grade
    own = without_copied(answer, (part.context, *reference.hints))
    if own != answer and not answer_features(compiled.key, own).terms:
        return _rejected(part, "repite", despite_verdict(part, "Eso repite el enunciado o la pista: falta el motivo."))
    measurement = compiled.measurer.measure(own)
    if measurement.findings.answer.admits_gap and not measurement.findings.claimed:
        return _rejected(part, "sin-justificar", despite_verdict(part, "Mirá la respuesta esperada."))
    return _grade_by_probability(part, measurement, reference.calibration)


def _grade_as_example(part: TextPart, key: AnswerKey, answer: str, example: MarkedAnswer) -> PartGrade | None:
    """None for a partial example that does not say which of the rubric's ideas it holds."""
    held = [number in example.ideas for number in range(1, len(key.ideas) + 1)]
    if example.mark == PARTIAL and held and not any(held):
        return None
    grade = _with_feedback(part, example.mark, held, Findings(key, key.read(answer)), example.misconception)
    return replace(grade, reason="igual-a-un-ejemplo")


def _grade_by_probability(part: TextPart, measurement: Measurement, calibration: Calibration) -> PartGrade:
    findings = measurement.findings
    (probabilities,) = adjusted_probabilities(adjustment_inputs([measurement.signals]), calibration.adjustment)
    if len(findings.ideas) == 1:  # with one idea there are no half marks
        probabilities[PARTIAL] = 0
    mark = int(probabilities.argmax())
    held, is_sure_of_ideas = _ideas_held(measurement) if mark == PARTIAL and findings.ideas else ([], True)
    misconception = measurement.misconception if probabilities[WRONG] >= _SURE_OF_MISCONCEPTION else None
    grade = _with_feedback(part, mark, held, findings, misconception)
    if _clears(calibration.thresholds, probabilities, mark) and is_sure_of_ideas and not _is_disputed(mark, findings):
        return replace(grade, reason="ejemplos")
    if calibration == DAMAGED_EXAMPLES:
        return replace(_doubtful(grade, "banco-sin-umbral"), message=_DAMAGED)
    if calibration.thresholds != Thresholds():
        return _doubtful(grade, "poco-probable")
    # In a bank with no thresholds, what the phrases prove is the grade, or failing that the guess.
    for proved in compress(MARKS, measurement.proved):
        grade = _with_feedback(part, proved, [*map(bool, findings.ideas)], findings, misconception="")
        if _clears(weights().phrase_thresholds, probabilities, proved):
            return replace(grade, reason="frases")
    return _doubtful(grade, "banco-sin-umbral")


def _clears(thresholds: Thresholds, probabilities: Array, mark: int) -> bool:
    return bool(probabilities[mark] >= astuple(thresholds)[mark])


def _is_disputed(mark: int, findings: Findings) -> bool:
    """Whether the rubric's findings speak against what the answer resembles."""
    if mark == RIGHT:
        return findings.is_unfinished
    if mark == PARTIAL:
        return findings.accounts_for_all
    return bool(findings.claimed) and findings.explains_every_word


def _ideas_held(measurement: Measurement) -> tuple[list[bool], bool]:
    """Which ideas a partial answer holds, so some and not all; and whether that is sure."""
    chances = weights().ideas.probabilities(measurement.idea_signals)[:, 1]
    held = chances > 0.5
    held[chances.argmin()] = False
    held[chances.argmax()] = True
    return held.tolist(), bool(np.where(held, chances, 1 - chances).min() >= _SURE_OF_IDEA)


def _with_mark(part: TextPart, mark: int, held: Sequence[bool] = ()) -> PartGrade:
    """`held` are the ideas of a partial answer. With no rubric, it gets half marks."""
    count = len(part.rubric.ideas) if part.rubric else 0
    if mark == PARTIAL:
        return grade_by_ideas(part, held if count else [True, False])
    return grade_by_ideas(part, [mark == RIGHT] * (count or 1))


def _with_feedback(
    part: TextPart, mark: int, held: Sequence[bool], findings: Findings, misconception: str | None
) -> PartGrade:
    """Only what is known is said: a wrong answer may lack the ideas, or hold them beside something false.

    `misconception` is that of an example like it, or empty; None when the mark is too unsure to name any.
    """
    grade = _with_mark(part, mark, held)
    if mark != WRONG:
        quoted = (
            replace(idea, words=findings.words_of(n)) if idea.found else idea for n, idea in enumerate(grade.ideas)
        )
        return replace(grade, ideas=tuple(quoted))
    mistake, message = None, "No coincide con lo esperado."
    if alike := next((wrong for wrong, _ in findings.key.misconceptions if wrong.name == misconception), None):
        mistake, message = alike.name, alike.explanation
    elif misconception is not None and findings.stated_misconceptions:
        wrong, match = findings.stated_misconceptions[0]
        mistake, message = wrong.name, f"Escribiste «{findings.answer.quote(match)}». {wrong.explanation}".strip()
    return replace(grade, mistake=mistake, message=despite_verdict(part, message))


def _doubtful(guess: PartGrade, reason: Reason) -> PartGrade:
    message = guess.message if guess.mistake else "No estoy seguro: compará tu respuesta con la esperada."
    return replace(guess, state="dudosa", guess=guess.mark, score=0.0, message=message, reason=reason)


def _rejected(part: TextPart, reason: Reason, message: str) -> PartGrade:
    return replace(_with_mark(part, WRONG), reason=reason, message=message)
