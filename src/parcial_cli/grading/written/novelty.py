"""What an answer says that no true example does; above all, where they say the opposite."""

from collections import Counter
from collections.abc import Collection, Iterable, Sequence

import numpy as np

from parcial_cli.grading.written.features import Features, Pair, denied, rival_names
from parcial_cli.grading.written.grammar import ABSOLUTES
from parcial_cli.grading.written.weights import Signals


class Novelty:
    def __init__(self, true_examples: Sequence[Features]) -> None:
        self._terms = Counter(name for example in true_examples for name in example.terms)
        self._pairs = Counter(pair for example in true_examples for pair in example.pairs)

    def signals(self, answer: Features) -> Signals:
        new_terms = {name: term for name, term in answer.terms.items() if name not in self._terms}
        new_pairs = [pair for pair in answer.pairs if not self._in_either_order(*pair)]
        signals: Signals = {}
        for change, counts in self._said_otherwise(answer, new_terms.keys(), new_pairs).items():
            signals[f"{change} most"] = np.log1p(max(counts, default=0))
            signals[f"{change} many"] = _log_count(counts)
        lexicon, terms = answer.passage.lexicon, new_terms.values()
        return signals | {
            "new pairs of known terms": _log_count(a in self._terms and b in self._terms for a, b in new_pairs),
            "new course terms": _log_count(lexicon.is_listed(term.senses) for term in terms),
            "new other terms": _log_count(not lexicon.is_listed(term.senses) for term in terms),
            "new rivals": _log_count(term.rivals for term in terms),
            "new negations": _log_count(term.negation for term in terms),
            "new numbers": _log_count(term.form[0].isdigit() for term in terms),
            "new absolutes": _log_count(term.form in ABSOLUTES for term in terms),
        }

    def _said_otherwise(
        self, answer: Features, new_terms: Collection[str], new_pairs: Sequence[Pair]
    ) -> dict[str, list[int]]:
        """For each way to change a new term or pair, how many true examples have each one so changed."""
        count = self._in_either_order
        rivals = {name: rival_names(term) for name, term in answer.terms.items()}
        both_ways = [side for pair in new_pairs for side in (pair, pair[::-1])]
        return {
            "swapped": [max((count(rival, b) for rival in rivals[a]), default=0) for a, b in both_ways],
            "negated": [count(denied(a), b) + count(denied(a), denied(b)) for a, b in both_ways],
            "turned": [count(*pair) for pair in answer.pairs if pair not in self._pairs],
            "term swapped": [self._terms[rival] for name in new_terms for rival in rivals[name]],
            "term negated": [self._terms[denied(name)] for name in new_terms],
        }

    def _in_either_order(self, one: str, other: str) -> int:
        return self._pairs[one, other] + self._pairs[other, one]


def _log_count(conditions: Iterable[object]) -> float:
    return float(np.log1p(sum(map(bool, conditions))))
