"""Anki's «Notes in Plain Text» and «Cards in Plain Text»."""

import re
from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import NamedTuple

from parcial_cli.errors import UserError
from parcial_cli.importing.draft import PICTURE_CLOSES, PICTURE_OPENS, Draft, DraftAnswer, Remark, Unusable
from parcial_cli.importing.html_text import from_html, from_mixed
from parcial_cli.importing.rows import delimiter_name, read_rows

HEADER = re.compile(r"(?im)^#(separator|html|tags|columns|notetype|deck|(?:notetype|deck|tags|guid) column):(.*)$")
_SEPARATORS = {"tab": "\t", "pipe": "|", "semicolon": ";", "colon": ":", "comma": ",", "space": " "}
_TEXT_READERS: dict[str, Callable[[str], str]] = {"true": from_html, "false": str}  # by what `#html:` says
_CLOZE = re.compile(r"(?s)\{\{c(\d{1,3})::((?:(?!\{\{c\d).){0,5000}?)(?:::([^{}]*))?\}\}(?!\})")


class _Layout(NamedTuple):
    """What the `#key:value` lines at the top say."""

    separator: str
    settings: dict[str, str]
    columns: dict[str, int]  # of what is no field: "deck", "tags", "guid" and "notetype"


def read_anki_text(text: str) -> Iterator[Draft | Remark]:
    body = re.sub(r"\A(?:#.*(?:\n|$)|\s*\n)*", "", text)
    opening = text[: len(text) - len(body)]
    layout, lines, width = _layout(opening, body), text.split("\n"), 0
    for line, cells in read_rows(body, layout.separator, opening.count("\n") + 1):
        if lines[line - 1].startswith("#"):
            yield Remark(line, "Empieza con «#»: para Anki es un comentario.")
            continue
        width = width or len(cells)
        try:
            _refuse_misshapen(cells, width, layout)
            yield from _note(line, cells, layout)
        except Unusable as error:
            yield Remark(line, str(error))


def _layout(opening: str, body: str) -> _Layout:
    written = {key.lower(): value for key, value in HEADER.findall(opening)}
    if not written and (late := HEADER.search(body[:1000])):
        raise UserError(f"«{late[0][:40]}» tiene que ir al principio. Borrá lo que hay arriba.")
    separator = _separator(written.get("separator", ""), body.partition("\n")[0])
    settings = {key: value.strip(f"{separator} ") for key, value in written.items()}
    columns = {key.split()[0]: _column(key, value) for key, value in settings.items() if key.endswith(" column")}
    return _Layout(separator, settings, columns)


def _refuse_misshapen(cells: list[str], width: int, layout: _Layout) -> None:
    """`width` is that of the first note."""
    separator = delimiter_name(layout.separator)
    if len(cells) == 1 and (layout.columns or "{{c" not in cells[0]):
        raise Unusable(f"Tiene un solo campo. Se separan con {separator}.")
    if any(cells[width:]) and width > 1 and "notetype" not in layout.columns:
        raise Unusable(f"Tiene más campos que la primera nota. Un texto con {separator} va entre comillas.")


def _note(line: int, cells: list[str], layout: _Layout) -> list[Draft]:
    _, settings, columns = layout
    own = {key: cells[column] for key, column in columns.items() if column < len(cells)}
    deck, notetype = (own.get(key) or settings.get(key, "") for key in ("deck", "notetype"))
    as_text = _TEXT_READERS.get(settings.get("html", "").lower(), from_mixed)
    fields = [_with_markup(as_text(cell)) for column, cell in enumerate(cells) if column not in columns.values()]
    drafts = _cards(line, fields)
    for draft in drafts:
        draft.identity = own.get("guid", "")
        draft.category = tuple(filter(None, deck.split("::")))
        draft.tags = f"{settings.get('tags', '')} {own.get('tags', '')}".split()
        if re.search("(?i)revers|invert", notetype):
            draft.losses.append("Se pregunta en un solo sentido, del anverso al reverso.")
    return drafts


def _separator(named: str, first_row: str) -> str:
    if not named:
        return next((mark for mark in "\t|;," if mark in first_row), "\t")
    if separator := _SEPARATORS.get(named.strip("\t ;,").lower()) or (named if len(named) == 1 else None):
        return separator
    raise UserError(f"No conozco el separador «{named[:20]}». Puede ser: {', '.join(_SEPARATORS)}.")


def _column(key: str, value: str) -> int:
    if not re.fullmatch("[1-9][0-9]{0,3}", value):
        raise UserError(f"En «#{key}:» va un número de columna, y dice «{value[:20]}».")
    return int(value) - 1


def _with_markup(text: str) -> str:
    """Anki's own marks for LaTeX and sound."""
    text = re.sub(r"(?s)\[\$\$\](.{1,2000}?)\[/\$\$\]", r"\\[\1\\]", text)
    text = re.sub(r"(?s)\[\$\](.{1,2000}?)\[/\$\]", r"\\(\1\\)", text)
    return re.sub(r"\[sound:([^\]]{1,300})\]", rf"{PICTURE_OPENS}\1{PICTURE_CLOSES}", re.sub(r"\[/?latex\]", "", text))


def _cards(line: int, fields: list[str]) -> list[Draft]:
    front, back, *others = [*fields, "", ""]
    # A field that only numbers the note explains nothing.
    explanations = [f"Nota n.º {other} del mazo." if other.isdecimal() else other for other in others]
    card = Draft(line, "card", front, [DraftAnswer(back)] if back else [], explanations)
    if not re.search(r"\{\{c\d", front):
        return [card if back else replace(card, explanations=[])]
    if re.search(r"\{\{c\d", _CLOZE.sub("", front)) or "::image-occlusion:" in front:
        raise Unusable("Tiene huecos anidados, sin cerrar o sobre una imagen.")
    numbers = sorted({int(gap[1]) for gap in _CLOZE.finditer(front)})
    return [_gap(replace(card, explanations=[back, *explanations], losses=[]), number) for number in numbers]


def _gap(card: Draft, number: int) -> Draft:
    hidden = [gap[2] for gap in _CLOZE.finditer(card.statement) if int(gap[1]) == number]
    shown = _CLOZE.sub(lambda gap: f"[{gap[3] or '…'}]" if int(gap[1]) == number else gap[2], card.statement)
    return replace(card, kind="short", statement=shown, answers=[DraftAnswer("; ".join(hidden))], piece=str(number))
