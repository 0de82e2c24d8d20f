"""What each release stored must open whole in every later one. The fixtures are never regenerated."""

import shutil
from pathlib import Path
from zlib import crc32

import msgspec
import pytest
from samples import stored_lines

from parcial_cli import paths
from parcial_cli.flows.mock_exam.results import exam_marks, exercises_of
from parcial_cli.flows.mock_exam.session import unfinished_exam
from parcial_cli.grading.grader import grade_part
from parcial_cli.questions.library import open_library
from parcial_cli.store.log import open_log
from parcial_cli.study.events import Event, HelpShown, LessonTaken
from parcial_cli.study.summary import RULES

FIXTURES = Path(__file__).parent.parent / "fixtures"


def install(home, fixture):
    home.mkdir()
    shutil.copy(FIXTURES / fixture, paths.database())


def assert_format_1_whole(parcial):
    progress = parcial("progreso", "--json").json
    assert (progress["intentos"], progress["examen"]) == (17, "2027-11-10")
    assert [(exam["nota"], exam["puntos"]) for exam in progress["simulacros"]] == [(90, 100)]
    # Its paper holds every type of part and block.
    assert "Nota: 90/100" in parcial("simulacro", "--ver", 1).out
    with open_log(paths.database()) as log:
        assert [attempt.outcome.credit for attempt in log.attempts(("parcial", "bagging-voto-sesgo"))] == [
            pytest.approx(0.8)
        ]
        assert log.attempts(("parcial", "svm-kernel"))[0].parts[0].by == "estudiante"


def test_a_database_of_format_1_opens_with_its_unfinished_exam(parcial, home):
    install(home, "format-1.sqlite3")
    assert_format_1_whole(parcial)
    resumed = parcial("simulacro").out
    assert "1/6 ⚑" in resumed
    assert "evalúa sobre entrenamiento" in resumed


def test_an_unfinished_exam_of_format_1_is_graded_from_the_examples_that_fit_its_rubrics(parcial, home):
    install(home, "format-1.sqlite3")
    library = open_library()
    with open_log(paths.database(), writable=True) as log:
        exam = unfinished_exam(log, library.reference)
        right = f"F, {library.reference(exam.part((5, 0))).examples.right[0]}"
        # This part's rubric has been rewritten since.
        assert not library.reference(exam.part((0, 2))).examples
    assert "Simulacro 2" in parcial("simulacro", typed=[":ir 6", right, ":salir"]).out
    with open_log(paths.database()) as log:
        (graded,) = log.attempts(("parcial", "svm-millones-de-filas"))[-1].parts
        assert (graded.typed, graded.state, graded.by) == (right, "correcta", "programa")
        assert log.attempts(("parcial", "codigo-25"))[-1].parts[0].typed == "evalúa sobre entrenamiento"
        exercise = exercises_of(log, exam_marks(log)[1])[5]
    assert grade_part(exercise.parts, [right], library.reference).reason == "igual-a-un-ejemplo"


def test_a_history_file_of_format_1_imports(parcial):
    assert parcial("datos", "importar", FIXTURES / "format-1.jsonl").status == 0
    assert_format_1_whole(parcial)


def test_a_read_only_database_of_format_1_is_reported_on_and_left_as_it_is(parcial, home, monkeypatch):
    install(home, "format-1.sqlite3")
    monkeypatch.setattr("os.access", lambda *_: False)
    assert parcial("progreso", "--json").json["intentos"] == 17
    assert parcial("ver", "svm-kernel").status == 0
    assert paths.database().read_bytes() == (FIXTURES / "format-1.sqlite3").read_bytes()


def test_a_change_to_the_summaries_comes_with_a_new_version_of_their_rules(parcial):
    parcial("datos", "importar", FIXTURES / "format-1.jsonl")
    with open_log(paths.database()) as log:
        memories = sorted(log.memories().items())
    assert (RULES, crc32(msgspec.json.encode(memories))) == (2, 1942734108)


def assert_format_2_whole(parcial):
    progress = parcial("progreso", "--json").json
    assert (progress["intentos"], progress["examen"]) == (15, "2027-11-10")
    assert parcial("suspendidas").out.splitlines()[:-1] == ["svm-kernel"]
    with open_log(paths.database()) as log:
        assert log.daily_minutes() == 90
        lessons = [(lesson.concept, lesson.skipped) for lesson in log.of_type(LessonTaken)]
        assert (len(lessons), lessons[0], lessons[-1]) == (3, ("gini", False), ("entropia", True))
        events = [msgspec.json.decode(line, type=Event) for line in stored_lines(log)]
        assert len(events) == 29
        assert [event.what for event in events if isinstance(event, HelpShown)] == ["explicacion", "solucion"]
        assert log.attempts(("parcial", "arboles-formula-gini"))[0].parts[0].second_try
    assert "Nota: 100/100" in parcial("simulacro", "--ver", 1).out


def test_a_database_of_format_2_opens_and_its_unfinished_exam_is_graded(parcial, home):
    install(home, "format-2.sqlite3")
    assert_format_2_whole(parcial)
    # Its bank is gone; its answers are to several right options and to a number with a margin.
    assert "Nota: 80/100" in parcial("simulacro", typed=[":entregar"]).out


def test_a_history_file_of_format_2_imports(parcial):
    assert parcial("datos", "importar", FIXTURES / "format-2.jsonl").status == 0
    assert_format_2_whole(parcial)
