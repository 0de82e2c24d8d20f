"""Compares texts word for word: an answer with an example, or with what the question and its hints gave away."""

import re
from collections.abc import Iterable

from parcial_cli.grading.written.words import forms_of, normalised, split_words

_SENTENCE_END = re.compile(r"(?<=[.?!:;])\s+")
_MINUS = re.compile(r"(?<![^\W\d])-|-(?![^\W\d]{2})")  # any dash but a word's hyphen
_STOPS = ".,;:¿?¡!\n"
_SHORTEST_SENTENCE = 4  # words


def _with_signs(text: str) -> str:
    return _MINUS.sub("−", text).replace("*", "·")  # the tokeniser would drop both


def wording(text: str) -> tuple[str, ...]:
    """The same for two texts that differ only in case, accents and stops."""
    return tuple(form for form in forms_of(_with_signs(normalised(text))) if form not in _STOPS)


def without_copied(answer: str, given: Iterable[str]) -> str:
    """The answer with a stop in place of each sentence that it copies from the given texts."""
    answer = normalised(answer)
    for sentence in (wording(sentence) for text in given for sentence in _SENTENCE_END.split(text)):
        if len(sentence) < _SHORTEST_SENTENCE:
            continue
        words = [word for word in split_words(_with_signs(answer)) if word.form not in _STOPS]
        for run in (words[start : start + len(sentence)] for start in range(len(words))):
            if tuple(word.form for word in run) == sentence:
                answer = f"{answer[: run[0].start]}. {answer[run[-1].end :]}"
                break
    return answer
