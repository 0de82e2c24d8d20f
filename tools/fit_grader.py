"""Refit the written grader's weights and the built-in bank's thresholds. See docs/grading.md.

python tools/fit_grader.py           write weights.json, and print what cross-validation measured
python tools/fit_grader.py --check   exit 1 if it is stale
"""

import sys
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import cache, reduce
from hashlib import sha256
from operator import add
from random import Random
from typing import NamedTuple

import msgspec
import numpy as np
from msgspec.structs import replace
from threadpoolctl import threadpool_limits

from parcial_cli.exercise.entry import Entry
from parcial_cli.exercise.examples import Thresholds
from parcial_cli.exercise.parts import TextPart
from parcial_cli.exercise.rubric import Idea, Rubric
from parcial_cli.grading.written.lexicon import lexicon_for
from parcial_cli.grading.written.resemblance import RIGHT, WRONG, Signals
from parcial_cli.grading.written.signals import Gauge, Marked, Yardstick, marked
from parcial_cli.grading.written.thresholds import earned
from parcial_cli.grading.written.weights import WEIGHTS_FILE, Network, Weights, weights
from parcial_cli.questions.examples import examples_file, read_examples
from parcial_cli.questions.library import Library, open_library
from parcial_cli.questions.loading.sources import built_in_root

# A third of the built-in bank's wrong answers are written to fool the grader, and those alone must stay under 1 %.
WRONG_PASSED = 0.004
FOLDS, HIDDEN, MEMBERS = 4, 48, 3
STRANGERS = 3  # right answers to other questions, for each part


class Row(NamedTuple):
    question: str
    mark: int
    signals: Signals
    setting: str  # "built-in", "stranger", "few examples" or "phrases"
    proved: tuple[bool, bool, bool]
    text: str


@cache
def library() -> Library:
    return open_library(built_in_root())


@cache
def parts_of(entry: Entry) -> list[tuple[TextPart, list[list[Marked]]]]:
    """Each written part with its sets of examples."""
    question = library().question(entry)
    sets, faults = read_examples(question, library().banks[entry.bank].folders()[entry.id])
    assert not faults, faults[0]
    return [(part, [marked(part, each) for each in sets[part.name]]) for part in question.written_parts()]


@cache
def written() -> list[Entry]:
    return [entry for entry in library().entries if library().question(entry).examples()]


def yardstick_of(part: TextPart) -> Yardstick:
    return Yardstick(part, lexicon_for(library().glossary()), library().question(library().find(part.question)).hints)


def rows_of(gauge: Gauge, part: TextPart, answers: list[Marked], setting: str) -> Iterator[Row]:
    for answer in answers:
        measured = gauge.measure(answer.text)
        yield Row(part.question, answer.mark, measured.signals, setting, measured.proved, answer.text)


def measure(entry: Entry) -> tuple[list[Row], list[tuple[Signals, bool]]]:
    """The first set has minimal pairs, which mislead when held out; so only the later ones play the student."""
    random, rows, ideas = Random(entry.id), [], []
    others = [
        each
        for each in written()
        if each.topic == entry.topic and each.kind != "codigo" and not {*each.concepts} & {*entry.concepts}
    ]
    for part, (first, *later) in parts_of(entry):
        yardstick = yardstick_of(part)
        for held in later:
            gauge = yardstick.compared_with([each for one in (first, *later) if one is not held for each in one])
            rows += rows_of(gauge, part, held, "built-in")
        if later and entry.kind != "codigo":  # many scripts share a right answer
            strange = [
                random.choice(parts_of(other))[1][0] for other in random.sample(others, min(len(others), STRANGERS))
            ]
            answers = [
                Marked(random.choice([e.text for e in each if e.mark == RIGHT] or ["x"]), WRONG) for each in strange
            ]
            rows += rows_of(gauge, part, answers, "stranger")
        if later:
            rows += poorer_banks(part, first, later, random)
        partial = [each for one in (first, *later) for each in one if each.ideas]
        for held in (partial[::2], partial[1::2]) if partial else ():
            gauge = yardstick.compared_with([each for one in (first, *later) for each in one if each not in held])
            for answer in held:
                ideas += [
                    (each, n in answer.ideas) for n, each in enumerate(gauge.measure(answer.text).idea_signals, 1)
                ]
    return rows, ideas


def poorer_banks(part: TextPart, first: list[Marked], later: list[list[Marked]], random: Random) -> Iterator[Row]:
    """The same part as a teacher might bring it: phrases alone, or fewer examples and no phrases."""
    assert part.rubric
    held = random.choice(later)
    wrong = random.sample([each for each in first if each.mark == WRONG], random.randint(0, 3))
    yield from rows_of(yardstick_of(part).compared_with(wrong), part, held, "phrases")
    bare = Rubric(tuple(Idea(idea.text) for idea in part.rubric.ideas))
    rubric = random.choice([None, None, bare, part.rubric])
    pool = [each if rubric else each._replace(ideas=()) for one in (first, *later) if one is not held for each in one]
    few = random.sample(pool, min(len(pool), random.choice([4, 8, 16, 24, 40])))
    yield from rows_of(yardstick_of(replace(part, rubric=rubric)).compared_with(few), part, held, "few examples")


def fit(rows: list[Signals], marks: np.ndarray, hidden: int, members: int) -> Network:
    """Several small networks, joined into one that averages their log-odds."""
    from sklearn.neural_network import MLPClassifier

    names = list(rows[0])
    values = np.array([[row[name] for name in names] for row in rows], np.float32)
    mean, scale = values.mean(axis=0), values.std(axis=0) + 0.05
    inner, outer, bias = [], [], 0
    for seed in range(members):
        model = MLPClassifier((hidden,), alpha=0.5, learning_rate_init=0.002, max_iter=14, random_state=seed)
        model.fit((values - mean) / scale, marks)
        model.set_params(warm_start=True, learning_rate_init=0.0003, max_iter=5).fit((values - mean) / scale, marks)
        into = model.coefs_[0] / scale[:, None]
        inner.append(np.vstack([into, model.intercepts_[0] - mean @ into]))
        outer.append(model.coefs_[1] / members)
        bias += model.intercepts_[1] / members
    last = np.vstack([*outer, bias])
    if last.shape[1] == 1:  # two classes come as the second one's log-odds
        last = np.hstack([np.zeros_like(last), last])
    return Network(names, [layer.astype(float).round(4).tolist() for layer in (np.hstack(inner), last)])


def fit_without(rows: list[Row], held: np.ndarray) -> Network:
    kept = [row for row, is_held in zip(rows, held, strict=True) if not is_held]
    return fit([row.signals for row in kept], np.array([row.mark for row in kept]), HIDDEN, MEMBERS)


def describe(name: str, probabilities: np.ndarray, marks: np.ndarray, thresholds: Thresholds) -> None:
    guess = probabilities.argmax(axis=1)
    decided = probabilities.max(axis=1) >= np.array(msgspec.structs.astuple(thresholds))[guess]
    passed, right = decided & (guess == RIGHT), marks == RIGHT
    print(
        f"{name}: {len(marks)} answers; suggestion right {(guess == marks).mean():.1%}; decided {decided.mean():.1%}, "
        f"{(guess == marks)[decided].sum()} of {decided.sum()} rightly; of {right.sum()} right, confirmed "
        f"{passed[right].sum()} and failed {(decided & ~passed)[right].sum()}; others passed {passed[~right].sum()}"
    )


def digest() -> str:
    hashed = sha256(msgspec.json.encode(library().glossary(), order="sorted"))
    for entry in written():
        question, path = (
            library().question(entry),
            examples_file(library().banks[entry.bank].folders()[entry.id], entry.id),
        )
        keys = [(part.answer, part.rubric) for part in question.written_parts()]
        hashed.update(
            msgspec.json.encode((keys, question.examples(), path.read_text("utf-8") if path.exists() else ""))
        )
    return hashed.hexdigest()


def probe() -> list[float]:
    """Each signal's mean over a few parts: it moves when the code that measures them does."""
    rows = []
    for entry in [each for each in written() if each.kind != "figura"][::40]:
        part, (first, *_) = parts_of(entry)[0]
        rows += rows_of(yardstick_of(part).compared_with(first[::2]), part, first[1::2], "")
    return np.mean([[*row.signals.values()] for row in rows], axis=0).round(5).tolist()


def is_stale() -> bool:
    fitted, now = weights(), probe()
    return fitted.bank != digest() or len(now) != len(fitted.probe) or not np.allclose(now, fitted.probe, atol=2e-3)


def main() -> None:
    with ProcessPoolExecutor(initializer=threadpool_limits, initargs=(1,)) as pool:
        found = list(pool.map(measure, written(), chunksize=12))
        rows, ideas = (reduce(add, each) for each in zip(*found, strict=True))
        questions = sorted({row.question for row in rows})
        folds = np.array([questions.index(row.question) % FOLDS for row in rows])
        *partial_fits, whole = pool.map(fit_without, [rows] * (FOLDS + 1), [folds == fold for fold in range(FOLDS + 1)])
    probabilities = np.zeros((len(rows), 3))
    for fold, network in enumerate(partial_fits):
        probabilities[folds == fold] = network.probabilities(
            [row.signals for row, at in zip(rows, folds, strict=True) if at == fold]
        )
    marks, settings = np.array([row.mark for row in rows]), np.array([row.setting for row in rows])
    built_in, phrases = settings == "built-in", settings == "phrases"
    thresholds = earned(probabilities[built_in], marks[built_in], WRONG_PASSED)
    if dump := __import__("os").environ.get("DUMP"):
        __import__("pickle").dump(([tuple(r) for r in rows], probabilities), open(dump, "wb"))
    proved = probabilities * np.array([row.proved for row in rows])
    phrase_thresholds = earned(proved[phrases], marks[phrases], WRONG_PASSED)
    describe("built-in", probabilities[built_in], marks[built_in], thresholds)
    for setting in ("stranger", "few examples"):
        describe(setting, probabilities[settings == setting], marks[settings == setting], thresholds)
    describe("phrases", proved[phrases], marks[phrases], phrase_thresholds)
    of_ideas = fit([signals for signals, _ in ideas], np.array([held for _, held in ideas]), 8, 1)
    fitted = Weights(digest(), probe(), thresholds, phrase_thresholds, whole, of_ideas)
    WEIGHTS_FILE.write_bytes(msgspec.json.encode(fitted) + b"\n")
    print(thresholds, phrase_thresholds)


if __name__ == "__main__":
    if sys.argv[1:] == ["--check"]:
        sys.exit("The grader's weights are stale: run python tools/fit_grader.py" if is_stale() else 0)
    main()
