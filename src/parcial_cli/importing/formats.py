"""Opens a file of another tool, and tells which format it is in."""

import re
from collections.abc import Callable, Iterator
from pathlib import Path

from parcial_cli.errors import UserError, describe
from parcial_cli.importing import aiken, anki_text, gift, moodle_xml, spreadsheet
from parcial_cli.importing.draft import Draft, Remark

MAX_SOURCE_MB = 64
READERS: dict[str, Callable[[str], Iterator[Draft | Remark]]] = {
    "gift": gift.read_gift,
    "aiken": aiken.read_aiken,
    "moodle": moodle_xml.read_moodle_xml,
    "anki": anki_text.read_anki_text,
    "planilla": spreadsheet.read_spreadsheet,
}
_BY_SUFFIX = {".gift": "gift", ".aiken": "aiken", ".xml": "moodle", ".csv": "planilla", ".tsv": "planilla"}
_GIFT_MARKS = r"(?m)^(?:::.*::|\$CATEGORY:)|(?<!\\)\{\s*(?:[=~#]|(?:T|F|TRUE|FALSE)\s*#)|\s\{(?:T|F|TRUE|FALSE)\}"
_SAVE_AS = {
    **dict.fromkeys((".apkg", ".colpkg"), "En Anki, exportalo como «Notas en texto plano»."),
    **dict.fromkeys((".xlsx", ".xls", ".ods"), "Guardá la planilla como «CSV UTF-8»."),
    **dict.fromkeys((".yaml", ".yml"), "Ya es un banco: usá «parcial banco agregar»."),
}


def read_source(path: Path) -> str:
    if advice := _SAVE_AS.get(path.suffix.lower()):
        raise UserError(f"Ese tipo de archivo no se importa. {advice}")
    try:
        if path.stat().st_size > MAX_SOURCE_MB * 2**20:
            raise UserError(f"Pesa más de {MAX_SOURCE_MB} MB. Repartilo en varios archivos.")
        if not path.is_file():
            raise UserError("No es un archivo común.")
        text = path.read_text(encoding="utf-8-sig")
    except OSError as error:
        raise UserError(f"No se puede leer: {describe(error)}.") from None
    except UnicodeDecodeError:
        text = "\0"
    if "\0" in text:
        raise UserError("No está en UTF-8. Guardalo de nuevo con esa codificación (en Excel, «CSV UTF-8»).")
    if not text.strip():
        raise UserError("Está vacío.")
    return re.sub("[\ufdd0-\ufdef\ufeff\u200b]", "", text)


def format_of(path: Path, text: str) -> str:
    opening = text[:100_000].lstrip()
    if anki_text.HEADER.search(opening[:1000]) and path.suffix.lower() != ".gift":
        return "anki"
    if named := _BY_SUFFIX.get(path.suffix.lower()):
        return named
    if opening.startswith(("<?xml", "<quiz")):
        return "moodle"
    if aiken.KEY_LINE.search(opening) and re.search(r"(?m)^\s?[Aa][.)]\s", opening):
        return "aiken"
    if re.search(_GIFT_MARKS, opening):
        return "gift"
    if spreadsheet.find_header(opening):
        return "planilla"
    return "anki" if "\t" in opening else "planilla"
