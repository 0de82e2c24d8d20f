"""A figure to read. Its generator brings the picture and the readings; the bank brings the reason to give."""

from collections.abc import Iterator, Sequence

from msgspec import field

from parcial_cli.errors import UserError
from parcial_cli.exercise.blocks import Text
from parcial_cli.exercise.examples import Examples
from parcial_cli.exercise.exercise import Content
from parcial_cli.exercise.parts import TextPart
from parcial_cli.figure_questions import catalog
from parcial_cli.questions.faults import Fault
from parcial_cli.questions.kinds.base import WrittenQuestion, paragraph_if_any
from parcial_cli.vocabulary import resolve

_PROMPT = "Justificá tu lectura."


class FigureReading(WrittenQuestion, frozen=True, kw_only=True, tag="figura"):
    """With no `answer`, only the readings are asked."""

    generator: str = field(name="figura")
    prompt: str = field(name="consigna", default="")

    @property
    def varies(self) -> bool:
        return True

    def build(self, seed: int) -> Content:
        drawn = catalog.draw(self._generator_name(), seed)
        parts, solution = [*drawn.parts], [*drawn.solution]
        if self.answer:
            parts.append(self._reason(drawn))
            solution.append(Text(self.answer, "result"))
        solution += paragraph_if_any(self.explanation)
        return Content(statement=drawn.statement, parts=tuple(parts), solution=tuple(solution), hints=self.hints)

    def examples(self) -> dict[str, Examples]:
        return {"motivo": self.own_examples} if self.answer else {}

    def load_faults(self) -> Iterator[Fault]:
        try:
            self._generator_name()
        except UserError as error:
            yield Fault(str(error), "figura")
        if not self.answer and (self.prompt or self.rubric or self.own_examples):
            yield Fault("Para pedir una justificación hace falta su respuesta modelo. Agregá «respuesta».")

    def written_parts(self) -> Sequence[TextPart]:
        return [part for part in self.build(0).parts if isinstance(part, TextPart)]

    def _generator_name(self) -> str:
        return resolve(self.generator, catalog.NAMES, "la figura")

    def _reason(self, drawn: Content) -> TextPart:
        prompt = self.prompt or _PROMPT
        statement = " ".join(block.text for block in drawn.statement if isinstance(block, Text))
        return TextPart(
            name="motivo",
            prompt=prompt,
            answer=self.answer,
            # A reading can be guessed, so the reason is worth as much as all of them.
            weight=sum(part.weight for part in drawn.parts),
            rubric=self.rubric,
            context=f"{statement} {prompt}",
            question=self.id,
        )
