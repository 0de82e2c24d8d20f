"""What a calculation declares, once, for `parcial calc`, drills, exams and exports."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from fractions import Fraction
from random import Random
from typing import TYPE_CHECKING, Literal, NamedTuple

from parcial_cli.calculations.framework.arguments import Input, read_arguments
from parcial_cli.calculations.framework.steps import Step
from parcial_cli.errors import UserError

if TYPE_CHECKING:
    from parcial_cli.exercise.exercise import Content

Scalar = int | Fraction
Value = Scalar | Sequence[Scalar] | Sequence[Sequence[Scalar]]


class Slip(NamedTuple):
    """A known mistake and the value it leads to; None where it leads nowhere."""

    name: str  # reads after "3 veces": "no ponderaste los hijos"
    message: str
    value: Value | None
    convention: bool = False  # right under another convention


class Result(NamedTuple):
    """A named result. An int is a count, to be matched exactly; a Fraction is a real number; None is undefined."""

    name: str
    prompt: str
    value: Value | None
    slips: Sequence[Slip] = ()
    follows: str | Sequence[str] | None = None  # the value as an expression over other results, one per item
    kind: Literal["numbers", "point_set", "grouping", "choice"] = "numbers"
    points: Sequence[Sequence[Fraction]] = ()  # those that a point set or a grouping refers to
    options: Sequence[str] = ()  # of a choice, whose value is a position from 1


class Worked(NamedTuple):
    steps: Sequence[Step]
    results: Sequence[Result]  # `--respuesta` grades the first by default

    def result(self, name: str) -> Result:
        return next(result for result in self.results if result.name == name)


class Variant(NamedTuple):
    """One drawn variant. `asks` names the results the student must give, in order."""

    statement: Sequence[Step]
    work: Callable[[], Worked]
    asks: str
    first_step: str
    formula: str = ""  # for the second hint, when it is not the calculation's own


DrawVariant = Callable[[Random], Variant | None]  # None asks for another draw


class Calculation(NamedTuple):
    name: str
    topic: str
    title: str
    example: str  # arguments, as typed in a shell
    idea: str
    formula: str
    inputs: Sequence[Input]
    solve: Callable[..., Worked]  # takes the inputs in order
    generators: Mapping[str, DrawVariant]

    @property
    def variants(self) -> tuple[str, ...]:
        return tuple(self.generators)

    @property
    def command(self) -> str:
        return f"parcial calc {self.name} {self.example}"

    def run(self, arguments: Sequence[str]) -> Worked:
        """Solve for command-line arguments."""
        try:
            values = read_arguments(self.inputs, arguments)
        except UserError as error:
            raise UserError(f"{error} Ejemplo: {self.command}") from None
        try:
            return self.solve(*values)
        except OverflowError:
            raise UserError("La cuenta da números demasiado grandes (más de 1e300).") from None

    def draw(self, seed: int, variant: str | None = None) -> "Content":
        """An exercise with fresh numbers; the same seed gives the same one."""
        from parcial_cli.calculations.framework.variants import content

        return content(self, seed, variant)

    def variant_faults(self, seed: int, variant: str | None = None) -> Iterator[str]:
        """What is wrong, in Spanish, with the way a drawn exercise is graded."""
        from parcial_cli.calculations.framework.self_check import grading_faults

        return grading_faults(self.draw(seed, variant).parts)
