"""The student's progress, read from the log."""

from parcial_cli.questions.library import Library
from parcial_cli.store.log import Log
from parcial_cli.study.clock import now
from parcial_cli.study.events import LessonTaken
from parcial_cli.study.progress import Progress
from parcial_cli.study.syllabus import Syllabus


def read_progress(library: Library, log: Log) -> Progress:
    syllabus = Syllabus(library.entries, library.concepts, library.blueprint(False), library.has_lesson)
    return Progress(library.entries, log.memories(), now(), log.exam_date(), log.of_type(LessonTaken), syllabus)
