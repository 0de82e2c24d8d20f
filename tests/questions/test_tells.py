"""Ways of choosing an option that know nothing of the subject must do about as well as chance."""

import re
from functools import cache

import pytest

from parcial_cli.exercise.blocks import Text
from parcial_cli.exercise.parts import ChoicePart
from parcial_cli.questions.library import open_library

ABSOLUTE = r"(?i)\b(siempre|nunca|solo|únicamente|tod[oa]s?|ning[uú]n[oa]?|cualquiera?|nada)\b"
SEEDS = {"opciones": 8, "cuenta": 6, "figura": 6}


def words(text):
    return set(re.findall(r"\w{4,}", text.lower()))


def rank(texts, at):
    return sum(len(text) > len(texts[at]) for text in texts)


# Each scores an option; the strategy takes the best, or the worst, and draws lots among equals.
SCORES = {
    "position": lambda texts, at, _: at,
    "central position": lambda texts, at, _: -abs(2 * at - len(texts) + 1),
    "length": lambda texts, at, _: len(texts[at]),
    "second longest": lambda texts, at, _: rank(texts, at) == 1,
    "absolutes": lambda texts, at, _: bool(re.search(ABSOLUTE, texts[at])),
    "gives a reason": lambda texts, at, _: bool(re.search("porque|:", texts[at])),
    "echoes the question": lambda texts, at, asked: len(words(texts[at]) & words(asked)),
    "echoes the others": lambda texts, at, _: sum(
        len(words(texts[at]) & words(text)) for text in {*texts} - {texts[at]}
    ),
}


@cache
def choices(kind):
    library = open_library()
    exercises = (library.exercise(e, seed) for e in library.entries if e.kind == kind for seed in range(SEEDS[kind]))
    return [
        (part, " ".join([part.prompt, *(block.text for block in exercise.statement if isinstance(block, Text))]))
        for exercise in exercises
        for part in exercise.parts
        if isinstance(part, ChoicePart)
    ]


def edge_over_chance(kind, score, best):
    edges = []
    for part, asked in choices(kind):
        texts = [option.text for option in part.options]
        scores = [score(texts, at, asked) for at in range(len(texts))]
        edges.append((scores[part.key] == best(scores)) / scores.count(best(scores)) - 1 / len(texts))
    return sum(edges) / len(edges)


@pytest.mark.parametrize("kind", SEEDS)
def test_no_blind_strategy_is_far_from_chance(kind):
    edges = {(name, best): edge_over_chance(kind, score, best) for name, score in SCORES.items() for best in (max, min)}
    assert {strategy: edge for strategy, edge in edges.items() if abs(edge) > 0.1} == {}
