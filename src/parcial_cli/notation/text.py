"""From what was typed or pasted to the bare answer: plain signs, no lead-in, no closing words."""

import re
import unicodedata
from collections.abc import Iterator

from parcial_cli.notation.errors import Unreadable

MAX_LENGTH = 300
BRACKETS = {"(": ")", "[": "]", "{": "}", "⟨": "⟩", "⌊": "⌋", "⌈": "⌉"}

_SIGNS = str.maketrans(
    dict.fromkeys("−–—‐‑‒―﹣˗➖", "-")
    | dict.fromkeys("×·⋅∙•∗✕✖⨯", "*")
    | dict.fromkeys("÷⁄∕➗", "/")
    | dict.fromkeys("≈≃≅∼≐→⇒←", "=")
    | dict.fromkeys("’‘´′", "'")
    | dict.fromkeys("‚、٫", ",")
    | {"ˆ": "^", "。": ".", "∥": "‖", "➕": "+", "【": "[", "】": "]"}
)
# Compatibility normalisation would flatten these: 10² into 102, 1½ into 11/2.
_RAISED = "[⁰¹²³⁴-⁹⁺⁻⁽⁾ⁿⁱᵖᵃᵇᶜᵈᵏᵐˣʸᶻ]+"
_LOWERED = "[₀-₉]+"
_VULGAR = "(?:([0-9]+) ?)?([¼-¾⅐-⅞])"
_LATEX = {
    "cdot": "*",
    "times": "*",
    "div": "/",
    "approx": "=",
    "to": "=",
    "left": "",
    "right": "",
    "text": "",
    "boxed": "",
}
_QUOTES = {'"': '"', "'": "'", "`": "`", "$": "$", "*": "*", "“": "”", "«": "»"}

_LEAD_IN_WORDS = (
    r"(?i)^(?:[^\W\d_]+ )*?(?:es|son|da|dan|vale|queda|quedan|hay|ser[ií]a|unos|aprox\.?|aproximadamente|resultado"
    r"|respuesta|rta\.?|total|gini|entrop[ií]a|varianza|alfa|clase|umbral|inercia|coseno|precisi[oó]n|recall|accuracy"
    r"|par[aá]metros|salida|reducci[oó]n|ganancia|p[eé]rdida|riesgo|pendiente|ordenada|silhouette|jaccard)"
    r" (?![^\W\d_]{5})"
)
_THRESHOLD = r"^x ?(?:≤|<=?) ?"  # as the solution of a split prints it
_UNIT = r"(?<=[0-9)\]}%]) ?(?:\(([^\W\d_]{2,}\.?(?: [^\W\d_]+)*)\)|([^\W\d_]{2,}(?: [^\W\d_]+){0,4}))$"
# After a number these change its value or take it back, so they are not units.
_NOT_UNITS = (
    r"(?i)\b(?:e|o|ó|u|x|no|ni|pi|por|sobre|entre|m[aá]s|menos|coma|punto(?= )|mil|miles|mill[oó]n|millones|billones"
    r"|cientos?|docenas?|medi[oa]s?|tercios?|cuartos?|quintos?|d[eé]cim[oa]s?|\w+[eé]sim[oa]s?|cuadrado|cubo|negativo"
    r"|dos|tres|cuatro|cinco|seis|siete|ocho|nueve|diez|ra[ií]z|sqrt|exp|ln|log|abs|tanh|nan|inf|infinito)\b"
)


def clean(text: str, longest: int = MAX_LENGTH) -> str:
    """`text` on one line, with plain signs and without what pasting drags in."""
    if len(text.strip()) > longest:
        raise Unreadable(f"Es demasiado largo: el máximo es de {longest} caracteres.")
    if not text.isascii():
        text = _plain_characters(text)
    text = re.sub(r"\x1b\[(?:20[01]~|[0-9;]*m)", "", text)
    if "\\" in text:
        text = re.sub(r"\\([a-z]+)|\\[,;!]?", lambda m: f" {_LATEX.get(m[1], m[1])}" if m[1] else "", text)
    text = " ".join(text.replace("{,}", ",").split())
    while len(text) > 2 and _QUOTES.get(text[0]) == text[-1]:
        text = text[1:-1].strip()
    return text.replace("**", "^")


def _plain_characters(text: str) -> str:
    # Format characters and variation selectors are invisible.
    text = "".join(c for c in text if unicodedata.category(c) != "Cf" and not "\ufe00" <= c <= "\ufe0f")
    text = re.sub(_RAISED, r"^(\g<0>)", text)
    text = re.sub(_LOWERED, r"_\g<0>", text)
    text = re.sub(_VULGAR, lambda m: f"({m[1]}+{m[2]})" if m[1] else f"({m[2]})", text)
    return unicodedata.normalize("NFKC", text.translate(_SIGNS)).translate(_SIGNS)


def _depths(text: str) -> Iterator[int]:
    """How many brackets are open after each character."""
    depth = 0
    for character in text:
        depth += (character in BRACKETS) - (character in ")]}⟩⌋⌉")
        yield depth


def split_outside_brackets(text: str, separator: str) -> list[str]:
    """The pieces between matches of the pattern `separator`, ignoring those inside brackets."""
    matches = list(re.finditer(separator, text))
    depths = [0, *_depths(text)] if matches else []
    pieces, start = [], 0
    for match in matches:
        if depths[match.start()] == 0:
            pieces.append(text[start : match.start()].strip())
            start = match.end()
    return [*pieces, text[start:].strip()]


def unwrap(text: str) -> str:
    """`text` without the pair of brackets that encloses all of it, if there is one."""
    if text[:1] in ("(", "[", "{", "⟨") and text[-1] == BRACKETS[text[0]] and all(_depths(text[:-1])):
        return text[1:-1].strip()
    return text


def without_closing(text: str) -> str:
    return text.rstrip(" .,;=")


def members(text: str) -> list[str]:
    """The sides of `gini = 45/98 ≈ 0,459.`, without labels such as `G:` or the closing period."""
    found = split_outside_brackets(without_closing(text), r"(?<![<>!/=])(?:=+>?|-+>|~|(?<= )<-(?= ))")
    if any(re.search(r"(?i)[0-9)%],? (?:o|ó|u|or)\b", member) for member in found[:-1]):
        raise Unreadable("Hay más de una respuesta: escribí una sola.")
    return [*map(_without_label, found)]


def _without_label(member: str) -> str:
    *labels, value = split_outside_brackets(member, ":")
    return value if all(re.search(r"[^\W\d_]", label) for label in labels) else member


def last_member(text: str) -> str:
    return members(text)[-1]


def bare_value(text: str) -> str:
    """The last member, also without opening words (`da 0,46`) or a unit (`0,94 bits`)."""
    text = re.sub(r"(?i) ?por ?ciento\b", "%", last_member(text))
    while (lead_in := re.match(_LEAD_IN_WORDS, text)) and not re.search(_NOT_UNITS, lead_in[0]):
        text = text[lead_in.end() :]
    if (unit := re.search(_UNIT, text)) and not re.search(_NOT_UNITS, unit[1] or unit[2]):
        text = text[: unit.start()]
    return re.sub(_THRESHOLD, "", text)
