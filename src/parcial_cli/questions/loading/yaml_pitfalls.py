"""The ways YAML trips up someone who is only writing questions, explained in Spanish."""

import re
from typing import Any

import yaml

from parcial_cli.text import quoted

BACKSLASH = "Entre comillas dobles, «\\» forma códigos y caracteres de control. Usá comillas simples o escribí «\\\\»."
TAG = "Un valor no puede empezar con «!». Si es un texto, ponelo entre comillas."
_ARTICLES = frozenset({"el", "la", "los", "las", "un", "una", "del", "al", "de"})
_VALUE = re.compile(r"\s*(?:- +)*(?:\w+: +)?(.*)")

_SYNTAX_ADVICE = {
    "mapping values are not allowed": "Hay un «: » dentro de un texto, o la sangría no coincide con la de arriba. "
    "Poné el texto entre comillas o alineá la línea.",
    "escape": BACKSLASH,
    "hexdecimal": BACKSLASH,
    "quoted scalar": "Estas comillas no se cierran. Agregá las que faltan.",
    "flow sequence": "Esta lista entre corchetes está mal cerrada, o uno de sus textos necesita comillas.",
    "flow mapping": "Estas llaves están mal cerradas, o uno de sus textos necesita comillas.",
    "simple key": "Se esperaba «clave: valor», con un espacio después de los dos puntos. "
    "Si es la continuación de un texto, dale más sangría.",
}


def misread(scalar: Any, lines: list[str]) -> str | None:
    """Why the event of an unquoted text probably holds less, or more, than its author meant."""
    text, end = scalar.value, scalar.end_mark
    if not text:
        return None
    if " - " in text and any(line.lstrip()[:2] == "- " for line in lines[scalar.start_mark.line + 1 : end.line + 1]):
        return (
            "Un guion con más sangría que el anterior une dos elementos en un solo texto. Alinealos; "
            "si de verdad es un solo texto, ponelo entre comillas."
        )
    after = lines[end.line][end.column : end.column + 3]
    if after[:1] == "," and after[1:2].isdigit() and text[-1].isdigit():
        return (
            f"Entre corchetes o llaves la coma separa, y parte el número {quoted(text + after[:2] + '…')}. "
            "Ponelo entre comillas; si son dos valores, dejá un espacio después de la coma."
        )
    if after[:2] == " #":
        mid_sentence = (" " in text or text.lower() in _ARTICLES) and text[-1] not in ".?!"
        if mid_sentence or after[2:].isdigit():
            return (
                f"El « #» corta el texto en {quoted(text[-40:])}. Poné todo el texto entre comillas; "
                "si es un comentario, dejá dos espacios antes del «#»."
            )
    return None


def with_quotes(lines: list[str], position: int) -> str | None:
    """A `key: text` line with its text quoted, if the text needs it and ends on that line."""
    found = re.fullmatch(r"( *(?:- +)*)(\w+: +)(.+)", lines[position])
    if not found:
        return None
    margin, key, text = found.groups()
    needs_quotes = text[0] in '"*&|>%@`' or (text[0] not in "'[{" and (": " in text or text.endswith(":")))
    following = next((line for line in lines[position + 1 :] if line.strip()), "")
    if not needs_quotes or following.startswith(" " * (len(margin) + 1)):
        return None
    return f"{margin}{key}'" + text.replace("'", "''") + "'"


def explain_syntax(error: yaml.MarkedYAMLError, lines: list[str]) -> tuple[int, str]:
    """The line to look at, and what to do there."""
    said = f"{error.context} {error.problem}"
    found_at = min(error.problem_mark.line if error.problem_mark else 0, len(lines) - 1)
    began_at = min(error.context_mark.line if error.context_mark else found_at, len(lines) - 1)
    line = lines[found_at]
    margin = line[: len(line) - len(line.lstrip(" -\t"))]
    if "\t" in margin or "tab character" in said:
        return found_at + 1, "Hay una tabulación en la sangría. Cambiala por espacios."
    if line.startswith("```"):
        return found_at + 1, "Las líneas con ``` son de Markdown, no del banco. Borralas."
    for symptom, message in _SYNTAX_ADVICE.items():
        if symptom in said:
            return (found_at if message is BACKSLASH else began_at) + 1, message
    value = _VALUE.findall(line)[0]
    if value[:1] and value[0] in "\"'[]{}*&!|>%@`,?-":
        return found_at + 1, f"Un texto que empieza con «{value[0]}» va entero entre comillas simples: 'así'."
    return found_at + 1, "No se entiende esta línea. Revisá que su sangría coincida con la de sus vecinas."
