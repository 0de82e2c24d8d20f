"""All that is measured of an answer before it is weighed: against its part's examples, and against its rubric."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from math import log1p
from typing import NamedTuple

from parcial_cli.exercise.examples import Example, Examples
from parcial_cli.exercise.parts import TextPart
from parcial_cli.exercise.rubric import Rubric
from parcial_cli.grading.written.echo import without_echo
from parcial_cli.grading.written.findings import Findings
from parcial_cli.grading.written.grams import grams_of
from parcial_cli.grading.written.key import Key
from parcial_cli.grading.written.lexicon import Lexicon
from parcial_cli.grading.written.resemblance import PARTIAL, RIGHT, WRONG, Comparison, Labelled, Signals
from parcial_cli.grading.written.verdict import read_verdict

_ALIKE = 0.4  # a similarity from which two answers make the same claim


class Marked(NamedTuple):
    """An example with its mark, and without its verdict."""

    text: str
    mark: int
    ideas: tuple[int, ...] = ()
    misconception: str = ""


class Measured(NamedTuple):
    findings: Findings
    signals: Signals
    idea_signals: list[Signals]
    misconception: str  # that of the most alike example, if any is alike

    @property
    def proved(self) -> tuple[bool, bool, bool]:
        """Whether the rubric's phrases prove it right, partial or wrong."""
        found = self.findings
        outright = any(found.is_outright(match) for _, match in found.misconceptions)
        doubts = (found.misconceptions, found.contradictions, found.unexplained)
        some = any(found.ideas) and not (found.is_complete or any(doubts))
        right = found.says_only_the_ideas and not self.signals["turned many"]
        return right, some, (outright or self.signals["idea reversed"] > 0) and not found.is_complete


def marked(part: TextPart, examples: Examples) -> list[Marked]:
    """An example with the wrong verdict is left out: it fails for that alone."""
    found = []
    for mark, answers in ((RIGHT, examples.right), (PARTIAL, examples.partial), (WRONG, examples.wrong)):
        for example in (Example(each) if isinstance(each, str) else each for each in answers):
            verdict, reason = (None, example.text) if part.verdict is None else read_verdict(example.text)
            # A reason given alone may itself open with «no es cierto que».
            if verdict in (None, part.verdict) or reason == example.text:
                found.append(Marked(reason, mark, example.ideas, example.misconception))
    return found


class Yardstick:
    """A part's rubric, model answer and hints, compiled once."""

    def __init__(self, part: TextPart, lexicon: Lexicon, hints: tuple[str, ...]) -> None:
        self.part, self._given = part, (part.context, *hints)
        self.key = Key(part, part.rubric or Rubric(()), lexicon)
        self.grams = lru_cache(maxsize=1024)(lambda text: grams_of(self.key.read(text)))

    def findings(self, reason: str) -> Findings:
        return Findings(self.key, self.grams(reason).passage)

    def own_words(self, reason: str) -> str:
        return without_echo(reason, self._given)

    def compared_with(self, examples: Sequence[Marked]) -> "Gauge":
        """The model answer is one more right example; the question and its hints, wrong ones."""
        implicit = [Marked(self.key.model.text, RIGHT), *(Marked(text, WRONG) for text in self._given)]
        return Gauge(self, [*examples, *implicit])


class Gauge:
    def __init__(self, yardstick: Yardstick, examples: Sequence[Marked]) -> None:
        self._yardstick, self._examples = yardstick, examples
        self._comparison = Comparison([self._labelled(example) for example in examples])

    def _labelled(self, example: Marked) -> Labelled:
        numbers = range(1, max(1, len(self._yardstick.key.ideas)) + 1)
        held = numbers if example.mark == RIGHT else example.ideas
        ideas = tuple(float(number in held) for number in numbers) if held else ()
        return Labelled(self._yardstick.grams(example.text), example.mark, ideas)

    def measure(self, reason: str) -> Measured:
        grams, findings = self._yardstick.grams(reason), self._yardstick.findings(reason)
        signals, scores, similarities = self._comparison.compare(grams)
        signals |= {"examples": log1p(len(self._examples)), **dict(_rubric_signals(findings))}
        found = [float(bool(matches)) for matches in findings.ideas]
        ideas = [
            {"score": score, "lead": score - scores.mean(), "found": own, "found lead": own - sum(found) / len(found)}
            for score, own in zip(scores, found, strict=False)
        ]
        nearest = self._examples[int(similarities.argmax())]
        return Measured(findings, signals, ideas, nearest.misconception if similarities.max() >= _ALIKE else "")


def _rubric_signals(findings: Findings) -> Iterator[tuple[str, float]]:
    key, claimed = findings.key, findings.claimed
    own = [term for term in claimed if not term.senses & key.question.senses]
    yield "ideas", len(key.ideas)
    yield "several ideas", len(key.ideas) > 1
    yield "phrases", log1p(min((len(phrases) - 1 for phrases in key.ideas), default=0))
    yield "ideas found", sum(map(bool, findings.ideas)) / max(1, len(key.ideas))
    yield "all ideas found", findings.is_complete
    yield "idea stretched", findings.is_stretched
    yield "all accounted for", findings.accounts_for_all
    yield "misconception", bool(findings.misconceptions)
    yield "misconception outright", any(findings.is_outright(match) for _, match in findings.misconceptions)
    yield "contradiction", bool(findings.contradictions)
    yield "idea reversed", any(not findings.ideas[number] for number, _ in findings.contradictions)
    yield "word list", findings.is_word_list
    yield "admits a gap", bool(findings.answer.gaps)
    yield "credited", log1p(len(findings.credited))
    yield "unexplained", log1p(len(findings.unexplained))
    yield "unexplained share", len(findings.unexplained) / (len(claimed) + 1)
    yield "unexplained of the course", log1p(sum(not key.is_foreign(term) for term in findings.unexplained))
    yield "own terms", log1p(len(own))
    yield "own share", len(own) / (len(claimed) + 1)
    yield "telling terms", log1p(len({term.senses for term in own if term.implied & key.telling}))
    yield (
        "false terms",
        log1p(sum(bool(t.senses & key.false_senses) > bool(t.implied & key.vocabulary) for t in claimed)),
    )
    yield "statement is false", key.question_is_false


def is_unfinished(signals: Signals) -> bool:
    """A heap of terms, or an answer that admits a gap, resembles a right one and is never passed unasked."""
    return bool(signals["word list"] or signals["admits a gap"])
