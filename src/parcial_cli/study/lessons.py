"""Which lessons are worth taking."""

from collections.abc import Sequence

from parcial_cli.study.progress import Progress


def lessons_worth_taking(progress: Progress, concepts: Sequence[str]) -> list[str]:
    """Of `concepts`, given in teaching order, those neither known nor already taken; the one to take next first."""
    taken = {lesson.concept for lesson in progress.lessons}
    return [concept for concept in concepts if concept not in taken and not progress.knows(concept)]
