"""A statement to call true or false, with the reason or without."""

from collections.abc import Iterator, Sequence

from msgspec import field

from parcial_cli.exercise.blocks import Text
from parcial_cli.exercise.examples import Examples
from parcial_cli.exercise.exercise import Content
from parcial_cli.exercise.parts import ChoicePart, Option, TextPart
from parcial_cli.questions.faults import Fault
from parcial_cli.questions.kinds.base import WrittenQuestion

_VERDICTS = {True: "Verdadero", False: "Falso"}


class TrueFalse(WrittenQuestion, frozen=True, kw_only=True, tag="vf"):
    statement: str = field(name="enunciado")
    verdict: bool = field(name="veredicto")
    prompt: str = field(name="consigna", default="Justificá.")
    needs_reason: bool = field(name="justificar", default=True)

    def build(self, seed: int) -> Content:
        part = self._part()
        solution = [Text(part.answer, "result")]
        if self.explanation and self.explanation not in part.answer:
            solution.append(Text(self.explanation))
        parts = (part if self.needs_reason else self._verdict_part(),)
        return Content(statement=(Text(self.statement),), parts=parts, solution=tuple(solution), hints=self.hints)

    def examples(self) -> dict[str, Examples]:
        return {"respuesta": self.own_examples} if self.needs_reason else {}

    def load_faults(self) -> Iterator[Fault]:
        if _opening_verdict(self.answer) is (not self.verdict):
            yield Fault("La respuesta empieza con el veredicto contrario a «veredicto». Corregí uno.", "respuesta")
        if not self.needs_reason and (self.rubric or self.own_examples):
            yield Fault("Con «justificar: no» no se usan la rúbrica ni los ejemplos. Sacá una cosa.", "justificar")

    def written_parts(self) -> Sequence[TextPart]:
        return (self._part(),) if self.needs_reason else ()

    def _verdict_part(self) -> ChoicePart:
        return ChoicePart(
            name="respuesta",
            prompt="¿Verdadero o falso?",
            answer=_VERDICTS[self.verdict],
            options=tuple(map(Option, _VERDICTS.values())),
            key=0 if self.verdict else 1,
            is_verdict=True,
        )

    def _part(self) -> TextPart:
        answer = self.answer or self.explanation
        if _opening_verdict(answer) is not self.verdict:
            answer = f"{_VERDICTS[self.verdict]}. {answer}".strip()
        return TextPart(
            name="respuesta",
            prompt=f"¿Verdadero o falso? {self.prompt}",
            answer=answer,
            rubric=self.rubric,
            verdict=self.verdict,
            context=self.statement,
            question=self.id,
        )


def _opening_verdict(answer: str) -> bool | None:
    """The verdict that an answer opens with; "Falso positivo es…" opens with none."""
    opening = answer.lower()
    for mark in (",", ":", ";", " porque"):
        opening = opening.replace(mark, ".")
    return {"verdadero": True, "v": True, "falso": False, "f": False}.get(opening.partition(".")[0].strip())
