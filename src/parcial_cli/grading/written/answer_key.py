"""Everything an answer to one question is compared with, compiled once."""

from collections.abc import Iterable
from itertools import chain

from parcial_cli.exercise.parts import TextPart
from parcial_cli.exercise.rubric import Rubric
from parcial_cli.grading.written.lexicon import NO_SENSES, Lexicon, Senses
from parcial_cli.grading.written.matching import find_phrase
from parcial_cli.grading.written.passage import Passage
from parcial_cli.grading.written.phrases import Phrase, compile_phrase
from parcial_cli.grading.written.terms import Term
from parcial_cli.grading.written.verdict import read_verdict
from parcial_cli.grading.written.words import forms_of


class AnswerKey:
    def __init__(self, part: TextPart, lexicon: Lexicon) -> None:
        def compiled(texts: Iterable[str]) -> list[Phrase]:
            return [compile_phrase(text, lexicon) for text in texts]

        rubric = part.rubric or Rubric(ideas=())
        self.lexicon = lexicon
        self.question = Passage(part.context, lexicon)
        self.statement_is_false = part.verdict is False
        self.subjects = self.question.contrasted_pair()
        model_answer = part.answer if part.verdict is None else read_verdict(part.answer)[1]
        self.model = Passage(model_answer, lexicon, subjects=self.subjects)
        self.ideas = [compiled(idea.phrases or (idea.text,)) for idea in rubric.ideas]
        self.misconceptions = [(wrong, compiled(wrong.phrases)) for wrong in rubric.misconceptions]
        self.asides = compiled(rubric.asides)
        titles = [Passage(idea.text, lexicon) for idea in rubric.ideas]
        # The texts that are known to be true.
        self.truths = [self.model, *titles, *(Passage(wrong.explanation, lexicon) for wrong in rubric.misconceptions)]
        said = self.model.senses | _senses_in(chain(*self.ideas))
        self.right_senses = said.union(*(title.senses for title in titles))
        self.known_senses = said | self.question.senses | _senses_in(self.asides)
        self.false_senses = _senses_in(phrase for _, phrases in self.misconceptions for phrase in phrases)
        self.spellings = frozenset(forms_of(" ".join([part.context, part.answer, *rubric.phrases])))

    def is_foreign(self, term: Term) -> bool:
        """Whether it is an ordinary word that neither the glossary nor this key has."""
        is_known = self.lexicon.is_listed(term.senses) or term.senses & (self.known_senses | self.false_senses)
        return term.form.isalpha() and not is_known

    def is_spread(self, idea: int) -> bool:
        """Whether the model answer itself takes several clauses to say an idea."""
        return not any(find_phrase(phrase, self.model).affirmed for phrase in self.ideas[idea])

    def read(self, answer: str) -> Passage:
        return Passage(answer, self.lexicon, self.spellings, self.subjects)


def _senses_in(phrases: Iterable[Phrase]) -> Senses:
    return NO_SENSES.union(*(slot.senses for phrase in phrases for slot in phrase.slots))
