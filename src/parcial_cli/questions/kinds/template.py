"""A calculation written in a bank: variables, conditions, and the answer and mistakes as expressions."""

import operator
import re
from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
from functools import cached_property
from itertools import islice
from random import Random

from msgspec import Struct, field

from parcial_cli.errors import UserError
from parcial_cli.exercise.blocks import Text
from parcial_cli.exercise.exercise import Content
from parcial_cli.exercise.parts import Mistake, Number, NumberPart
from parcial_cli.notation import writing
from parcial_cli.notation.errors import Unreadable, quoted
from parcial_cli.notation.expression import Expression, parse
from parcial_cli.notation.numbers import read_number
from parcial_cli.notation.rounding import as_fraction
from parcial_cli.notation.separators import two_way_number, which_one
from parcial_cli.questions.faults import Fault
from parcial_cli.questions.kinds import placeholders
from parcial_cli.questions.kinds.answer_format import AnswerFormat, asks_percentage, has_percent_sign

MAX_DRAWS = 500
_DRAWS_CHECKED = 200
_USUAL_COLLISIONS = 0.5  # above this share of the draws, the author is told
_APART = Fraction(4, 100)  # beyond what is graded "casi"
_COMPARISONS = {
    **dict.fromkeys(("<=", "≤"), operator.le),
    **dict.fromkeys((">=", "≥"), operator.ge),
    **dict.fromkeys(("!=", "≠"), operator.ne),
    **dict.fromkeys(("==", "="), operator.eq),
    "<": operator.lt,
    ">": operator.gt,
}
Values = dict[str, Fraction]


class Range(Struct, frozen=True, forbid_unknown_fields=True):
    low: float = field(name="desde")
    high: float = field(name="hasta")
    step: float = field(name="paso", default=1.0)


class WrittenMistake(Struct, frozen=True, forbid_unknown_fields=True):
    name: str = field(name="error")
    answer: str = field(name="respuesta")
    explanation: str = field(name="explicacion", default="")
    convention: bool = field(name="convencion", default=False)

    @property
    def message(self) -> str:
        return self.explanation or f"{self.name[:1].upper()}{self.name[1:]}."


class Template:
    def __init__(
        self,
        statement: str,
        variables: Mapping[str, Range | tuple[str, ...]],
        conditions: Sequence[str],
        answer: str,
        mistakes: Sequence[WrittenMistake],
        answer_format: AnswerFormat,
    ) -> None:
        self._variables, self._conditions, self._answer, self._mistakes = variables, conditions, answer, mistakes
        self._statement, self._format = statement, answer_format
        self._parsed: dict[str, Expression] = {}

    def content(self, seed: str, explanation: str, hints: Sequence[str]) -> Content:
        values = next(self._usable_draws(Random(seed)), None)
        if values is None:
            raise UserError(
                f"No encontré números para la pregunta {seed.rpartition(':')[0]}: usá «parcial banco validar»."
            )
        key, decimals = self._result(self._answer, values), self._format.decimals
        sign = " %" if has_percent_sign(self._answer) else ""
        known = {name: writing.decimal(value, 10) for name, value in values.items()}
        known["respuesta"] = (writing.decimal(key) if decimals is None else self._format.shown(key)) + sign

        def filled(text: str) -> str:
            return placeholders.filled(text, known) if values else text

        mistakes = tuple(
            Mistake(each.name, filled(each.message), (_number(self._result(each.answer, values)),), each.convention)
            for each in self._mistakes
        )
        whole = key.denominator == 1 and not sign and self._always_whole
        margin = self._format.margin(key)
        # Where decimals are expected, 3,142 is no count of thousands.
        count = whole and not decimals and (not margin or abs(key) >= 1000)
        part = NumberPart(
            name="resultado",
            prompt=self._format.prompt(key, whole=whole, percent=self._is_percentage),
            answer=self._format.shown(key) + (" %" if self._is_percentage else ""),
            key=_number(key),
            count=count,
            mistakes=mistakes,
            tolerance=float(margin or 0) if margin is not None or (whole and not count) else None,
            decimals=decimals,
            percent=self._is_percentage,
        )
        solution = (Text(f"Resultado: {part.answer}", "result"), *([Text(filled(explanation))] if explanation else []))
        statement = (Text(filled(self._statement)),)
        return Content(statement=statement, parts=(part,), solution=solution, hints=tuple(map(filled, hints)))

    @cached_property
    def _some_keys(self) -> list[Fraction]:
        """The kind of value settles how an answer is read, so it must not change from one draw to the next."""
        rng = Random(0)
        draws = (self._draw(rng) for _ in range(MAX_DRAWS if self._variables else 1))
        return [self._value(self._answer, values) for values in islice(filter(self._allowed, draws), 20)]

    @property
    def _always_whole(self) -> bool:
        return all(key.denominator == 1 for key in self._some_keys)

    @cached_property
    def _is_percentage(self) -> bool:
        if has_percent_sign(self._answer):
            return True
        return asks_percentage(self._statement) and any(abs(key) > 1 for key in self._some_keys)

    def _result(self, text: str, values: Values) -> Fraction:
        """The answer or a mistake in the unit asked for: 36.8 for 36,8 %."""
        value = self._value(text, values)
        is_share = has_percent_sign(text) or (has_percent_sign(self._answer) and abs(value) <= 1)
        return 100 * value if is_share and self._is_percentage else value

    def _value(self, text: str, values: Values) -> Fraction:
        if not self._variables:
            return as_fraction(read_number(text).value)
        return as_fraction(self._expression(text).evaluate(values))

    def _expression(self, text: str) -> Expression:
        if text not in self._parsed:
            self._parsed[text] = parse(text, tuple(self._variables))
        return self._parsed[text]

    def _draw(self, rng: Random) -> Values:
        values = {}
        for name, source in self._variables.items():
            if isinstance(source, Range):
                low, high, step = map(as_fraction, (source.low, source.high, source.step))
                values[name] = low + step * rng.randint(0, (high - low) // step)
            else:
                values[name] = as_fraction(read_number(rng.choice(source)).value)
        return values

    def _allowed(self, values: Values) -> bool:
        try:
            for text in (self._answer, *(mistake.answer for mistake in self._mistakes)):
                self._value(text, values)
            return all(
                _COMPARISONS[sign](self._value(left, values), self._value(right, values))
                for left, sign, right in self._comparisons()
            )
        except Unreadable:  # a division by zero, for instance
            return False

    def _comparisons(self) -> Iterator[tuple[str, str, str]]:
        for condition in self._conditions:
            pieces = re.split(f"({'|'.join(_COMPARISONS)})", condition)
            if len(pieces) == 1:
                raise Unreadable(f"{quoted(condition)} no compara nada: usá <, <=, >, >=, = o !=.")
            yield from zip(pieces[::2], pieces[1::2], pieces[2::2], strict=False)

    def _collision(self, values: Values) -> tuple[str, str] | None:
        """Two results that a typed answer could not tell apart."""
        named = [
            ("la respuesta", self._answer),
            *((quoted(mistake.name), mistake.answer) for mistake in self._mistakes),
        ]
        results = [(name, self._result(text, values)) for name, text in named]
        for position, (name, value) in enumerate(results):
            for earlier, other in results[:position]:
                whole = value.denominator == other.denominator == 1
                if abs(value - other) <= (0 if whole else _APART * abs(other)) or self._format.confuses(other, value):
                    return name, earlier
        return None

    def _usable_draws(self, rng: Random) -> Iterator[Values]:
        if not self._variables:
            yield {}
            return
        for _ in range(MAX_DRAWS):
            if self._allowed(values := self._draw(rng)) and not self._collision(values):
                yield values

    def load_faults(self) -> Iterator[Fault]:
        faults = [fault for name, source in self._variables.items() for fault in _variable_faults(name, source)]
        yield from faults
        yield from self._format.faults()
        if self._conditions and not self._variables:
            yield Fault("«condicion» necesita «variables». Agregalas o borrala.", "condicion")
        if faults:
            return
        texts = [("respuesta", self._answer), *(("errores", mistake.answer) for mistake in self._mistakes)]
        try:
            texts += [("condicion", side) for left, _, right in self._comparisons() for side in (left, right)]
        except Unreadable as error:
            yield Fault(str(error), "condicion")
        for key, text in texts:
            try:
                self._expression(text) if self._variables else read_number(text)
                _refuse_two_readings(text)
            except Unreadable as error:
                yield Fault(f"No puedo usar {quoted(text)}. {error}", key)

    def deep_faults(self) -> Iterator[Fault]:
        rng = Random(0)
        allowed = [
            values for _ in range(_DRAWS_CHECKED if self._variables else 1) if self._allowed(values := self._draw(rng))
        ]
        collisions = [(values, pair) for values in allowed if (pair := self._collision(values))]
        if len(allowed) < (_DRAWS_CHECKED // 20 if self._variables else 1):
            yield Fault("Casi ningún sorteo cumple la condición y se puede calcular. Revisá los rangos.", "variables")
        elif len(collisions) > _USUAL_COLLISIONS * len(allowed):
            values, (name, other) = collisions[0]
            example = ", ".join(f"{variable} = {writing.decimal(value)}" for variable, value in values.items())
            yield Fault(
                f"El error {name} da casi lo mismo que {other}{f' (por ejemplo con {example})' if example else ''}, "
                "y así no se puede diagnosticar. Cambiá los números o quitá ese error.",
                "errores",
            )
        found = list(placeholders.names_in(self._statement)) if self._variables else []
        shown = {name for name, _ in found}
        for name in sorted({name for name, is_latex in found if not is_latex} - self._variables.keys()):
            yield Fault(
                f"El enunciado usa {{{name}}}, que no está en «variables». Agregala o corregí el nombre.", "enunciado"
            )
        for name in sorted(self._expression(self._answer).symbols - shown) if self._variables else ():
            yield Fault(
                f"La respuesta depende de «{name}» y el enunciado no la muestra. Agregá {{{name}}}.", "enunciado"
            )


def _number(value: Fraction) -> Number:
    return int(value) if value.denominator == 1 else float(value)


def _refuse_two_readings(text: str) -> None:
    if number := two_way_number(text):
        raise Unreadable(which_one(number))


def _variable_faults(name: str, source: Range | tuple[str, ...]) -> Iterator[Fault]:
    if not re.fullmatch(r"[^\W\d_]\w{0,30}", name) or name == "respuesta":
        yield Fault(f"{quoted(name)} no sirve de nombre de variable: usá una letra o una palabra corta.", "variables")
    elif isinstance(source, Range):
        if as_fraction(source.step) <= 0 or source.low > source.high:
            yield Fault(f"En «{name}», «desde» no puede superar a «hasta» y «paso» va positivo.", "variables")
    elif not source:
        yield Fault(f"«{name}» no tiene valores. Poné una lista, o «desde» y «hasta».", "variables")
    else:
        for text in source:
            try:
                read_number(text)
                _refuse_two_readings(text)
            except Unreadable as error:
                yield Fault(f"En «{name}» no puedo usar {quoted(text)}. {error}", "variables")
