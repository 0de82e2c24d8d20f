from collections import Counter
from functools import cache
from random import Random

import pytest
from samples import answer, progress

from parcial_cli.exercise.blueprint import Blueprint, Section
from parcial_cli.exercise.entry import Entry
from parcial_cli.questions.library import open_library
from parcial_cli.study.mock_exam import plan_exam
from parcial_cli.vocabulary import BEYOND_NOTES, MULTI_STEP, OFFICIAL

library = cache(open_library)
# Topic «b» has nine times the questions, which must not count.
POOL = [Entry("x", f"{topic}{n}", topic, "vf") for topic, size in (("a", 3), ("b", 27)) for n in range(size)]


def plan(blueprint, entries, seed=0):
    return [entry for entry, _ in plan_exam(blueprint, progress(entries), {}, Random(seed))]


@pytest.mark.parametrize(("whole", "own", "share"), [({}, {}, 0.5), ({"a": 3}, {}, 0.75), ({"a": 3}, {"a": 0.25}, 0.2)])
def test_a_topic_comes_up_in_proportion_to_its_weight(whole, own, share):
    blueprint = Blueprint(10, (Section(1, 10, weights=own),), weights=whole)
    topics = Counter(plan(blueprint, POOL, seed)[0].topic for seed in range(400))
    assert topics["a"] / 400 == pytest.approx(share, abs=0.07)


def test_without_weights_no_topic_repeats_while_another_is_missing():
    assert all(
        {entry.topic for entry in plan(Blueprint(10, (Section(2, 5),)), POOL, s)} == {"a", "b"} for s in range(20)
    )


def test_what_the_notes_do_not_teach_is_asked_only_by_name():
    pool = [Entry("x", "extra", "a", "vf", (BEYOND_NOTES,)), POOL[0]]
    assert plan(Blueprint(10, (Section(2, 5),)), pool) == pool[1:]
    assert plan(Blueprint(10, (Section(2, 5, tag=BEYOND_NOTES),)), pool) == pool[:1]


def test_the_official_exam_follows_the_practice_exams_numbering():
    chosen = plan(library().official_blueprint(), library().entries)
    numbers = [library().question(entry).source.split()[3] for entry in chosen]
    assert numbers == [*"1234567", *"8888"]
    assert set(chosen) == {entry for entry in library().entries if OFFICIAL in entry.tags}


def test_a_calculation_tagged_as_multi_step_has_three_parts_or_more():
    tagged = [entry for entry in library().entries if MULTI_STEP in entry.tags]
    assert min(len(library().exercise(entry, seed).parts) for entry in tagged for seed in range(3)) >= 3


def test_the_default_exam_mirrors_the_practice_exam_and_two_in_a_row_cover_every_examined_topic():
    blueprint = library().blueprint(False)
    for seed in range(20):
        plan = plan_exam(blueprint, progress(library().entries), {}, Random(seed))
        assert Counter(entry.kind for entry, _ in plan) == {
            "codigo": 2,
            "figura": 3,
            "cuenta": 1,
            "abierta": 1,
            "vf": 5,
        }
        assert sum(points for _, points in plan) == 100
        first = Counter(entry.topic for entry, _ in plan)
        second = plan_exam(blueprint, progress(library().entries), first, Random(seed))
        assert {*first, *(entry.topic for entry, _ in second)} == set(blueprint.topics)


def test_an_exam_avoids_what_was_just_seen_and_short_ones_rotate_topics():
    blueprint, seen, topics = library().blueprint(True), [], Counter()
    for seed in range(3):
        now = progress(library().entries, [answer(entry, 1) for entry in seen])
        chosen = [entry for entry, _ in plan_exam(blueprint, now, topics, Random(seed))]
        assert not set(chosen) & set(seen)
        seen += chosen
        topics.update(entry.topic for entry in chosen)
    assert set(topics) == set(blueprint.topics)
