"""The order in which concepts are taught."""

from collections.abc import Iterable

from parcial_cli.questions.library import Library


def teaching_order(library: Library) -> list[str]:
    """Topic by topic as they are declared, except that no concept comes before one that it requires."""
    places = {topic: place for place, topic in enumerate(library.topics)}
    declared = sorted(library.concepts.values(), key=lambda concept: places.get(concept.topic, len(places)))
    return prerequisites_of((concept.id for concept in declared), library)


def prerequisites_of(concepts: Iterable[str], library: Library, met: Iterable[str] = ()) -> list[str]:
    """`concepts` and all that they require, each after its own prerequisites. The search stops at those `met`."""
    ordered: list[str] = []
    seen = set(met)
    pending = [(concept, False) for concept in reversed([*concepts])]
    while pending:
        concept, ready = pending.pop()
        if ready:
            ordered.append(concept)
        elif concept not in seen and concept in library.concepts:
            seen.add(concept)
            required = reversed(library.concepts[concept].prerequisites)
            pending += [(concept, True), *((each, False) for each in required)]
    return ordered
