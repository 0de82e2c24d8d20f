"""Reads lists of values, and rows of them."""

import re

from parcial_cli.notation.errors import Unreadable
from parcial_cli.notation.numbers import Reading, read_number
from parcial_cli.notation.numerals import is_grouped
from parcial_cli.notation.text import bare_value, clean, last_member, split_outside_brackets, unwrap, without_closing
from parcial_cli.text import quoted

MAX_LIST_LENGTH = 50_000  # characters; each item has the limit of a number

# A semicolon, a comma plus a space, a closing «y», or the space before the next `name =`.
_SEPARATOR = r";|,? y (?![=:])|, |(?<=[0-9%]) (?=[^\W\d]\w{0,20} ?=)"
# A space that is not beside an operator: `1 -2` is two items, `1 - 2` is one.
_SPACE = r"(?<![-+*/^√])(?<! [xX])(?<!\bln)(?<!\blog)(?<!\bexp)(?<!\bsqrt) (?![*/^%]|[-+xX] )"
_NUMBER_OR_PAIR = r"[+-]?[0-9]+,(?:0|[1-9][0-9]*)"  # 1,5 but not 1,05
_BETWEEN_BRACKETS = r"(?<=[)\]}]) ?[,;]? ?(?=[(\[{])"


def read_list(text: str, *, count: bool = False, longest: int = MAX_LIST_LENGTH) -> list[Reading]:
    return [read_number(item, count=count) for item in list_items(text, count=count, longest=longest)]


def list_items(text: str, *, count: bool = False, longest: int = MAX_LIST_LENGTH) -> list[str]:
    """With `count`, a bare comma separates."""
    return _items(clean(text, longest), count)


def read_matrix(text: str, *, count: bool = False, longest: int = MAX_LIST_LENGTH) -> list[list[Reading]]:
    """Rows of equal length, separated by `|` or each in its own brackets."""
    lines = [line for line in text.splitlines() if line.strip()]
    is_pasted_grid = "|" not in text and not re.search(r"[(\[]", text) and len(text) <= longest
    rows = [read_list(row, count=count) for row in _rows(clean("|".join(lines) if is_pasted_grid else text, longest))]
    if len({len(row) for row in rows}) > 1:
        raise Unreadable("Las filas no tienen todas la misma cantidad de números.")
    return rows


def _rows(text: str) -> list[str]:
    text = without_closing(text)
    for candidate in (text, unwrap(text), unwrap(last_member(text))):
        if len(rows := split_outside_brackets(candidate.strip("| "), r"\|")) > 1:
            return rows
        rows = split_outside_brackets(candidate, _BETWEEN_BRACKETS)
        if len(rows) > 1 and all(unwrap(row) != row and re.search("[;, ]", row) for row in rows):
            return rows
    rows = split_outside_brackets(text, _SEPARATOR)
    if len(rows) > 1 and all(re.search(r"[(\[][^()]*(?:;|, )", row) and "max" not in row for row in rows):
        return rows  # c1 = (1; 2), c2 = (3; 4)
    return [text]


def _items(text: str, count: bool) -> list[str]:
    text = without_closing(text)
    items = split_outside_brackets(text, _SEPARATOR)
    if len(items) == 1:
        bare = bare_value(text)
        text = without_closing(unwrap(unwrap(bare)))
        if not count and text != bare and re.fullmatch(_NUMBER_OR_PAIR, text):
            raise Unreadable(
                f"{quoted(bare)} puede ser un número o dos. Si son dos, escribí ({text.replace(',', '; ')}); "
                f"si es uno, {text} sin paréntesis."
            )
        items = split_outside_brackets(text, _SEPARATOR)
    if not text:
        raise Unreadable("No escribiste ningún valor.")
    if not all(items):
        raise Unreadable("Falta un número entre dos separadores.")
    if len(items) == 1:
        return [piece for item in split_outside_brackets(text, _SPACE) for piece in _at_commas(item, count)]
    return [piece for item in items for piece in ([item] if is_grouped(item) else _at_commas(item, count))]


def _at_commas(item: str, count: bool) -> list[str]:
    """Split at bare commas where they cannot be decimal marks."""
    pieces = split_outside_brackets(item, "(?<=[^ +*/^-]),")
    if len(pieces) == 1 or count:
        return pieces
    digits = item.lstrip("+-")
    if not is_grouped(digits) and (re.fullmatch(r"[-+0-9.,]*\.[-+0-9.,]*", item) or not re.search(",[0-9]", item)):
        return pieces  # 0.6,0.3 or 1,-2
    if len(pieces) > 2 and re.fullmatch(r"[0-9]+(?:,[+-]?[0-9]+)+", digits) and not is_grouped(digits):
        raise Unreadable(f"En {quoted(item)} no sé qué comas son decimales: separá los números con «;».")
    return [item]
