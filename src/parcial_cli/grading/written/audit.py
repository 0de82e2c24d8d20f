"""Tells a rubric's author what is wrong with it, and how to mend it."""

from collections.abc import Iterator

from parcial_cli.exercise.parts import TextPart
from parcial_cli.exercise.rubric import Glossary, Rubric
from parcial_cli.grading.written.judge import examine, grade_text
from parcial_cli.grading.written.lexicon import lexicon_for
from parcial_cli.grading.written.phrases import compile_phrase
from parcial_cli.grading.written.verdict import read_verdict


def phrase_faults(rubric: Rubric, glossary: Glossary) -> Iterator[str]:
    if not rubric.ideas:
        yield "La rúbrica no tiene ideas. Agregá al menos una en «ideas»."
    for text in rubric.phrases:
        phrase = compile_phrase(text, lexicon_for(glossary))
        if not phrase.claims:
            yield f"La frase «{text}» nunca coincide: solo tiene palabras vacías. Agregale una con contenido."
        for option in phrase.ignored:
            if "_" in option:
                yield (
                    f"En la frase «{text}», la alternativa «{option}» nunca coincide: no es un solo término. "
                    "Ponela en una frase aparte o agregala al glosario."
                )


def model_answer_faults(part: TextPart, glossary: Glossary) -> Iterator[str]:
    grade = grade_text(part, part.answer, glossary)
    if grade.state == "correcta" or part.rubric is None:
        return
    verdict, reason = (None, part.answer) if part.verdict is None else read_verdict(part.answer)
    if grade.state == "ilegible" or verdict != part.verdict:
        yield f"La respuesta modelo no sale correcta. {grade.message}"
        return
    faults = list(_reason_faults(part, part.rubric, reason, glossary))
    yield from faults or [f"La respuesta modelo no sale correcta. {grade.message} Escribila como una oración."]


def _reason_faults(part: TextPart, rubric: Rubric, reason: str, glossary: Glossary) -> Iterator[str]:
    findings = examine(part, rubric, reason, glossary)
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
    if findings.unexplained:
        words = ", ".join(f"«{quote([term])}»" for term in findings.unexplained)
        yield f"En la respuesta modelo queda sin explicar {words}. Sumalo a una frase o a «tambien_vale»."
