"""A reader who knows no machine learning must not be able to tell a faulty script from a sound one."""

import re

import pytest
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import roc_auc_score
from sklearn.model_selection import LeaveOneGroupOut, cross_val_predict
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

from parcial_cli.grading.evidence import printed_figures
from parcial_cli.questions.library import open_library

# With this many scripts, a coin's AUC has a standard deviation of about 0.08.
NEAR_CHANCE = 0.17
GLOOMY = re.compile(r"\bno (?:sirve|le sirve|aporta|hay|aprende|se las|se puede|encuentra|influye|vale)|ruido", re.I)


@pytest.fixture(scope="module")
def bank():
    """The topic and the question of each critique."""
    library = open_library()
    return [(entry.topic, library.question(entry)) for entry in library.entries if entry.kind == "codigo"]


@pytest.fixture(scope="module")
def critiques(bank):
    return [critique for _, critique in bank]


def output(critique):
    return critique.recordings[0].before


def script(critique):
    return critique.scripts(0)[0]


def sizes(critique):
    texts = (script(critique), output(critique), critique.context, critique.conclusion)
    return [*map(len, texts), script(critique).count("\n"), script(critique).count("import "), texts[1].count("\n")]


def scores(critique):
    shares = [float(figure) for figure in printed_figures(output(critique)) if re.fullmatch(r"[01]\.\d+", figure)]
    return [max(shares, default=0.5), min(shares, default=0.5), len(printed_figures(output(critique)))]


WORDS = {
    "conclusion": lambda critique: critique.conclusion,
    "setting": lambda critique: critique.context,
    "labels printed": lambda critique: re.sub(r"[\d.]", "", output(critique)),
    "imports": lambda critique: " ".join(re.findall(r"import (.*)", script(critique))),
}
NUMBERS = {"lengths": sizes, "scores printed": scores}


def held_out_auc(bank, view, preparation):
    """Whole topics are held out: a near twin with the other verdict would drag the AUC down and hide a tell."""
    topics, critiques = zip(*bank, strict=True)
    features, faulty = list(map(view, critiques)), [bool(critique.changes) for critique in critiques]
    model = make_pipeline(preparation, LogisticRegression(class_weight="balanced"))
    guesses = cross_val_predict(model, features, faulty, groups=topics, cv=LeaveOneGroupOut(), method="predict_proba")
    return roc_auc_score(faulty, guesses[:, 1])


@pytest.mark.parametrize("view", [*WORDS, *NUMBERS])
def test_a_model_blind_to_the_subject_stays_near_chance(bank, view):
    preparation = TfidfVectorizer() if view in WORDS else StandardScaler()
    assert abs(held_out_auc(bank, (WORDS | NUMBERS)[view], preparation) - 0.5) < NEAR_CHANCE


def test_the_blind_model_finds_a_planted_tell(bank):
    def planted(critique):
        return critique.conclusion + " Qué lástima." * bool(critique.changes)

    assert held_out_auc(bank, planted, TfidfVectorizer()) > 0.5 + NEAR_CHANCE


def test_a_gloomy_conclusion_is_as_often_right_as_any_other(critiques):
    gloomy = [bool(GLOOMY.search(critique.conclusion)) for critique in critiques]
    assert sum(gloomy) >= 15
    assert 0.4 < roc_auc_score([bool(critique.changes) for critique in critiques], gloomy) < 0.6


def test_printing_each_deviation_does_not_mean_unscaled(critiques):
    printing = [critique for critique in critiques if output(critique).count("desvío") >= 2]
    unscaled = [critique for critique in printing if "sin estandarizar" in critique.diagnosis.answer]
    assert len(printing) >= 8
    assert len(unscaled) <= len(printing) / 2
