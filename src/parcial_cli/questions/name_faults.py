"""Concepts, topics, tags and ids that a bank names and does not have, and prerequisites that go in a circle."""

from collections.abc import Iterator, Sequence
from graphlib import CycleError, TopologicalSorter

from parcial_cli.exercise.concept import Concept
from parcial_cli.questions.faults import Fault, LocatedFault, advice
from parcial_cli.questions.loading.assembly import Assembly
from parcial_cli.text import quoted
from parcial_cli.vocabulary import DESIGN, MULTI_STEP, OFFICIAL, TOPIC_TITLES, TRICKY


def concept_faults(bank: Assembly, built_in: Sequence[Concept]) -> Iterator[LocatedFault]:
    """A bank that declares no concept may name any."""
    if not bank.concepts:
        return
    known = {concept.id: concept.prerequisites for concept in (*built_in, *bank.concepts)}

    def unknown(name: str) -> str:
        return f"el concepto {quoted(name)}, que no existe. {advice(name, known, 'Declaralo en «conceptos».')}"

    places = {concept.id: bank.places["conceptos", concept.id] for concept in bank.concepts}
    for concept in bank.concepts:
        for name in set(concept.prerequisites) - known.keys():
            yield places[concept.id].fault(f"{quoted(concept.id)} requiere {unknown(name)}")
    try:
        TopologicalSorter(known).prepare()
    except CycleError as error:
        circle = error.args[1][::-1]
        place = next(places[name] for name in circle if name in places)
        yield place.fault(f"Estos conceptos se requieren en círculo: {' → '.join(circle)}. Sacá un requisito.")
    for filed in bank.questions:
        for name in set(filed.question.concepts) - known.keys():
            yield filed.locate(Fault(f"Nombra {unknown(name)}", "conceptos"))


def blueprint_faults(bank: Assembly) -> Iterator[LocatedFault]:
    """A misspelt topic, tag or id would silently leave its questions out of the exam."""
    entries = bank.entries()
    topics = {*TOPIC_TITLES, *(entry.topic for entry in entries)}
    tags = {OFFICIAL, TRICKY, DESIGN, MULTI_STEP, *(tag for entry in entries for tag in entry.tags)}
    for key, blueprint in bank.blueprints.items():
        asked_tags = {section.tag for section in blueprint.sections if section.tag}
        asked_topics = {*blueprint.topics, *blueprint.weights}.union(*(each.weights for each in blueprint.sections))
        asked_ids = {id for section in blueprint.sections for id in section.questions}
        for what, asked, known in (
            ("el tema", asked_topics, topics),
            ("la etiqueta", asked_tags, tags),
            ("el id", asked_ids, {entry.id for entry in entries}),
        ):
            for name in asked - known:
                message = f"Ninguna pregunta tiene {what} {quoted(name)}. {advice(name, sorted(known))}"
                yield bank.places[key, ""].fault(message)
