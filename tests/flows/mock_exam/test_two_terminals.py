import io
import sys

import pytest

from parcial_cli.cli.main import run
from parcial_cli.flows.mock_exam.session import ClosedElsewhere, MockExam, start_exam, unfinished_exam
from parcial_cli.questions.library import open_library


@pytest.fixture
def start(log, bank):
    return lambda **more: start_exam(open_library(bank), log, short=False, minutes=None, seed=1, **more)


@pytest.fixture
def resume(log, bank):
    return lambda: unfinished_exam(log, open_library(bank).reference)


@pytest.fixture
def sit(bank, monkeypatch, capsys):
    """Sit the exam while another terminal does `meanwhile`, between the first prompt and its answer."""

    def sitting(meanwhile, typed):
        class Keyboard(io.StringIO):
            def readline(self, size):
                if not self.tell():
                    meanwhile()
                return super().readline(size)

        monkeypatch.setattr(sys, "stdin", Keyboard("\n".join([*typed, ""])))
        return run(["--banco", str(bank), "simulacro"]), " ".join(" ".join(capsys.readouterr()).split())

    return sitting


@pytest.mark.parametrize("typed", ["F, baja la varianza", ":nose", ":marcar", ":sig", ":salir", ":entregar"])
@pytest.mark.parametrize("closing", ["handed in", "handed in and reviewed", "replaced"])
def test_nothing_is_accepted_once_another_terminal_closes_the_exam(start, sit, log, closing, typed):
    other = start()

    def close():
        if closing == "replaced":
            start(replacing=other)
            return
        other.hand_in()
        if closing.endswith("reviewed"):
            other.close()

    status, shown = sit(close, [typed, "1", "1"])
    assert (status, "desde otra terminal" in shown, "Nota:" in shown) == (2, True, False)
    assert (f"no se guardó: «{typed}»" in shown) != typed.startswith(":")
    assert log.database.run("SELECT * FROM exam_answer") == []


def test_a_discarded_exam_cannot_be_handed_in(start):
    exam = start()
    start(replacing=exam)
    with pytest.raises(ClosedElsewhere):
        exam.hand_in()
    assert not exam.handed_in


def test_an_answer_replaced_unseen_is_quoted(start, sit):
    other = start()
    _, shown = sit(lambda: other.save("F, lo de allá"), ["F, lo de acá"])
    assert "otra terminal: «F, lo de allá»" in shown


def test_an_answer_from_the_other_terminal_is_shown_on_reaching_it(start, sit):
    other = start()
    other.state.place = (1, 0)
    assert "Tu respuesta: 77" in sit(lambda: other.save("77"), [":saltar"])[1]


def test_an_untouched_prompt_and_giving_up_wipe_nothing(start, resume):
    first, second = start(), resume()
    first.save("F, baja la varianza")
    second.save("")
    second.give_up()
    assert resume().answers == {(0, 0): "F, baja la varianza"}


def test_flags_are_shared(start, resume):
    first, second = start(), resume()
    first.toggle_flag()
    second.go((1, 0))
    second.toggle_flag()
    first.save()
    assert resume().state.flagged == {0, 1}


def test_time_is_neither_given_back_nor_spent_twice(start, resume, log):
    time = [0.0]
    first, second, waiting = (
        MockExam(log, e.paper, e.state, None, lambda: time[0]) for e in (start(), resume(), resume())
    )
    second.go((1, 0))
    first.start_clock()
    second.start_clock()
    for time[0] in (50, 100):
        for exam in (first, second, waiting):
            exam.save()
    assert resume().seconds_left == 500


def test_two_exams_started_at_once_are_both_kept(start, resume):
    first, second = start(), start()
    second.save("F, baja la varianza")
    first.hand_in()
    first.close()
    assert resume().answers == {(0, 0): "F, baja la varianza"}
