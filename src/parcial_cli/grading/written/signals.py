"""All that is measured of an answer before it is weighed: against its part's examples, and against its rubric."""

from collections.abc import Sequence
from functools import lru_cache
from math import log1p
from typing import NamedTuple

from parcial_cli.grading.written.answer_key import AnswerKey
from parcial_cli.grading.written.features import Features, features_of
from parcial_cli.grading.written.findings import Findings
from parcial_cli.grading.written.marks import RIGHT, WRONG, MarkedAnswer
from parcial_cli.grading.written.novelty import Novelty
from parcial_cli.grading.written.resemblance import ExampleIndex
from parcial_cli.grading.written.weights import Array, Signals

_ALIKE = 0.4  # a similarity from which two answers make the same claim


class Measurement(NamedTuple):
    findings: Findings
    signals: Signals
    idea_signals: list[Signals]
    misconception: str  # that of the most alike example, if any is alike

    @property
    def proved(self) -> tuple[bool, bool, bool]:
        """For each mark, whether the rubric's phrases prove it."""
        findings = self.findings
        right = findings.says_only_the_ideas and not self.signals["turned many"]
        partial = any(findings.ideas) and not findings.is_complete and findings.explains_every_word
        wrong = (bool(findings.stated_misconceptions) or findings.reverses_an_idea) and not findings.is_complete
        return right, partial, wrong


class Measurer:
    """Measures answers to one part against one set of examples."""

    def __init__(self, key: AnswerKey, hints: Sequence[str], examples: Sequence[MarkedAnswer]) -> None:
        """The model answer is one more right example; the question and its hints, wrong ones."""
        given_away = [MarkedAnswer(text, WRONG) for text in (key.question.text, *hints)]
        self._key = key
        self._examples = [*examples, MarkedAnswer(key.model.text, RIGHT), *given_away]
        features = [answer_features(key, example.text) for example in self._examples]
        marks = [example.mark for example in self._examples]
        self._index = ExampleIndex(features, marks, [self._ideas_of(example) for example in self._examples])
        self._novelty = Novelty([each for each, mark in zip(features, marks, strict=True) if mark != WRONG])

    def measure(self, answer: str) -> Measurement:
        features = answer_features(self._key, answer)
        findings = Findings(self._key, features.passage)
        signals, idea_scores, similarities = self._index.compare(features)
        signals |= self._novelty.signals(features)
        signals["examples"] = log1p(len(self._examples))
        signals |= _rubric_signals(findings)
        nearest = self._examples[int(similarities.argmax())]
        misconception = nearest.misconception if similarities.max() >= _ALIKE else ""
        return Measurement(findings, signals, _idea_signals(idea_scores, findings), misconception)

    def _ideas_of(self, example: MarkedAnswer) -> list[bool]:
        """With no rubric, the whole answer is the one idea."""
        numbers = range(1, max(1, len(self._key.ideas)) + 1)
        held = numbers if example.mark == RIGHT else example.ideas
        return [number in held for number in numbers] if held else []


@lru_cache(maxsize=2048)
def answer_features(key: AnswerKey, answer: str) -> Features:
    """Kept, because cross-validation reads each example once for every fold."""
    return features_of(key.read(answer))


def _idea_signals(scores: Array, findings: Findings) -> list[Signals]:
    found = [float(bool(matches)) for matches in findings.ideas]
    return [
        {"score": score, "lead": score - scores.mean(), "found": own, "found lead": own - sum(found) / len(found)}
        for score, own in zip(scores, found, strict=False)
    ]


def _rubric_signals(findings: Findings) -> Signals:
    key, claimed, unexplained = findings.key, findings.claimed, findings.unexplained
    own = [term for term in claimed if not term.senses & key.question.senses]
    false = [term for term in claimed if term.senses & key.false_senses and not term.implied & key.known_senses]
    return {
        "ideas": len(key.ideas),
        "several ideas": len(key.ideas) > 1,
        "phrases": log1p(min((len(phrases) - 1 for phrases in key.ideas), default=0)),
        "ideas found": sum(map(bool, findings.ideas)) / max(1, len(key.ideas)),
        "all ideas found": findings.is_complete,
        "idea stretched": findings.is_stretched,
        "all accounted for": findings.accounts_for_all,
        "misconception": bool(findings.misconceptions),
        "misconception outright": bool(findings.stated_misconceptions),
        "contradiction": bool(findings.contradictions),
        "idea reversed": findings.reverses_an_idea,
        "word list": findings.is_word_list,
        "admits a gap": findings.answer.admits_gap,
        "credited": log1p(len(findings.credited)),
        "unexplained": log1p(len(unexplained)),
        "unexplained share": len(unexplained) / (len(claimed) + 1),
        "unexplained of the course": log1p(sum(not key.is_foreign(term) for term in unexplained)),
        "own terms": log1p(len(own)),
        "own share": len(own) / (len(claimed) + 1),
        "telling terms": log1p(len({term.senses for term in own if term.implied & key.right_senses})),
        "false terms": log1p(len(false)),
        "statement is false": key.statement_is_false,
    }
