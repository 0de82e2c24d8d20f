import pytest

from parcial_cli.grading.grader import grade_part
from parcial_cli.questions.lessons.checks import naming_faults, screen_faults
from parcial_cli.questions.lessons.files import lesson_folders
from parcial_cli.questions.library import open_library
from parcial_cli.questions.loading.sources import built_in_root
from parcial_cli.ui.lessons.pages import excess_rows


@pytest.fixture(scope="module")
def library():
    return open_library()


@pytest.mark.parametrize("concept", lesson_folders(built_in_root()))
def test_a_lesson_is_sound_and_its_check_grades(library, concept):
    lesson = library.lesson(concept)
    assert lesson.concept == concept
    assert [*naming_faults(lesson, library), *screen_faults(lesson, excess_rows)] == []
    parts = library.exercise(library.find(lesson.check), 0).parts
    typed = [part.answer for part in parts]
    for count in range(1, len(parts) + 1):
        grade = grade_part(parts, typed[:count], library.reference)
        assert (grade.suggested or grade.state) == "correcta"


def test_every_concept_has_a_lesson(library):
    assert library.concepts
    assert [concept for concept in library.concepts if not library.has_lesson(concept)] == []
