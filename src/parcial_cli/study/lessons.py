"""Which lessons are worth taking, and when one is worth more than a question."""

from collections.abc import Sequence

from parcial_cli.study.progress import Progress

LESSON_MINUTES = 3
_STUCK_AFTER = 2  # misses in a row
_UNFAMILIAR_BELOW = 0.3  # the chance of knowing a concept never met, under which a question on it is a riddle


def is_stuck(progress: Progress, concept: str) -> bool:
    """Missed again and again since its lesson, if that was read at all."""
    return progress.student.belief(concept).misses >= _STUCK_AFTER and progress.syllabus.has_lesson(concept)


def lessons_worth_taking(progress: Progress, concepts: Sequence[str]) -> list[str]:
    """Those neither known nor taken: where most points are missing first, each after what it requires."""
    syllabus, student = progress.syllabus, progress.student
    taken = {lesson.concept for lesson in progress.lessons}
    wanted = dict.fromkeys(concept for concept in concepts if concept not in taken and not progress.knows(concept))

    def urgency(concept: str) -> tuple[bool, float]:
        if concept not in syllabus.worth:
            return False, 0.0
        return is_stuck(progress, concept), syllabus.worth[concept] * (1 - student.mastery(concept))

    ordered: list[str] = []

    def add(concept: str) -> None:
        if concept in wanted:
            del wanted[concept]
            for earlier in syllabus.prerequisites(concept):
                add(earlier)
            ordered.append(concept)

    for concept in sorted(wanted, key=urgency, reverse=True):
        add(concept)
    return ordered


def lessons_due(progress: Progress) -> list[str]:
    """Those worth more than a question: of what keeps being missed, and of what is new and likely unknown."""
    syllabus, student = progress.syllabus, progress.student
    today = {lesson.concept for lesson in progress.lessons_today}
    examined = {entry.topic for entry in progress.examined}
    concepts = [c for c, topic in syllabus.topic_of.items() if topic in examined and c not in today]
    stuck = sorted((c for c in concepts if is_stuck(progress, c)), key=lambda c: -syllabus.worth[c])
    unfamiliar = [
        concept
        for concept in concepts
        if not student.belief(concept).stability and student.solid(concept) < _UNFAMILIAR_BELOW
    ]
    return stuck + lessons_worth_taking(progress, list(filter(syllabus.has_lesson, unfamiliar)))
