"""Mends the typos of an answer, with the words of the glossary and of the part's own key."""

from collections import defaultdict
from collections.abc import Collection, Iterable
from functools import lru_cache

from rapidfuzz.distance import OSA

from parcial_cli.grading.written.grammar import ROLES
from parcial_cli.grading.written.lexicon import Lexicon
from parcial_cli.grading.written.words import sound, stem

_SHORTEST_TYPO = 4
_SHORTEST_SWAPPED = 8


@lru_cache(maxsize=4096)
def respelled(form: str, expected: frozenset[str], lexicon: Lexicon) -> str:
    """The known word that an unknown one misspells, if there is just one; `expected` are the key's own words."""
    if len(form) < _SHORTEST_TYPO or not form.isalpha() or form in ROLES or form in lexicon.spellings:
        return form
    if stem(form) in _stems(expected):
        return form
    by_sound = _by_sound(lexicon)
    if lexicon.is_listed(lexicon.senses(form)):
        return by_sound.get(sound(form), form)
    singulars = (form, form.removesuffix("s"), form.removesuffix("es"))
    if alike := next((by_sound[heard] for heard in map(sound, singulars) if heard in by_sound), None):
        return alike if len(alike) > _SHORTEST_TYPO else form
    similar = {word for word in expected if abs(len(word) - len(form)) <= 2}
    if own := [word for word in similar if word not in ROLES and _is_misspelt(form, word)]:
        return min(own)
    if mended := _swapped_back(form, similar, lexicon):
        return mended
    for near in (_slips_among(form, similar), _slips_in_glossary(form, lexicon)):
        if len({lexicon.senses(word) for word in near}) == 1:
            return min(near)
    return form


def _swapped_back(form: str, expected: Collection[str], lexicon: Lexicon) -> str | None:
    """A long word with two letters swapped, in an inflection that nobody listed: «sobreajsutando»."""
    if len(form) < _SHORTEST_SWAPPED:
        return None
    swaps = (form[:i] + form[i + 1] + form[i] + form[i + 2 :] for i in range(1, len(form) - 3))
    return next((word for word in swaps if word in expected or lexicon.lists_stem_of(word)), None)


@lru_cache(maxsize=20_000)
def _slips_in_glossary(form: str, lexicon: Lexicon) -> list[str]:
    return _slips_among(form, _by_initial(lexicon)[form[0]])


@lru_cache(maxsize=1)
def _by_initial(lexicon: Lexicon) -> dict[str, list[str]]:
    spellings = defaultdict(list)
    for form in lexicon.spellings:
        spellings[form[0]].append(form)
    return spellings


@lru_cache(maxsize=1)
def _by_sound(lexicon: Lexicon) -> dict[str, str]:
    return {sound(form): form for form in sorted(lexicon.spellings)}


@lru_cache(maxsize=64)
def _stems(words: frozenset[str]) -> frozenset[str]:
    return frozenset(map(stem, words))


def _is_misspelt(typed: str, word: str) -> bool:
    """It sounds like the word, or lacks one of its inner letters: «avilitar», «abjo»."""
    if len(word) == len(typed) + 1 and (word[0], word[-1]) == (typed[0], typed[-1]) and OSA.distance(typed, word) == 1:
        return True
    return len(word) > _SHORTEST_TYPO and sound(typed) == sound(word)


def _slips_among(form: str, words: Iterable[str]) -> list[str]:
    typed = {form, form.removesuffix("s")}
    alike = (word for word in words if word[0] == form[0] and -3 <= len(word) - len(form) <= 1)
    return [word for word in alike if any(_is_slip(each, word) for each in typed)]


def _is_slip(typed: str, word: str) -> bool:
    """One keystroke apart. Callers also match the first letter, since a prefix can reverse a word («atípico»)."""
    if len(typed) <= _SHORTEST_TYPO or OSA.distance(typed, word, score_cutoff=1) != 1:
        return False
    # In a short word, one letter for another or one more or less mostly makes a different word: «altura», «altera».
    return (
        sorted(typed) == sorted(word)
        or sound(typed) == sound(word)
        or len(word) >= (8 if len(typed) == len(word) else 7)
    )
