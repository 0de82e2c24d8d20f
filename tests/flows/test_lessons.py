from samples import answer, later, progress, stamp

from parcial_cli.flows.lessons import check_of, left_at_its_check
from parcial_cli.questions.library import open_library
from parcial_cli.study.events import LessonTaken


def test_the_latest_lesson_is_taken_up_again_until_its_check_is_answered():
    library = open_library()
    read = LessonTaken(stamp=stamp(), concept="gini")
    skipped = LessonTaken(stamp=stamp(later(minutes=1)), concept="entropia", skipped=True)

    def left(lessons, answers=()):
        return left_at_its_check(library, progress(library.entries, answers, lessons=lessons))

    assert left([read]) == "gini"
    assert left([]) is None
    assert left([read, skipped]) is None
    assert left([read], [answer(check_of(library, "gini"), 0)]) is None
