"""A calculation written in a bank: variables, conditions, and the answer and mistakes as expressions."""

import operator
import re
from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
from functools import cached_property, lru_cache
from itertools import islice
from random import Random

from msgspec import Struct, field

from parcial_cli.errors import UserError
from parcial_cli.exercise.blocks import Text
from parcial_cli.exercise.exercise import Content
from parcial_cli.exercise.parts import Mistake, Number, NumberPart
from parcial_cli.notation import writing
from parcial_cli.notation.errors import Unreadable
from parcial_cli.notation.expression import Expression, parse
from parcial_cli.notation.numbers import read_number
from parcial_cli.notation.rounding import as_fraction
from parcial_cli.questions.kinds import placeholders
from parcial_cli.questions.kinds.answer_format import AnswerFormat, has_percent_sign, mentions_percentage
from parcial_cli.questions.kinds.base import paragraph_if_any
from parcial_cli.questions.kinds.mistake import DeclaredMistake, keyed_answers
from parcial_cli.text import quoted

_MAX_DRAWS, _KEYS_SAMPLED = 500, 20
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


class Template(Struct, frozen=True, dict=True):  # `cached_property` keeps its value in the dict
    statement: str
    variables: Mapping[str, Range | tuple[str, ...]]
    conditions: Sequence[str]
    answer: str
    mistakes: Sequence[DeclaredMistake]
    format: AnswerFormat

    def content(self, question_id: str, seed: int, explanation: str, hints: Sequence[str]) -> Content:
        values = self._usable_draw(Random(f"{question_id}:{seed}")) if self.variables else {}
        if values is None:
            raise UserError(f"No encontré números para la pregunta {question_id}: usá «parcial banco validar».")
        key = self._result(self.answer, values)
        shown_key = writing.decimal(key) if self.format.decimals is None else self.format.shown(key)
        shown = {name: writing.decimal(value, 10) for name, value in values.items()}
        shown["respuesta"] = f"{shown_key} %" if has_percent_sign(self.answer) else shown_key

        def filled(text: str) -> str:
            return placeholders.filled(text, shown) if values else text

        mistakes = tuple(
            Mistake(each.name, filled(each.message), (_number(self._result(each.answer, values)),), each.convention)
            for each in self.mistakes
        )
        part = self._part(key, mistakes)
        return Content(
            statement=(Text(filled(self.statement)),),
            parts=(part,),
            solution=(Text(f"Resultado: {part.answer}", "result"), *paragraph_if_any(filled(explanation))),
            hints=tuple(map(filled, hints)),
        )

    def allowed_draws(self, rng: Random, tries: int) -> Iterator[Values]:
        """Those that meet the conditions and can be worked out. With no variables there is only one to try."""
        draws = (self._draw(rng) for _ in range(tries if self.variables else 1))
        return filter(self._is_allowed, draws)

    def collision(self, values: Values) -> tuple[str, str] | None:
        """The names of two results that a typed answer could not tell apart."""
        named = [("la respuesta", self.answer), *((quoted(each.name), each.answer) for each in self.mistakes)]
        results = [(name, self._result(text, values)) for name, text in named]
        for position, (name, value) in enumerate(results):
            for earlier, other in results[:position]:
                whole = value.denominator == other.denominator == 1
                if abs(value - other) <= (0 if whole else _APART * abs(other)) or self.format.confuses(other, value):
                    return name, earlier
        return None

    def comparisons(self) -> Iterator[tuple[str, str, str]]:
        """The left side, the sign and the right side of each; `a < b < c` has two."""
        for condition in self.conditions:
            pieces = re.split(f"({'|'.join(_COMPARISONS)})", condition)
            if len(pieces) == 1:
                raise Unreadable(f"{quoted(condition)} no compara nada: usá <, <=, >, >=, = o !=.")
            yield from zip(pieces[::2], pieces[1::2], pieces[2::2], strict=False)

    def expression(self, text: str) -> Expression:
        return _parsed(text, tuple(self.variables))

    def _part(self, key: Fraction, mistakes: tuple[Mistake, ...]) -> NumberPart:
        always_whole = key.denominator == 1 and all(other.denominator == 1 for other in self._some_keys)
        whole, margin = always_whole and not has_percent_sign(self.answer), self.format.margin(key)
        # Where decimals are expected, 3,142 is no count of thousands.
        count = whole and not self.format.decimals and (not margin or abs(key) >= 1000)
        if margin is None and whole and not count:
            margin = Fraction(0)
        return NumberPart(
            name="resultado",
            prompt=self.format.prompt(key, whole=whole, percent=self._is_percentage),
            answer=self.format.shown(key) + (" %" if self._is_percentage else ""),
            key=_number(key),
            count=count,
            mistakes=mistakes,
            tolerance=None if margin is None else float(margin),
            decimals=self.format.decimals,
            percent=self._is_percentage,
        )

    @cached_property
    def _some_keys(self) -> list[Fraction]:
        """The kind of value settles how an answer is read, so it must not change from one draw to the next."""
        draws = islice(self.allowed_draws(Random(0), _MAX_DRAWS), _KEYS_SAMPLED)
        return [self._value(self.answer, values) for values in draws]

    @cached_property
    def _is_percentage(self) -> bool:
        if has_percent_sign(self.answer):
            return True
        return mentions_percentage(self.statement) and any(abs(key) > 1 for key in self._some_keys)

    def _result(self, text: str, values: Values) -> Fraction:
        """The answer or a mistake in the unit asked for: 36.8 for 36,8 %."""
        value = self._value(text, values)
        is_share = has_percent_sign(text) or (has_percent_sign(self.answer) and abs(value) <= 1)
        return 100 * value if is_share and self._is_percentage else value

    def _value(self, text: str, values: Values) -> Fraction:
        return as_fraction(self.expression(text).evaluate(values) if self.variables else read_number(text).value)

    def _usable_draw(self, rng: Random) -> Values | None:
        return next((values for values in self.allowed_draws(rng, _MAX_DRAWS) if not self.collision(values)), None)

    def _draw(self, rng: Random) -> Values:
        values = {}
        for name, source in self.variables.items():
            if isinstance(source, Range):
                low, high, step = map(as_fraction, (source.low, source.high, source.step))
                values[name] = low + step * rng.randint(0, (high - low) // step)
            else:
                values[name] = as_fraction(read_number(rng.choice(source)).value)
        return values

    def _is_allowed(self, values: Values) -> bool:
        try:
            for _, text in keyed_answers(self.answer, self.mistakes):
                self._value(text, values)
            return all(
                _COMPARISONS[sign](self._value(left, values), self._value(right, values))
                for left, sign, right in self.comparisons()
            )
        except Unreadable:  # a division by zero, for instance
            return False


_parsed = lru_cache(maxsize=256)(parse)  # the same few expressions are evaluated for hundreds of draws


def _number(value: Fraction) -> Number:
    return int(value) if value.denominator == 1 else float(value)
