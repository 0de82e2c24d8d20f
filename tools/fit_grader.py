"""Refit the written grader's weights and the built-in bank's thresholds. See docs/grading.md.

python tools/fit_grader.py           write weights.json, and print what cross-validation measured
python tools/fit_grader.py --check   exit 1 if it is stale
"""

import codecs
import re
import sys
import warnings
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import cache, lru_cache, reduce
from hashlib import sha256
from math import floor
from operator import add
from pathlib import Path
from random import Random
from typing import NamedTuple
from zlib import crc32

import msgspec
import numpy as np
from msgspec.structs import replace
from threadpoolctl import threadpool_limits

from parcial_cli.exercise.entry import Entry
from parcial_cli.exercise.examples import Thresholds
from parcial_cli.exercise.parts import TextPart
from parcial_cli.exercise.rubric import Idea, Rubric
from parcial_cli.grading.written.calibration import earned
from parcial_cli.grading.written.grammar import ARTICLES
from parcial_cli.grading.written.lexicon import lexicon_for
from parcial_cli.grading.written.resemblance import RIGHT, WRONG, Signals
from parcial_cli.grading.written.signals import Gauge, Marked, Yardstick, is_unfinished, marked
from parcial_cli.grading.written.verdict import read_verdict
from parcial_cli.grading.written.weights import WEIGHTS_FILE, Classifier, Trees, Weights, weights
from parcial_cli.questions.examples import examples_file, read_examples
from parcial_cli.questions.library import Library, open_library
from parcial_cli.questions.loading.sources import BUILT_IN_NAME, built_in_root

# Half of the built-in bank's wrong answers are written to fool the grader, and those alone must stay near 1 %.
WRONG_PASSED = 0.005
FOLDS = 4
RICH = ("built-in", "stranger", "borrowed", "partial", "retyped")
PADDING = (
    "{}",
    "{}",
    "creo que {}",
    "{} Eso creo.",
    "básicamente {}",
    "bueno, {}",
    "{}, me parece",
    "o sea, {} y listo",
    "{} Eso entendí de la clase.",
    "según el apunte, {}",
    "si no me equivoco {}",
)
STRANGERS = 4  # right answers to other questions, for each part


class Row(NamedTuple):
    question: str
    mark: int
    signals: Signals
    setting: str  # one of RICH, "few examples" or "phrases"
    proved: tuple[bool, bool, bool]


@cache
def library() -> Library:
    return open_library(built_in_root())


@cache
def folders() -> dict[str, Path]:
    return library().banks[BUILT_IN_NAME].folders()


@cache
def parts_of(entry: Entry) -> list[tuple[TextPart, list[list[Marked]]]]:
    """Each written part with its sets of examples."""
    question = library().question(entry)
    sets, faults = read_examples(question, folders()[entry.id])
    assert not faults, faults[0]
    return [(part, [marked(part, each) for each in sets[part.name]]) for part in question.written_parts()]


@cache
def written() -> list[Entry]:
    return [entry for entry in library().entries if library().question(entry).examples()]


@cache
def model_answers() -> set[str]:
    """Some are among another part's examples, because they come close to answering it."""
    parts = (part for entry in written() for part in library().question(entry).written_parts())
    return {part.answer if part.verdict is None else read_verdict(part.answer)[1] for part in parts}


@lru_cache(maxsize=4)
def yardstick_of(part: TextPart) -> Yardstick:
    return Yardstick(
        part, lexicon_for(library().glossary()), library().question(library().find(part.question)).all_hints
    )


def rows_of(gauge: Gauge, part: TextPart, answers: list[Marked], setting: str) -> Iterator[Row]:
    for answer in answers:
        measured = gauge.measure(answer.text)
        yield Row(part.question, answer.mark, measured.signals, setting, measured.proved)


def measure(entry: Entry) -> tuple[list[Row], list[tuple[Signals, bool]]]:
    """The first set has minimal pairs, which mislead when held out; so only the later ones play the student."""
    random, rows, ideas = Random(entry.id), [], []
    for part, (first, *later) in parts_of(entry):
        if not later:
            continue
        yardstick, everything = yardstick_of(part), [each for one in (first, *later) for each in one]
        for held in later:
            kept = [each for each in everything if each not in held]
            gauge = yardstick.compared_with(kept)
            rows += rows_of(gauge, part, held, "built-in")
        rows += rows_of(gauge, part, strangers(entry, random, STRANGERS), "stranger")
        rows += rows_of(gauge, part, retyped(part, kept, random), "retyped")
        if borrowed := [each for each in first if each.text in model_answers()]:
            gauge = yardstick.compared_with([each for each in everything if each not in borrowed])
            rows += rows_of(gauge, part, borrowed, "borrowed")
        rows += poorer_banks(part, first, later, strangers(entry, random, 2), random)
        partial = [each for each in everything if each.ideas]
        for held in (partial[::2], partial[1::2]) if partial else ():
            gauge = yardstick.compared_with([each for each in everything if each not in held])
            for answer in held:
                signals = gauge.measure(answer.text).idea_signals
                ideas += [(each, number in answer.ideas) for number, each in enumerate(signals, 1)]
        if partial:
            rows += rows_of(gauge, part, [each for each in held if each in first][:2], "partial")
    return rows, ideas


def strangers(entry: Entry, random: Random, count: int) -> list[Marked]:
    """Right answers to questions on other concepts, most of them of the same topic; the first, turned to nonsense."""
    others = [each for each in written() if each.kind != "codigo" and not {*each.concepts} & {*entry.concepts}]
    chosen = random.choices(others, [30 if each.topic == entry.topic else 1 for each in others], k=count)
    sets = (random.choice(parts_of(other))[1][0] for other in chosen)
    texts = [random.choice([each.text for each in one if each.mark == RIGHT]) for one in sets]
    texts[0] = re.sub(r"\w{4,}", lambda word: codecs.encode(word[0], "rot13"), texts[0])
    return [Marked(text, WRONG) for text in texts]


def retyped(part: TextPart, examples: list[Marked], random: Random) -> list[Marked]:
    """The model answer and some examples, as remembered. No blind answer comes this close, save to fool the grader."""
    answers = []
    model = Marked(yardstick_of(part).key.model.text, RIGHT)
    for answer in (model, model, *random.sample(examples, min(2, len(examples)))):
        words = answer.text.split()
        for at in random.sample(range(len(words)), min(len(words), random.randint(1, 4))):
            word = words[at]
            if word.lower() in ARTICLES:
                words[at] = ""
            elif synonyms := library().glossary().synonyms.get(word.lower()):
                words[at] = random.choice(synonyms)
            elif word.isalpha() and len(word) > 6:
                words[at] = word[:3] + word[4] + word[3] + word[5:]
        answers.append(answer._replace(text=random.choice(PADDING).format(" ".join(words))))
    return answers


def poorer_banks(
    part: TextPart, first: list[Marked], later: list[list[Marked]], strange: list[Marked], random: Random
) -> Iterator[Row]:
    """The same part as a teacher might bring it: phrases alone, or fewer examples and no phrases."""
    assert part.rubric
    held = random.choice(later)
    wrong = random.sample([each for each in first if each.mark == WRONG], random.randint(0, 3))
    terse = replace(part.rubric, asides=(), ideas=tuple(replace(i, phrases=i.phrases[:2]) for i in part.rubric.ideas))
    phrased = yardstick_of(replace(part, rubric=random.choice([terse, part.rubric])))
    gauge = phrased.compared_with(wrong)
    yield from rows_of(gauge, part, [*held, *strange], "phrases")
    yield from rows_of(gauge, part, retyped(part, [], random), "few examples")
    bare = Rubric(tuple(Idea(idea.text) for idea in part.rubric.ideas))
    rubric = random.choice([None, None, bare, part.rubric])
    pool = [each if rubric else each._replace(ideas=()) for one in (first, *later) if one is not held for each in one]
    few = random.sample(pool, min(len(pool), random.choice([4, 8, 16, 24, 40, 100])))
    yield from rows_of(
        yardstick_of(replace(part, rubric=rubric)).compared_with(few),
        part,
        [*held, *strange, *retyped(part, few, random)],
        "few examples",
    )


def table(rows: list[Signals]) -> np.ndarray:
    return np.array([[*row.values()] for row in rows], np.float32)


def network(names: list[str], values: np.ndarray, marks: np.ndarray, hidden: int, members: int) -> Classifier:
    """Several small networks, joined into one that averages their log-odds."""
    from sklearn.neural_network import MLPClassifier

    warnings.simplefilter("ignore")  # stopping early is the point
    mean, scale = values.mean(axis=0), values.std(axis=0) + 0.05
    inner, outer, bias = [], [], 0
    for seed in range(members):
        model = MLPClassifier((hidden,), alpha=0.15, learning_rate_init=0.001, max_iter=22, random_state=seed)
        model.fit((values - mean) / scale, marks)
        into = model.coefs_[0] / scale[:, None]
        inner.append(np.vstack([into, model.intercepts_[0] - mean @ into]))
        outer.append(model.coefs_[1] / members)
        bias += model.intercepts_[1] / members
    last = np.vstack([*outer, bias])
    if last.shape[1] == 1:  # two classes come as the second one's log-odds
        last = np.hstack([np.zeros_like(last), last])
    return Classifier(names, [layer.astype(float).round(4).tolist() for layer in (np.hstack(inner), last)])


def boosted(values: np.ndarray, marks: np.ndarray) -> Trees:
    from sklearn.ensemble import HistGradientBoostingClassifier

    model = HistGradientBoostingClassifier(
        max_iter=180,
        max_leaf_nodes=16,
        max_features=0.1,
        max_bins=64,
        l2_regularization=3,
        early_stopping=False,
        random_state=0,
    ).fit(values.astype(float).round(4), marks)
    trees = Trees([], [], [], [], [], [])
    for number, tree in enumerate(tree for stage in model._predictors for tree in stage):
        root, base = len(trees.value), model._baseline_prediction[0, number] if number < 3 else 0
        trees.roots.append(root)
        for at, node in enumerate(tree.nodes):
            trees.signal.append(int(node["feature_idx"]))
            # Halfway between two rounded values, so that float noise cannot cross it.
            trees.split.append(round((floor(node["num_threshold"] * 1e4 + 1e-3) + 0.5) / 1e4, 5))
            trees.low.append(root + (at if node["is_leaf"] else int(node["left"])))
            trees.high.append(root + (at if node["is_leaf"] else int(node["right"])))
            trees.value.append(round(float(node["value"] + base), 4) if node["is_leaf"] else 0)
    # The trees were read through scikit-learn's private attributes.
    assert (
        np.median(np.abs(trees.scores(values[:200]) - model.decision_function(values[:200].astype(float).round(4))))
        < 0.01
    )
    return trees


def fit(names: list[str], values: np.ndarray, marks: np.ndarray, is_rich: bool) -> Classifier:
    fitted = network(names, values, marks, 64, 2 if is_rich else 1)
    return replace(fitted, trees=boosted(values, marks)) if is_rich else fitted


def cross_fit(pool: ProcessPoolExecutor, rows: list[Row], is_rich: bool) -> tuple[Classifier, np.ndarray]:
    """One fitted on all the rows, and each row's probabilities by one that never saw its question."""
    names, values, marks = (
        [*rows[0].signals],
        table([row.signals for row in rows]),
        np.array([row.mark for row in rows]),
    )
    folds = np.array([crc32(row.question.encode()) % FOLDS for row in rows])
    jobs = [pool.submit(fit, names, values[folds != k], marks[folds != k], is_rich) for k in range(FOLDS + 1)]
    probabilities = np.zeros((len(rows), 3))
    for fold in range(FOLDS):
        probabilities[folds == fold] = jobs[fold].result().apply(values[folds == fold])
    probabilities[[is_unfinished(row.signals) for row in rows], RIGHT] = 0
    return jobs[FOLDS].result(), probabilities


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
            examples_file(folders()[entry.id], entry.id),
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
        rich = [row for row in rows if row.setting in RICH]
        poor = [row for row in rows if row.setting in ("few examples", "phrases")]
        (of_rich, for_rich), (of_poor, for_poor) = cross_fit(pool, rich, True), cross_fit(pool, poor, False)
    rows, probabilities = [*rich, *poor], np.vstack([for_rich, for_poor])
    marks, settings = np.array([row.mark for row in rows]), np.array([row.setting for row in rows])
    built_in, phrases = settings == "built-in", settings == "phrases"
    thresholds = earned(probabilities[built_in], marks[built_in], WRONG_PASSED)
    proved = probabilities * np.array([row.proved for row in rows])
    phrase_thresholds = earned(proved[phrases], marks[phrases], least=0)
    for setting in RICH:
        describe(setting, probabilities[settings == setting], marks[settings == setting], thresholds)
    describe("phrases", proved[phrases], marks[phrases], phrase_thresholds)
    signals, held = zip(*ideas, strict=True)
    of_ideas = network([*signals[0]], table(signals), np.array(held), 8, 1)
    fitted = Weights(digest(), probe(), thresholds, phrase_thresholds, of_rich, of_poor, of_ideas)
    WEIGHTS_FILE.write_bytes(msgspec.json.encode(fitted) + b"\n")
    print(thresholds, phrase_thresholds)


if __name__ == "__main__":
    if sys.argv[1:] == ["--check"]:
        sys.exit("The grader's weights are stale: run python tools/fit_grader.py" if is_stale() else 0)
    main()
