"""Grades a written answer. It decides when a mark is probable enough for the bank; otherwise it asks, with a guess."""

import re
from collections.abc import Sequence
from functools import cached_property, lru_cache
from itertools import compress

from msgspec.structs import replace

from parcial_cli.exercise.examples import Examples, Reference, Thresholds
from parcial_cli.exercise.grade import IdeaMatch, PartGrade, Reason
from parcial_cli.exercise.parts import LONGEST_ANSWER, TextPart
from parcial_cli.grading.written.calibration import adjusted, clues
from parcial_cli.grading.written.echo import wording
from parcial_cli.grading.written.findings import Findings
from parcial_cli.grading.written.lexicon import Lexicon, lexicon_for
from parcial_cli.grading.written.resemblance import PARTIAL, RIGHT, WRONG, Array
from parcial_cli.grading.written.signals import Gauge, Marked, Measured, Yardstick, is_unfinished, marked
from parcial_cli.grading.written.ticks import despite_verdict, settle
from parcial_cli.grading.written.verdict import read_verdict
from parcial_cli.grading.written.weights import weights

_NOTHING = re.compile(r"\W*(?:ningun[oa]|nada|no hay)\W*", re.IGNORECASE)
_VERDICT_NAMES = {True: "verdadero", False: "falso"}
_SURE_OF_IDEA = 0.85
_SURE_OF_MISCONCEPTION = 0.8


def grade_text(part: TextPart, typed: str, reference: Reference) -> PartGrade:
    if len(typed) > LONGEST_ANSWER:
        return _unreadable(part, f"La respuesta pasa de {LONGEST_ANSWER} caracteres: resumila, como en el examen.")
    if not _has_words(typed):
        return _unreadable(part, "Escribí tu respuesta con palabras.")
    if part.nothing_to_say and _NOTHING.fullmatch(typed):
        return replace(_with_mark(part, RIGHT), reason="nada-que-corregir")
    if part.verdict is None:
        return _grade_reason(part, typed, reference)
    verdict, reason = read_verdict(typed)
    if verdict is None:
        return _unreadable(part, "Empezá con V o F y justificá en la misma línea.")
    if verdict != part.verdict:
        grade = _rejected(part, "veredicto", f"La afirmación es {'verdadera' if part.verdict else 'falsa'}.")
    elif not _has_words(reason):
        grade = _rejected(part, "sin-justificar", "El veredicto está bien, pero sin justificación no suma.")
        grade = replace(grade, mistake="no justificaste")
    else:
        grade = _grade_reason(part, reason, reference)
    return replace(grade, read=_VERDICT_NAMES[verdict])


class _Prepared:
    def __init__(self, part: TextPart, lexicon: Lexicon, hints: tuple[str, ...], examples: Examples) -> None:
        self.yardstick, self._answers = Yardstick(part, lexicon, hints), marked(part, examples)
        model = Marked(self.yardstick.key.model.text, RIGHT)
        self.by_wording = {wording(example.text): example for example in (*self._answers, model)}

    @cached_property
    def gauge(self) -> Gauge:
        return self.yardstick.compared_with(self._answers)


_prepared = lru_cache(maxsize=32)(_Prepared)


def _grade_reason(part: TextPart, reason: str, reference: Reference) -> PartGrade:
    if part.rubric is None and not reference.examples.right:
        return PartGrade(name=part.name, state="dudosa", reason="sin-ejemplos", message="Comparala con la esperada.")
    prepared = _prepared(part, lexicon_for(reference.glossary), reference.hints, reference.examples)
    yardstick = prepared.yardstick
    if same := prepared.by_wording.get(wording(reason)):
        findings = yardstick.findings(reason)
        ticks = [number in same.ideas for number in range(1, len(findings.ideas) + 1)]
        if same.mark != PARTIAL or any(ticks) or not ticks:
            return replace(
                _explained(part, same.mark, ticks, findings, same.misconception), reason="igual-a-un-ejemplo"
            )
    own = yardstick.own_words(reason)
    if own != reason and not yardstick.grams(own).tokens:
        return _rejected(part, "repite", despite_verdict(part, "Eso repite el enunciado o la pista: falta el motivo."))
    measured = prepared.gauge.measure(own)
    if measured.findings.answer.gaps and not measured.findings.claimed:
        return _rejected(part, "sin-justificar", despite_verdict(part, "Mirá la respuesta esperada."))
    (probabilities,) = adjusted(clues([measured.signals]), reference.calibration.adjustment)
    if len(measured.idea_signals) == 1:  # with one idea there are no half marks
        probabilities[PARTIAL] = 0
    mark, ticks, sure_of_ticks = int(probabilities.argmax()), *_ticks(measured)
    alike = measured.misconception if probabilities[WRONG] >= _SURE_OF_MISCONCEPTION else None
    grade = _explained(part, mark, ticks, measured.findings, alike)
    is_sure = _clears(reference.calibration.thresholds, probabilities, mark) and (sure_of_ticks or mark != PARTIAL)
    if is_sure and not _is_disputed(mark, measured):
        return replace(grade, reason="ejemplos")
    unearned = reference.calibration.thresholds == Thresholds()
    for proved in compress(range(3), measured.proved) if unearned else ():
        grade = _explained(part, proved, [*map(bool, measured.findings.ideas)], measured.findings, "")
        if _clears(weights().phrase_thresholds, probabilities, proved):
            return replace(grade, reason="frases")
    message = grade.message if grade.mistake else "No estoy seguro: compará tu respuesta con la esperada."
    doubt: Reason = "banco-sin-umbral" if unearned else "poco-probable"
    return replace(grade, state="dudosa", guess=grade.mark, score=0.0, message=message, reason=doubt)


def _is_disputed(mark: int, measured: Measured) -> bool:
    """Whether the rubric's findings speak against what the answer resembles."""
    found = measured.findings
    if mark == RIGHT:
        return is_unfinished(measured.signals)
    if mark == PARTIAL:
        return found.accounts_for_all
    return bool(found.claimed) and not (found.unexplained or found.misconceptions or found.contradictions)


def _clears(thresholds: Thresholds, probabilities: Array, mark: int) -> bool:
    return bool(probabilities[mark] >= (thresholds.right, thresholds.partial, thresholds.wrong)[mark])


def _ticks(measured: Measured) -> tuple[list[bool], bool]:
    """The ideas that it holds if it is partial, so some and not all; and whether that is sure."""
    if len(measured.idea_signals) < 2:
        return [], True
    held = weights().ideas.probabilities(measured.idea_signals)[:, 1]
    ticks = [bool(at == held.argmax() or (each > 0.5 and at != held.argmin())) for at, each in enumerate(held)]
    return ticks, all((each if tick else 1 - each) >= _SURE_OF_IDEA for each, tick in zip(held, ticks, strict=True))


def _with_mark(part: TextPart, mark: int, ticks: Sequence[bool] = ()) -> PartGrade:
    count = len(part.rubric.ideas) if part.rubric else 0
    if mark == PARTIAL:
        return settle(part, ticks if count else [True, False])
    return settle(part, [mark == RIGHT] * (count or 1))


def _explained(part: TextPart, mark: int, ticks: Sequence[bool], findings: Findings, named: str | None) -> PartGrade:
    """Only what is known is said: a wrong answer may lack the ideas, or hold them beside something false.

    `named` is the misconception of an example like it, and none when it is too unsure to name any.
    """
    grade = _with_mark(part, mark, ticks)
    if mark != WRONG:
        quoted = (IdeaMatch(m.idea, m.found, findings.words_of(n) * m.found) for n, m in enumerate(grade.ideas))
        return replace(grade, ideas=tuple(quoted))
    stated = [(wrong, match) for wrong, match in findings.misconceptions if findings.is_outright(match)]
    listed = part.rubric.misconceptions if part.rubric else ()
    alike = next((wrong for wrong in listed if wrong.name == named), None)
    mistake, message = None, "No coincide con lo esperado."
    if alike:
        mistake, message = alike.name, alike.explanation
    elif named is not None and stated:
        wrong, match = stated[0]
        mistake, message = wrong.name, f"Escribiste «{findings.answer.quote(match)}». {wrong.explanation}".strip()
    return replace(grade, mistake=mistake, message=despite_verdict(part, message))


def _rejected(part: TextPart, reason: Reason, message: str) -> PartGrade:
    return replace(_with_mark(part, WRONG), reason=reason, message=message)


def _unreadable(part: TextPart, message: str) -> PartGrade:
    return PartGrade(name=part.name, state="ilegible", message=message)


def _has_words(text: str) -> bool:
    return any(character.isalnum() for character in text)
