"""Dates as a student types and reads them."""

import re
from contextlib import suppress
from datetime import date, timedelta

from parcial_cli.errors import UserError
from parcial_cli.vocabulary import slug

MONTHS = (
    *("enero", "febrero", "marzo", "abril", "mayo", "junio"),
    *("julio", "agosto", "septiembre", "octubre", "noviembre", "diciembre"),
)
WEEKDAYS = ("lunes", "martes", "miércoles", "jueves", "viernes", "sábado", "domingo")
_RELATIVE = {"hoy": 0, "manana": 1, "pasado manana": 2}
_FILLER = ("el", "de", "del", "proximo", "este")
_UNIT = r" ?(?:hs?|horas|[ap]m)\b"
_TIME = rf"\ba las? \d\d?(?:[:.]\d\d)?(?:{_UNIT})?|(?<= )\d\d?(?:(?:[:.]\d\d)?{_UNIT}|:\d\d)"
_DAY_AND_MONTH = r"\D*(?:\d\d?|\d{4}(?=-))(?:[-/. ]\d+(?:[-/.]\d+)?|(?: de)?[-/ ][a-z]+(?:(?: del?)? \d{4})?)"
_BARE_HOUR = rf"^({_DAY_AND_MONTH}),? +(?:[01]?\d|2[0-4])$"  # as a year, it would be long past
_LONGEST_LEAP = 8  # years between two 29ths of February


def read_date(typed: str, today: date) -> date:
    """Day first. With no year, the next such day from today. A time of day is left out."""
    text = re.sub(_BARE_HOUR, r"\1", re.sub(_TIME, "", typed[:80].lower()).strip(" ,"))
    words = [word for word in re.findall(r"[a-z]+|[0-9]+", slug(text)) if word not in _FILLER]
    weekdays = [slug(name) for name in WEEKDAYS]
    weekday = weekdays.index(words.pop(0)) if words and words[0] in weekdays else None
    if weekday is not None and not words:
        return today + timedelta((weekday - today.weekday() - 1) % 7 + 1)
    if (phrase := " ".join(words)) in _RELATIVE:
        return today + timedelta(_RELATIVE[phrase])
    if ahead := re.fullmatch(r"en (\d{1,3}) dias?", phrase):
        return today + timedelta(int(ahead[1]))
    found = _calendar_date(words, today)
    if found is None:
        raise UserError(f"No entiendo la fecha «{typed[:40]}». Va el día primero: 10/11, 10 de noviembre o 2027-11-10.")
    if weekday not in (None, found.weekday()):
        raise UserError(f"Esa fecha cae {written_date(found)}. Revisá el día o agregá el año.")
    return found


def _calendar_date(words: list[str], today: date) -> date | None:
    if len(words) == 3 and len(words[0]) == 4:
        words = words[::-1]
    if len(words) not in (2, 3):
        return None
    day, month, *year = words
    name = month.replace("set", "sept")
    month = next((str(n) for n, full in enumerate(MONTHS, 1) if len(name) >= 3 and full.startswith(name)), month)
    if not all(word.isdigit() for word in (day, month, *year)):
        return None
    years = [int("20" * (len(year[0]) == 2) + year[0])] if year else range(today.year, today.year + _LONGEST_LEAP + 1)
    for candidate in years:
        with suppress(ValueError, OverflowError):
            found = date(candidate, int(month), int(day))
            is_full_year = bool(year) and len(year[0]) == 4
            if 2000 <= candidate < 2100 and (is_full_year or found >= today or (year and candidate == today.year)):
                return found
    return None


def written_date(day: date) -> str:
    return f"{WEEKDAYS[day.weekday()]} {day.day} de {MONTHS[day.month - 1]} de {day.year}"
