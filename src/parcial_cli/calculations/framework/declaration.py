"""What a calculation declares, once, for `parcial calc`, drills, exams and exports."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from fractions import Fraction
from random import Random
from typing import Any, Literal, NamedTuple

from parcial_cli.calculations.framework.arguments import Input, read_arguments, require
from parcial_cli.calculations.framework.interpretation import Interpret
from parcial_cli.calculations.framework.steps import Step
from parcial_cli.errors import UserError

Scalar = int | Fraction
Value = Scalar | Sequence[Scalar] | Sequence[Sequence[Scalar]]
ResultKind = Literal["numbers", "point_set", "grouping", "choice"]


class Wrong(NamedTuple):
    """The wrong value that a known mistake leads to; None where it leads nowhere."""

    name: str  # reads after "3 veces": "no ponderaste los hijos"
    message: str
    value: Value | None = None
    convention: bool = False  # right under another convention

    def giving(self, value: Value | None) -> "Wrong":
        """The same mistake, in a result where it leads to `value`."""
        return self._replace(value=value)


def carried(mistakes: Iterable[Wrong], next_step: Callable[[Any], Value]) -> list[Wrong]:
    """One result's mistakes, as they show in another that `next_step` computes from it."""
    return [each.giving(next_step(each.value)) for each in mistakes if each.value is not None]


class Result(NamedTuple):
    """A named result. An int is a count, to be matched exactly; a Fraction is a real number; None is undefined."""

    name: str
    prompt: str
    value: Value | None
    mistakes: Sequence[Wrong] = ()
    follows: str | Sequence[str] = ()  # the value as an expression over other results, one per item
    kind: ResultKind = "numbers"
    points: Sequence[Sequence[Fraction]] = ()  # those that a point set or a grouping refers to
    options: Sequence[str] = ()  # of a choice, whose value is a position from 1


# What a solver yields: its steps as they are read, and its results, each followed by any more of its mistakes.
Working = Iterator[Step | Result | Wrong]


class Worked(NamedTuple):
    steps: Sequence[Step]
    results: Sequence[Result]  # `--respuesta` grades the first by default

    @classmethod
    def of(cls, working: Working) -> "Worked":
        steps: list[Step] = []
        results: list[Result] = []
        for item in working:
            if isinstance(item, Wrong):
                results[-1] = results[-1]._replace(mistakes=[*results[-1].mistakes, item])
            elif isinstance(item, Result):
                results.append(item)
            else:
                steps.append(item)
        return cls(steps, results)

    def result(self, name: str) -> Result:
        return next(result for result in self.results if result.name == name)


class Variant:
    """One draw of a calculation's numbers."""

    def __init__(
        self,
        *statement: Step,
        work: Callable[[], Working],  # called only for a draw that suits its interpretations
        asks: Sequence[str],  # the names of the results that the student must give, in order
        first_step: str,  # the third hint
        formula: str = "",  # for the second hint, when it is not the calculation's own
        interpret: Sequence[Interpret] = (),  # asked after the results
    ) -> None:
        self.statement, self.work, self.asks, self.interpret = statement, work, asks, interpret
        self.first_step, self.formula = first_step, formula


class Calculation(NamedTuple):
    name: str
    title: str
    topic: str
    solve: Callable[..., Working]  # takes the inputs in order
    example: str  # arguments, as typed in a shell
    idea: str
    formula: str
    inputs: Sequence[Input]
    generators: dict[str, Callable[[Random], Variant]]  # by the variant's name

    @property
    def command(self) -> str:
        return f"parcial calc {self.name} {self.example}"

    def run(self, arguments: Sequence[str]) -> Worked:
        """Solve for command-line arguments. Text with two readings gets the only one that can be solved."""
        try:
            readings, doubt = read_arguments(self.inputs, arguments)
        except UserError as error:
            raise UserError(f"{error} Ejemplo: {self.command}") from None
        solved: list[Worked] = []
        refusals: list[UserError] = []
        for values in readings:
            try:
                solved.append(Worked.of(self.solve(*values)))
            except UserError as error:
                refusals.append(error)
            except OverflowError:
                refusals.append(UserError("La cuenta da números demasiado grandes (más de 1e300)."))
            require(len(solved) < 2, doubt)
        if not solved:
            raise refusals[0]
        return solved[0]
