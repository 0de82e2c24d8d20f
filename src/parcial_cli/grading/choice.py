"""Grades a choice, given by its letter or its text."""

import re
from string import ascii_lowercase

from parcial_cli.exercise.grade import PartGrade
from parcial_cli.exercise.parts import LONGEST_ANSWER, ChoicePart
from parcial_cli.grading.outcomes import unreadable
from parcial_cli.notation.errors import Unreadable
from parcial_cli.notation.text import clean
from parcial_cli.vocabulary import slug

_LETTER = re.compile(r"(?:(?:es )?la )?(?:opci[oó]n |panel )?\(?([a-z])(?:[).:]+(?: (.+))?)?", re.IGNORECASE)


def grade_choice(part: ChoicePart, typed: str) -> PartGrade:
    try:
        index = _chosen(part, clean(typed, LONGEST_ANSWER))
    except Unreadable as error:
        return unreadable(part, str(error))
    option = part.options[index]
    read = f"{ascii_lowercase[index]}) {option.text}"
    if index == part.key:
        return PartGrade(name=part.name, state="correcta", score=1.0, read=read)
    return PartGrade(name=part.name, state="incorrecta", read=read, mistake=option.mistake, message=option.feedback)


def _chosen(part: ChoicePart, typed: str) -> int:
    letters = ascii_lowercase[: len(part.options)]
    by_text = _with_text(part, typed)
    if (letter := _LETTER.fullmatch(typed)) and letter[1].lower() in letters:
        index = letters.index(letter[1].lower())
        # With options that are themselves letters, only a lower-case letter or `b)` is surely the label.
        if by_text not in ([], [index]) and typed.rstrip(".").isupper() and ")" not in typed:
            raise Unreadable(f"«{typed}» puede ser el texto de una opción o su letra: escribí la letra con «)».")
        if not letter[2] or index in _with_text(part, letter[2]):
            return index
    if len(by_text) == 1:
        return by_text[0]
    raise Unreadable(f"Escribí la letra de una sola opción, de la a a la {letters[-1]}.")


def _with_text(part: ChoicePart, typed: str) -> list[int]:
    texts = [clean(option.text, len(option.text)) for option in part.options]
    if typed in texts:
        return [texts.index(typed)]
    return [index for index, text in enumerate(texts) if typed and _loose(text) == _loose(typed)]


def _loose(text: str) -> str:
    return re.sub(r"(?<=\d)\.(?=\d)", ",", slug(text.lstrip("¿¡ ").rstrip("?!. ")))
