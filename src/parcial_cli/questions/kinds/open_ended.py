"""A question answered in the student's own words, whole or in parts."""

from collections.abc import Iterator, Sequence
from typing import Annotated

from msgspec import Meta, field

from parcial_cli.exercise.blocks import Text
from parcial_cli.exercise.examples import Examples
from parcial_cli.exercise.exercise import Content
from parcial_cli.exercise.parts import TextPart
from parcial_cli.exercise.rubric import Rubric
from parcial_cli.questions.faults import Fault
from parcial_cli.questions.kinds.base import WrittenQuestion

_PROMPT = "Respondé con tus palabras."


class OpenPart(Examples, frozen=True, kw_only=True, forbid_unknown_fields=True):
    name: str = field(name="nombre")
    prompt: str = field(name="consigna")
    answer: str = field(name="respuesta")
    rubric: Rubric | None = field(name="rubrica", default=None)


class OpenEnded(WrittenQuestion, frozen=True, kw_only=True, tag="abierta"):
    statement: str = field(name="enunciado")
    prompt: str = field(name="consigna", default="")
    parts: Annotated[tuple[OpenPart, ...], Meta(max_length=26)] = field(name="partes", default=())

    def build(self, seed: int) -> Content:
        parts = tuple(self.written_parts())
        solution = []
        for part in parts:
            if self.parts:
                solution.append(Text(part.prompt, "note"))
            solution.append(Text(part.answer, "result"))
        if self.explanation and self.explanation != parts[0].answer:
            solution.append(Text(self.explanation))
        return Content(statement=(Text(self.statement),), parts=parts, solution=tuple(solution), hints=self.hints)

    def examples(self) -> dict[str, Examples]:
        return {part.name: part for part in self.parts} or {"respuesta": self.own_examples}

    def load_faults(self) -> Iterator[Fault]:
        if not (self.parts or self.answer or self.explanation):
            yield Fault("No hay con qué comparar lo que se responda. Agregá «respuesta» o «explicacion».")
        if self.parts and (self.prompt or self.answer or self.rubric or self.own_examples):
            message = "Con «partes», consigna, respuesta, rubrica y los ejemplos van dentro de cada parte."
            yield Fault(message, "partes")
        names = [part.name for part in self.parts]
        for name in sorted({name for name in names if names.count(name) > 1}):
            yield Fault(f"Hay más de una parte llamada «{name}». Dale a cada una su nombre.", "partes")

    def written_parts(self) -> Sequence[TextPart]:
        return [self._text_part(part) for part in self._declared_parts()]

    def _declared_parts(self) -> tuple[OpenPart, ...]:
        answer = self.answer or self.explanation
        return self.parts or (OpenPart(name="respuesta", prompt=self.prompt, answer=answer, rubric=self.rubric),)

    def _text_part(self, part: OpenPart) -> TextPart:
        return TextPart(
            name=part.name,
            prompt=part.prompt or _PROMPT,
            answer=part.answer,
            rubric=part.rubric,
            context=f"{self.statement} {part.prompt}".strip(),
            question=self.id,
        )
