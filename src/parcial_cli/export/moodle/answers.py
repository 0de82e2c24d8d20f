"""The answers that Moodle marks by itself. It takes the first that matches, so their order is the grading rule."""

from collections.abc import Collection, Iterator, Sequence
from fractions import Fraction
from typing import NamedTuple, assert_never

from parcial_cli.exercise import labels
from parcial_cli.exercise.parts import (
    ChoicePart,
    EvidencePart,
    FormulaPart,
    GroupingPart,
    ListPart,
    Mistake,
    Number,
    NumberPart,
    Part,
    PointSetPart,
    TextPart,
)
from parcial_cli.export import wording
from parcial_cli.export.html import literal, prose
from parcial_cli.notation.rounding import NEAR, TOLERANCE, as_fraction, scaled
from parcial_cli.notation.writing import in_rows

Marked = NumberPart | ListPart | ChoicePart

_MOST_PLACES = 15
_MOST_RIGHT = 20  # options, whose shares have to add up to 100 %
_MORE_DECIMALS = "Casi: llevá más decimales."


class Answer(NamedTuple):
    value: str  # a number, or an option's HTML
    percent: float
    feedback: str = ""
    tolerance: str = "0"


def markable(part: Part) -> Marked | None:
    """The part, unless a teacher must read its answer."""
    match part:
        case NumberPart() | ListPart():
            return part
        case ChoicePart():
            return part if len(part.several) <= _MOST_RIGHT else None
        case PointSetPart() | GroupingPart() | TextPart() | FormulaPart() | EvidencePart():
            return None
        case _:
            assert_never(part)


def answers_to(part: NumberPart | ChoicePart) -> list[Answer]:
    match part:
        case NumberPart():
            return _number_answers(part.key, part, 0)
        case ChoicePart():
            return [
                Answer(prose(option.text), _share(part, index), wording.told(option.mistake, option.feedback))
                for index, option in enumerate(part.options)
            ]
        case _:
            assert_never(part)


def _share(part: ChoicePart, index: int) -> float:
    """Of several right options, the wrong ones take away as much as the right ones give."""
    if not part.several:
        return 100 * (index == part.key)
    is_right = index in part.several
    alike = [other for other in range(len(part.options)) if (other in part.several) == is_right]
    # Moodle refuses a file with a share that is not on its list, which has only 5 % below 10 %.
    share = 100 / len(alike) if len(alike) <= 10 else 10 if alike.index(index) < _MOST_RIGHT - len(alike) else 5
    return round(share if is_right else -share, 5)


def typing_note(parts: Collection[Marked]) -> str:
    if all(isinstance(part, ChoicePart) for part in parts):
        return ""
    # Moodle reads a point as decimal in every language, but drops a comma in those that group thousands with it.
    counts = all(isinstance(part, ChoicePart) or part.count for part in parts)
    decimals = "" if counts else " Usá punto decimal, no coma, salvo que Moodle te rechace el punto."
    return f"Escribí solo el número: sin fracciones, cuentas ni separador de miles.{decimals}"


def _number_answers(key: Number, part: NumberPart | ListPart, item: int) -> list[Answer]:
    right = as_fraction(key)
    mistakes: dict[Fraction, Mistake] = {}
    for mistake in part.mistakes:
        if len(mistake.values) == len(wording.items_of(part)[0]):
            mistakes.setdefault(as_fraction(mistake.values[item]), mistake)
    mistakes.pop(right, None)
    if isinstance(part, NumberPart) and (part.tolerance is not None or part.decimals is not None):
        return list(dict.fromkeys(_authors_answers(part, right, mistakes)))
    if part.count:
        return [_answer(right, 100), *(_mistaken(value, mistake) for value, mistake in mistakes.items())]
    return list(dict.fromkeys(_real_answers(right, mistakes)))


def _authors_answers(part: NumberPart, key: Fraction, mistakes: dict[Fraction, Mistake]) -> Iterator[Answer]:
    """With `tolerancia` or `decimales`."""
    margin = as_fraction(part.tolerance or 0)
    yield _answer(key, 100, tolerance=margin)
    if (places := part.decimals) is not None:
        yield _answer(Fraction(scaled(key, places), 10**places), 100)
        for value, mistake in mistakes.items():
            yield _mistaken(Fraction(scaled(value, places), 10**places), mistake)
        coarser = (Fraction(scaled(key, fewer), 10**fewer) for fewer in range(1, places))
        yield from (_answer(short, 50, _MORE_DECIMALS) for short in coarser if short)
    if part.tolerance is None and not part.count:
        yield from _real_answers(key, mistakes)
    else:
        yield from (_mistaken(value, mistake, margin) for value, mistake in mistakes.items())


def _real_answers(key: Fraction, mistakes: dict[Fraction, Mistake]) -> Iterator[Answer]:
    def reach(value: Fraction) -> Fraction:
        """The usual tolerance, short of halfway to any other value."""
        gaps = (abs(value - other) for other in (key, *mistakes) if other != value)
        return min([TOLERANCE * abs(value), *(gap * Fraction(49, 100) for gap in gaps)])

    # A rounding that fits both the key and a mistake cannot be asked again here, so it earns half.
    shared = {rounded for value in mistakes for rounded in _shortened(value)} - {key}
    yield from (_answer(rounded, 50, _MORE_DECIMALS) for rounded in _shortened(key) if rounded in shared)
    yield _answer(key, 100, tolerance=reach(key))
    yield from (
        _answer(rounded, 100)
        for rounded in _shortened(key)
        if abs(rounded - key) > reach(key) and rounded not in shared
    )
    for value, mistake in mistakes.items():
        yield _mistaken(value, mistake, reach(value))
        spellings = (*_shortened(value), *_shortened(value, cut=True))
        yield from (
            _mistaken(short, mistake) for short in spellings if reach(value) < abs(short - value) < abs(short - key)
        )
    yield _answer(key, 100, tolerance=TOLERANCE * abs(key))
    yield from (_answer(cut, 100) for cut in _shortened(key, cut=True) if abs(cut - key) > TOLERANCE * abs(key))
    if key:
        yield _answer(key, 50, _MORE_DECIMALS, NEAR * abs(key))


def _shortened(value: Fraction, *, cut: bool = False) -> Iterator[Fraction]:
    """`value` with fewer decimals, as long as it keeps enough digits to count as itself."""
    for places in range(3 if cut else 0, _MOST_PLACES):
        units = scaled(value, places, cut=cut)
        if abs(units) >= 10 or (units and places == 2):
            yield Fraction(units, 10**places)


def _mistaken(value: Fraction, mistake: Mistake, tolerance: Fraction = Fraction(0)) -> Answer:
    return _answer(value, 50 * mistake.convention, wording.told(mistake.name, mistake.message), tolerance)


def _answer(value: Fraction, percent: int, feedback: str = "", tolerance: Fraction = Fraction(0)) -> Answer:
    return Answer(_written(value), percent, feedback, _written(tolerance))


def _written(value: Fraction) -> str:
    return str(value) if value.denominator == 1 else repr(float(value))


def field_count(part: Marked) -> int:
    return len(part.key) if isinstance(part, ListPart) else 1


def cloze_fields(parts: Sequence[Marked], points: int) -> list[str]:
    """Each part's embedded answers. A list shares its weight among its items."""
    shares = [part.weight / field_count(part) for part in parts for _ in range(field_count(part))]
    weights = iter(_apportioned(points, shares))
    return [_fields(part, weights) for part in parts]


def _apportioned(points: int, shares: Sequence[float]) -> list[int]:
    """Whole numbers, none of them zero, that add up to `points`: Moodle takes that sum as the question's worth."""
    weights, scale = [1] * len(shares), points / sum(shares)
    for _ in range(points - len(shares)):
        weights[max(range(len(shares)), key=lambda index: shares[index] * scale - weights[index])] += 1
    return weights


def _fields(part: Marked, weights: Iterator[int]) -> str:
    match part:
        case ChoicePart():
            lettered = zip(answers_to(part), labels.options(part), strict=True)
            return _field(next(weights), "MULTICHOICE_V", [a._replace(value=literal(text)) for a, text in lettered])
        case NumberPart() | ListPart():
            keys, columns = wording.items_of(part)
            answers = (_number_answers(key, part, item) for item, key in enumerate(keys))
            ranges = ([a._replace(value=f"{a.value}:{a.tolerance}") for a in each] for each in answers)
            items = [_field(next(weights), "NUMERICAL", each) for each in ranges]
            return "<br>".join(map(" ".join, in_rows(items, columns)))
        case _:
            assert_never(part)


def _field(weight: int, kind: str, answers: Sequence[Answer]) -> str:
    alternatives = "~".join(
        f"%{answer.percent}%{answer.value}" + (f"#{literal(answer.feedback)}" if answer.feedback else "")
        for answer in answers
    )
    # Moodle decodes entities once while it parses a field, so what is to stay text is escaped twice.
    return f"{{{weight}:{kind}:{alternatives.replace('&', '&amp;')}}}"
