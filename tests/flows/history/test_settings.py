import pytest
from msgspec.structs import replace
from samples import answer, later

from parcial_cli import paths
from parcial_cli.exercise.entry import Entry
from parcial_cli.store.log import open_log
from parcial_cli.study.clock import now
from parcial_cli.study.events import DailyMinutesSet, ExamDateSet, Suspended

YEAR = 365 * 24


@pytest.fixture
def machines(parcial, tmp_path, monkeypatch):
    class Machine:
        def __init__(self, name):
            self.home, self.file = tmp_path / name, tmp_path / f"{name}.jsonl"

        def log(self):
            monkeypatch.setenv("PARCIAL_HOME", str(self.home))
            return open_log(paths.database(), writable=True)

        def set(self, days, hours):
            """The exam is in so many days, said when the clock was so many hours from the real present."""
            self.record(hours, ExamDateSet, day=later(days=days).date)

        def record(self, hours, event, **fields):
            with self.log() as log:
                log.append([event(stamp=log.stamp("s", later(now(), minutes=hours * 60)), **fields)])

        def export(self):
            with self.log():
                assert parcial("datos", "exportar", self.file, "--sobrescribir").status == 0
            return self.file

        def take(self, file):
            with self.log():
                return parcial("datos", "importar", file).out

        @property
        def days(self):
            with self.log() as log:
                return (log.exam_date() - later().date).days

    return Machine("a"), Machine("b"), Machine("c")


@pytest.mark.parametrize("on_a", [[YEAR, -5], [YEAR], [-5]], ids=["after running ahead", "while ahead", "right clock"])
@pytest.mark.parametrize("a_first", [True, False])
def test_the_later_change_stands_on_both_machines_and_is_announced(machines, on_a, a_first):
    a, b, _ = machines
    for hours in on_a:
        a.set(10, hours)
    b.set(20, -3)
    first, second = (a, b) if a_first else (b, a)
    assert f"Fecha del parcial: queda {later(days=20).date:%d/%m/%Y}" in first.take(second.export())
    second.take(first.export())
    first.take(second.export())
    assert (a.days, b.days) == (20, 20)
    assert "nada nuevo" in second.take(first.export())


def test_a_change_made_before_an_import_elsewhere_still_counts_as_later(machines):
    a, b, _ = machines
    a.set(10, YEAR)
    b.set(20, -3)
    older = b.export()
    b.set(30, -2)
    a.take(older)
    a.take(b.export())
    assert a.days == 30


def test_a_change_that_knew_of_the_other_stands_though_its_clock_was_behind(machines):
    a, b, _ = machines
    a.set(10, -3)
    b.take(a.export())
    b.set(20, -YEAR)
    a.take(b.export())
    assert a.days == 20


def test_joined_files_give_the_later_change(machines):
    a, b, c = machines
    a.set(10, YEAR)
    a.set(10, -5)
    b.set(20, -3)
    c.file.write_bytes(a.export().read_bytes() + b.export().read_bytes())
    c.take(c.file)
    assert c.days == 20


def exchange(a, b):
    a.take(b.export())
    b.take(a.export())


@pytest.mark.parametrize("on_a", [[YEAR, -5], [YEAR]], ids=["after running ahead", "while ahead"])
def test_the_later_daily_minutes_and_suspension_stand(machines, on_a):
    a, b, _ = machines
    for machine, hours, minutes in [*((a, hours, 10) for hours in on_a), (b, -3, 45)]:
        machine.record(hours, DailyMinutesSet, minutes=minutes)
        machine.record(hours, Suspended, bank="b", id="q", restored=machine is b)
    exchange(a, b)
    for machine in (a, b):
        with machine.log() as log:
            assert (log.daily_minutes(), log.memories()["b", "q"].suspended) == (45, False)


def answered(stamp, score):
    return replace(answer(Entry("b", "q", "svm", "vf"), score), stamp=stamp)


def scores(machine):
    with machine.log() as log:
        return [attempt.outcome.score for attempt in log.attempts(("b", "q"))]


def test_merged_attempts_keep_their_real_order_after_a_clock_ran_ahead(machines):
    a, b, _ = machines
    a.record(YEAR, answered, score=0.1)
    a.record(-9, answered, score=0.2)
    b.record(-8, answered, score=0.3)
    exchange(a, b)
    b.record(-7, answered, score=0.4)
    b.record(-6, answered, score=0.5)
    a.record(-5, answered, score=0.6)
    exchange(a, b)
    assert scores(a) == scores(b) == [0.1, 0.2, 0.3, 0.4, 0.5, 0.6]


def test_attempts_keep_their_order_when_the_clock_goes_back(machines):
    a, _, _ = machines
    for hours, score in [(-200, 0.1), (-9, 0.2), (-YEAR, 0.3), (-1, 0.4), (-3, 0.5)]:
        a.record(hours, answered, score=score)
    assert scores(a) == [0.1, 0.2, 0.3, 0.4, 0.5]
