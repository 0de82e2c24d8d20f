"""Looser readings of an answer. They only shape the suggestion on a `dudosa`, and never decide."""

from parcial_cli.grading.written.findings import Findings
from parcial_cli.grading.written.grammar import ABSOLUTES, Role
from parcial_cli.grading.written.terms import Term

_PARAPHRASE_EVIDENCE = 4.3
_MOST_COUNTED = 4
_MOST_STRANGERS = 6
_WORDS_PER_POINT = 4
_MOST_LENGTH_POINTS = 6
_OWN_WORD_POINTS = 0.7
_FOREIGN_WORD_POINTS = 0.4
_STRANGER_POINTS = 0.6
_LONGEST_TERSE_ANSWER = 25


def hint_of_idea(findings: Findings, number: int) -> list[Term]:
    """Words that suggest an idea which no phrase caught; none unless some are the idea's own.

    A paraphrase has some of the idea's vocabulary, takes many words, and uses everyday ones that the course lacks.
    An answer to another question uses the course's words instead.
    """
    key, answer = findings.key, findings.answer
    given = key.question.senses | key.lexicon.filler
    others = (senses for other, senses in enumerate(key.idea_senses) if other != number)
    vocabulary = key.idea_senses[number] | key.telling.difference(*others)
    spare = [term for term in answer.terms if term not in findings.credited]
    telling = [term for term in spare if term.implied & vocabulary and not term.senses & given]
    evidence = (
        min(len({term.senses for term in telling}), _MOST_COUNTED) * _OWN_WORD_POINTS
        + min(sum(map(key.is_foreign, spare)), _MOST_COUNTED) * _FOREIGN_WORD_POINTS
        + min(len(answer.text.split()) / _WORDS_PER_POINT, _MOST_LENGTH_POINTS)
        + bool(findings.credited)
        - _strangeness(findings) * _STRANGER_POINTS
    )
    return telling if evidence >= _PARAPHRASE_EVIDENCE and findings.unexplained else []


def is_off_topic(findings: Findings) -> bool:
    """Whether most of it is about something else, so that an idea pieced together from it is a coincidence."""
    return _strangeness(findings) > len(findings.credited) and 3 * len(findings.unexplained) > 2 * len(findings.claimed)


def _strangeness(findings: Findings) -> int:
    """How many of the course's words it uses that this question has no use for. Nouns count double."""
    key, lexicon = findings.key, findings.key.lexicon
    expected = key.vocabulary | key.telling | lexicon.filler | lexicon.directions
    strangers = [term for term in findings.answer.terms if lexicon.lists(term.senses) and not term.implied & expected]
    nouns = {term.senses for term in strangers if term.is_object or lexicon.is_subject(term.senses)}
    return min(len({term.senses for term in strangers}), _MOST_STRANGERS) + min(len(nouns), _MOST_COUNTED)


def suspect_claim(findings: Findings, *, complete: bool) -> list[Term]:
    """Unexplained words that are more often false than true; `complete` is whether every idea seems to be there."""
    left = findings.unexplained
    if not findings.credited:
        return []
    if not complete:  # an attempt at the missing idea that looks nothing like it
        apart = [term for term in left if all(term.clause != other.clause for other in findings.credited)]
        return apart if len(apart) > 1 and not findings.answer.gaps else []
    end = max(term.start for term in findings.credited)
    added = [term for term in left if term.start > end]
    if any(term.form in ABSOLUTES or findings.answer.clauses[term.clause].opener is Role.BESIDES for term in added):
        return added
    # A by-the-book answer with more technical words tacked on; everyday ones are mostly a retelling.
    technical = [term for term in added if findings.key.lexicon.lists(term.senses)]
    by_the_book = len(added) == len(left) and len(findings.answer.text.split()) <= _LONGEST_TERSE_ANSWER
    return added if by_the_book and len(technical) > 2 else []
