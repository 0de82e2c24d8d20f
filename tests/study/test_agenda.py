from datetime import timedelta

from samples import NOON, answer, entries, later, progress, stamp

from parcial_cli.exercise.concept import Concept
from parcial_cli.exercise.entry import Entry
from parcial_cli.study.agenda import MockExamFacts, days_ahead, steps_for_today
from parcial_cli.study.events import LessonTaken
from parcial_cli.study.lessons import lessons_due, lessons_worth_taking

POOL = entries(["svm", "pca", "cnn"])
IDEAS = [Entry("b", f"{idea}{n}", "svm", "vf", concepts=(idea,)) for idea in "abcdef" for n in range(3)]
TAUGHT = {
    "declared": {idea: Concept(idea, idea.upper(), "svm", ("f",) if idea == "e" else ()) for idea in "abcdef"},
    "has_lesson": lambda concept: True,
}


def test_a_concept_that_keeps_being_missed_leads_to_its_lesson_until_that_is_read():
    history = [answer(entry, entry.concepts != ("a",)) for entry in IDEAS if entry.id[1] != "2"]
    assert lessons_due(progress(IDEAS, history, **TAUGHT)) == ["a"]
    read = [LessonTaken(stamp=stamp(later(minutes=5)), concept="a")]
    assert lessons_due(progress(IDEAS, history, later(days=1), lessons=read, **TAUGHT)) == []


def test_a_newcomer_is_offered_lessons_each_after_what_it_requires():
    now = progress(IDEAS, [answer(entry, 0) for entry in IDEAS[:12:3]], **TAUGHT)
    assert lessons_worth_taking(now, ["e", "f"]) == ["f", "e"]
    steps = steps_for_today(now, 30, MockExamFacts(120, None))
    assert [step.arguments for step in steps[:2]] == ["aprender f", "aprender e"]


def test_the_day_fits_its_minutes_and_the_last_days_hold_a_mock_and_the_page_of_mistakes():
    def with_days_left(days):
        return progress(
            POOL, [answer(entry, 0, later(days=-1)) for entry in POOL[::5]], exam=NOON.date + timedelta(days)
        )

    mock = MockExamFacts(120, None)
    steps = {days: steps_for_today(with_days_left(days), 60, mock) for days in (9, 2, 1)}
    assert all(55 <= sum(step.minutes for step in day) <= 60 for day in steps.values())
    assert [steps[2][0].arguments, steps[1][-1].arguments] == ["simulacro --corto", "repaso --errores"]
    ahead = days_ahead(with_days_left(9), 60, mock)
    assert [((s.first - NOON.date).days, (s.last - NOON.date).days) for s in ahead] == [(1, 6), (7, 7), (8, 8), (9, 9)]
    assert "simulacro" in ahead[1].what


def test_the_official_practice_waits_until_the_student_is_no_newcomer():
    official = Entry("b", "oficial", "svm", "codigo", ("oficial",))

    def offered(score):
        now = progress([*POOL, official], [answer(entry, score) for entry in POOL[::5]])
        return any("--oficial" in step.arguments for step in steps_for_today(now, 60, MockExamFacts(120, None)))

    assert offered(1)
    assert not offered(0)
