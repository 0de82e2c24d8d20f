"""What it takes to decide without asking. Each grade has its own proof; an answer that meets none is `dudosa`."""

from parcial_cli.grading.written.attachments import has_doubtful_attachment, shares_words
from parcial_cli.grading.written.findings import Findings
from parcial_cli.grading.written.grammar import Role
from parcial_cli.grading.written.matching import Match
from parcial_cli.grading.written.terms import Term
from parcial_cli.grading.written.twists import twisted_terms

_LONGEST_GAP = 3  # terms in «no me acuerdo de…»
_LONGEST_DENIAL = 3
_MOST_MODIFIERS = 2
_MOST_LOOSE_IN_PARTIAL = 2
_FEWEST_AROUND_FOREIGN = 3
_LONGEST_OFF_POINT = 16  # words; a longer answer is mostly a retelling
_REVERSING_PREFIXES = ("des", "in", "im", "anti", "contra")


def proves_ideas(findings: Findings) -> bool:
    """Whether the answer surely holds the ideas found, no other, and nothing false."""
    answer = findings.answer
    if findings.contradictions or any(len(gap.terms) > _LONGEST_GAP for gap in answer.gaps):
        return False
    if not any(findings.ideas):
        return _is_beside_the_point(findings)
    if any(matches and stretched for matches, stretched in zip(findings.ideas, findings.stretched, strict=True)):
        return False
    if (answer.joins_rivals and not findings.key.model.joins_rivals) or twisted_terms(findings):
        return False
    if not all(findings.ideas):
        return _leaves_the_rest_alone(findings)
    if has_doubtful_attachment(findings):
        return False
    if shares_words(findings.ideas) and not shares_words(Findings(findings.key, findings.key.model.text).ideas):
        return False
    left = [term for term in findings.unexplained if not _is_set_aside(term, findings)]
    one_to_a_clause = len({term.clause for term in left}) == len(left) <= _MOST_MODIFIERS
    return not answer.gaps and one_to_a_clause and all(_is_modifier(term, findings) for term in left)


def proves_false(findings: Findings, match: Match) -> bool:
    """Whether a false claim is made outright: a listed mistake within one clause, or with no unknown words around."""
    answer = findings.answer
    numbers = {term.clause for term in match if not answer.is_named_subject(term)} or {max(t.clause for t in match)}
    if len({term.clause for term in match}) > 1 and any(idea <= match for idea in findings.overruled):
        return False
    if len(numbers) > 1 and not findings.credited.isdisjoint(match):
        return False
    if answer.clauses[max(numbers)].supposes:
        return False
    is_clear = not any(term.clause in numbers and term not in match for term in findings.unexplained)
    in_one_clause = len({term.clause for term in match}) == 1
    if all(findings.ideas):  # beside a complete answer, it is too often a phrase that caught innocent words
        apart = not any(term.clause in numbers for term in findings.credited)
        start, end = min(term.start for term in match), max(term.end for term in match)
        unbroken = match.issuperset(term for term in answer.terms if start <= term.start < end)
        return apart and unbroken and is_clear and in_one_clause and len(match) > 1
    is_listed = any(match == other for _, other in findings.misconceptions)
    return is_clear or (is_listed and in_one_clause and (len(match) > 1 or not findings.credited))


def _is_set_aside(term: Term, findings: Findings) -> bool:
    """Whether it is in the first half of «no es X: es Y», where Y earns an idea and X is a known mistake."""
    clause, *after = findings.answer.clauses[term.clause : term.clause + 2]
    return (
        bool(term.negation)
        and all(other.opener is not Role.IF for other in after)
        and findings.credited.isdisjoint(clause.terms)
        and any(not findings.credited.isdisjoint(following.terms) for following in after)
        and sum(other in findings.unexplained for other in clause.terms) <= _LONGEST_DENIAL
    )


def _is_modifier(term: Term, findings: Findings) -> bool:
    """A word from outside the course inside a recognised claim: «derivadas parciales», «entropía de Shannon».

    False claims are made with the course's own words, so those get no such benefit.
    """
    claim = [other for other in findings.credited if other.clause == term.clause]
    return (
        len(claim) > 1
        and findings.key.is_foreign(term)
        and not term.negation
        and not term.form.startswith(_REVERSING_PREFIXES)
        and not term.form.endswith("ndo")  # a gerund opens a claim of its own
    )


def _is_beside_the_point(findings: Findings) -> bool:
    """Whether it adds to the question none of the ideas' words, and too few unknown ones to be a paraphrase."""
    key = findings.key
    said = [term for term in findings.answer.terms if not term.senses & key.lexicon.filler]
    own = [term for term in said if not term.senses & key.question.senses]
    if findings.answer.gaps:
        return not own
    foreign = sum(map(key.is_foreign, own))
    telling = [term for term in said if term.implied & findings.missing_senses]
    if len(said) < 2 or foreign > 1 or (foreign and telling and len(own) < _FEWEST_AROUND_FOREIGN):
        return False
    if len(findings.answer.text.split()) > _LONGEST_OFF_POINT:
        return not own
    return not any(term in own for term in telling)


def _leaves_the_rest_alone(findings: Findings) -> bool:
    """Whether nothing could be a try at a missing idea, right in unforeseen words or wrong."""
    left = findings.unexplained
    if len(left) > _MOST_LOOSE_IN_PARTIAL or any(term.rivals or term.negation for term in left):
        return False
    missing = findings.missing_senses - findings.key.lexicon.filler
    if any(term.implied & missing and not term.senses & findings.key.question.senses for term in left):
        return False
    clauses = [clause for clause in findings.answer.clauses if findings.content(clause) and not clause.admits_gap]
    for clause in clauses:
        spare = [term for term in findings.content(clause) if term not in findings.credited]
        tries = sum(bool(term.implied & missing) for term in spare)
        if findings.credited.isdisjoint(clause.terms):
            if tries or not (findings.answer.gaps and findings.explained.issuperset(spare)):
                return False
        elif tries > 1 and len(clauses) > 1:
            return False
    return True
