from datetime import date, timedelta

import pytest
from hypothesis import given
from hypothesis import strategies as st
from samples import NOON, answer, entries, later, moment, progress

from parcial_cli.exercise.entry import Entry
from parcial_cli.study.summary import Tally, trend

POOL = entries(["svm", "pca"])
ONE = POOL[0]


def svm_mastery(*answers):
    return progress(POOL, answers).topics["svm"].mastery


def test_an_unseen_topic_is_not_weak():
    now = progress(POOL, [answer(ONE, 0)])
    assert now.topics["pca"].mastery is None
    assert [topic.topic for topic in now.weak_topics] == ["svm"]


def test_hints_luck_and_partial_credit_earn_less_than_a_clean_answer():
    clean, wrong = svm_mastery(answer(ONE, 1)), svm_mastery(answer(ONE, 0))
    for lesser in (
        answer(ONE, 1, hints=1),
        answer(ONE, 1, chance=0.25),
        answer(ONE, 0.5),
        answer(ONE, 1, by="estudiante"),
        answer(ONE, 1, second_try=True),
    ):
        assert wrong < svm_mastery(lesser) < clean


def test_recent_answers_weigh_more():
    def history(scores):
        return [answer(POOL[n], score, later(minutes=n)) for n, score in enumerate(scores)]

    assert svm_mastery(*history([0] * 5 + [1] * 5)) > svm_mastery(*history([1] * 5 + [0] * 5)) + 0.05


def test_an_unconfirmed_answer_counts_for_nothing():
    assert svm_mastery(answer(ONE, 0, state="dudosa")) is None


def test_a_retry_after_the_solution_earns_nothing_unless_its_numbers_are_new():
    miss = answer(ONE, 0, session="s")
    assert svm_mastery(miss, answer(ONE, 1, later(minutes=5), session="s", seed=7)) == svm_mastery(miss)
    sums = Entry("b", ONE.id, "svm", "cuenta", varies=True)
    miss = answer(sums, 0, session="s")
    assert svm_mastery(miss, answer(sums, 1, later(minutes=5), session="s", seed=7)) > svm_mastery(miss)


def test_a_moved_question_takes_its_history_and_a_removed_one_leaves_it():
    history = [answer(ONE, 0)]
    assert progress([Entry("b", ONE.id, "pca", "vf")], history).topics["pca"].attempts == 1
    assert progress(POOL[1:], history).topics["svm"].attempts == 1


@given(st.lists(st.tuples(st.integers(0, 9), st.sampled_from([0, 0.5, 1]), st.integers(0, 60)), min_size=1))
def test_with_the_exam_in_three_days_everything_seen_returns_before_it(history):
    exam = NOON.date + timedelta(3)
    now = progress(POOL, [answer(POOL[n], score, later(days=-ago)) for n, score, ago in history], exam=exam)
    assert len(now.due_days) == len(now.seen)
    assert max(now.due_days.values()) < exam.toordinal()


@pytest.mark.parametrize("exam", [None, date(2020, 1, 1)])
def test_with_no_exam_ahead_what_is_well_known_waits_weeks(exam):
    now = progress(POOL, [answer(ONE, 1, later(days=-days)) for days in (20, 15, 0)], exam=exam)
    assert now.days_left is None
    assert now.due_days[ONE] - now.today > 20


@pytest.mark.parametrize(("when", "left"), [("2027-11-09T22:00-03:00", 1), ("2027-11-10T01:00-03:00", 0)])
def test_days_left_follow_the_local_calendar(when, left):
    assert progress(POOL, when=moment(when), exam=date(2027, 11, 10)).days_left == left


def test_an_answer_dated_in_the_future_is_due_rather_than_lost():
    now = progress(POOL, [answer(ONE, 1, later(days=400))])
    assert now.due == [ONE]


def test_the_trend_needs_two_days_of_answers():
    days = [Tally(1, 10, 10, 4, 0), Tally(2, 10, 10, 8, 0)]
    assert trend(days) == (0.4, 0.8)
    assert trend(days[1:]) is None


def test_one_answer_is_too_little_to_put_a_figure_on_a_topic():
    lone = progress(POOL, [answer(ONE, 1, by="estudiante")]).topics["svm"]
    assert (lone.uncertain, lone.weak) == (True, False)
    assert not progress(POOL, [answer(entry, 1) for entry in POOL[:3]]).topics["svm"].uncertain


def test_an_answer_speaks_for_the_other_questions_of_its_concept():
    pool = [Entry("b", f"{idea}{n}", "svm", "vf", concepts=(idea,)) for idea in "abc" for n in range(4)]
    now = progress(pool, [answer(pool[0], 1), answer(pool[4], 0)])
    assert now.concept_mastery("a") > 0.7 > 0.2 > now.concept_mastery("b")
    assert [(concept.concept, concept.weak) for concept in now.concepts] == [("b", True), ("a", False), ("c", False)]
    assert now.concept_mastery("c") is None


def test_what_was_learnt_fades():
    history = [answer(ONE, 0), answer(ONE, 1, later(days=1))]
    fresh, stale = (progress(POOL, history, later(days=days)).topics["svm"].mastery for days in (1, 30))
    assert stale < fresh


def test_the_minutes_of_each_form_follow_the_students_pace():
    slow = progress(POOL, [answer(entry, 1, typed="F", seconds=240) for entry in POOL if entry.kind == "vf"])
    typical = progress(POOL)
    assert slow.forms["vf"].minutes > 3 * typical.forms["vf"].minutes
    assert slow.forms["codigo"].minutes > typical.forms["codigo"].minutes
