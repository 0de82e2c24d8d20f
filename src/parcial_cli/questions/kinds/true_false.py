"""A statement to call true or false, with the reason."""

from collections.abc import Iterator, Sequence

from msgspec import field

from parcial_cli.exercise.blocks import Text
from parcial_cli.exercise.examples import Examples
from parcial_cli.exercise.exercise import Content
from parcial_cli.exercise.parts import TextPart
from parcial_cli.questions.kinds.base import Fault, WrittenQuestion

_VERDICTS = {True: "Verdadero", False: "Falso"}


class TrueFalse(WrittenQuestion, frozen=True, kw_only=True, tag="vf"):
    statement: str = field(name="enunciado")
    verdict: bool = field(name="veredicto")
    prompt: str = field(name="consigna", default="Justificá.")

    def build(self, seed: int) -> Content:
        part = self._part()
        solution = [Text(part.answer, "result")]
        if self.explanation and self.explanation not in part.answer:
            solution.append(Text(self.explanation))
        return Content(statement=(Text(self.statement),), parts=(part,), solution=tuple(solution), hints=self.hints)

    def examples(self) -> dict[str, Examples]:
        return {"respuesta": self.own_examples}

    def load_faults(self) -> Iterator[Fault]:
        if _opening_verdict(self.answer) is (not self.verdict):
            yield Fault("La respuesta empieza con el veredicto contrario a «veredicto». Corregí uno.", "respuesta")

    def written_parts(self) -> Sequence[TextPart]:
        return (self._part(),)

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
