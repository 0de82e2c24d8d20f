"""Grades a written answer. It decides only when every clause is accounted for; otherwise it asks, with a guess."""

import re
from collections.abc import Sequence

from msgspec.structs import replace

from parcial_cli.exercise.grade import IdeaMatch, Mark, PartGrade, mark_for
from parcial_cli.exercise.parts import LONGEST_ANSWER, TextPart
from parcial_cli.exercise.rubric import Glossary, Rubric
from parcial_cli.grading.written.findings import Findings
from parcial_cli.grading.written.guess import hint_of_idea, is_off_topic, suspect_claim
from parcial_cli.grading.written.key import key_for
from parcial_cli.grading.written.lexicon import lexicon_for
from parcial_cli.grading.written.matching import Match
from parcial_cli.grading.written.proof import proves_false, proves_ideas
from parcial_cli.grading.written.verdict import read_verdict

_NOTHING = re.compile(r"\W*(?:ningun[oa]|nada|no hay)\W*", re.IGNORECASE)
_VERDICT_NAMES = {True: "verdadero", False: "falso"}


def grade_text(part: TextPart, typed: str, glossary: Glossary) -> PartGrade:
    if len(typed) > LONGEST_ANSWER:
        return _unreadable(part, f"La respuesta pasa de {LONGEST_ANSWER} caracteres: resumila, como en el examen.")
    if not _has_words(typed):
        return _unreadable(part, "Escribí tu respuesta con palabras.")
    if part.nothing_to_say and _NOTHING.fullmatch(typed):
        return settle(part, [True] * (len(part.rubric.ideas) if part.rubric else 1))
    if part.verdict is None:
        return _grade_reason(part, typed, glossary)
    verdict, reason = read_verdict(typed)
    if verdict is None:
        return _unreadable(part, "Empezá con V o F y justificá en la misma línea.")
    if verdict != part.verdict:
        grade = _rejected(part, f"La afirmación es {'verdadera' if part.verdict else 'falsa'}.")
    elif not _has_words(reason):
        grade = _rejected(part, "El veredicto está bien, pero sin justificación no suma.", "no justificaste")
    else:
        grade = _grade_reason(part, reason, glossary)
    return replace(grade, read=_VERDICT_NAMES[verdict])


def settle(part: TextPart, ticks: Sequence[bool], *, false_claim: bool = False) -> PartGrade:
    """The grade for the ideas ticked, one tick an idea. With no rubric, each tick is an equal share."""
    ideas = part.rubric.ideas if part.rubric else ()
    matches = tuple(IdeaMatch(idea.text, tick) for idea, tick in zip(ideas, ticks, strict=bool(ideas)))
    score = 0.0 if false_claim or not ticks else sum(ticks) / len(ticks)
    missing = "; ".join(match.idea for match in matches if not match.found)
    message = "Hay una afirmación falsa." if false_claim else f"Faltó: {missing.rstrip('.')}." if missing else ""
    if not score:
        message = _despite_verdict(part, message)
    return PartGrade(name=part.name, state=mark_for(score), score=score, message=message, ideas=matches)


def examine(part: TextPart, rubric: Rubric, reason: str, glossary: Glossary) -> Findings:
    return Findings(key_for(part, rubric, lexicon_for(glossary)), reason)


def _grade_reason(part: TextPart, reason: str, glossary: Glossary) -> PartGrade:
    if part.rubric is None or not part.rubric.ideas:
        return PartGrade(name=part.name, state="dudosa", message="Compará tu respuesta con la esperada.")
    findings = examine(part, part.rubric, reason, glossary)
    words = [findings.answer.quote(_fullest(matches)) if matches else "" for matches in findings.ideas]
    if findings.misconceptions or findings.reversed_ideas:
        return _grade_false_claim(part, part.rubric, findings, words)
    if findings.is_word_list:
        return _asked(_rejected(part, "Parece una lista de términos: falta decir qué pasa con ellos."))
    if proves_ideas(findings):
        return _with_words(settle(part, [bool(found) for found in words]), words)
    for number, found in enumerate(words):
        if findings.answer.gaps:
            words[number] = "" if findings.stretched[number] else found
        elif not found or is_off_topic(findings):
            hint = hint_of_idea(findings, number)
            words[number] = (found or findings.answer.quote(hint)) if hint else ""
    suspect = suspect_claim(findings, complete=all(words))
    grade = _with_words(settle(part, [bool(found) for found in words], false_claim=bool(suspect)), words)
    doubt = f"Revisá si esto es cierto: «{findings.answer.quote(suspect)}»." if suspect else ""
    return _asked(replace(grade, message=doubt or "No estoy seguro: compará tu respuesta con la esperada."))


def _grade_false_claim(part: TextPart, rubric: Rubric, findings: Findings, words: list[str]) -> PartGrade:
    grade = _with_words(settle(part, [bool(found) for found in words], false_claim=True), words)
    if findings.misconceptions:
        wrong, match = max(findings.misconceptions, key=lambda found: proves_false(findings, found[1]))
        message = f"Escribiste «{findings.answer.quote(match)}». {wrong.explanation}".strip()
        grade = replace(grade, mistake=wrong.name, message=_despite_verdict(part, message))
        return grade if proves_false(findings, match) else _asked(grade)
    number, match = findings.reversed_ideas[0]
    message = f"«{findings.answer.quote(match)}» no va con lo esperado: {rubric.ideas[number].text.rstrip('.')}."
    grade = replace(grade, message=_despite_verdict(part, message))
    reversed_terms = {term for _, other in findings.contradictions for term in other}
    sure = reversed_terms.issuperset(findings.claimed) and proves_false(findings, match)
    return grade if sure else _asked(grade)


def _fullest(matches: list[Match]) -> Match:
    return max(matches, key=lambda match: (-len({term.clause for term in match}), len(match)))


def _with_words(grade: PartGrade, words: list[str]) -> PartGrade:
    return replace(grade, ideas=tuple(replace(idea, words=w) for idea, w in zip(grade.ideas, words, strict=True)))


def _asked(grade: PartGrade) -> PartGrade:
    guess: Mark = mark_for(grade.score)
    return replace(grade, state="dudosa", guess=guess, score=0.0)


def _despite_verdict(part: TextPart, message: str) -> str:
    return message if part.verdict is None else f"El veredicto está bien, pero la justificación no. {message}".strip()


def _rejected(part: TextPart, message: str, mistake: str | None = None) -> PartGrade:
    ticks = [False] * len(part.rubric.ideas) if part.rubric else []
    return replace(settle(part, ticks), message=message, mistake=mistake)


def _unreadable(part: TextPart, message: str) -> PartGrade:
    return PartGrade(name=part.name, state="ilegible", message=message)


def _has_words(text: str) -> bool:
    return any(character.isalnum() for character in text)
