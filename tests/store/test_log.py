import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from samples import NOON, answer, entries, later, stamp, stored_lines

from parcial_cli.store.log import open_log
from parcial_cli.study.events import Graded, PartResult, Voided

POOL = entries(["svm"], 3)
KEY = ("b", POOL[0].id)


def regrade(event, score, new_stamp):
    result = PartResult(name="respuesta", state="correcta" if score else "incorrecta", score=score, by="estudiante")
    return Graded(stamp=new_stamp, bank=event.bank, id=event.id, attempt=event.stamp.uuid, index=0, result=result)


def test_reading_creates_no_file(path):
    with open_log(path) as log:
        assert log.memories() == {}
    assert not path.exists()


def test_the_latest_grade_wins_even_if_the_clock_went_back(path):
    first = answer(POOL[0], 0)
    with open_log(path, writable=True) as log:
        log.append([first])
        log.append([regrade(first, 0, log.stamp("s", later(days=-1)))])
        log.append([regrade(first, 1, log.stamp("s", later(days=-2)))])
        assert [attempt.outcome.score for attempt in log.attempts(KEY)] == [1]


def test_a_voided_attempt_leaves_the_summaries_but_not_the_log(path):
    first = answer(POOL[0], 0)
    with open_log(path, writable=True) as log:
        log.append([first])
        log.append([Voided(stamp=log.stamp("s", NOON), bank="b", id=first.id, attempt=first.stamp.uuid)])
        memory = log.memories()[KEY]
        assert (memory.attempts, memory.evidence, log.days(), len(stored_lines(log))) == (0, (), [], 2)


@settings(max_examples=15)
@given(
    st.lists(st.tuples(st.integers(0, 2), st.integers(0, 1), st.integers(0, 5), st.booleans()), max_size=8),
    st.randoms(),
)
def test_summaries_do_not_depend_on_arrival_order_or_repeats(tmp_path_factory, history, rng):
    events = []
    for question, score, day, regraded in history:
        events.append(answer(POOL[question], score, later(days=day)))
        events += [regrade(events[-1], 1 - score, stamp(later(days=day + 1)))] * regraded
    with open_log(tmp_path_factory.mktemp("log") / "db", writable=True) as log:
        for event in rng.sample(events, len(events)):
            assert log.append([event]) == 1
        assert log.append(events) == 0
        memories, days = log.memories(), [(day.day, day.attempts, day.credit) for day in log.days()]
        log.rebuild_summaries()
        assert (memories, days) == (log.memories(), [(day.day, day.attempts, day.credit) for day in log.days()])


@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE memory SET body = '[1]'",
        "UPDATE memory SET body = x'ff'",
        "DELETE FROM memory",
        "UPDATE tally SET credit = 'mucho'",
        "UPDATE tally SET day = -5",
        "UPDATE tally SET attempts = 7",
        "DROP TABLE tally",
    ],
)
def test_a_damaged_summary_is_rebuilt_from_the_log(path, damage):
    with open_log(path, writable=True) as log:
        log.append([answer(POOL[0], 1)])
        expected = log.memories(), log.days()
        log.database.run(damage)
        assert (log.memories(), log.days()) == expected


def test_summaries_made_by_other_rules_are_rebuilt_even_where_nothing_can_be_written(path, monkeypatch):
    with open_log(path, writable=True) as log:
        log.append([answer(POOL[0], 1)])
        log.database.run("UPDATE tally SET credit = 0.25")
        log.database.run("UPDATE summary_rules SET version = 0")
    before = path.read_bytes()
    with monkeypatch.context() as patch:
        patch.setattr("os.access", lambda *_: False)
        with open_log(path) as log:
            assert [day.credit for day in log.days()] == [1]
    assert path.read_bytes() == before
    with open_log(path, writable=True) as log:
        log.append([answer(POOL[1], 1)])
        assert [day.credit for day in log.days()] == [2]
