"""Tells a rubric's author what is wrong with its phrases, and how to mend it."""

from collections.abc import Iterator

from parcial_cli.exercise.rubric import Rubric
from parcial_cli.grading.written.findings import Findings
from parcial_cli.grading.written.key import Key
from parcial_cli.grading.written.lexicon import Lexicon
from parcial_cli.grading.written.phrases import compile_phrase


def phrase_faults(rubric: Rubric, lexicon: Lexicon) -> Iterator[str]:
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


def model_answer_faults(key: Key, rubric: Rubric) -> Iterator[str]:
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
