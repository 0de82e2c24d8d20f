"""What `banco validar` checks of a lesson."""

from collections.abc import Callable, Iterator, Sequence

from parcial_cli.errors import UserError
from parcial_cli.exercise.blocks import Block
from parcial_cli.exercise.lesson import Lesson
from parcial_cli.questions.lessons.order import prerequisites_of, teaching_order
from parcial_cli.questions.lessons.screens import screen_blocks
from parcial_cli.questions.library import Library
from parcial_cli.questions.loading.bank_file import demo_faults
from parcial_cli.text import counted, quoted
from parcial_cli.vocabulary import resolve

ExcessRows = Callable[[Sequence[Block]], int]  # by how much a screen overflows the smallest terminal


def naming_faults(lesson: Lesson, library: Library) -> Iterator[str]:
    try:
        if (meant := resolve(lesson.concept, library.concepts, "el concepto")) != lesson.concept:
            yield f"El concepto se escribe «{meant}»."
        elif lesson.check:
            yield from _closing_question_faults(lesson.concept, lesson.check, library)
    except UserError as error:
        yield str(error)
    yield from demo_faults(lesson.demo)


def screen_faults(lesson: Lesson, excess_rows: ExcessRows) -> Iterator[str]:
    for number, screen in enumerate(lesson.screens, 1):
        try:
            if (excess := excess_rows(screen_blocks(screen))) > 0:
                yield f"La pantalla {number} no entra en 80×24: sacale {counted(excess, 'línea')}."
        except UserError as error:
            yield f"Pantalla {number}: {error}"


def _closing_question_faults(concept: str, check: str, library: Library) -> Iterator[str]:
    """It must test the concept, and none that is taught later."""
    order = teaching_order(library)
    taught = {*order[: order.index(concept) + 1], *prerequisites_of([concept], library)}
    fit = [entry.id for entry in library.entries if concept in entry.concepts and taught.issuperset(entry.concepts)]
    if check in fit:
        return
    mend = f"Sirven: {', '.join(fit)}." if fit else "Ninguna sirve todavía: escribí una."
    entry = next((entry for entry in library.entries if entry.id == check), None)
    if entry is None:
        yield f"No existe la pregunta {quoted(check)}. {mend}"
    elif concept not in entry.concepts:
        yield f"La pregunta «{check}» no tiene a «{concept}» en sus «conceptos». {mend}"
    else:
        later = next(other for other in entry.concepts if other not in taught)
        yield f"La pregunta «{check}» necesita «{later}», que se enseña después. {mend}"
