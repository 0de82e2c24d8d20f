"""A second reading of an answer whose words are all accounted for: the right words can still be wrongly put together.

A twist is never held against the student. It only keeps the grader from deciding.
"""

from collections.abc import Iterator
from itertools import combinations, pairwise

from parcial_cli.grading.written.clauses import are_rivals
from parcial_cli.grading.written.findings import Findings
from parcial_cli.grading.written.grammar import ONLY, Role
from parcial_cli.grading.written.matching import find_terms, in_order
from parcial_cli.grading.written.passage import Passage
from parcial_cli.grading.written.terms import Negation, Term

_MOST_COMPARED = 8
_SHORTEST_GLOSS = 3


def twisted_terms(findings: Findings) -> list[Term]:
    """The first clause that turns around something in the model answer, if there is one."""
    for clause in findings.answer.clauses:
        content = findings.content(clause)
        if not content or clause.admits_gap:
            continue
        checks = _ANY_CLAUSE if findings.is_modelled(clause) else _ANY_CLAUSE + _OWN_CLAUSE
        if any(check(findings, content) for check in checks):
            return content
    return []


def _denies_model(findings: Findings, content: list[Term]) -> bool:
    """«Es débil», where the model answer has «no es débil»."""
    return not findings.is_one_phrase(content) and bool(find_terms(content, findings.key.model).denied)


def _negates_unasked(findings: Findings, content: list[Term]) -> bool:
    """«La suma no es aditiva», where nothing in the key is said with that «no»."""
    negated = [term for term in content if term.negation]
    return bool(negated) and not any(term.implied & findings.key.deniable for term in negated)


def _denies_too_much(findings: Findings, content: list[Term]) -> bool:
    """«La capa no tiene parámetros» negates words of a false statement, but only ones that the model answer affirms."""
    negated = [term for term in content if term.negation]
    affirmed = [term for term in findings.key.model.terms if not term.negation]
    return (
        findings.key.question_is_false
        and not findings.explained.issuperset(negated)
        and all(any(_same(term, other) for other in affirmed) for term in negated)
    )


def _swaps_rival(findings: Findings, content: list[Term]) -> bool:
    """«Al bajar K», where the model answer has «al subir K»."""
    model = findings.key.model
    for pair in pairwise(content):
        if findings.is_one_phrase(pair) or not (pair[1].follows_term or pair[1].after_article):
            continue
        for term, neighbour in (pair, pair[::-1]):
            beside = list(_beside(neighbour, model))
            if any(are_rivals(term, other) for other in beside) and not any(_same(term, other) for other in beside):
                return True
    return False


def _reverses_clause(findings: Findings, content: list[Term]) -> bool:
    """«Tiene varianza baja» is a clause of the model answer with one word turned around: no aside excuses it."""
    terms = findings.answer.clauses[content[0].clause].terms
    twins = (clause.terms for clause in findings.key.model.clauses if len(clause.terms) == len(terms) > 1)
    changes = [[pair for pair in zip(terms, twin, strict=True) if not _same(*pair)] for twin in twins]
    return all(changes) and any(
        are_rivals(one, other) and one.negation == other.negation and not findings.key.lexicon.is_subject(one.senses)
        for (one, other), *more in changes
        if not more
    )


def _swaps_roles(findings: Findings, content: list[Term]) -> bool:
    """«La altura domina al ingreso», where the model answer has «el ingreso domina a la altura»."""
    stated = [_active(clause.terms) for clause in findings.key.model.clauses]
    if len({term.senses for term in content}) < len(content):  # a repeated word fits either order
        return False
    return any(
        any(in_order(trio[::-1], terms) for terms in stated) and not any(in_order(trio, terms) for terms in stated)
        for trio in combinations(_active(content)[:_MOST_COMPARED], 3)
        if not findings.key.lexicon.other_end(trio[1].senses)
    )


def _crosses_pairs(findings: Findings, content: list[Term]) -> bool:
    """«A da 2 y B da 1», where the model answer has «A da 1 y B da 2»: two clauses each mix the same two of its own."""
    model = findings.key.model

    def homes(terms: list[Term]) -> set[int]:
        places = ({other.clause for other in model.terms if other.senses & term.senses} for term in terms)
        return {min(clauses) for clauses in places if len(clauses) == 1}

    mixed = homes(content)
    later = findings.answer.clauses[content[0].clause + 1 :]
    fresh = ([t for t in findings.content(clause) if not any(_same(t, own) for own in content)] for clause in later)
    return len(mixed) > 1 and any(len(mixed & homes(terms)) > 1 for terms in fresh)


def _takes_subject(findings: Findings, content: list[Term]) -> bool:
    """«La altura domina al ingreso», where the key only ever has «ingreso domina»."""
    terms, statements = _active(content), findings.key.statements
    return any(
        first not in findings.explained
        and not any(in_order((first, verb), words) for words in statements)
        and findings.credited.issuperset((verb, last))
        and (verb.follows_term or verb.passive)
        and any(in_order((last, verb), words) for words in statements)
        and not any(in_order((verb, last), words) for words in statements)
        for first, verb, last in zip(terms, terms[1:], terms[2:], strict=False)
    )


def _changes_subject(findings: Findings, content: list[Term]) -> bool:
    """«Boosting no baja el sesgo», where the question asks about bagging."""
    subject, asked = content[0], findings.key.question.senses
    return (
        subject not in findings.credited
        and not findings.credited.isdisjoint(content)
        and findings.key.lexicon.is_subject(subject.senses)
        and bool(subject.rivals & asked)
        and not subject.senses & asked
    )


def _redefines(findings: Findings, content: list[Term]) -> bool:
    """«Precisión, que es cuántos positivos encuentro»: a gloss on an idea already earned is a claim of its own."""
    number = content[0].clause
    if findings.answer.clauses[number].opener is not Role.THAT or len(content) < _SHORTEST_GLOSS:
        return False
    touched = [matches for matches in findings.ideas if any(not match.isdisjoint(content) for match in matches)]
    return bool(touched) and all(any(all(t.clause < number for t in m) for m in matches) for matches in touched)


def _builds_on_mention(findings: Findings, content: list[Term]) -> bool:
    """«Augmentation para inicializar los pesos»: one word earned the idea, and the rest says something about it."""
    clause = findings.answer.clauses[content[0].clause]
    terms = clause.terms
    credited = [term for term in terms if term in findings.credited]
    if len(credited) != 1 or findings.is_one_phrase(terms) or find_terms(terms, findings.key.model).affirmed:
        return False
    loose = [term for term in terms if term not in findings.explained]
    if len(loose) > 1 and any(term.form in ONLY for term in loose):
        return True
    if findings.is_modelled(clause):
        return False
    company = findings.key.company(credited, in_question=True, negated=True)
    strangers = [term for term in content if term not in credited and not term.implied & company]
    return len(strangers) > 1 or any(t in content and not findings.key.has_phrase(t, credited[0]) for t in loose)


def _adds_afterthought(findings: Findings, content: list[Term]) -> bool:
    """«Con ReLU tampoco»: once the ideas are said, a bare denial or words that no phrase has."""
    said = [matches for matches in findings.ideas if matches]
    if not all(any(all(term.clause < content[0].clause for term in match) for match in matches) for matches in said):
        return False
    if len(content) == 1 and content[0].negation is Negation.NOT and not content[0].after_article:
        return not findings.key.question_is_false or not content[0].senses & findings.key.question.senses
    return findings.explained.isdisjoint(content) and findings.key.question_is_false


def _offers_both(findings: Findings, content: list[Term]) -> bool:
    """«Baja la varianza/sesgo»: a lone rival trails the word that earned the idea."""
    lone, clauses = content[0], findings.answer.clauses
    if len(clauses[lone.clause].terms) > 1 or lone.negation or lone in findings.credited or not lone.clause:
        return False
    last = clauses[lone.clause - 1].terms[-1:]
    is_named = findings.key.lexicon.is_subject(lone.senses)
    return is_named and any(term in findings.credited and are_rivals(term, lone) for term in last)


def _active(terms: list[Term]) -> list[Term]:
    return terms[::-1] if any(term.passive for term in terms) else terms


def _beside(term: Term, passage: Passage) -> Iterator[Term]:
    for clause in passage.clauses:
        for one, other in pairwise(clause.terms):
            if _same(term, one) or _same(term, other):
                yield other if _same(term, one) else one


def _same(one: Term, other: Term) -> bool:
    return bool(one.implied & other.senses or one.senses & other.implied)


# A clause that the model answer also has can still be twisted by its order or its filler.
_ANY_CLAUSE = (_offers_both, _reverses_clause, _swaps_roles, _builds_on_mention)
_OWN_CLAUSE = (
    _denies_model, _negates_unasked, _denies_too_much, _swaps_rival, _crosses_pairs, _takes_subject, _changes_subject,
    _redefines, _adds_afterthought,
)  # fmt: skip
