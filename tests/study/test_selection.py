from collections import Counter
from itertools import pairwise
from random import Random

from samples import answer, entries, later, progress

from parcial_cli.exercise.entry import Entry
from parcial_cli.questions.library import open_library
from parcial_cli.study.attempts import clean_outcome
from parcial_cli.study.drill_queue import DrillQueue
from parcial_cli.study.placement import PlacementPicker
from parcial_cli.study.selection import LIGHT_FORMS, AskReason, OfficialPicker

TOPICS = [f"t{n}" for n in range(12)]
POOL = entries(TOPICS)


def drill(now, seed, count=10, miss=lambda ask: False, pool=None, **options):
    session, asks = DrillQueue(pool or now.entries, now, Random(seed), count=count, **options), []
    while ask := session.next():
        session.observe(ask, clean_outcome(0.0 if miss(ask) else 1.0))
        asks.append(ask)
    return asks


def built_in(history=(), when=None, **options):
    library = open_library()
    pool = progress(library.entries).examined
    syllabus = {"declared": library.concepts, "blueprint": library.blueprint(False)}
    return progress(pool, history, when or later(minutes=1), **syllabus, **options)


def share(now, wanted, drills=10):
    asked = [ask.entry for seed in range(drills) for ask in drill(now, seed)]
    return sum(map(wanted, asked)) / len(asked)


def test_a_weak_topic_gets_at_least_twice_its_even_share():
    pool = progress(open_library().entries).examined
    topics = {entry.topic for entry in pool}
    for weak in ("boosting", "embeddings"):
        history = [answer(e, e.topic != weak) for t in topics for e in [e for e in pool if e.topic == t][:10]]
        now = built_in(history)
        assert share(now, lambda entry, weak=weak: entry.topic == weak, 5) >= 2 / len(topics)


def test_a_mixed_drill_interleaves_topics_and_kinds():
    pairs = [pair for seed in range(10) for pair in pairwise(ask.entry for ask in drill(progress(POOL), seed))]
    assert sum(a.topic == b.topic for a, b in pairs) < 0.04 * len(pairs)
    assert sum(a.kind == b.kind for a, b in pairs) < 0.15 * len(pairs)


def test_a_few_missed_questions_are_not_drowned_by_unseen_ones():
    due = POOL[::20]
    now = progress(POOL, [answer(entry, 0, later(days=-2)) for entry in due])
    assert share(now, due.__contains__) >= 2 * len(due) / len(POOL)


def test_tricky_questions_are_favoured_until_right_on_two_days():
    tricky = [Entry("b", f"{topic}-dificil", topic, "vf", ("dificil",)) for topic in TOPICS]
    twice = [answer(entry, 1, later(days=days)) for entry in tricky for days in (-2, -1)]
    even = len(tricky) / len(POOL + tricky)
    assert share(progress(POOL + tricky), tricky.__contains__) > 3 * even
    assert share(progress(POOL + tricky, twice), tricky.__contains__) < even


def test_with_nothing_due_practice_goes_on_weakest_first():
    pool = entries(["flojo", "firme"], 10)
    now = progress(pool, [answer(entry, 1, hints=3 * (entry.topic == "flojo")) for entry in pool])
    firsts = Counter(drill(now, seed)[0].entry.topic for seed in range(40))
    assert firsts["flojo"] > 2 * firsts["firme"]


def test_a_miss_comes_back_later_in_the_same_session():
    first = drill(progress(POOL), 1)[0].entry
    asks = drill(progress(POOL), 1, miss=lambda ask: ask.entry == first)
    assert [(n, ask.entry) for n, ask in enumerate(asks) if ask.again] == [(4, first)]
    assert len(asks) == 10


def test_a_short_pool_ends_early_without_repeats():
    assert len(drill(progress(POOL[:3]), 0)) == 3
    assert len(drill(progress(POOL[:1]), 0, miss=lambda ask: True)) == 1


def test_the_diagnostic_covers_every_topic_and_the_exams_long_forms_in_about_twenty_minutes():
    now = built_in()
    for seed in range(3):
        asked = [ask.entry for ask in drill(now, seed, 15, picker=PlacementPicker, retries=False)]
        assert {entry.topic for entry in asked} == {entry.topic for entry in now.entries}
        assert {"codigo", "figura", "cuenta"} <= {entry.kind for entry in asked}
        assert sum(map(now.minutes_for, asked)) <= 25


def test_a_missed_concept_returns_as_another_question():
    pool = [Entry("b", f"{t}-{n}", t, "vf", concepts=(t,)) for t in TOPICS for n in range(3)]
    first = drill(progress(pool), 1)[0].entry
    retry = drill(progress(pool), 1, miss=lambda ask: ask.entry == first)[4]
    assert (retry.reason, retry.entry.concepts) == (AskReason.SAME_IDEA, first.concepts)
    assert retry.entry != first


def test_a_drill_opens_light_and_goes_on_to_every_form_that_the_exam_sets():
    asks = drill(built_in(), 0, 100)
    assert asks[0].entry.kind in LIGHT_FORMS
    assert {"codigo", "figura", "cuenta", "vf"} <= {ask.entry.kind for ask in asks[:40]}
    assert any("diseno" in ask.entry.tags for ask in asks)


def test_a_branch_foresees_the_next_question_and_changes_nothing():
    queue = DrillQueue(POOL, progress(POOL), Random(0), count=10)
    ask, wrong, right = queue.next(), queue.branch(), queue.branch()
    for each, score in ((wrong, 0), (right, 1), (queue, 1)):
        each.observe(ask, clean_outcome(score))
    wrong.next()
    assert [right.next() for _ in range(5)] == [queue.next() for _ in range(5)]


def test_retries_are_spread_over_a_long_drill():
    again = [ask.again for ask in drill(progress(POOL), 1, 30, miss=lambda ask: True)]
    assert [sum(again[start : start + 10]) for start in (0, 10, 20)] == [2, 2, 2]
    assert not any(first and second for first, second in pairwise(again))


def test_an_official_drill_starts_with_the_practice_exams_untried_exercises():
    official = [Entry("b", f"oficial-{n}", "t0", "codigo", ("oficial",)) for n in range(3)]
    asks = drill(progress(POOL + official, [answer(official[0], 0)]), 0, picker=OfficialPicker)
    assert {ask.entry for ask in asks[:2]} == set(official[1:])
