"""What an answer says beyond the sentences that the question and its hints gave away."""

import re
from collections.abc import Iterable

from parcial_cli.grading.written.words import clean, forms_of, split_words

_SENTENCE_END = re.compile(r"(?<=[.?!:;])\s+")
_SHORTEST_SENTENCE = 4  # words


def wording(text: str) -> tuple[str, ...]:
    """The same for two texts that differ only in case, accents and stops."""
    return tuple(form for form in forms_of(clean(text)) if form not in ".,;:¿?¡!\n")


def without_echo(answer: str, given: Iterable[str]) -> str:
    answer = clean(answer)
    for sentence in (wording(sentence) for text in given for sentence in _SENTENCE_END.split(text)):
        if len(sentence) < _SHORTEST_SENTENCE:
            continue
        words = [word for word in split_words(answer) if word.form not in ".,;:¿?¡!\n"]
        for start in range(len(words) - len(sentence) + 1):
            run = words[start : start + len(sentence)]
            if tuple(word.form for word in run) == sentence:
                answer = f"{answer[: run[0].start]}. {answer[run[-1].end :]}"
                break
    return answer
