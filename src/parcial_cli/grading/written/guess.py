"""Looser readings of an answer. They only shape the suggestion on a `dudosa`, and never decide."""

from parcial_cli.grading.written.findings import Findings
from parcial_cli.grading.written.grammar import ABSOLUTES, Role
from parcial_cli.grading.written.matching import fills
from parcial_cli.grading.written.terms import Term


def hint_of_idea(findings: Findings, number: int) -> list[Term]:
    """Words that suggest an idea which no phrase caught."""
    key = findings.key
    spare = [term for term in findings.answer.terms if term not in findings.credited]
    telling = [
        term
        for term in spare
        if term.implied & key.idea_senses[number] and not term.senses & (key.question.senses | key.lexicon.filler)
    ]
    if not telling or len(findings.unexplained) < 2:
        return []
    if len({term.senses for term in telling}) >= 3:
        return telling
    for phrase in key.ideas[number]:
        filled = [slot for slot in phrase.slots if any(fills(term, slot) for term in spare)]
        nearly = len(filled) >= 2 and 3 * len(filled) >= 2 * len(phrase.slots)
        if nearly and any(fills(term, slot) for term in telling for slot in filled):
            return telling
    return []


def overclaim(findings: Findings) -> list[Term]:
    """A further claim that the key knows nothing of, or a sweeping one: more often false than true."""
    for clause in findings.answer.clauses:
        left = [term for term in clause.terms if term in findings.unexplained]
        if left and (clause.opener is Role.BESIDES or any(term.form in ABSOLUTES for term in left)):
            return clause.terms
    return []
