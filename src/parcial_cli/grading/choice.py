"""Grades a choice, given by its letter or its text."""

import re
from collections.abc import Sequence
from contextlib import suppress
from string import ascii_lowercase

from msgspec.structs import replace

from parcial_cli.exercise.grade import PartGrade, mark_for
from parcial_cli.exercise.parts import LONGEST_ANSWER, ChoicePart, Part
from parcial_cli.grading.outcomes import carried_through, right, unreadable
from parcial_cli.grading.written.verdict import read_verdict
from parcial_cli.notation.errors import Unreadable
from parcial_cli.notation.text import clean
from parcial_cli.vocabulary import slug

_LETTER = re.compile(r"(?:(?:es )?la )?(?:opci[oó]n |panel )?\(?([a-z])(?:[).:]+(?: (.+))?)?", re.IGNORECASE)


def grade_choice(part: ChoicePart, typed: str, earlier: Sequence[tuple[Part, str]]) -> PartGrade:
    try:
        typed = clean(typed, LONGEST_ANSWER)
        if part.several:
            return _grade_several(part, _read_several(part, typed))
        index = _read_verdict(part, typed) if part.is_verdict else _read_one(part, typed)
    except Unreadable as error:
        return unreadable(part, str(error))
    option = part.options[index]
    read = f"{ascii_lowercase[index]}) {option.text}"
    if index == part.key:
        return replace(right(part), read=read)
    if part.follows and index == _carried_key(part, earlier):
        return replace(carried_through(part), read=read)
    return PartGrade(name=part.name, state="incorrecta", read=read, mistake=option.mistake, message=option.feedback)


def _grade_several(part: ChoicePart, ticked: set[int]) -> PartGrade:
    """The share of the right options ticked, less the share of the wrong ones: ticking all of them earns nothing."""
    keys = set(part.several)
    extra, missing = sorted(ticked - keys), keys - ticked
    score = max(0.0, len(ticked & keys) / len(keys) - len(extra) / max(1, len(part.options) - len(keys)))
    said = [f"Sobra la {ascii_lowercase[n]}). {part.options[n].feedback}".strip() for n in extra]
    said += [f"Falta la {ascii_lowercase[n]})." for n in sorted(missing)]
    return PartGrade(
        name=part.name,
        state=mark_for(score),
        score=score,
        read=", ".join(ascii_lowercase[n] for n in sorted(ticked)),
        mistake=next(filter(None, (part.options[n].mistake for n in extra)), None),
        message=" ".join(said),
    )


def _read_several(part: ChoicePart, typed: str) -> set[int]:
    letters = ascii_lowercase[: len(part.options)]
    words = [word for word in re.split(r"[\s,;.()+/&]+", typed.lower()) if word not in ("", "la", "las")]
    words = [word for word in words if word != "y" or "y" in letters]
    # «acd» is three letters, but «cada» is a word.
    if len(words) == 1 and list(words[0]) == sorted(set(words[0])) and not _options_saying(part, typed):
        words = list(words[0])
    if words and set(words) <= set(letters):
        return {letters.index(word) for word in words}
    for pieces in ([typed], re.split(r";|, | y ", typed)):
        with suppress(Unreadable):
            return {_read_one(part, piece.strip()) for piece in pieces}
    raise Unreadable(f"Escribí las letras de todas las correctas, de la a a la {letters[-1]}, separadas por espacios.")


def _read_verdict(part: ChoicePart, typed: str) -> int:
    if (verdict := read_verdict(typed)[0]) is not None:
        return 0 if verdict else 1
    with suppress(Unreadable):
        return _read_one(part, typed)
    raise Unreadable("Escribí V o F.")


def _carried_key(part: ChoicePart, earlier: Sequence[tuple[Part, str]]) -> int | None:
    """The one option that the student's own wrong numbers lead to."""
    from parcial_cli.grading.numeric import carried_values

    values = carried_values(part.follows, earlier, count=True)
    return values.index(max(values)) if values and values.count(max(values)) == 1 else None


def _read_one(part: ChoicePart, typed: str) -> int:
    letters = ascii_lowercase[: len(part.options)]
    by_text = _options_saying(part, typed)
    if (letter := _LETTER.fullmatch(typed)) and letter[1].lower() in letters:
        index = letters.index(letter[1].lower())
        # With options that are themselves letters, only a lower-case letter or `b)` is surely the label.
        if by_text not in ([], [index]) and typed.rstrip(".").isupper() and ")" not in typed:
            raise Unreadable(f"«{typed}» puede ser el texto de una opción o su letra: escribí la letra con «)».")
        if not letter[2] or index in _options_saying(part, letter[2]):
            return index
    if len(by_text) == 1:
        return by_text[0]
    raise Unreadable(f"Escribí la letra de una sola opción, de la a a la {letters[-1]}.")


def _options_saying(part: ChoicePart, typed: str) -> list[int]:
    texts = [clean(option.text, len(option.text)) for option in part.options]
    if typed in texts:
        return [texts.index(typed)]
    return [index for index, text in enumerate(texts) if typed and _loose(text) == _loose(typed)]


def _loose(text: str) -> str:
    """The same whatever the case, accents, closing signs and decimal mark."""
    return re.sub(r"(?<=\d)\.(?=\d)", ",", slug(text.lstrip("¿¡ ").rstrip("?!. ")))
