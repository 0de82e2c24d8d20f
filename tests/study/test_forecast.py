from samples import NOON, answer, entries, later, progress

from parcial_cli.study.forecast import Forecaster, MockResult

POOL = entries(["svm", "pca", "cnn"])


def forecast(history, mocks=()):
    return Forecaster(progress(POOL, history), mocks).forecast()


def test_the_forecast_waits_for_evidence_then_follows_it_and_narrows():
    assert forecast([answer(entry, 1) for entry in POOL[::15]]) is None
    bad, good = (forecast([answer(entry, score) for entry in POOL[::5]]) for score in (0, 1))
    assert 0 <= bad.low < bad.expected < 25 < 70 < good.expected < good.high <= 100
    few, many = (forecast([answer(e, n % 2) for n, e in enumerate(POOL[::step])]) for step in (5, 1))
    assert many.high - many.low < few.high - few.low


def test_the_forecast_leans_towards_a_mock_exam_and_names_where_points_are():
    history = [answer(entry, entry.topic != "pca") for entry in POOL[::5]]
    plain = forecast(history)
    assert 20 < forecast(history, [MockResult(20, NOON.study_day)]).expected < plain.expected - 3
    assert plain.to_gain[0][0] == "pca"


def test_more_minutes_promise_a_higher_mark():
    forecaster = Forecaster(progress(POOL, [answer(entry, 0) for entry in POOL[::5]], exam=later(days=5).date))
    marks = [forecaster.by_exam_day(forecaster.forecast(), minutes) for minutes in (0, 60, 600)]
    assert marks[0] < marks[1] < marks[2] < 100
