"""A search that quotes a question's explanation has given its answer away."""

from collections.abc import Iterable

from parcial_cli.flows.recording import note_solutions
from parcial_cli.questions.library import Library
from parcial_cli.search.hit import Hit


def note_quoted(library: Library, hits: Iterable[Hit]) -> None:
    """Not the questions that vary: their explanation holds none of the numbers that will be asked."""
    entries = [library.find(hit.id) for hit in hits if hit.kind == "explicacion"]
    note_solutions([library.exercise(entry, 0) for entry in entries if not entry.varies])
