"""The student's standing, read from the log."""

from parcial_cli.questions.library import Library
from parcial_cli.store.log import Log
from parcial_cli.study.clock import Moment
from parcial_cli.study.standing import Standing


def read_standing(library: Library, log: Log, now: Moment) -> Standing:
    return Standing(library.entries, log.memories(), now, log.exam_date())
