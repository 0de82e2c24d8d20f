"""A hand calculation: one of the built-in ones, or one written in the bank, with fixed or random numbers."""

from collections.abc import Iterator
from typing import Annotated

from msgspec import Meta, field
from msgspec.structs import replace

from parcial_cli.calculations import catalog
from parcial_cli.errors import UserError
from parcial_cli.exercise.exercise import Content
from parcial_cli.questions.faults import Fault
from parcial_cli.questions.kinds.answer_format import MAX_DECIMALS, AnswerFormat
from parcial_cli.questions.kinds.base import Question, paragraph_if_any
from parcial_cli.questions.kinds.mistake import DeclaredMistake
from parcial_cli.questions.kinds.template import Range, Template
from parcial_cli.questions.kinds.template_faults import drawing_faults, reading_faults, statement_faults
from parcial_cli.vocabulary import resolve


class CalculationQuestion(Question, frozen=True, kw_only=True, tag="cuenta"):
    solver: str | None = field(name="cuenta", default=None)
    variant: str | None = field(name="variante", default=None)
    statement: str = field(name="enunciado", default="")
    answer: str = field(name="respuesta", default="")
    variables: dict[str, Range | tuple[str, ...]] = field(default_factory=dict)
    conditions: tuple[str, ...] = field(name="condicion", default=())
    mistakes: tuple[DeclaredMistake, ...] = field(name="errores", default=())
    tolerance: str | None = field(name="tolerancia", default=None)
    decimals: Annotated[int, Meta(ge=0, le=MAX_DECIMALS)] | None = field(name="decimales", default=None)

    @property
    def varies(self) -> bool:
        return bool(self.solver or self.variables)

    def build(self, seed: int) -> Content:
        if self.solver is None:
            return self._template().content(self.id, seed, self.explanation, self.hints)
        from parcial_cli.calculations.framework.variants import draw

        drawn = draw(catalog.load(self.solver), seed, self._variant_name())
        solution = (*drawn.solution, *paragraph_if_any(self.explanation))
        return replace(drawn, solution=solution, hints=self.hints or drawn.hints)

    def load_faults(self) -> Iterator[Fault]:
        if self.solver is not None:
            yield from self._solver_faults()
        elif not self.statement or not self.answer:
            yield Fault("Una cuenta lleva «enunciado» y «respuesta», o bien «cuenta» con una de «parcial calc».")
        elif self.variant:
            yield Fault("«variante» solo acompaña a «cuenta». Borrala.", "variante")
        else:
            yield from reading_faults(self._template())

    def deep_faults(self) -> Iterator[Fault]:
        if self.solver is None:  # a solver is the program's, and its tests draw hundreds of seeds
            template = self._template()
            yield from drawing_faults(template)
            yield from statement_faults(template)

    def _solver_faults(self) -> Iterator[Fault]:
        if self.statement or self.answer or self.variables or self.conditions or self.mistakes:
            yield Fault("Con «cuenta», el enunciado y la respuesta los pone el programa. Borralos, o borrá «cuenta».")
        if self.tolerance is not None or self.decimals is not None:
            yield Fault("«tolerancia» y «decimales» son para una cuenta con «respuesta». Borralos, o borrá «cuenta».")
        for key, name in (("cuenta", self._solver_name), ("variante", self._variant_name)):
            try:
                name()
            except UserError as error:
                yield Fault(str(error), key)
                return

    def _solver_name(self) -> str:
        return resolve(self.solver or "", catalog.NAMES, "la cuenta", catalog.ALIASES)

    def _variant_name(self) -> str | None:
        return self.variant and resolve(self.variant, catalog.load(self._solver_name()).generators, "la variante")

    def _template(self) -> Template:
        answer_format = AnswerFormat(self.tolerance, self.decimals)
        return Template(self.statement, self.variables, self.conditions, self.answer, self.mistakes, answer_format)
