"""How an answer stands against its part's examples: what it resembles, and what none of them vouches for."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from parcial_cli.grading.written.grammar import ABSOLUTES
from parcial_cli.grading.written.grams import Bag, Grams, Pair, signed

Array = NDArray[np.float64]
Signals = dict[str, float]
RIGHT, PARTIAL, WRONG = range(3)
_RIDGE, _BIAS = 0.3, 0.1
_VIEWS = ("letters", "words", "terms", "pairs", "order")


class Labelled(NamedTuple):
    grams: Grams
    mark: int
    ideas: tuple[float, ...] = ()  # 1 for each idea held and 0 for each one missing; none when not known


class _Space:
    """The examples' features under one weighting."""

    def __init__(self, has: NDArray[np.float32], weights: Array) -> None:
        self._has, self._weights = has, (weights**2).astype(np.float32)
        self._sizes = self._weights @ has + 1e-6

    @property
    def kernel(self) -> Array:
        kernel: Array = (self._has.T * self._weights) @ self._has / np.sqrt(np.outer(self._sizes, self._sizes))
        return kernel.astype(float)

    def shares(self, at: NDArray[np.intp]) -> tuple[Array, Array]:
        """How much of the answer each example holds, and how much of each example the answer does."""
        shared = (self._weights[at] @ self._has[at]).astype(float)
        return shared / (self._weights[at].sum() + 1e-6), shared / self._sizes

    def cosines(self, at: NDArray[np.intp]) -> Array:
        held, holds = self.shares(at)
        return np.sqrt(held * holds)


class _View:
    """One bag of each example, weighted by rarity, by what tells true from wrong, and by what only wrong ones have."""

    def __init__(self, bags: Sequence[Bag], marks: NDArray[np.int_]) -> None:
        # The last row stands for every feature that no example has.
        self._features, rows = np.unique(np.concatenate(bags), return_inverse=True)
        self.has = has = np.zeros((len(self._features) + 1, len(bags)), np.float32)
        has[rows, np.repeat(np.arange(len(bags)), [len(each) for each in bags])] = 1
        self.idf = np.log((len(bags) + 1) / (has.sum(1) + 1)) + 1
        self.true, self.wrong = has[:, marks != WRONG].sum(1), has[:, marks == WRONG].sum(1)
        self.odds = np.log(
            (self.true + 0.5) / (self.wrong + 0.5) * ((marks == WRONG).sum() + 1) / (marks != WRONG).sum()
        )
        self.plain = _Space(has, self.idf)
        self.telling = _Space(has, np.abs(self.odds) + 0.2)
        self.poison = _Space(has, self.idf * (self.true == 0))

    def look_up(self, bag: Bag) -> NDArray[np.intp]:
        at = np.searchsorted(self._features, bag)
        at[np.append(self._features, 0)[at] != bag] = -1
        return at


def _mixtures(plain: dict[str, Array], telling: dict[str, Array]) -> dict[str, Array]:
    """The similarities that each get a regression, from those of every view."""
    whole = np.mean([*plain.values()], axis=0)
    return plain | {
        "whole": whole,
        "close": whole**2,
        "claims": (plain["terms"] + plain["pairs"]) / 2,
        "telling": np.mean([*telling.values()], axis=0),
        "telling claims": (telling["terms"] + telling["pairs"] + telling["order"]) / 3,
    }


def _duals(kernel: Array, targets: Array) -> Array:
    """Kernel ridge regression."""
    return np.linalg.solve(kernel + _BIAS + _RIDGE * np.eye(len(kernel)), targets).astype(float)


class Resemblance(NamedTuple):
    signals: Signals
    ideas: Array  # a score for each idea
    similarities: Array  # to each example


class Comparison:
    def __init__(self, examples: Sequence[Labelled]) -> None:
        """One example at least must say which ideas it holds."""
        self._marks = np.array([example.mark for example in examples])
        self._is_true = self._marks != WRONG
        self._views = {
            name: _View([getattr(example.grams, name) for example in examples], self._marks) for name in _VIEWS
        }
        kernels = _mixtures(
            {name: view.plain.kernel for name, view in self._views.items()},
            {name: view.telling.kernel for name, view in self._views.items()},
        )
        self._duals = {name: _duals(kernel, np.eye(3)[self._marks] - 1 / 3) for name, kernel in kernels.items()}
        self._has_ideas = known = np.array([bool(example.ideas) for example in examples])
        held = np.array([example.ideas for example in examples if example.ideas])
        self._idea_duals = _duals(kernels["whole"][known][:, known], held)
        self._idea_words = [self._words_of(view, held) for view in (self._views["terms"], self._views["words"])]
        true = [example.grams for example in examples if example.mark != WRONG]
        self._true_tokens = Counter(token for grams in true for token in grams.tokens)
        self._true_links = Counter(link for grams in true for link in grams.links)

    def _words_of(self, view: _View, held: Array) -> Array:
        """For each feature and idea, how much commoner it is in the examples that hold the idea than in the rest."""
        has = view.has[:, self._has_ideas]
        lead: Array = has @ held / (held.sum(0) + 1) - has @ (1 - held) / ((1 - held).sum(0) + 0.5)
        return np.maximum(lead, 0)

    def compare(self, grams: Grams) -> Resemblance:
        found = {name: view.look_up(getattr(grams, name)) for name, view in self._views.items()}
        cosines = _mixtures(
            {name: view.plain.cosines(found[name]) for name, view in self._views.items()},
            {name: view.telling.cosines(found[name]) for name, view in self._views.items()},
        )
        signals: Signals = {}
        for name, duals in self._duals.items():
            signals[f"{name} right"], _, signals[f"{name} wrong"] = (cosines[name] + _BIAS) @ duals
        for name, mark in (("right", RIGHT), ("partial", PARTIAL), ("wrong", WRONG)):
            nearest = np.sort(cosines["whole"][self._marks == mark])[::-1]
            signals[f"nearest {name}"], signals[f"near {name}"] = nearest[:1].sum(), nearest[:4].sum() / 4
        for name, at in found.items():
            signals |= {f"{name} {signal}": value for signal, value in self._support(self._views[name], at)}
        ideas = (cosines["whole"][self._has_ideas] + _BIAS) @ self._idea_duals
        signals |= {"weakest idea": ideas.min(), "strongest idea": ideas.max()}
        for name, words in zip(("terms", "words"), self._idea_words, strict=True):
            signals[f"weakest idea's best {name}"] = words[found[name]].max(axis=0, initial=0).min()
            signals[f"weakest idea's {name}"] = (words[found[name]].sum(axis=0) / (words.sum(axis=0) + 1e-6)).min()
        return Resemblance(signals | dict(self._clauses(grams)) | dict(self._claims(grams)), ideas, cosines["whole"])

    def _unvouched(self, grams: Grams) -> tuple[list[str], list[Pair]]:
        """The terms, and the pairs of terms, that no true example has."""
        tokens = [token for token in grams.tokens if token not in self._true_tokens]
        return tokens, [link for link in grams.links if not self._vouched(link)]

    def _vouched(self, link: Pair) -> int:
        return self._true_links[link] + self._true_links[link[::-1]]

    def _support(self, view: _View, at: NDArray[np.intp]) -> Iterator[tuple[str, float]]:
        """Which of its features the true examples have, and which only wrong ones do."""
        true, wrong, size = view.true[at], view.wrong[at], len(at) + 1
        odds = view.odds[at[at >= 0]]
        held, holds = view.plain.shares(at)
        for name, side in (("right", self._marks == RIGHT), ("wrong", ~self._is_true)):
            yield f"within {name}", held[side].max(initial=0)
            yield f"holds {name}", holds[side].max(initial=0)
        yield "poison", view.poison.shares(at)[1].max()
        yield "unvouched", np.log1p((true == 0).sum())
        yield "size", np.log(size)
        yield "vouched", (true > 0).sum() / size
        yield "only wrong", ((true == 0) & (wrong > 0)).sum() / size
        yield "often wrong", np.log1p(((true == 0) & (wrong > 1)).sum())
        yield "worst", odds.min(initial=0)
        yield "best", odds.max(initial=0)
        yield "for", np.log1p(odds[odds > 0.7].sum())
        yield "against", np.log1p(-odds[odds < -0.7].sum())

    def _clauses(self, grams: Grams) -> Iterator[tuple[str, float]]:
        """One false clause spoils an answer that resembles a right one in all the rest."""
        measures = []
        for bags in grams.clauses:
            views = self._views["terms"], self._views["pairs"]
            found = [view.look_up(own) for view, own in zip(views, bags, strict=True)]
            cosines = np.mean([view.plain.cosines(at) for view, at in zip(views, found, strict=True)], axis=0)
            pull = cosines @ self._duals["claims"][:, WRONG]
            covered = views[0].plain.shares(found[0])[0]
            if len(found[1]):
                covered = (covered + views[1].plain.shares(found[1])[0]) / 2
            true, wrong = covered[self._is_true].max(initial=0), covered[~self._is_true].max(initial=0)
            size = min(len(bags[0]), 4) / 4
            measures.append((pull, -pull, (wrong - true) * size, (1 - true) * size, true * size))
        table = np.array(measures or [(0.0,) * 5])
        for number, name in enumerate(("falsest", "truest", "closer to wrong", "strangest", "best known")):
            yield f"clause {name}", table[:, number].max()
        yield "last clause false", table[-1, 0]
        yield "last clause strange", table[-1, 3]
        yield "clauses strange", table[:, 3].mean()
        yield "clauses", np.log1p(len(measures))

    def _claims(self, grams: Grams) -> Iterator[tuple[str, float]]:
        """What it says that no true example does; above all, where they say the opposite."""
        tokens, links = self._unvouched(grams)
        terms, lexicon, vouched = [grams.tokens[token] for token in tokens], grams.passage.lexicon, self._vouched

        def rivals(token: str) -> list[str]:
            return [signed(rival, grams.tokens[token]) for rival in grams.tokens[token].rivals]

        sides = [side for link in links for side in (link, link[::-1])]
        for name, counts in {
            "swapped": [max((vouched((rival, kept)) for rival in rivals(one)), default=0) for one, kept in sides],
            "negated": [vouched((_denied(a), b)) + vouched((_denied(a), _denied(b))) for a, b in sides],
            "turned": [vouched(link) for link in grams.links if link not in self._true_links],
            "term swapped": [self._true_tokens[rival] for token in tokens for rival in rivals(token)],
            "term negated": [self._true_tokens[_denied(token)] for token in tokens],
        }.items():
            yield f"{name} most", np.log1p(max(counts, default=0))
            yield f"{name} many", np.log1p(sum(count > 0 for count in counts))
        yield (
            "new pairs of known terms",
            np.log1p(sum(all(each in self._true_tokens for each in link) for link in links)),
        )
        yield "new course terms", np.log1p(sum(lexicon.lists(term.senses) for term in terms))
        yield "new other terms", np.log1p(sum(not lexicon.lists(term.senses) for term in terms))
        yield "new rivals", np.log1p(sum(bool(term.rivals) for term in terms))
        yield "new negations", np.log1p(sum(bool(term.negation) for term in terms))
        yield "new numbers", np.log1p(sum(term.form[0].isdigit() for term in terms))
        yield "new absolutes", np.log1p(sum(term.form in ABSOLUTES for term in terms))


def _denied(token: str) -> str:
    return token[1:] if token.startswith("¬") else f"¬{token}"
