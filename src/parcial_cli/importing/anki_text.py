"""Anki's «Notes in Plain Text» and «Cards in Plain Text»."""

import re
from collections.abc import Callable, Iterator
from dataclasses import replace

from parcial_cli.errors import UserError
from parcial_cli.importing.draft import PICTURE_CLOSES, PICTURE_OPENS, Answer, Draft, Remark, Unusable
from parcial_cli.importing.html_text import from_html, from_mixed
from parcial_cli.importing.rows import rows, spelt

HEADER = re.compile(r"(?im)^#(separator|html|tags|columns|notetype|deck|(?:notetype|deck|tags|guid) column):(.*)$")
_SEPARATORS = {"tab": "\t", "pipe": "|", "semicolon": ";", "colon": ":", "comma": ",", "space": " "}
_CLOZE = re.compile(r"(?s)\{\{c(\d{1,3})::((?:(?!\{\{c\d).){0,5000}?)(?:::([^{}]*))?\}\}(?!\})")


def read_anki_text(text: str) -> Iterator[Draft | Remark]:
    opening = re.match(r"(?:#.*(?:\n|$)|\s*\n)*", text)
    assert opening
    headers = {key.lower(): value for key, value in HEADER.findall(opening[0])}
    body = text[opening.end() :]
    if not headers and (late := HEADER.search(body[:1000])):
        raise UserError(f"«{late[0][:40]}» tiene que ir al principio. Borrá lo que hay arriba.")
    separator = _separator(headers.get("separator", ""), body.partition("\n")[0])
    headers = {key: value.strip(f"{separator} ") for key, value in headers.items()}
    special = {key.split()[0]: _column(key, value) for key, value in headers.items() if key.endswith(" column")}
    readers: dict[str, Callable[[str], str]] = {"true": from_html, "false": str}
    as_text = readers.get(headers.get("html", "").lower(), from_mixed)
    lines, width = text.split("\n"), 0
    for line, cells in rows(body, separator, opening[0].count("\n") + 1):
        if lines[line - 1].startswith("#"):
            yield Remark(line, "Empieza con «#»: para Anki es un comentario.")
            continue
        about = {key: cells[column] for key, column in special.items() if column < len(cells)}
        fields = [cell for column, cell in enumerate(cells) if column not in special.values()]
        width = width or len(cells)
        try:
            if len(cells) == 1 and (special or "{{c" not in cells[0]):
                raise Unusable(f"Tiene un solo campo. Se separan con {spelt(separator)}.")
            if any(cells[width:]) and width > 1 and "notetype" not in special:
                raise Unusable(
                    f"Tiene más campos que la primera nota. Un texto con {spelt(separator)} va entre comillas."
                )
            drafts = _cards(line, [_with_markup(as_text(field)) for field in fields])
        except Unusable as error:
            yield Remark(line, str(error))
            continue
        for draft in drafts:
            draft.identity = about.get("guid", "")
            draft.category = tuple(filter(None, (about.get("deck") or headers.get("deck", "")).split("::")))
            draft.tags = f"{headers.get('tags', '')} {about.get('tags', '')}".split()
            if re.search("(?i)revers|invert", about.get("notetype") or headers.get("notetype", "")):
                draft.losses.append("Se pregunta en un solo sentido, del anverso al reverso.")
            yield draft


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
    card = Draft(line, "card", front, [Answer(back)] if back else [], explanations)
    if not re.search(r"\{\{c\d", front):
        return [card if back else replace(card, explanations=[])]
    if re.search(r"\{\{c\d", _CLOZE.sub("", front)) or "::image-occlusion:" in front:
        raise Unusable("Tiene huecos anidados, sin cerrar o sobre una imagen.")
    numbers = sorted({int(gap[1]) for gap in _CLOZE.finditer(front)})
    return [_gap(replace(card, explanations=[back, *explanations], losses=[]), number) for number in numbers]


def _gap(card: Draft, number: int) -> Draft:
    hidden = [gap[2] for gap in _CLOZE.finditer(card.statement) if int(gap[1]) == number]
    shown = _CLOZE.sub(lambda gap: f"[{gap[3] or '…'}]" if int(gap[1]) == number else gap[2], card.statement)
    return replace(card, kind="short", statement=shown, answers=[Answer("; ".join(hidden))], piece=str(number))
