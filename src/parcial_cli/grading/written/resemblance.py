"""How much an answer resembles its part's examples of each mark. «True» examples are the right and the partial ones."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from parcial_cli.grading.written.feature_table import FeatureTable, Rows
from parcial_cli.grading.written.features import ClauseFeatures, Features
from parcial_cli.grading.written.marks import PARTIAL, RIGHT, WRONG
from parcial_cli.grading.written.weights import Array, Signals

_RIDGE, _BIAS = 0.3, 0.1
_CLEAR_ODDS = 0.7  # log-odds from which a feature speaks for or against an answer


class Resemblance(NamedTuple):
    signals: Signals
    idea_scores: Array
    similarities: Array  # to each example


class ExampleIndex:
    def __init__(self, examples: Sequence[Features], marks: Sequence[int], ideas: Sequence[Sequence[bool]]) -> None:
        """`ideas` says, for each example, whether it holds each idea; it is empty where that is not known."""
        self._marks = np.array(marks)
        self._tables = {
            name: FeatureTable([example.bags[name] for example in examples], self._marks != WRONG)
            for name in examples[0].bags
        }
        kernels = _similarities(
            {name: table.by_rarity.kernel() for name, table in self._tables.items()},
            {name: table.by_odds.kernel() for name, table in self._tables.items()},
        )
        targets = np.eye(3)[self._marks] - 1 / 3
        self._mark_coefficients = {name: _kernel_ridge(kernel, targets) for name, kernel in kernels.items()}
        self._has_ideas = known = np.array([bool(each) for each in ideas])
        held = np.array([each for each in ideas if each], float)
        self._idea_coefficients = _kernel_ridge(kernels["whole"][known][:, known], held)
        self._idea_features = {name: _typical_of(held, self._tables[name].has[:, known]) for name in ("terms", "words")}

    def compare(self, answer: Features) -> Resemblance:
        rows = {name: table.look_up(answer.bags[name]) for name, table in self._tables.items()}
        similarities = _similarities(
            {name: table.by_rarity.cosines(rows[name]) for name, table in self._tables.items()},
            {name: table.by_odds.cosines(rows[name]) for name, table in self._tables.items()},
        )
        idea_scores = (similarities["whole"][self._has_ideas] + _BIAS) @ self._idea_coefficients
        signals = self._mark_signals(similarities)
        for name, table in self._tables.items():
            signals |= {f"{name} {signal}": value for signal, value in self._bag_signals(table, rows[name]).items()}
        signals |= self._idea_signals(idea_scores, rows) | self._clause_signals(answer.clauses)
        return Resemblance(signals, idea_scores, similarities["whole"])

    def _mark_signals(self, similarities: dict[str, Array]) -> Signals:
        signals: Signals = {}
        for name, coefficients in self._mark_coefficients.items():
            scores = (similarities[name] + _BIAS) @ coefficients
            signals |= {f"{name} right": scores[RIGHT], f"{name} wrong": scores[WRONG]}
        for name, mark in (("right", RIGHT), ("partial", PARTIAL), ("wrong", WRONG)):
            nearest = np.sort(similarities["whole"][self._marks == mark])[::-1]
            signals |= {f"nearest {name}": nearest[:1].sum(), f"near {name}": nearest[:4].sum() / 4}
        return signals

    def _bag_signals(self, table: FeatureTable, rows: Rows) -> Signals:
        """Which of the answer's features the true examples have, and which only wrong ones do."""
        in_true, in_wrong, size = table.in_true[rows], table.in_wrong[rows], len(rows) + 1
        odds = table.odds[rows[rows >= 0]]
        of_answer, of_example = table.by_rarity.overlaps(rows)
        return {
            "within right": of_answer[self._marks == RIGHT].max(initial=0),
            "holds right": of_example[self._marks == RIGHT].max(initial=0),
            "within wrong": of_answer[self._marks == WRONG].max(initial=0),
            "holds wrong": of_example[self._marks == WRONG].max(initial=0),
            "poison": table.only_wrong.overlaps(rows).of_example.max(),
            "unvouched": np.log1p((in_true == 0).sum()),
            "size": np.log(size),
            "vouched": (in_true > 0).sum() / size,
            "only wrong": ((in_true == 0) & (in_wrong > 0)).sum() / size,
            "often wrong": np.log1p(((in_true == 0) & (in_wrong > 1)).sum()),
            "worst": odds.min(initial=0),
            "best": odds.max(initial=0),
            "for": np.log1p(odds[odds > _CLEAR_ODDS].sum()),
            "against": np.log1p(-odds[odds < -_CLEAR_ODDS].sum()),
        }

    def _idea_signals(self, scores: Array, rows: dict[str, Rows]) -> Signals:
        signals = {"weakest idea": scores.min(), "strongest idea": scores.max()}
        for name, typical in self._idea_features.items():
            present = typical[rows[name]]
            signals[f"weakest idea's best {name}"] = present.max(axis=0, initial=0).min()
            signals[f"weakest idea's {name}"] = (present.sum(axis=0) / (typical.sum(axis=0) + 1e-6)).min()
        return signals

    def _clause_signals(self, clauses: Sequence[ClauseFeatures]) -> Signals:
        """One false clause spoils an answer that resembles a right one in all the rest."""
        scores = [self._score_clause(clause) for clause in clauses] or [_ClauseScores(0, 0, 0, 0)]
        falsity, closer_to_wrong, strangeness, familiarity = np.array(scores, float).T
        return {
            "clause falsest": falsity.max(),
            "clause truest": -falsity.min(),
            "clause closer to wrong": closer_to_wrong.max(),
            "clause strangest": strangeness.max(),
            "clause best known": familiarity.max(),
            "last clause false": falsity[-1],
            "last clause strange": strangeness[-1],
            "clauses strange": strangeness.mean(),
            "clauses": np.log1p(len(clauses)),
        }

    def _score_clause(self, clause: ClauseFeatures) -> "_ClauseScores":
        terms, pairs = self._tables["terms"], self._tables["pairs"]
        term_rows, pair_rows = terms.look_up(clause.terms), pairs.look_up(clause.pairs)
        cosines = (terms.by_rarity.cosines(term_rows) + pairs.by_rarity.cosines(pair_rows)) / 2
        covered = terms.by_rarity.overlaps(term_rows).of_answer
        if len(pair_rows):
            covered = (covered + pairs.by_rarity.overlaps(pair_rows).of_answer) / 2
        by_true, by_wrong = covered[self._marks != WRONG].max(initial=0), covered[self._marks == WRONG].max(initial=0)
        weight = min(len(clause.terms), 4) / 4  # a short clause says less
        return _ClauseScores(
            falsity=float(cosines @ self._mark_coefficients["claims"][:, WRONG]),
            closer_to_wrong=(by_wrong - by_true) * weight,
            strangeness=(1 - by_true) * weight,
            familiarity=by_true * weight,
        )


class _ClauseScores(NamedTuple):
    falsity: float
    closer_to_wrong: float
    strangeness: float
    familiarity: float


def _similarities(by_rarity: dict[str, Array], by_odds: dict[str, Array]) -> dict[str, Array]:
    """Those that each get a regression: one for each bag, and some means of them."""
    whole = np.mean([*by_rarity.values()], axis=0)
    return by_rarity | {
        "whole": whole,
        "close": whole**2,
        "claims": (by_rarity["terms"] + by_rarity["pairs"]) / 2,
        "telling": np.mean([*by_odds.values()], axis=0),
        "telling claims": (by_odds["terms"] + by_odds["pairs"] + by_odds["order"]) / 3,
    }


def _kernel_ridge(kernel: Array, targets: Array) -> Array:
    """The coefficient of each example."""
    return np.linalg.solve(kernel + _BIAS + _RIDGE * np.eye(len(kernel)), targets).astype(float)


def _typical_of(ideas: Array, has: NDArray[np.float32]) -> Array:
    """For each feature and idea, how much commoner it is in the examples that hold the idea than in the rest."""
    lead: Array = has @ ideas / (ideas.sum(0) + 1) - has @ (1 - ideas) / ((1 - ideas).sum(0) + 0.5)
    return np.maximum(lead, 0)
