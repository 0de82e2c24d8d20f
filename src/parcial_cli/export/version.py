"""One of the versions of a question that an export carries."""

from typing import NamedTuple

from parcial_cli.exercise.exercise import Exercise


class Version(NamedTuple):
    exercise: Exercise
    number: int  # from 1; with the bank and the id, what identifies it from one export to the next

    @property
    def name(self) -> str:
        return self.exercise.id if self.number == 1 else f"{self.exercise.id} (variante {self.number})"
