"""The checks that a part with a written answer must pass."""

from collections.abc import Iterator

from parcial_cli.exercise.examples import Examples
from parcial_cli.exercise.parts import TextPart
from parcial_cli.exercise.rubric import Glossary, Rubric
from parcial_cli.grading.written.answer_key import AnswerKey
from parcial_cli.grading.written.findings import Findings
from parcial_cli.grading.written.lexicon import Lexicon, lexicon_for
from parcial_cli.grading.written.marks import MarkedAnswer, marked_answers
from parcial_cli.grading.written.phrases import compile_phrase
from parcial_cli.grading.written.wording import wording
from parcial_cli.questions.faults import Fault
from parcial_cli.text import quoted


def written_faults(part: TextPart, examples: Examples, glossary: Glossary) -> Iterator[Fault]:
    answers = marked_answers(part, examples)
    yield from _example_faults(part, answers)
    if part.rubric is None:
        return
    yield from (Fault(message, "rubrica") for message in _phrase_faults(part.rubric, lexicon_for(glossary)))
    if examples.right:
        return
    # With no right examples the phrases decide alone, so they are checked both ways.
    key = AnswerKey(part, lexicon_for(glossary))
    yield from (Fault(message, "respuesta") for message in _model_answer_faults(key, part.rubric))
    for sample in (each.text for each in answers if Findings(key, key.read(each.text)).accounts_for_all):
        advice = "Agregá su error en «errores» o hacé más exigentes las frases."
        yield Fault(f"La respuesta incorrecta «{sample}» pasa como correcta. {advice}", "incorrectas")
    if Findings(key, key.read(part.context)).accounts_for_all:
        advice = "Cada frase necesita alguna palabra que el enunciado no regale."
        yield Fault(f"Repetir el enunciado pasa como respuesta correcta. {advice}", "rubrica")


def _example_faults(part: TextPart, answers: list[MarkedAnswer]) -> Iterator[Fault]:
    ideas = len(part.rubric.ideas) if part.rubric else 0
    names = {"", *(wrong.name for wrong in (part.rubric.misconceptions if part.rubric else ()))}
    marks: dict[tuple[str, ...], int] = {}
    for example in answers:
        text = quoted(example.text)
        if marks.setdefault(wording(example.text), example.mark) != example.mark:
            yield Fault(f"El ejemplo {text} figura con dos notas distintas. Dejá una.")
        if example.ideas and not (len(set(example.ideas)) < ideas and max(example.ideas) <= ideas):
            yield Fault(f"En el ejemplo {text}, «ideas» lleva los números de algunas de la rúbrica, no de todas.")
        if example.misconception not in names:
            yield Fault(f"El error {quoted(example.misconception)} del ejemplo {text} no está en la rúbrica.")


def _phrase_faults(rubric: Rubric, lexicon: Lexicon) -> Iterator[str]:
    if not rubric.ideas:
        yield "La rúbrica no tiene ideas. Agregá al menos una en «ideas»."
    for text in rubric.phrases:
        phrase = compile_phrase(text, lexicon)
        if not phrase.claims:
            yield f"La frase «{text}» nunca coincide: solo tiene palabras vacías. Agregale una con contenido."
        for option in phrase.ignored:
            if "_" in option:
                yield (
                    f"En la frase «{text}», la alternativa «{option}» nunca coincide: no es un solo término. "
                    "Ponela en una frase aparte o agregala al glosario."
                )


def _model_answer_faults(key: AnswerKey, rubric: Rubric) -> Iterator[str]:
    findings = Findings(key, key.read(key.model.text))
    quote = findings.answer.quote
    for idea, matches in zip(rubric.ideas, findings.ideas, strict=True):
        if not matches:
            yield f"Ninguna frase de la idea «{idea.text}» aparece en la respuesta modelo. Agregá una que sí."
    for wrong, match in findings.misconceptions[:1]:
        yield (
            f"La respuesta modelo cae en el error «{wrong.name}» por «{quote(match)}». "
            "Hacé más precisa la frase del error, o poné esas palabras en «tambien_vale»."
        )
    for number, match in findings.contradictions[:1]:
        yield (
            f"En la respuesta modelo, «{quote(match)}» parece negar la idea «{rubric.ideas[number].text}». "
            "Si es cierto, ponelo en «tambien_vale»."
        )
