"""Multiple choice, with the options shuffled by the seed."""

import re
from collections.abc import Iterator
from random import Random
from string import ascii_lowercase
from typing import Annotated

from msgspec import Meta, Struct, field

from parcial_cli.exercise.blocks import Text
from parcial_cli.exercise.exercise import Content
from parcial_cli.exercise.parts import ChoicePart, Option
from parcial_cli.questions.faults import Fault, advice
from parcial_cli.questions.kinds.base import Question, paragraph_if_any
from parcial_cli.questions.kinds.option_order import shuffled_order
from parcial_cli.text import quoted


class DeclaredOption(Struct, frozen=True, forbid_unknown_fields=True):
    text: str = field(name="texto")
    mistake: str | None = field(name="error", default=None)
    explanation: str = field(name="explicacion", default="")


class MultipleChoice(Question, frozen=True, kw_only=True, tag="opciones"):
    statement: str = field(name="enunciado")
    options: Annotated[tuple[str | DeclaredOption, ...], Meta(min_length=2, max_length=26)] = field(name="opciones")
    answer: str | Annotated[tuple[str, ...], Meta(min_length=1)] = field(name="respuesta")
    shuffled: bool = field(name="mezclar", default=True)

    def build(self, seed: int) -> Content:
        options = self._in_order(seed)
        answers = set(map(_comparable, self._answers()))
        keys = tuple(position for position, option in enumerate(options) if _comparable(option.text) in answers)
        has_several = len(keys) > 1
        part = ChoicePart(
            name="opcion",
            prompt="Elegí todas las correctas." if has_several else "Elegí una opción.",
            answer=" ".join(ascii_lowercase[key] for key in keys),
            options=tuple(options),
            key=keys[0],
            several=keys if has_several else (),
        )
        return Content(
            statement=(Text(self.statement),), parts=(part,), solution=self._solution(part), hints=self.hints
        )

    def load_faults(self) -> Iterator[Fault]:
        options: dict[str, Option] = {}
        for option in self._options():
            if not option.text.strip():
                yield Fault("Hay una opción vacía. Escribila o borrala.", "opciones")
            elif options.setdefault(_comparable(option.text), option) is not option:
                yield Fault(f"La opción {quoted(option.text)} está repetida. Dejá una sola.", "opciones")
        for answer in self._answers():
            if (right := options.get(_comparable(answer))) is None:
                mend = advice(answer, [option.text for option in options.values()])
                yield Fault(f"La respuesta {quoted(answer)} no es el texto de ninguna opción. {mend}", "respuesta")
            elif right.mistake:
                yield Fault(f"La opción {quoted(answer)} es la respuesta y lleva «error». Corregí uno.", "respuesta")
        if len(set(map(_comparable, self._answers()))) < len(self._answers()):
            yield Fault("«respuesta» repite una opción. Dejala una sola vez.", "respuesta")

    def _solution(self, part: ChoicePart) -> tuple[Text, ...]:
        right, wrong = [], []
        for position, (letter, option) in enumerate(zip(ascii_lowercase, part.options, strict=False)):
            if position in part.keys:
                right += [Text(f"{letter}) {option.text}", "result"), *paragraph_if_any(option.feedback)]
            elif option.feedback:
                named = f"{letter}) «{option.text.removesuffix('.')}»"
                wrong.append(Text(f"¿Por qué no {named}? {option.feedback}", "note"))
        return (*right, *paragraph_if_any(self.explanation), *wrong)

    def _answers(self) -> tuple[str, ...]:
        return (self.answer,) if isinstance(self.answer, str) else self.answer

    def _in_order(self, seed: int) -> list[Option]:
        """Shuffled, unless that would change what an option means."""
        options = self._options()
        if not self.shuffled:
            return options
        remarks = [self.statement, self.explanation, *self.hints, *(option.feedback for option in options)]
        order = shuffled_order([option.text for option in options], remarks, Random(f"{self.id}:{seed}"))
        return [options[position] for position in order]

    def _options(self) -> list[Option]:
        return [
            Option(option) if isinstance(option, str) else Option(option.text, option.explanation, option.mistake)
            for option in self.options
        ]


def _comparable(text: str) -> str:
    """Without spacing, a closing period or the case of words; lone letters keep theirs, as in σ and Σ or n and N."""
    return re.sub(r"[^\W\d]{2,}", lambda word: word[0].lower(), " ".join(text.split()).removesuffix("."))
