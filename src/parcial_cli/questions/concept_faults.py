"""The faults of a bank's concepts: prerequisites that are unknown or go in a circle, and misspelt tags."""

from collections.abc import Iterator, Sequence
from graphlib import CycleError, TopologicalSorter

from parcial_cli.exercise.concept import Concept
from parcial_cli.questions.faults import LocatedFault, advice, quoted
from parcial_cli.questions.kinds.base import Fault
from parcial_cli.questions.loading.assembly import Assembly


def concept_faults(bank: Assembly, built_in: Sequence[Concept]) -> Iterator[LocatedFault]:
    """A bank that declares no concept may name any."""
    if not bank.concepts:
        return
    known = {concept.id: concept.prerequisites for concept in (*built_in, *bank.concepts)}
    places = {concept.id: bank.places[f"El concepto {quoted(concept.id)}"] for concept in bank.concepts}

    def unknown(name: str) -> str:
        nearest = advice(name, known)
        return (
            f"el concepto {quoted(name)}, que no existe. {nearest if '¿' in nearest else 'Declaralo en «conceptos».'}"
        )

    for concept in bank.concepts:
        for name in set(concept.prerequisites) - known.keys():
            yield LocatedFault(*places[concept.id], f"{quoted(concept.id)} requiere {unknown(name)}")
    try:
        TopologicalSorter(known).prepare()
    except CycleError as error:
        circle = error.args[1][::-1]
        place = next(places[name] for name in circle if name in places)
        yield LocatedFault(*place, f"Estos conceptos se requieren en círculo: {' → '.join(circle)}. Sacá un requisito.")
    for file, placed in bank.questions:
        for name in set(placed.question.concepts if placed.question else ()) - known.keys():
            yield LocatedFault(file, *placed.locate(Fault(f"Nombra {unknown(name)}", "conceptos")))
