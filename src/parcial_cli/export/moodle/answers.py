"""The answers that Moodle marks by itself. It takes the first that matches, so their order is the grading rule."""

from collections.abc import Collection, Iterator, Sequence
from fractions import Fraction
from typing import NamedTuple

from parcial_cli.exercise import parts as types
from parcial_cli.export import wording
from parcial_cli.export.html import prose
from parcial_cli.notation.rounding import NEAR, TOLERANCE, as_fraction, scaled

Markable = types.NumberPart | types.ListPart | types.ChoicePart

_MOST_PLACES = 15
_MOST_RIGHT = 20  # options, whose shares have to add up to 100 %
_MORE_DECIMALS = "Casi: llevá más decimales."


class MoodleAnswer(NamedTuple):
    value: str  # a number, or an option's HTML
    percent: float
    feedback: str = ""
    tolerance: str = "0"


def markable(part: types.Part) -> Markable | None:
    """The part, unless a teacher must read its answer."""
    match part:
        case types.NumberPart() | types.ListPart():
            return part
        case types.ChoicePart():
            return part if len(part.several) <= _MOST_RIGHT else None
        case (
            types.PointSetPart() | types.GroupingPart() | types.TextPart() | types.FormulaPart() | types.EvidencePart()
        ):
            return None


def answers_to(part: types.NumberPart | types.ChoicePart) -> list[MoodleAnswer]:
    match part:
        case types.NumberPart():
            key, mistakes = as_fraction(part.key), _mistakes_at(part.mistakes, [part.key], 0)
            if part.tolerance is None and part.decimals is None:
                return _usual_answers(key, mistakes, count=part.count)
            return list(dict.fromkeys(_authors_answers(part, key, mistakes)))
        case types.ChoicePart():
            return [
                MoodleAnswer(
                    prose(option.text), _share(part, index), wording.explained(option.mistake, option.feedback)
                )
                for index, option in enumerate(part.options)
            ]


def answers_to_item(part: types.ListPart, item: int) -> list[MoodleAnswer]:
    return _usual_answers(as_fraction(part.key[item]), _mistakes_at(part.mistakes, part.key, item), count=part.count)


def _share(part: types.ChoicePart, index: int) -> float:
    """Of several right options, the wrong ones take away as much as the right ones give."""
    if not part.several:
        return 100 * (index == part.key)
    is_right = index in part.several
    alike = [other for other in range(len(part.options)) if (other in part.several) == is_right]
    share = 100 / len(alike)
    if share < 10:  # Moodle refuses a file with a share that is not on its list, which has only 5 % below 10 %
        share = 10 if alike.index(index) < _MOST_RIGHT - len(alike) else 5
    return round(share if is_right else -share, 5)


def typing_note(parts: Collection[Markable]) -> str:
    numbers = [part for part in parts if not isinstance(part, types.ChoicePart)]
    if not numbers:
        return ""
    # Moodle reads a point as decimal in every language, but drops a comma in those that group thousands with it.
    counts = all(part.count for part in numbers)
    decimals = "" if counts else " Usá punto decimal, no coma, salvo que Moodle te rechace el punto."
    return f"Escribí solo el número: sin fracciones, cuentas ni separador de miles.{decimals}"


def _mistakes_at(
    mistakes: Sequence[types.Mistake], key: Sequence[types.Number], item: int
) -> dict[Fraction, types.Mistake]:
    """Each wrong value that they give one item of the key, with the first mistake that gives it."""
    by_value: dict[Fraction, types.Mistake] = {}
    for mistake in mistakes:
        if len(mistake.values) == len(key):
            by_value.setdefault(as_fraction(mistake.values[item]), mistake)
    by_value.pop(as_fraction(key[item]), None)
    return by_value


def _usual_answers(key: Fraction, mistakes: dict[Fraction, types.Mistake], *, count: bool) -> list[MoodleAnswer]:
    if count:
        return [_answer(key, 100), *(_mistaken(value, mistake) for value, mistake in mistakes.items())]
    return list(dict.fromkeys(_real_answers(key, mistakes)))


def _authors_answers(
    part: types.NumberPart, key: Fraction, mistakes: dict[Fraction, types.Mistake]
) -> Iterator[MoodleAnswer]:
    """With `tolerancia` or `decimales`."""
    margin = as_fraction(part.tolerance or 0)
    yield _answer(key, 100, tolerance=margin)
    if (places := part.decimals) is not None:
        yield _answer(_rounded(key, places), 100)
        for value, mistake in mistakes.items():
            yield _mistaken(_rounded(value, places), mistake)
        coarser = (_rounded(key, fewer) for fewer in range(1, places))
        yield from (_answer(short, 50, _MORE_DECIMALS) for short in coarser if short)
    if part.tolerance is None and not part.count:
        yield from _real_answers(key, mistakes)
    else:
        yield from (_mistaken(value, mistake, margin) for value, mistake in mistakes.items())


def _real_answers(key: Fraction, mistakes: dict[Fraction, types.Mistake]) -> Iterator[MoodleAnswer]:
    def reach(value: Fraction) -> Fraction:
        """The usual tolerance, short of halfway to any other value."""
        gaps = (abs(value - other) for other in (key, *mistakes) if other != value)
        return min([TOLERANCE * abs(value), *(gap * Fraction(49, 100) for gap in gaps)])

    # A rounding that fits both the key and a mistake cannot be asked again here, so it earns half.
    shared = {short for value in mistakes for short in _shortened(value)} - {key}
    yield from (_answer(short, 50, _MORE_DECIMALS) for short in _shortened(key) if short in shared)
    yield _answer(key, 100, tolerance=reach(key))
    for short in _shortened(key):
        if abs(short - key) > reach(key) and short not in shared:
            yield _answer(short, 100)
    for value, mistake in mistakes.items():
        yield _mistaken(value, mistake, reach(value))
        for short in (*_shortened(value), *_shortened(value, cut=True)):
            if reach(value) < abs(short - value) < abs(short - key):
                yield _mistaken(short, mistake)
    yield _answer(key, 100, tolerance=TOLERANCE * abs(key))
    yield from (_answer(cut, 100) for cut in _shortened(key, cut=True) if abs(cut - key) > TOLERANCE * abs(key))
    if key:
        yield _answer(key, 50, _MORE_DECIMALS, NEAR * abs(key))


def _rounded(value: Fraction, places: int) -> Fraction:
    return Fraction(scaled(value, places), 10**places)


def _shortened(value: Fraction, *, cut: bool = False) -> Iterator[Fraction]:
    """`value` with fewer decimals, as long as it keeps enough digits to count as itself."""
    for places in range(3 if cut else 0, _MOST_PLACES):
        units = scaled(value, places, cut=cut)
        if abs(units) >= 10 or (units and places == 2):
            yield Fraction(units, 10**places)


def _mistaken(value: Fraction, mistake: types.Mistake, tolerance: Fraction = Fraction(0)) -> MoodleAnswer:
    return _answer(value, 50 * mistake.convention, wording.explained(mistake.name, mistake.message), tolerance)


def _answer(value: Fraction, percent: int, feedback: str = "", tolerance: Fraction = Fraction(0)) -> MoodleAnswer:
    return MoodleAnswer(_number_text(value), percent, feedback, _number_text(tolerance))


def _number_text(value: Fraction) -> str:
    return str(value) if value.denominator == 1 else repr(float(value))
