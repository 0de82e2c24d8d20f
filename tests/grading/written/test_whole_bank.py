"""Every written part against every model answer. Code critiques share answers by design and are left out."""

from functools import cache

from parcial_cli.exercise.parts import TextPart
from parcial_cli.grading.written.judge import grade_text
from parcial_cli.grading.written.key import Key
from parcial_cli.grading.written.lexicon import lexicon_for
from parcial_cli.grading.written.verdict import read_verdict
from parcial_cli.grading.written.words import forms_of
from parcial_cli.questions.library import open_library

# A question, and those whose model answer is also a right answer to it.
ALSO_RIGHT = {
    "aprendizaje-alquileres": ["bagging-sin-apartar-datos"],
    "arboles-fuera-de-rango": ["arboles-que-devuelve"],
    "arboles-logaritmo": ["arboles-logaritmo-para-dos", "arboles-valor-extremo"],
    "bagging-cuando-se-sortea": ["bagging-dos-mecanismos"],
    "bagging-oob": ["bagging-sin-apartar-datos"],
    "bagging-voto-sesgo": ["boosting-que-reduce"],
    "bases-dos-y-veinticinco": ["comparacion-internaciones", "redes-consumo-electrico"],
    "bases-pocos-positivos": ["comparacion-recall-indefinido"],
    "boosting-cuando-parar": ["comparacion-test-elige"],
    "boosting-curva-en-u": ["redes-consumo-electrico"],
    "boosting-mas-etapas": ["redes-consumo-electrico"],
    "cnn-hojas-de-vid": ["cnn-dos-supuestos"],
    "redes-consumo-electrico": ["redes-temperatura"],
}


@cache
def written_parts():
    library = open_library()
    entries = [entry for entry in library.entries if entry.kind in ("vf", "abierta")]
    parts = [(entry.id, part) for entry in entries for part in library.exercise(entry, 0).parts]
    return [(id, part) for id, part in parts if isinstance(part, TextPart) and part.rubric], library.glossary()


def has_the_words(key, senses):
    """A quick filter: an answer cannot pass without the words of one phrase for each idea."""

    def possible(phrase):
        return all(any(all(slot.senses & senses for slot in claim) for claim in each) for each in phrase.claims)

    return all(any(map(possible, phrases)) for phrases in key.ideas)


def test_a_model_answer_passes_its_own_question_and_no_other():
    parts, glossary = written_parts()
    keys = [Key(part, part.rubric, lexicon_for(glossary)) for _, part in parts]
    reasons = [part.answer if part.verdict is None else read_verdict(part.answer)[1] for _, part in parts]
    surprises = []
    for (id, part), key in zip(parts, keys, strict=True):
        verdict = {None: "", True: "V. ", False: "F. "}[part.verdict]
        passing = {
            other
            for (other, _), source, reason in zip(parts, keys, reasons, strict=True)
            if has_the_words(key, source.model.senses)
            and grade_text(part, verdict + reason, glossary).state == "correcta"
        }
        assert id in passing
        surprises += [(id, other) for other in sorted(passing - {id, *ALSO_RIGHT.get(id, ())})]
    assert surprises == []


def test_no_course_term_is_filler_by_sharing_a_stem():
    _, glossary = written_parts()
    lexicon = lexicon_for(glossary)
    terms = ("validación", "salida", "coseno", "contrario", "pureza", "moda")
    assert [term for term in terms if lexicon.senses(forms_of(term)[0]) & lexicon.filler] == []


def test_an_answer_from_another_topic_is_seldom_suggested():
    parts, glossary = written_parts()
    suggested = []
    for (_, part), (_, other) in zip(parts, parts[len(parts) // 2 :] + parts, strict=False):
        reason = other.answer if other.verdict is None else read_verdict(other.answer)[1]
        verdict = {None: "", True: "V. ", False: "F. "}[part.verdict]
        suggested.append(grade_text(part, verdict + reason, glossary).suggested == "correcta")
    assert sum(suggested) <= 0.04 * len(suggested)
