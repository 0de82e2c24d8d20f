"""Reads sets and groupings of the points A, B, C…"""

import re
from collections.abc import Iterable, Sequence
from contextlib import suppress
from fractions import Fraction

from parcial_cli.notation.errors import Unreadable
from parcial_cli.notation.lists import MAX_LIST_LENGTH, read_list
from parcial_cli.notation.rounding import Real, as_fraction
from parcial_cli.notation.text import clean, without_closing
from parcial_cli.notation.writing import point_name
from parcial_cli.text import quoted

_Coordinates = Sequence[Real] | None

_NOTHING = r"(?i)ningun[oa]?|ning[uú]n punto|nada|no hay(?: \w+)?|vac[ií]o|∅|ø|\{ ?\}|\( ?\)|\[ ?\]|-"
_LEAD_IN = r"(?i)^(?:[^:=]{1,30}[:=] ?|(?:(?:son|es|los|el|puntos?|solo|sólo) )+)"
_NOISE = r"(?i)\bruido\b"
_BETWEEN_GROUPS = r"\||/|(?<=[)\]}]) ?(?:[,;y] ?)?(?=[(\[{])|[,;]? (?:y )?(?=(?i:ruido|grupo ?\d|g\d))"


def read_point_set(text: str, size: int, coordinates: _Coordinates = None) -> list[int]:
    """Positions from 1, typed by letter or, for points on a line, by value."""
    text = re.sub(_LEAD_IN, "", without_closing(clean(text, MAX_LIST_LENGTH)))
    if re.fullmatch(_NOTHING, text):
        return []
    if text.lower() == "todos":
        return list(range(1, size + 1))
    if re.search(r"[0-9]", text):
        if coordinates is None:
            raise Unreadable("Nombrá los puntos por su letra: A, B, C…")
        return _by_value(text, coordinates)
    return _by_letter(text, size)


def _by_letter(text: str, size: int) -> list[int]:
    names = {point_name(position): position for position in range(1, size + 1)}
    words = re.findall(r"[^ ,;()\[\]{}]+", text)
    # Between other words, a lower-case «y» or «e» is the conjunction wherever it cannot be taken for a point.
    conjunctions = set() if "Y" in names else {"y"}
    if any(word.isupper() for word in words):
        conjunctions = {"y", "e"}
    words = [word for n, word in enumerate(words) if word not in conjunctions or n in (0, len(words) - 1)]
    positions: set[int] = set()
    for word in map(str.upper, words):
        # «ACD» is three points, unless there are so many that some have two letters.
        letters = [word] if word in names or "AA" in names else list(word)
        if not names.keys() >= set(letters) or len(set(letters)) < len(letters):
            raise Unreadable(f"No hay un punto {quoted(word)}: van de A a {point_name(size)}, o «ninguno».")
        positions.update(names[letter] for letter in letters)
    if not positions:
        raise Unreadable("Escribí las letras de los puntos, o «ninguno».")
    return sorted(positions)


def _by_value(text: str, coordinates: Sequence[Real]) -> list[int]:
    places = [as_fraction(coordinate) for coordinate in coordinates]
    whole = all(place.denominator == 1 for place in places)
    values = {reading.exact for reading in read_list(text, count=whole)}
    if not whole and re.fullmatch(r"-?[0-9]+,[0-9]+", text) and set(map(Fraction, text.split(","))) <= set(places):
        raise Unreadable(f"{quoted(text)} puede ser un punto o dos: nombralos por su letra.")
    if not values <= set(places):
        raise Unreadable("Alguno de esos valores no es un punto del enunciado: podés nombrarlos por su letra.")
    return [position for position, place in enumerate(places, 1) if place in values]


def read_grouping(text: str, size: int, coordinates: _Coordinates = None, *, noise: bool = True) -> list[int]:
    """A label per point, 0 for noise: typed as labels (`1 1 2 0`), or as groups (`A B | C`) that omit the noise.

    Without `noise`, a typed label 0 is one more group.
    """
    text = without_closing(clean(text, MAX_LIST_LENGTH))
    groups = [group.strip() for group in re.split(_BETWEEN_GROUPS, text) if group.strip()]
    if len(groups) == 1:
        if labels := _labels(text, size, coordinates, noise):
            return labels
        if not re.search(r"[0-9]", text):
            runs = size <= 26 and re.fullmatch("[A-Z ,]*[A-Z]{2}[A-Z ,]*", text)  # AB CD
            groups = [group for group in re.split("[ ,]" if runs else ";", text) if group.strip()]
    if not groups:
        raise Unreadable("Escribí los grupos separados con «|», como A B | C D.")
    assigned: dict[int, int] = {}
    for number, group in enumerate(groups, 1):
        label = 0 if re.search(_NOISE, group) else number
        for position in read_point_set(re.sub(rf"{_NOISE} ?[:=]?", "", group).strip(), size, coordinates):
            if assigned.setdefault(position, label) != label:
                raise Unreadable(f"El punto {point_name(position)} aparece en dos grupos.")
    return [assigned.get(position, 0) for position in range(1, size + 1)]


def _labels(text: str, size: int, coordinates: _Coordinates, noise: bool) -> list[int] | None:
    letters = re.findall(r"[^ ,;()\[\]]+", text.lower())
    if len(letters) == size > len(set(letters)) and all(re.fullmatch("[a-z]", letter) for letter in letters):
        return [letters.index(letter) + 1 for letter in letters]  # a a b: a repeated letter is no point's name
    with suppress(Unreadable):
        values = [reading.value for reading in read_list(text, count=True)]
        every_point = coordinates is not None and sorted(values) == sorted(map(as_fraction, coordinates))
        if len(values) == size and not every_point and all(value == int(value) for value in values):
            shift = 0 if noise and min(values) >= 0 else 1  # where −1 is noise, or nothing is, 0 is a group
            return [max(0, int(value) + shift) for value in values]
    return None


def renumbered(labels: Iterable[object]) -> list[int]:
    """Groups renamed in order of appearance; noise stays 0."""
    names: dict[object, int] = {0: 0}
    return [names.setdefault(label, len(names)) for label in labels]
