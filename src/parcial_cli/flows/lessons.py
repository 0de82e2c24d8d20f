"""Which lessons a student has left, and in what order."""

from collections.abc import Collection, Iterable

from parcial_cli.calculations import catalog
from parcial_cli.exercise.blocks import Block, Text
from parcial_cli.exercise.entry import Entry
from parcial_cli.exercise.sheet import SheetLinks
from parcial_cli.questions.lessons.markup import GAP
from parcial_cli.questions.lessons.order import prerequisites_of, teaching_order
from parcial_cli.questions.lessons.screens import screen_blocks
from parcial_cli.questions.library import Library
from parcial_cli.study.lessons import lessons_worth_taking
from parcial_cli.study.progress import Progress
from parcial_cli.vocabulary import ONLY_WHEN_NAMED


def lessons_of(library: Library, topic: str | None = None) -> list[str]:
    """The concepts that have a lesson, in teaching order."""
    taught = filter(library.has_lesson, teaching_order(library))
    return [concept for concept in taught if topic in (None, library.concepts[concept].topic)]


def sheet_links(library: Library, topic: str) -> SheetLinks:
    calculations = [name for name in catalog.NAMES if catalog.load(name).topic == topic]
    return SheetLinks(tuple(lessons_of(library, topic)), tuple(calculations))


def printed_lessons(library: Library, topic: str) -> list[tuple[str, list[Block]]]:
    """Each one's title and blocks, for paper."""
    printed = []
    for lesson in filter(None, map(library.lesson, lessons_of(library, topic))):
        blocks = [block for screen in lesson.screens for block in screen_blocks(screen) if block != GAP]
        blocks += [Text(f"Para comprobarlo: parcial drill --id {lesson.check}", "note")] if lesson.check else []
        printed.append((library.concepts[lesson.concept].title, blocks))
    return printed


def settled(library: Library, progress: Progress) -> set[str]:
    """The concepts whose lesson was read or skipped, or that the student's answers show to be known."""
    return {*(lesson.concept for lesson in progress.lessons), *filter(progress.knows, library.concepts)}


def unmet_prerequisites(library: Library, concept: str, met: Collection[str]) -> list[str]:
    """In teaching order. What a met concept requires is taken as met too."""
    return [each for each in prerequisites_of([concept], library, met) if each != concept and library.has_lesson(each)]


def brings_challenges(library: Library, concept: str, demo: str) -> bool:
    """A demo's challenges come once: after the last lesson that names it, in the first topic that does."""

    def naming(concepts: Iterable[str]) -> str:
        return next(each for each in concepts if (lesson := library.lesson(each)) and lesson.demo == demo)

    first_topic = library.concepts[naming(lessons_of(library))].topic
    return concept == naming(reversed(lessons_of(library, first_topic)))


def check_of(library: Library, concept: str) -> Entry | None:
    lesson = library.lesson(concept)
    return next((entry for entry in library.entries if lesson and entry.id == lesson.check), None)


def left_at_its_check(library: Library, progress: Progress) -> str | None:
    """The latest lesson, if it was read and its question was never answered."""
    if not progress.lessons or (latest := progress.lessons[-1]).skipped:
        return None
    check = check_of(library, latest.concept)
    if check is None or check in progress.suspended or check in dict(progress.seen):
        return None
    return latest.concept


def next_lesson(library: Library, progress: Progress) -> str | None:
    examined = [each for each in lessons_of(library) if library.concepts[each].topic not in ONLY_WHEN_NAMED]
    return next(iter(lessons_worth_taking(progress, examined)), None)
