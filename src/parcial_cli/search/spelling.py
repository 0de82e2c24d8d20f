"""Reads a word that is nowhere in the index as the one that was likely meant."""

from collections.abc import Collection, Sequence
from difflib import SequenceMatcher

from parcial_cli.grading.written.words import sound

_SHORTEST, _LIKENESS = 4, 0.8
_SWAP_BONUS = 0.1  # for the same letters in another order


def likely_meant(form: str, known: Sequence[str]) -> str | None:
    """`known` has the commonest first, which wins a tie."""
    if len(form) < _SHORTEST or not form.isalpha():
        return None
    heard, letters = sound(form), set(form)
    matcher = SequenceMatcher(b=heard)
    best, best_likeness = None, _LIKENESS
    for other in known:
        if abs(len(other) - len(form)) > 2 or len(letters.symmetric_difference(other)) > 4:
            continue
        matcher.set_seq1(said := sound(other))
        if said == heard:
            return other
        if said[:1] == heard[:1] and matcher.quick_ratio() > best_likeness:
            swapped = sorted(form) == sorted(other)
            if (likeness := matcher.ratio() + _SWAP_BONUS * swapped) > best_likeness:
                best, best_likeness = other, likeness
    return best or _parted(form, set(known))


def _parted(form: str, known: Collection[str]) -> str | None:
    """Two words typed as one: «gridsearch»."""
    cuts = range(_SHORTEST, len(form) - _SHORTEST + 1)
    return next((f"{form[:cut]} {form[cut:]}" for cut in cuts if form[:cut] in known and form[cut:] in known), None)
