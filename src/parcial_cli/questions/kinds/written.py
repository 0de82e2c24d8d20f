"""The checks that a question with a written answer must pass."""

from collections.abc import Iterable, Iterator

from parcial_cli.exercise.examples import Example
from parcial_cli.exercise.parts import TextPart
from parcial_cli.exercise.rubric import Glossary
from parcial_cli.questions.kinds.base import Fault


def written_faults(part: TextPart, wrong_samples: Iterable[str | Example], glossary: Glossary) -> Iterator[Fault]:
    """Check a rubric both ways: its model answer passes, and wrong answers do not."""
    if part.rubric is None:
        return
    from parcial_cli.grading.written.audit import model_answer_faults, phrase_faults
    from parcial_cli.grading.written.judge import grade_text
    from parcial_cli.grading.written.verdict import read_verdict

    def passes(answer: str) -> bool:
        # A sample with no verdict of its own gets the right one, or it would fail for that alone.
        if part.verdict is not None and read_verdict(answer)[0] is None:
            answer = f"{'Verdadero' if part.verdict else 'Falso'}. {answer}"
        return grade_text(part, answer, glossary).state == "correcta"

    yield from (Fault(message, "rubrica") for message in phrase_faults(part.rubric, glossary))
    yield from (Fault(message, "respuesta") for message in model_answer_faults(part, glossary))
    for sample in filter(passes, (each if isinstance(each, str) else each.text for each in wrong_samples)):
        advice = "Agregá su error en «errores» o hacé más exigentes las frases."
        yield Fault(f"La respuesta incorrecta «{sample}» pasa como correcta. {advice}", "incorrectas")
    if passes(part.context):
        advice = "Cada frase necesita alguna palabra que el enunciado no regale."
        yield Fault(f"Repetir el enunciado pasa como respuesta correcta. {advice}", "rubrica")
