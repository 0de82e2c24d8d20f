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
from functools import cache, lru_cache
from hashlib import sha256
from itertools import chain
from math import floor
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
from parcial_cli.grading.written.answer_key import AnswerKey
from parcial_cli.grading.written.calibration import safe_thresholds
from parcial_cli.grading.written.grammar import ARTICLES
from parcial_cli.grading.written.lexicon import lexicon_for
from parcial_cli.grading.written.marks import RIGHT, WRONG, MarkedAnswer, marked_answers
from parcial_cli.grading.written.signals import Measurer
from parcial_cli.grading.written.verdict import read_verdict
from parcial_cli.grading.written.weights import WEIGHTS_FILE, Classifier, Signals, Trees, Weights, weights
from parcial_cli.questions.examples import examples_file, read_examples
from parcial_cli.questions.library import Library, open_library
from parcial_cli.questions.loading.sources import BUILT_IN_NAME, built_in_root

# Half of the built-in bank's wrong answers are written to fool the grader, and those alone must stay near 1 %.
WRONG_PASSED = 0.005
FOLDS = 4
# Where the answers of a row come from, for each of the two classifiers.
RICH = ("built-in", "unrelated", "borrowed", "partial", "retyped")
POOR = ("few examples", "phrases")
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


class Row(NamedTuple):
    question: str
    mark: int
    signals: Signals
    setting: str  # one of RICH or POOR
    proved: tuple[bool, bool, bool]
    is_unfinished: bool


class IdeaRow(NamedTuple):
    signals: Signals
    is_held: bool


@cache
def library() -> Library:
    return open_library(built_in_root())


@cache
def folders() -> dict[str, Path]:
    return library().banks[BUILT_IN_NAME].folders()


@cache
def parts_of(entry: Entry) -> list[tuple[TextPart, list[list[MarkedAnswer]]]]:
    """Each written part with its sets of examples."""
    question = library().question(entry)
    sets, faults = read_examples(question, folders()[entry.id])
    assert not faults, faults[0]
    return [(part, [marked_answers(part, each) for each in sets[part.name]]) for part in question.written_parts()]


@cache
def written_entries() -> list[Entry]:
    return [entry for entry in library().entries if library().question(entry).examples()]


@cache
def model_answers() -> set[str]:
    """Some are among another part's examples, because they come close to answering it."""
    parts = (part for entry in written_entries() for part in library().question(entry).written_parts())
    return {part.answer if part.verdict is None else read_verdict(part.answer)[1] for part in parts}


@lru_cache(maxsize=4)
def key_of(part: TextPart) -> AnswerKey:
    return AnswerKey(part, lexicon_for(library().glossary))


def measurer_of(part: TextPart, examples: list[MarkedAnswer]) -> Measurer:
    return Measurer(key_of(part), library().question(library().find(part.question)).all_hints, examples)


def without(examples: list[MarkedAnswer], held: list[MarkedAnswer]) -> list[MarkedAnswer]:
    return [example for example in examples if example not in held]


def rows_of(measurer: Measurer, part: TextPart, answers: list[MarkedAnswer], setting: str) -> Iterator[Row]:
    for answer in answers:
        found = measurer.measure(answer.text)
        yield Row(part.question, answer.mark, found.signals, setting, found.proved, found.findings.is_unfinished)


def measure(entry: Entry) -> tuple[list[Row], list[IdeaRow]]:
    """The first set has minimal pairs, which mislead when held out; so only the later ones play the student."""
    random, rows, idea_rows = Random(entry.id), [], []
    for part, (first, *later) in parts_of(entry):
        if not later:
            continue
        everything = list(chain(first, *later))
        for held in later:
            kept = without(everything, held)
            measurer = measurer_of(part, kept)
            rows += rows_of(measurer, part, held, "built-in")
        rows += rows_of(measurer, part, unrelated_answers(entry, random, 4), "unrelated")
        rows += rows_of(measurer, part, retyped(part, kept, random), "retyped")
        if borrowed := [each for each in first if each.text in model_answers()]:
            rows += rows_of(measurer_of(part, without(everything, borrowed)), part, borrowed, "borrowed")
        rows += poorer_banks(part, first, later, unrelated_answers(entry, random, 2), random)
        if partial := [each for each in everything if each.ideas]:
            for held in (partial[::2], partial[1::2]):
                measurer = measurer_of(part, without(everything, held))
                idea_rows += idea_rows_of(measurer, held)
            rows += rows_of(measurer, part, [each for each in held if each in first][:2], "partial")
    return rows, idea_rows


def idea_rows_of(measurer: Measurer, answers: list[MarkedAnswer]) -> Iterator[IdeaRow]:
    for answer in answers:
        for number, signals in enumerate(measurer.measure(answer.text).idea_signals, 1):
            yield IdeaRow(signals, number in answer.ideas)


def unrelated_answers(entry: Entry, random: Random, count: int) -> list[MarkedAnswer]:
    """Right answers to questions on other concepts, most of them of the same topic; the first, turned to nonsense."""
    others = [each for each in written_entries() if each.kind != "codigo" and not {*each.concepts} & {*entry.concepts}]
    chosen = random.choices(others, [30 if each.topic == entry.topic else 1 for each in others], k=count)
    sets = (random.choice(parts_of(other))[1][0] for other in chosen)
    texts = [random.choice([each.text for each in one if each.mark == RIGHT]) for one in sets]
    texts[0] = re.sub(r"\w{4,}", lambda word: codecs.encode(word[0], "rot13"), texts[0])
    return [MarkedAnswer(text, WRONG) for text in texts]


def retyped(part: TextPart, examples: list[MarkedAnswer], random: Random) -> list[MarkedAnswer]:
    """The model answer and some examples, as remembered. No blind answer comes this close, save to fool the grader."""
    answers = []
    model = MarkedAnswer(key_of(part).model.text, RIGHT)
    for answer in (model, model, *random.sample(examples, min(2, len(examples)))):
        words = answer.text.split()
        for at in random.sample(range(len(words)), min(len(words), random.randint(1, 4))):
            word = words[at]
            if word.lower() in ARTICLES:
                words[at] = ""
            elif synonyms := library().glossary.synonyms.get(word.lower()):
                words[at] = random.choice(synonyms)
            elif word.isalpha() and len(word) > 6:
                words[at] = word[:3] + word[4] + word[3] + word[5:]
        answers.append(answer._replace(text=random.choice(PADDING).format(" ".join(words))))
    return answers


def poorer_banks(
    part: TextPart,
    first: list[MarkedAnswer],
    later: list[list[MarkedAnswer]],
    unrelated: list[MarkedAnswer],
    random: Random,
) -> Iterator[Row]:
    """The same part as a teacher might bring it: phrases alone, or fewer examples and no phrases."""
    assert part.rubric
    held = random.choice(later)
    wrong = random.sample([each for each in first if each.mark == WRONG], random.randint(0, 3))
    terse = replace(part.rubric, asides=(), ideas=tuple(replace(i, phrases=i.phrases[:2]) for i in part.rubric.ideas))
    measurer = measurer_of(replace(part, rubric=random.choice([terse, part.rubric])), wrong)
    yield from rows_of(measurer, part, [*held, *unrelated], "phrases")
    yield from rows_of(measurer, part, retyped(part, [], random), "few examples")
    bare = Rubric(tuple(Idea(idea.text) for idea in part.rubric.ideas))
    rubric = random.choice([None, None, bare, part.rubric])
    pool = [each if rubric else each._replace(ideas=()) for one in (first, *later) if one is not held for each in one]
    few = random.sample(pool, min(len(pool), random.choice([4, 8, 16, 24, 40, 100])))
    measurer = measurer_of(replace(part, rubric=rubric), few)
    yield from rows_of(measurer, part, [*held, *unrelated, *retyped(part, few, random)], "few examples")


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
    sample = values[:200]
    errors = np.abs(trees.scores(sample) - model.decision_function(sample.astype(float).round(4)))
    assert np.median(errors) < 0.01
    return trees


def fit(names: list[str], values: np.ndarray, marks: np.ndarray, is_rich: bool) -> Classifier:
    fitted = network(names, values, marks, hidden=64, members=2 if is_rich else 1)
    return replace(fitted, trees=boosted(values, marks)) if is_rich else fitted


def cross_fit(pool: ProcessPoolExecutor, rows: list[Row], is_rich: bool) -> tuple[Classifier, np.ndarray]:
    """One fitted on all the rows, and each row's probabilities by one that never saw its question."""
    names, values = [*rows[0].signals], table([row.signals for row in rows])
    marks = np.array([row.mark for row in rows])
    folds = np.array([crc32(row.question.encode()) % FOLDS for row in rows])
    jobs = [pool.submit(fit, names, values[folds != k], marks[folds != k], is_rich) for k in range(FOLDS)]
    whole = pool.submit(fit, names, values, marks, is_rich)
    probabilities = np.zeros((len(rows), 3))
    for fold in range(FOLDS):
        probabilities[folds == fold] = jobs[fold].result().apply(values[folds == fold])
    probabilities[[row.is_unfinished for row in rows], RIGHT] = 0
    return whole.result(), probabilities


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
    """Of all that the weights are fitted on."""
    hashed = sha256(msgspec.json.encode(library().glossary, order="sorted"))
    for entry in written_entries():
        question, path = library().question(entry), examples_file(folders()[entry.id], entry.id)
        keys = [(part.answer, part.rubric) for part in question.written_parts()]
        in_file = path.read_text("utf-8") if path.exists() else ""
        hashed.update(msgspec.json.encode((keys, question.examples(), in_file)))
    return hashed.hexdigest()


def probe() -> list[float]:
    """Each signal's mean over a few parts: it moves when the code that measures them does."""
    rows = []
    for entry in [each for each in written_entries() if each.kind != "figura"][::40]:
        part, (first, *_) = parts_of(entry)[0]
        rows += rows_of(measurer_of(part, first[::2]), part, first[1::2], "")
    return np.mean([[*row.signals.values()] for row in rows], axis=0).round(5).tolist()


def is_stale() -> bool:
    fitted, now = weights(), probe()
    return fitted.bank != digest() or len(now) != len(fitted.probe) or not np.allclose(now, fitted.probe, atol=2e-3)


def main() -> None:
    with ProcessPoolExecutor(initializer=threadpool_limits, initargs=(1,)) as pool:
        found = list(pool.map(measure, written_entries(), chunksize=12))
        rich = [row for rows, _ in found for row in rows if row.setting in RICH]
        poor = [row for rows, _ in found for row in rows if row.setting in POOR]
        rich_classifier, rich_probabilities = cross_fit(pool, rich, is_rich=True)
        poor_classifier, poor_probabilities = cross_fit(pool, poor, is_rich=False)
    rows, probabilities = [*rich, *poor], np.vstack([rich_probabilities, poor_probabilities])
    marks, settings = np.array([row.mark for row in rows]), np.array([row.setting for row in rows])
    built_in, phrases = settings == "built-in", settings == "phrases"
    thresholds = safe_thresholds(probabilities[built_in], marks[built_in], WRONG_PASSED)
    proved = probabilities * np.array([row.proved for row in rows])
    phrase_thresholds = safe_thresholds(proved[phrases], marks[phrases], least=0)
    for setting in RICH:
        describe(setting, probabilities[settings == setting], marks[settings == setting], thresholds)
    describe("phrases", proved[phrases], marks[phrases], phrase_thresholds)
    signals, held = zip(*(row for _, idea_rows in found for row in idea_rows), strict=True)
    idea_classifier = network([*signals[0]], table(signals), np.array(held), hidden=8, members=1)
    fitted = Weights(
        digest(), probe(), thresholds, phrase_thresholds, rich_classifier, poor_classifier, idea_classifier
    )
    WEIGHTS_FILE.write_bytes(msgspec.json.encode(fitted) + b"\n")
    print(thresholds, phrase_thresholds)


if __name__ == "__main__":
    if sys.argv[1:] == ["--check"]:
        sys.exit("The grader's weights are stale: run python tools/fit_grader.py" if is_stale() else 0)
    main()
