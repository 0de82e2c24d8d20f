"""Aiken: a statement, its lettered options, and `ANSWER: B`."""

import re
from collections.abc import Iterator
from string import ascii_uppercase

from parcial_cli.importing.draft import Draft, DraftAnswer, Remark

KEY_LINE = re.compile(r"(?im)^[^\S\n]*(?:answer|respuesta(?: correcta)?)[^\S\n]*:(.*)$")
_OPTION = re.compile(r"([A-Za-z])[).]\s+(.*)")
_NO_KEY = "Le falta la línea «ANSWER: letra»."


def read_aiken(text: str) -> Iterator[Draft | Remark]:
    start = 0
    statement: list[str] = []
    options: list[re.Match[str]] = []
    for number, line in enumerate(map(str.strip, text.split("\n")), 1):
        if not line:
            continue
        if key := KEY_LINE.match(line):
            yield _question(start or number, statement, options, key[1])
            start, statement, options = 0, [], []
        elif statement and (option := _OPTION.fullmatch(line)):
            options.append(option)
        else:
            if options:
                yield Remark(start, f"{_NO_KEY} Cada opción va en una sola línea.")
                start, statement, options = 0, [], []
            start = start or number
            statement.append(line)
    if statement:
        yield Remark(start, _NO_KEY)


def _question(line: int, statement: list[str], options: list[re.Match[str]], key: str) -> Draft | Remark:
    letters = [option[1].upper() for option in options]
    if not letters or "".join(letters) != ascii_uppercase[: len(letters)]:
        return Remark(line, "Las opciones tienen que ir en orden, una por línea: «A. texto», «B. texto»…")
    right = set(re.findall(r"\w+", key.upper())) - {"Y"}
    if not right or not right <= set(letters):
        return Remark(line, f"«ANSWER: {key.strip()[:40]}» no es la letra de una de sus opciones.")
    answers = [DraftAnswer(option[2], 100 * (option[1].upper() in right)) for option in options]
    return Draft(line, "choice", "\n".join(statement), answers)
