"""The history file: JSON Lines, with a header line that gives the format's version and counts the events.

Lines may come in any order and files may be joined, so the counts of all the headers are added up.
"""

import re
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated, Literal

import msgspec
from msgspec import Meta, Struct, field

from parcial_cli.errors import UserError, describe
from parcial_cli.questions.texts import map_texts
from parcial_cli.study.events import Event, event_decoder
from parcial_cli.text import printable

_VERSION = 2
MAX_MEGABYTES = 200

_FORMAT: Literal["parcial-historial"] = "parcial-historial"
_ESCAPED_CONTROL = re.compile(r'\\[^n"\\]')  # new lines and quotes are common, and harmless


class _AnyHeader(Struct):
    format: Literal["parcial-historial"] = field(name="formato")


class _Versioned(_AnyHeader):
    """All that a header of any version is sure to have."""

    version: Annotated[int, Meta(ge=1)]


class _Header(_Versioned):
    events: Annotated[int, Meta(ge=0)] = field(name="eventos")


class HistoryError(UserError):
    def __init__(self, path: Path, reason: str, line: int | None = None) -> None:
        place = f"{path}, línea {line}" if line else path
        super().__init__(f"{place}: {reason}. No importé nada.")


def history_text(events: Sequence[str]) -> str:
    header = msgspec.json.encode(_Header(_FORMAT, _VERSION, len(events))).decode()
    return "\n".join([header, *events, ""])


def read_history(path: Path) -> dict[int, Event]:
    """The events, by line number."""
    # Each of several joined files may bring its own byte-order mark.
    stripped = (line.strip().removeprefix("\ufeff") for line in _read_text(path).split("\n"))
    lines = {number: line for number, line in enumerate(stripped, 1) if line}
    counts = {
        number: count
        for number, line in lines.items()
        if _FORMAT in line and (count := _announced(path, number, line)) is not None
    }
    if not counts:
        what = "ninguna línea es el encabezado de un historial" if lines else "está vacío"
        raise HistoryError(path, f"{what}; tiene que ser un archivo hecho con «parcial datos exportar»")
    events = {number: _event(path, number, line) for number, line in lines.items() if number not in counts}
    if len(events) < (announced := sum(counts.values())):
        raise HistoryError(path, f"está incompleto, trae {len(events)} de {announced} registros; copialo de nuevo")
    return events


def decode_event(line: str) -> Event:
    """Without control characters, in whichever text they were."""
    event = event_decoder().decode(line)
    # ASCII is told at once, and JSON admits no raw control character of it but DEL.
    plain = "\x7f" not in line if line.isascii() else line.isprintable()
    if plain and not ("\\" in line and _ESCAPED_CONTROL.search(line)):
        return event
    return event_decoder().decode(msgspec.json.encode(map_texts(printable, event)))


def _read_text(path: Path) -> str:
    limit = MAX_MEGABYTES * 10**6
    try:
        with path.open(encoding="utf-8-sig") as file:
            # A pipe has no size, so the reading is bounded as well.
            if path.stat().st_size > limit or len(text := file.read(limit + 1)) > limit:
                raise HistoryError(path, f"pasa el límite de {MAX_MEGABYTES} MB")
    except UnicodeDecodeError:
        raise HistoryError(path, "no es texto en UTF-8; guardalo con esa codificación o exportalo de nuevo") from None
    except OSError as error:
        raise HistoryError(path, describe(error)) from None
    return text


def _announced(path: Path, number: int, line: str) -> int | None:
    """How many events this line announces, if it is a header."""
    try:
        msgspec.json.decode(line, type=_AnyHeader)
    except (msgspec.DecodeError, RecursionError):
        return None
    try:
        if msgspec.json.decode(line, type=_Versioned).version > _VERSION:
            raise HistoryError(path, "es de una versión más nueva de parcial; actualizá el programa", number)
        return msgspec.json.decode(line, type=_Header).events
    except msgspec.ValidationError as error:
        raise HistoryError(path, _in_spanish(str(error)), number) from None


def _event(path: Path, number: int, line: str) -> Event:
    try:
        return decode_event(line)
    except msgspec.ValidationError as error:
        raise HistoryError(path, _in_spanish(str(error)), number) from None
    except (msgspec.DecodeError, RecursionError):
        raise HistoryError(path, "está cortada o no es JSON", number) from None


def _in_spanish(complaint: str) -> str:
    if named := re.match(r"Object (missing required|contains unknown) field `([^`]{0,60})", complaint):
        return f"{'falta' if named[1] == 'missing required' else 'sobra'} el campo «{named[2]}»"
    place = re.search(r"at `\$\.([^`]+)`$", complaint)
    return f"el valor de «{place[1]}» no es válido" if place else "no es un registro del historial"
