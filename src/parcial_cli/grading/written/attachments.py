"""An idea can be stated and still be wrong for what is attached to it: its subject, its object, a condition.

Like a twist, a doubtful attachment is never held against the student. It only keeps the grader from deciding.
"""

from itertools import pairwise, permutations

from parcial_cli.grading.written.clauses import Clause, are_rivals
from parcial_cli.grading.written.findings import Findings
from parcial_cli.grading.written.grammar import Role
from parcial_cli.grading.written.matching import Match, fills, in_order
from parcial_cli.grading.written.terms import Term


def has_doubtful_attachment(findings: Findings) -> bool:
    clauses = [clause for clause in findings.answer.clauses if findings.content(clause) and not clause.admits_gap]
    earning = [clause for clause in clauses if _earned(findings, clause)]
    sequels = [(clause, following) for clause, following in pairwise(clauses) if clause in earning]
    return (
        any(_depends_backwards(findings, clause) for clause in earning)
        or any(check(findings, clause) for clause in earning if not _is_models(findings, clause) for check in _WITHIN)
        or any(check(findings, *pair) for pair in sequels for check in _AFTER)
    )


def shares_words(ideas: list[list[Match]]) -> bool:
    """«Sobreajusta en validación»: one remark earns two ideas, with the same words or in a single clause."""
    return any(
        all(any(match & shared for shared in other) for match in one)
        or len({term.clause for match in (*one, *other) for term in match}) == 1
        for one, other in permutations(filter(None, ideas), 2)
    )


def _is_models(findings: Findings, clause: Clause) -> bool:
    """Whether the model answer says this, along with the clause that it hangs from."""
    number = clause.terms[0].clause
    hangs_from = findings.answer.clauses[max(number - 1, 0)] if clause.opener is Role.THAT else clause
    return findings.is_modelled(clause) and findings.is_modelled(hangs_from)


def _earned(findings: Findings, clause: Clause) -> list[Term]:
    return [term for term in clause.terms if term in findings.credited]


def _loose(findings: Findings, clause: Clause) -> list[Term]:
    """The clause's terms that no phrase ties to the idea in it."""
    earned = _earned(findings, clause)
    return [term for term in findings.content(clause) if not any(findings.is_one_phrase((term, e)) for e in earned)]


def _has_other_subject(findings: Findings, clause: Clause) -> bool:
    """«Los embeddings son ortogonales», where the key only says so of one-hot vectors."""
    key, subject, earned = findings.key, findings.content(clause)[0], _earned(findings, clause)
    if not subject.after_article or subject not in _loose(findings, clause) or subject.senses & key.lexicon.directions:
        return False
    if subject.senses & key.question.senses and not subject.senses & key.false_senses:
        return False
    said_of_it = (words for words in key.statements if any(in_order((subject, term), words) for term in earned))
    return all(any(word.senses & term.rivals for word in words for term in earned) for words in said_of_it)


def _has_other_object(findings: Findings, clause: Clause) -> bool:
    """«Baja la varianza de cada árbol»: a word of the course follows the idea, where the key never puts it."""
    key, end = findings.key, _earned(findings, clause)[-1].start
    return any(
        term.start > end
        and term not in findings.explained
        and not key.is_foreign(term)
        and not key.has_pair(last, term)
        for last, term in pairwise(findings.content(clause))
    )


def _rewords_misconception(findings: Findings, clause: Clause) -> bool:
    """«El margen duro deja puntos mal clasificados», where «el margen duro tolera errores» is a listed mistake."""
    loose = _loose(findings, clause)
    if clause.opener is Role.THAT and (number := clause.terms[0].clause):
        loose += [term for term in findings.answer.clauses[number - 1].terms if term not in findings.credited]
    return any(
        all(any(fills(term, slot) and bool(term.negation) == bool(slot.negation) for term in loose) for slot in rest)
        for idea, matches in enumerate(findings.ideas)
        if any(not match.isdisjoint(clause.terms) for match in matches)
        for rest in findings.key.spoilers(idea)
    )


def _depends_backwards(findings: Findings, clause: Clause) -> bool:
    """«Los vectores de soporte dependen de la frontera»."""
    key = findings.key
    return any(
        verb.form.startswith("depend") and key.has_order(verb, subject) and not key.has_order(subject, verb)
        for subject, verb in pairwise(_earned(findings, clause))
    )


def _adds_condition(findings: Findings, _: Clause, following: Clause) -> bool:
    """«El tope es 0,5 cuando el nodo es puro»: true words, but neither the model answer's nor the question's."""
    content, key = findings.content(following), findings.key
    return (
        following.opener is Role.IF
        and not _earned(findings, following)
        and not findings.explained.issuperset(content)
        and not all(term.implied & (key.model.senses | key.question.senses) for term in content)
    )


def _adds_description(findings: Findings, clause: Clause, following: Clause) -> bool:
    """«Estaba en las descartadas, que son las de mayor varianza»: the key never says that of them."""
    content, described = findings.content(following), clause.terms[-1]
    return (
        following.opener is Role.THAT
        and len(content) > 1
        and described in findings.credited
        and all(any(match.isdisjoint(content) for match in matches) for matches in findings.ideas)
        and not all(findings.key.has_order(described, term) for term in content)
    )


def _adds_rival(findings: Findings, clause: Clause, following: Clause) -> bool:
    """«Se ajusta con entrenamiento y validación»."""
    last, (added, *more) = clause.terms[-1], following.terms
    return (
        not more
        and are_rivals(last, added)
        and bool(last.negation) == bool(added.negation)
        and not added.senses & findings.key.lexicon.directions
        and not findings.key.has_pair(last, added)
        and not findings.key.has_pair(added, last)
    )


_WITHIN = (_has_other_subject, _has_other_object, _rewords_misconception)
_AFTER = (_adds_condition, _adds_description, _adds_rival)
