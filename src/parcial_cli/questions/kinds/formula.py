"""A formula to type, in any equivalent form."""

from collections.abc import Iterator
from typing import Annotated

from msgspec import Meta, Struct, field

from parcial_cli.exercise.blocks import Text
from parcial_cli.exercise.exercise import Content
from parcial_cli.exercise.parts import Domain, FormulaMistake, FormulaPart
from parcial_cli.notation.errors import Unreadable
from parcial_cli.notation.expression import parse
from parcial_cli.questions.faults import Fault
from parcial_cli.questions.kinds.base import Question, paragraph_if_any
from parcial_cli.questions.kinds.mistake import DeclaredMistake, keyed_answers
from parcial_cli.text import quoted

_PROMPT = "Escribí la fórmula, con * / ^ ( ) y, si hacen falta, sqrt, exp, ln, log2, max."


class Symbol(Struct, frozen=True, forbid_unknown_fields=True):
    meaning: str = field(name="es")
    spellings: tuple[str, ...] = field(name="tambien", default=())
    domain: Domain = field(name="valores", default="real")


class Formula(Question, frozen=True, kw_only=True, tag="formula"):
    statement: str = field(name="enunciado")
    symbols: Annotated[dict[str, str | Symbol], Meta(min_length=1, max_length=12)] = field(name="simbolos")
    answer: str = field(name="respuesta")
    mistakes: tuple[DeclaredMistake, ...] = field(name="errores", default=())

    def build(self, seed: int) -> Content:
        legend = [
            Text(f"  {' o '.join((name, *symbol.spellings[:1]))}: {symbol.meaning}")
            for name, symbol in self._symbols().items()
        ]
        solution = (Text(self.answer, "math"), *paragraph_if_any(self.explanation))
        statement = (Text(self.statement), *legend)
        return Content(statement=statement, parts=(self._part(),), solution=solution, hints=self.hints)

    def load_faults(self) -> Iterator[Fault]:
        symbols = self._part().symbols
        for key, text in keyed_answers(self.answer, self.mistakes):
            try:
                parse(text, symbols)
            except Unreadable as error:
                yield Fault(f"No puedo usar {quoted(text)}. {error}", key)

    def deep_faults(self) -> Iterator[Fault]:
        from parcial_cli.grading.grader import grade_part

        part = self._part()
        if grade_part([part], [self.answer]).state != "correcta":
            yield Fault("La respuesta no se puede calcular. Revisá los «valores» de cada símbolo.", "respuesta")
        for mistake in part.mistakes:
            if grade_part([part], [mistake.formula]).mistake != mistake.name:
                message = f"El error {quoted(mistake.name)} equivale a la respuesta o a otro error. Cambialo o quitalo."
                yield Fault(message, "errores")

    def _symbols(self) -> dict[str, Symbol]:
        return {name: Symbol(symbol) if isinstance(symbol, str) else symbol for name, symbol in self.symbols.items()}

    def _part(self) -> FormulaPart:
        symbols = self._symbols()
        return FormulaPart(
            name="formula",
            prompt=_PROMPT,
            answer=self.answer,
            symbols=tuple((name, *symbol.spellings) for name, symbol in symbols.items()),
            domains=tuple(symbol.domain for symbol in symbols.values()),
            mistakes=tuple(FormulaMistake(m.name, m.message, m.answer, m.convention) for m in self.mistakes),
        )
